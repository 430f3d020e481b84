package rules

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func loopForIf(e *edit.Editor, s *source.Statement) {
	if s.Kind == source.Loop && e.Is(s.First, "while") {
		e.Try(s.First, 0, "if")
	}
}

// ifForLoop also repeats the statement that prepares the test.
func ifForLoop(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Branch || !e.Is(s.First, "if") || e.Continues(s.Sibling(1)) {
		return
	}
	e.Try(s.First, 0, "while")
	target, value, ok := e.Sides(s.Sibling(-1))
	if !ok || len(s.Body) == 0 || !e.Mentions(e.Condition(s), e.At(target.Last).Text) {
		return
	}
	if again := e.Insert(edit.EndOf(s), e.Assign(e.At(target.Last).Text, e.Of(value))); again != nil {
		e.Offer(0, append(again, e.Replace(source.One(s.First), "while"))...)
	}
}

func reversedLoop(e *edit.Editor, s *source.Statement) {
	if s.Kind != source.Loop || !e.Is(s.First, "for") || e.Tokens[s.Head.Last].Partner != s.First+1 {
		return
	}
	parts := e.Split(e.Inside(s.First+1), ";")
	if len(parts) != 3 {
		return
	}
	start, test := e.Split(parts[0], "="), e.Split(parts[1], edit.Comparisons...)
	if len(start) != 2 || len(test) != 2 {
		return
	}
	from, counter, to := e.Of(start[1]), e.Of(test[0]), e.Of(test[1])
	reversed := func(first, comparison, last, step string) {
		header := source.Span{First: start[1].First, Last: parts[2].Last}
		e.Rewrite(header, 0, fmt.Sprintf("%s; %s %s %s; %[2]s%[5]s", first, counter, comparison, last, step))
	}
	switch e.Tokens[test[0].Last+1].Text {
	case "<":
		reversed(e.Plus(to, -1), ">=", from, "--")
	case "<=":
		reversed(to, ">=", from, "--")
	case ">":
		reversed(e.Plus(to, 1), "<=", from, "++")
	case ">=":
		reversed(to, "<=", from, "++")
	}
}

func swappedLoops(e *edit.Editor, s *source.Statement) {
	if inner := firstLoop(s); s.Kind == source.Loop && inner != nil && len(s.Body) == 1 {
		e.Exchange(s.Head, inner.Head, 0)
	}
}

// shiftedRange offers that all the bounds in a head, or in it and the next, count from 1 and
// not from 0, or the reverse.
func shiftedRange(e *edit.Editor, s *source.Statement) {
	if s.Kind == source.Definition {
		return
	}
	for _, step := range []int{1, -1} {
		changes := shifted(e, s, step)
		if len(changes) < 2 {
			continue
		}
		e.Offer(0, changes...)
		for _, next := range []*source.Statement{s.Sibling(1), firstLoop(s)} {
			if next != nil && next.Kind == s.Kind && e.Editable(next) {
				e.Offer(0.5, slices.Concat(changes, shifted(e, next, step))...)
			}
		}
	}
}

// shifted returns the changes that move each range in a head up or down by one.
func shifted(e *edit.Editor, s *source.Statement, step int) []source.Change {
	from, to := "0", "1"
	signs := map[string]string{"<": "<=", ">=": ">"}
	if step < 0 {
		from, to = to, from
		signs = map[string]string{"<=": "<", ">": ">="}
	}
	var changes []source.Change
	for i := range s.Head.All() {
		switch {
		case e.Is(i, from) && isLowerBound(e, i):
			changes = append(changes, e.Replace(source.One(i), to))
		case signs[e.Tokens[i].Text] != "" && !isLowerBound(e, i-1) && !isLowerBound(e, i+1) && !e.InType(i):
			changes = append(changes, e.Replace(source.One(i), signs[e.Tokens[i].Text]))
		}
	}
	return changes
}

func isLowerBound(e *edit.Editor, i int) bool {
	if !e.Is(i, "0", "1") || e.Is(i-1, "+", "-") {
		return false
	}
	return e.IsOperandOf(source.One(i), edit.Comparisons...) ||
		e.StartsValue(i) && e.Owner(i).Kind == source.Loop
}
