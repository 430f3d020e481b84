package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// This file has the bugs in copies that belong together, as those of a roll do.

// overwrittenValue fixes a run of assignments in which one reads what an earlier one overwrote.
func overwrittenValue(e *edit.Editor, s *source.Statement) {
	firstTarget, firstValue, assigns := e.Sides(s)
	if !assigns || !e.IsPlaces(firstTarget) {
		return
	}
	targets, values := []string{e.Of(firstTarget)}, []string{e.Of(firstValue)}
	for last := s.Sibling(1); len(targets) < 6; last = last.Sibling(1) {
		target, value, ok := e.Sides(last)
		if !ok || !e.IsPlaces(target) {
			return
		}
		targets, values = append(targets, e.Of(target)), append(values, e.Of(value))
		before, after, reads := strings.Cut(e.Of(value), targets[0])
		switch {
		case !reads:
		case e.Lists:
			e.Rewrite(edit.From(s, last).Span(), 0, strings.Join(targets, ", ")+" = "+strings.Join(values, ", "))
		case e.Lookup("saved", s.First) == nil && s.Parent.Open >= 0:
			kind := map[bool]string{true: "int", false: "let"}[e.Syntax.Typed]
			saving := e.Insert(edit.Before(s), fmt.Sprintf("%s saved = %s;", kind, targets[0]))
			e.Offer(0.5, append(saving, e.Replace(value, before+"saved"+after))...)
		}
	}
}

// overwrittenArray fixes a loop, or a run of assignments, that reads elements of an
// array which it has already overwritten.
func overwrittenArray(e *edit.Editor, s *source.Statement) {
	first := s
	if s.Kind == source.Loop && len(s.Body) > 0 {
		first = s.Body[0]
	}
	array := overwritten(e, first)
	if array == nil || e.Snapshot == nil || s.Holds(array.Token) || overwritten(e, s.Sibling(-1)) == array {
		return
	}
	const name = "before"
	copying := e.Snapshot(e, array, name)
	changes := e.Insert(edit.Before(s), copying)
	if copying == "" || changes == nil || e.Mentions(e.Top.Span, name) {
		return
	}
	for next := first; overwritten(e, next) == array; next = next.Sibling(1) {
		_, value, _ := e.Sides(next)
		changes = append(changes, everywhere(e, value, array.Name, name)...)
	}
	e.Offer(0, changes...)
}

// overwritten returns the array of one dimension that a statement both reads and assigns to, or nil.
func overwritten(e *edit.Editor, s *source.Statement) *source.Variable {
	target, value, ok := e.Sides(s)
	if !ok {
		return nil
	}
	if v := e.Variable(target.First); v != nil && e.Depth[v] == 1 && e.Is(target.First+1, "[") &&
		e.Mentions(value, v.Name) {
		return v
	}
	return nil
}

// orderOfCopies offers a run of assignments from its last to its first, so that each reads before the next writes.
func orderOfCopies(e *edit.Editor, s *source.Statement) {
	const shortest, longest = 4, 6 // A shorter one is an exchange.
	for count := 1; count <= longest; count++ {
		if target, _, ok := e.Sides(s.Sibling(count - 1)); !ok || !e.IsPlaces(target) {
			return
		}
		var changes []source.Change
		for i := 0; i < count && count >= shortest; i++ {
			changes = append(changes, e.Replace(s.Sibling(i).Span, e.Of(s.Sibling(count-1-i).Span)))
		}
		e.Offer(0, changes...)
	}
}

// wrongCycle offers another order, or another member, for a chain such as
// t = a; a = b; b = c; c = t. Each place is named twice, so one edit must change both.
func wrongCycle(e *edit.Editor, s *source.Statement) {
	if continuesCycle(e, s) {
		return
	}
	var links [][2]source.Span // where each place is read, and where it is then written
	for next := s.Sibling(1); continuesCycle(e, next); next = next.Sibling(1) {
		_, read, _ := e.Sides(next.Sibling(-1))
		written, _, _ := e.Sides(next)
		links = append(links, [2]source.Span{read, written})
	}
	if len(links) < 3 {
		return
	}
	rename := func(link [2]source.Span, text string) []source.Change {
		return []source.Change{e.Replace(link[0], text), e.Replace(link[1], text)}
	}
	for i, a := range links {
		for _, b := range links[:i] {
			e.Offer(0, slices.Concat(rename(a, e.Of(b[0])), rename(b, e.Of(a[0])))...)
		}
		for _, other := range cyclePlaces(e) {
			e.Offer(1.5, rename(a, other)...)
		}
	}
}

// continuesCycle reports whether a statement writes to the place that the one before it read.
func continuesCycle(e *edit.Editor, s *source.Statement) bool {
	written, _, ok := e.Sides(s)
	if !ok {
		return false
	}
	_, read, ok := e.Sides(s.Sibling(-1))
	return ok && e.Of(read) == e.Of(written)
}

// cyclePlaces returns the first few places that any of the program's chains moves.
func cyclePlaces(e *edit.Editor) []string {
	const most = 12
	var places []string
	for _, s := range e.Statements {
		if written, _, _ := e.Sides(s); continuesCycle(e, s) && !slices.Contains(places, e.Of(written)) &&
			len(places) < most {
			places = append(places, e.Of(written))
		}
	}
	return places
}

// reversedCycle offers that all of a block's copies go the other way, as a die's faces do in the opposite roll.
func reversedCycle(e *edit.Editor, s *source.Statement) {
	if _, _, follows := e.Sides(s.Sibling(-1)); follows {
		return
	}
	var changes []source.Change
	for ; ; s = s.Sibling(1) {
		target, value, ok := e.Sides(s)
		if !ok {
			break
		}
		if e.Is(target.Last, "]") && e.Is(value.Last, "]") && e.IsPlaces(target) && e.IsPlaces(value) {
			to, from := e.Inside(e.Tokens[target.Last].Partner), e.Inside(e.Tokens[value.Last].Partner)
			if !to.Empty() && !from.Empty() {
				changes = append(changes, e.Replace(to, e.Of(from)), e.Replace(from, e.Of(to)))
			}
		}
		if _, _, more := e.Sides(s.Sibling(1)); !more && len(changes) > 2 {
			e.OfferAt(s, 0, changes...)
		}
	}
}
