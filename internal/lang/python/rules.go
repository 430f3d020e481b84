package python

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func oneListTwoNames(e *edit.Editor, s *source.Statement) {
	parts := e.Split(s.Head, "=")
	if s.Kind != source.Simple || len(parts) <= 2 || !e.OwnsLines(s.Span) {
		return
	}
	var lines []string
	value := parts[len(parts)-1]
	for _, target := range parts[:len(parts)-1] {
		lines = append(lines, e.Assign(e.Of(target), e.Of(value)))
	}
	e.Rewrite(s.Span, edit.When(!e.Mentions(value, "["), 2), strings.Join(lines, e.Newline()+e.Indent(s.First)))
}

func rowsAreOneList(e *edit.Editor, i int) {
	times := e.Skip(i)
	if !e.Is(i, "[") || e.EndsOperand(i-1) || !e.Is(times, "*") || times >= e.Owner(i).Last ||
		!e.Mentions(e.Inside(i), "[", "(", "{") {
		return
	}
	count := e.Operand(times + 1)
	whole := source.Span{First: i, Last: count.Last}
	if e.Is(count.First, "(") && e.Skip(count.First) > count.Last {
		count = e.Inside(count.First)
	}
	e.Rewrite(whole, 0, fmt.Sprintf("[%s for _ in range(%s)]", e.Of(e.Inside(i)), e.Of(count)))
}

// missingGlobal offers that a function's first assignment to a name means the file's variable.
func missingGlobal(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Definition || len(s.Body) == 0 {
		return
	}
	var names []string
	for _, v := range e.Variables {
		changed := slices.ContainsFunc(e.Statements, func(inner *source.Statement) bool {
			return inner.Within(source.Definition) == s && inner.Kind == source.Simple && e.Is(inner.First, v.Name) &&
				e.Is(inner.First+1, edit.Assignments...)
		})
		local := e.Lookup(v.Name, s.Last)
		if v.Scope == e.Top.Span && (changed || local != v) && !s.Head.Holds(local.Token) {
			names = append(names, v.Name)
			e.OfferAt(s.Body[0], 0, e.Insert(edit.Before(s.Body[0]), "global "+v.Name)...)
		}
	}
	if len(names) > 1 {
		e.OfferAt(s.Body[0], 0.5, e.Insert(edit.Before(s.Body[0]), "global "+strings.Join(names, ", "))...)
	}
}

func prompts(e *edit.Editor) {
	var changes []source.Change
	for i := range e.Tokens {
		if e.Is(i, "input") && e.IsCall(i) && !e.Inside(i+1).Empty() {
			changes = append(changes, e.Replace(e.Inside(i+1), ""))
			e.OfferAt(e.Owner(i), 1, changes[len(changes)-1])
		}
	}
	e.OfferAt(e.Top, 0, changes...)
}

func missingSelf(e *edit.Editor, i int) {
	s := e.Owner(i)
	class := s.Within(source.Type)
	switch {
	case class == nil || !e.IsName(i) || e.Is(i-1, "."):
	case e.Is(i-1, "def") && e.Is(i+2, ")"):
		e.Offer(0, e.After(i+1, "self"))
	case e.Is(i-1, "def") && e.IsCall(i) && !e.Is(i+2, "self"):
		e.Offer(0, e.After(i+1, "self, "))
	case s.Kind != source.Definition && isMember(e, class, e.At(i).Text):
		e.Offer(edit.When(e.Variable(i) != nil, 3), e.Before(i, "self."))
	}
}

func isMember(e *edit.Editor, class *source.Statement, name string) bool {
	for i := range class.All() {
		if e.Is(i, name) && (e.Is(i-1, "def") || e.Is(i-1, ".") && e.Is(i-2, "self")) {
			return true
		}
	}
	return false
}

func unsortedCells(e *edit.Editor, o source.Span) {
	if s := e.Owner(o.First); s.Kind == source.Loop && e.Is(o.First-1, "in") && o.Last == s.Head.Last &&
		e.Variable(o.First) != nil {
		e.Wrap(o, 0, "sorted(%s)")
		e.Wrap(o, 2, "sorted(set(%s))", "sorted(%s, reverse=True)")
	}
}

func trueDivision(e *edit.Editor, i int) {
	if e.Is(i, "/") && !e.InType(i) {
		e.Try(i, 0, "//")
	}
}

func isForEquals(e *edit.Editor, i int) {
	if e.Is(i, "is") {
		e.Try(i, 0, "==")
	}
}

