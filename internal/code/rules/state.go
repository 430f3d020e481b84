package rules

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// This file has the statements that keep a program's state up to date.

// copiedNotMoved gives a new value to the place that an assignment has copied, as a cycle of faces does.
func copiedNotMoved(e *edit.Editor, s *source.Statement) {
	target, value, ok := e.Sides(s)
	if !ok || e.Operand(value.First) != value || !e.IsPlaces(value) {
		return
	}
	put := e.Putting(edit.After(s), 0)
	for _, other := range placesIn(e, s.Parent.Span) {
		put(2, e.Assign(e.Of(value), e.Of(other)))
	}
	for _, literal := range append(comparedValues(e, value), "0") {
		put(0, e.Assign(e.Of(value), literal))
	}
	if next, _, ok := e.Sides(s.Sibling(1)); ok && e.IsPlaces(next) && e.IsPlaces(target) {
		put(0.5, e.Assign(e.Of(value), e.Of(next)))
	}
}

func countedFromOne(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Simple || !e.Reads(s) || endsBlock(s) {
		return
	}
	for rank, sign := range []string{"-", "+"} {
		put, previous := e.Putting(edit.After(s), float64(rank)), ""
		for i := range s.All() {
			if v := e.Variable(i); e.IsCount(v) && !e.StartsIndex(i) {
				step := e.Stepped(v.Name, sign)
				put(edit.When(previous != "", 0.25), previous+step)
				put(0, step)
				previous = step + "\n"
			}
		}
	}
}

// nextNotStored offers x = nx, at either end of a block and after a branch.
func nextNotStored(e *edit.Editor, s *source.Statement) {
	before := s.Sibling(-1)
	if before == nil && s.Parent != e.Top || before != nil && before.Kind == source.Branch && !e.Continues(s) {
		storeNext(e, s, e.Putting(edit.Before(s), 0))
	}
	if endsBlock(s) {
		storeNext(e, s, e.Putting(edit.After(s), 0.5))
	}
}

func storeNext(e *edit.Editor, s *source.Statement, put edit.Putter) {
	var targets, values, both []string
	visible := e.Visible(s.First)
	for _, next := range visible {
		origin := e.Owner(next.Token)
		for _, v := range visible {
			text := e.Assign(v.Name, next.Name)
			derived := e.Mentions(origin.Head, v.Name) && e.Owner(v.Token) != origin && origin.Kind == source.Simple
			if derived && e.Alike(v, next) && strings.Contains(strings.ToLower(next.Name), strings.ToLower(v.Name)) &&
				!strings.Contains(e.Text, text) {
				put(0, text)
				targets, values, both = append(targets, v.Name), append(values, next.Name), append(both, text)
			}
		}
	}
	if len(both) == 2 && e.Lists {
		put(0, e.Assign(strings.Join(targets, ", "), strings.Join(values, ", ")))
	} else if len(both) == 2 {
		put(0, strings.Join(both, "\n"))
	}
}

// missingReset gives a variable its first value again at the start of a block.
func missingReset(e *edit.Editor, s *source.Statement) {
	block := s.Parent
	if s.Index > 0 || block == e.Top {
		return
	}
	put := e.Putting(edit.Before(s), edit.When(block.Kind == source.Branch, 3))
	for _, v := range e.Visible(s.First) {
		origin := e.Owner(v.Token)
		if block.Holds(v.Token) || origin.Kind != source.Simple || e.Reads(origin) ||
			e.Mentions(origin.Head, "const", "final") {
			continue
		}
		isTable := e.Is(v.Value.First, "{", "[", "(") && len(e.Split(e.Inside(v.Value.First), ",")) > 1
		if text := reset(e, v); text != "" && !isTable {
			put(edit.When(!e.Mentions(block.Span, v.Name), 2)+edit.When(v.Value.Empty() && e.IsCount(v), 3), text)
		}
	}
	for _, other := range e.Statements {
		if _, value, ok := e.Sides(other); ok && e.Is(value.First, "new") && block.Kind == source.Loop &&
			!block.Holds(other.First) {
			put(1, e.Assign(e.Of(e.OperandBefore(value.First-2)), e.Of(value)))
		}
	}
}

func reset(e *edit.Editor, v *source.Variable) string {
	switch {
	case e.Clear != nil && e.Clear(v) != "":
		return e.Clear(v)
	case !v.Value.Empty() && e.StartsValue(v.Value.First):
		return e.Assign(v.Name, e.Of(v.Value))
	case e.Syntax.Typed && e.Depth[v] == 0 && strings.HasPrefix(e.Class(v), "bool"):
		return e.Assign(v.Name, "false")
	case e.Syntax.Typed && e.IsCount(v):
		return e.Assign(v.Name, "0")
	}
	return ""
}
