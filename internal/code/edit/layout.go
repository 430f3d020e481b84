package edit

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// This file takes statements out and puts them in as a person would, so that
// the diff keeps the indentation, the comments and the line ends.

// A Run is the siblings from the first to the last.
type Run struct{ First, Last *source.Statement }

// From returns the run between two siblings.
func From(first, last *source.Statement) Run { return Run{first, last} }

// Span returns the run's tokens.
func (r Run) Span() source.Span { return source.Span{First: r.First.First, Last: r.Last.Last} }

// A Place is just before or just after a statement.
type Place struct {
	Beside *source.Statement
	after  bool
}

// Before returns the place before a statement.
func Before(s *source.Statement) Place { return Place{s, false} }

// After returns the place after a statement.
func After(s *source.Statement) Place { return Place{s, true} }

// Whole returns a statement with the elses that follow it, and the if that it follows.
func (e *Editor) Whole(s *source.Statement) Run {
	r := From(s, e.ChainEnd(s))
	for e.Continues(r.First) && r.First.Sibling(-1) != nil {
		r.First = r.First.Sibling(-1)
	}
	return r
}

// Movable reports whether a run is complete, and may be moved, copied or deleted.
func (e *Editor) Movable(r Run) bool {
	for _, s := range r.First.Parent.Body[r.First.Index : r.Last.Index+1] {
		if s.Kind != source.Simple && s.Kind != source.Branch && s.Kind != source.Loop {
			return false
		}
	}
	return !e.Continues(r.First) && !e.Continues(r.Last.Sibling(1))
}

// OwnsLines reports whether no other code shares a span's lines.
func (e *Editor) OwnsLines(span source.Span) bool {
	next := span.Last + 1
	if e.Syntax.Indented && e.Is(next, ";") {
		next++
	}
	return e.Tokens[span.First].StartsLine && (next == len(e.Tokens) || e.Tokens[next].StartsLine)
}

// Lines returns the bounds of a span's whole lines.
func (e *Editor) Lines(span source.Span) (start, end int) {
	return e.LineStart(e.Tokens[span.First].Start), e.LineEnd(e.Tokens[span.Last].End)
}

// TextOf returns a run without its indentation, with its comments and with plain line ends.
func (e *Editor) TextOf(r Run) string {
	text := e.Of(r.Span())
	if e.OwnsLines(r.Span()) {
		start, end := e.Lines(r.Span())
		text = strings.TrimSpace(e.Text[start:end])
	}
	text = strings.ReplaceAll(text, "\r\n", "\n")
	return strings.ReplaceAll(text, "\n"+e.Indent(r.First.First), "\n")
}

// Remove takes a run out, and leaves an empty statement if one is needed.
func (e *Editor) Remove(r Run) []source.Change {
	span, parent := r.Span(), r.First.Parent
	isAll := r.First.Index == 0 && r.Last.Sibling(1) == nil
	switch {
	case isAll && (e.Syntax.Indented || parent.Open < 0):
		return []source.Change{e.Replace(span, e.Nothing)}
	case e.OwnsLines(span):
		start, end := e.Lines(span)
		return []source.Change{{Start: start, End: end}}
	case r.Last.Sibling(1) != nil && !e.Tokens[r.Last.Sibling(1).First].StartsLine:
		return []source.Change{{Start: e.Tokens[span.First].Start, End: e.Tokens[r.Last.Sibling(1).First].Start}}
	case e.Syntax.Indented && r.First.Index > 0:
		return []source.Change{{Start: e.Tokens[r.First.Sibling(-1).Last].End, End: e.Tokens[span.Last].End}}
	}
	start := len(strings.TrimRight(e.Text[:e.Tokens[span.First].Start], " \t"))
	return []source.Change{{Start: start, End: e.Tokens[span.Last].End}}
}

// Jumps reports whether a statement keeps the next from running.
func (e *Editor) Jumps(s *source.Statement) bool {
	return e.Is(s.First, "break", "continue", "return")
}

