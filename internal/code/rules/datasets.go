package rules

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// oneDataSet puts all that follows the reading of a count into a loop, which ends at a count of 0.
func oneDataSet(e *edit.Editor, s *source.Statement) {
	isMain := s.Parent == e.Top || s.Parent.Kind == source.Definition
	if s.Kind != source.Simple || !e.Reads(s) || !isMain || slices.ContainsFunc(s.Parent.Body[:s.Index], e.Reads) {
		return
	}
	count := ""
	for i := range s.All() {
		if v := e.Variable(i); v != nil && count == "" && (e.IsTarget(i) || v.Token == i) {
			count = v.Name
		}
	}
	last := s.Parent.Body[len(s.Parent.Body)-1]
	if e.Is(last.First, "return") {
		last = last.Sibling(-1)
	}
	if count == "" || last.Index <= s.Index || !e.OwnsLines(s.Span) || !e.OwnsLines(edit.From(s.Sibling(1), last).Span()) {
		return
	}
	forever := e.True
	if e.Syntax.Typed && !e.Mentions(e.Top.Span, "class", "namespace", "std") {
		forever = "1" // C has no true.
	}
	stop := e.Compound(e.Head("if", count+" == 0"), "break"+e.End, s)
	body := e.TextOf(edit.From(s, s)) + "\n" + stop + "\n" + e.TextOf(edit.From(s.Sibling(1), last))
	start, end := e.Lines(edit.From(s, last).Span())
	e.Offer(0, source.Change{
		Start: start, End: end, Text: e.Indented(e.Compound(e.Head("while", forever), body, s), e.Indent(s.First)),
	})
}
