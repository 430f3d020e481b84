package rules

import (
	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func notExclusive(e *edit.Editor, s *source.Statement) {
	before := s.Sibling(-1)
	if s.Kind == source.Branch && e.Is(s.First, "if") && before != nil && before.Kind == source.Branch &&
		!e.Condition(before).Empty() {
		e.Offer(0, e.Before(s.First, e.Else))
		e.Rewrite(s.Head, 0.5+edit.When(e.Continues(s.Sibling(1)), 9), "else")
	}
}

func tooExclusive(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Branch || !e.Continues(s) {
		return
	}
	switch {
	case e.Is(s.First, "else") && e.Is(s.First+1, "if"):
		e.Rewrite(source.Span{First: s.First, Last: s.First + 1}, 0, "if")
	case e.Is(s.First, e.Else+"if"):
		e.Try(s.First, 0, "if")
	case e.Is(s.First, "else"):
		e.Unwrap(s, 1)
	}
	if !e.Condition(s).Empty() && !e.Continues(s.Sibling(1)) {
		e.Rewrite(s.Head, 1, "else")
	}
}

func needlessTest(e *edit.Editor, s *source.Statement) {
	if s.Kind == source.Branch && e.Is(s.First, "if") && !e.Continues(s.Sibling(1)) {
		e.Unwrap(s, 0)
	}
}

// missingElse offers an else that takes in the statements after an if, or that
// does the reverse of one of its assignments.
func missingElse(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Branch || e.Condition(s).Empty() || e.Continues(s.Sibling(1)) {
		return
	}
	withElse := func(body string) []source.Change { return e.Insert(edit.After(s), e.Compound("else", body, s)) }
	for count := 1; count <= 4 && s.Sibling(count) != nil; count++ {
		if run := edit.From(s.Sibling(1), s.Sibling(count)); e.Movable(run) {
			e.Offer(float64(count)/2, append(e.Remove(run), withElse(e.TextOf(run))...)...)
		}
	}
	assignmentsAmong(e, s, func(extra float64, text string) { e.Offer(extra, withElse(text)...) })
	if s.Within(source.Loop) != nil {
		e.Offer(1, withElse("break"+e.End)...)
		e.Offer(1, withElse("continue"+e.End)...)
	}
}

func swappedBranches(e *edit.Editor, s *source.Statement) {
	for _, other := range s.Parent.Body[s.Index+1:] {
		if s.Kind == source.Label && other.Kind == source.Label {
			e.Exchange(s.Span, other.Span, 0)
		}
		if s.Kind == source.Branch && other.Kind == source.Branch && other.Index <= s.Index+3 && len(s.Body) > 0 &&
			len(other.Body) > 0 {
			// Swapping unlike conditions usually passes only because it makes a branch unreachable.
			a, b := e.Condition(s), e.Condition(other)
			e.Exchange(a, b, edit.When(a.Last-a.First != b.Last-b.First, 3))
			swapBodies(e, s, other)
		}
	}
}

// swapBodies offers that two branches exchange all that they do, or its start, or its end.
func swapBodies(e *edit.Editor, a, b *source.Statement) {
	e.Exchange(edit.From(a.Body[0], edit.EndOf(a).Beside).Span(), edit.From(b.Body[0], edit.EndOf(b).Beside).Span(), 0.5)
	for i := 1; i < min(len(a.Body), len(b.Body)) && len(a.Body) == len(b.Body); i++ {
		e.Exchange(edit.From(a.Body[0], a.Body[i-1]).Span(), edit.From(b.Body[0], b.Body[i-1]).Span(), 1)
		e.Exchange(edit.From(a.Body[i], edit.EndOf(a).Beside).Span(), edit.From(b.Body[i], edit.EndOf(b).Beside).Span(), 1)
	}
}