// Insert puts text, as [Editor.TextOf] gives it, in a place. It returns nothing if that
// cannot be done, or if the text would never run.
func (e *Editor) Insert(at Place, text string) []source.Change {
	s := at.Beside
	if at.after && e.Jumps(s) {
		return nil
	}
	var changes []source.Change
	indent := e.Indent(s.First)
	start, end := e.Lines(s.Span)
	block := e.Indented(text, indent)
	next := s.Last + 1
	startsLine, endsLine := e.Tokens[s.First].StartsLine, next == len(e.Tokens) || e.Tokens[next].StartsLine
	needsBraces := !e.Syntax.Indented && s.Parent.Open < 0 && s.Parent != e.Top
	inline := e.Syntax.Indented && !e.Tokens[s.Parent.Body[0].First].StartsLine || needsBraces && !startsLine
	between := " "
	if e.End == "" {
		between = "; "
	}
	switch {
	case at.after && endsLine && !inline && (startsLine || e.Syntax.Indented || e.Continues(s)):
		if !strings.HasSuffix(e.Text[:end], "\n") {
			block = e.Newline() + strings.TrimSuffix(block, e.Newline())
		}
		changes = append(changes, source.Change{Start: end, End: end, Text: block})
	case !at.after && startsLine:
		changes = append(changes, source.Change{Start: start, End: start, Text: block})
	case strings.Contains(text, e.Syntax.LineComment()) || e.Syntax.Indented && strings.ContainsAny(text, "\n:"):
		return nil
	case at.after:
		changes = append(changes, e.After(s.Last, between+oneLine(text)))
	default:
		changes = append(changes, e.Before(s.First, oneLine(text)+between))
	}
	if needsBraces {
		return e.braced(s.Parent, changes)
	}
	return changes
}

func oneLine(text string) string {
	lines := strings.Split(text, "\n")
	for i, line := range lines {
		lines[i] = strings.TrimSpace(line)
	}
	return strings.Join(lines, " ")
}

// Indented returns text as whole lines of the file.
func (e *Editor) Indented(text, indent string) string {
	var block strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		if line != "" {
			block.WriteString(indent + line)
		}
		block.WriteString(e.Newline())
	}
	return block.String()
}

// braced adds braces to a body that had none, round some changes within it.
func (e *Editor) braced(s *source.Statement, changes []source.Change) []source.Change {
	body := From(s.Body[0], s.Body[len(s.Body)-1]).Span()
	closing := e.After(body.Last, " }")
	if e.OwnsLines(body) {
		_, end := e.Lines(body)
		closing = source.Change{Start: end, End: end, Text: e.Indented("}", e.Indent(s.First))}
	}
	return slices.Concat([]source.Change{e.After(body.First-1, " {")}, changes, []source.Change{closing})
}

// Compound returns a head with a body, indented as the body of another statement is.
func (e *Editor) Compound(head, body string, like *source.Statement) string {
	step := "    "
	for s := like; s != e.Top; s = s.Parent {
		if len(s.Body) > 0 && len(e.Indent(s.Body[0].First)) > len(e.Indent(s.First)) {
			step = e.Indent(s.Body[0].First)[len(e.Indent(s.First)):]
			break
		}
	}
	body = step + strings.ReplaceAll(body, "\n", "\n"+step)
	return fmt.Sprintf(e.Block, head, body)
}

// Unwrap offers a statement's body without its head.
func (e *Editor) Unwrap(s *source.Statement, extra float64) {
	if len(s.Body) == 0 {
		return
	}
	body := e.TextOf(From(s.Body[0], s.Body[len(s.Body)-1]))
	if e.OwnsLines(s.Span) && (s.Parent.Open >= 0 || e.Syntax.Indented) {
		start, end := e.Lines(s.Span)
		e.Offer(extra, source.Change{Start: start, End: end, Text: e.Indented(body, e.Indent(s.First))})
	} else if !e.Syntax.Indented {
		e.Offer(extra, e.Cut(s.First, s.Head.Last+1))
	}
}

// Plus adds 1 or -1 to an expression, as simply as it can.
func (e *Editor) Plus(expression string, amount int) string {
	if n, err := strconv.Atoi(expression); err == nil {
		return strconv.Itoa(n + amount)
	}
	add, undo := e.Sign("+")+"1", e.Sign("-")+"1"
	if amount < 0 {
		add, undo = undo, add
	}
	if shorter, ok := strings.CutSuffix(expression, undo); ok {
		return shorter
	}
	return expression + add
}

// EndOf returns the place after the last statement of a body.
func EndOf(s *source.Statement) Place { return After(s.Body[len(s.Body)-1]) }