func wrongRange(e *edit.Editor, s *source.Statement) {
	call := e.Find(s.Head, "range", "enumerate")
	if s.Kind != source.Loop || call < 0 {
		return
	}
	switch arguments := e.Arguments(call); {
	case e.Is(call, "enumerate"):
		if len(arguments) == 1 {
			e.Offer(-1.5, e.After(arguments[0].Last, ", 1"))
		}
	case len(arguments) == 1:
		e.Offer(1, e.After(call+1, "1, "))
		e.Offer(1.5, e.After(call+1, "1, "), e.After(arguments[0].Last, e.Sign("+")+"1"))
	case len(arguments) == 2:
		e.Offer(0, e.After(arguments[1].Last, ", -1"))
	case len(arguments) == 3 && e.Of(arguments[2]) == "-1":
		rising := e.Plus(e.Of(arguments[1]), 1) + ", " + e.Plus(e.Of(arguments[0]), 1)
		e.Rewrite(e.Inside(call+1), 0.5, strings.TrimPrefix(rising, "0, "))
	}
}

func halfARange(e *edit.Editor, _ *source.Statement, _ source.Span, parts []source.Span) {
	for _, part := range parts {
		if sides := e.Split(part, edit.Comparisons...); len(sides) == 2 && e.Is(sides[0].Last+1, "<", "<=") {
			e.Offer(0, e.Before(part.First, "0"+e.Sign("<=")))
		}
	}
}

func strayBound(e *edit.Editor, o source.Span) {
	if e.Is(o.First-1, edit.Comparisons...) && o.First > 1 &&
		e.Is(e.OperandBefore(o.First-2).First-1, edit.Comparisons...) {
		e.Offer(0, e.CutAfter(o.First-2, o.Last))
	}
}

func strayPart(e *edit.Editor, o source.Span) {
	open, arguments := e.LastBrackets(o)
	if e.Is(open, "[") {
		e.Rewrite(o, 2-edit.When(e.Mentions(e.Inside(open), ":", "::"), 3), e.Of(source.Span{First: o.First, Last: open - 1}))
	} else if e.Is(open-2, ".") {
		e.Rewrite(o, 0, e.Of(source.Span{First: o.First, Last: open - 3}))
	}
	if last := len(arguments) - 1; last > 0 && e.Is(open, "(") {
		e.Offer(0, e.CutAfter(arguments[last-1].Last, arguments[last].Last))
		e.Offer(0.5, e.Cut(arguments[0].First, arguments[1].First))
	}
}

func popsWrongEnd(e *edit.Editor, o source.Span) {
	if open, arguments := e.LastBrackets(o); e.Is(open-1, "pop") && len(arguments) == 1 {
		e.Rewrite(arguments[0], 0, "")
	} else if e.Is(open-1, "pop") && len(arguments) == 0 {
		e.Offer(0, e.After(open, "0"))
	}
}

func wrongType(e *edit.Editor, o source.Span) {
	switch {
	case o == e.Code(e.Owner(o.First)):
	case e.Mentions(o, "input", "readline") && e.Is(o.Last, ")"):
		e.Wrap(o, 0, "int(%s)", "list(%s)", "%s.strip()", "%s.split()", "map(int, %s)", "list(map(int, %s))")
	case e.Is(o.First, "map", "zip", "reversed", "filter"):
		e.Wrap(o, 0, "list(%s)")
	case e.At(o.First).Kind == source.Number && e.Is(o.First-1, edit.Comparisons...):
		e.Wrap(o, 1, "'%s'")
	case e.Variable(o.First) != nil:
		e.Wrap(o, 3, "int(%s)", "str(%s)")
		e.Wrap(o, 4, "list(%s)")
	}
}

func wrongOrder(e *edit.Editor, o source.Span) {
	s := e.Owner(o.First)
	if o != e.Code(s) && (e.Is(o.First-1, "in") || e.Depth[e.Variable(o.First)] > e.Indexes(o.First)) {
		e.Wrap(o, -edit.When(s.Kind == source.Loop, 2), "reversed(%s)")
		e.Wrap(o, 0.5, "%s[::-1]")
	}
}

func rowsForColumns(e *edit.Editor, o source.Span) {
	if e.Is(o.First-2, "len") && e.Depth[e.Variable(o.First)] > 1 {
		e.Wrap(o, 0, "%s[0]")
	}
}

func printsAList(e *edit.Editor, o source.Span) {
	if e.Is(o.First-2, "print") && e.Is(o.Last+1, ")") {
		e.Wrap(o, 0, "*%s", "''.join(%s)", "%s, sep=''", "%s, end=''", "*%s, sep='\\n'")
	}
}
