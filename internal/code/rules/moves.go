package rules

import (
	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// misplaced offers other places for a statement, alone or with those after it.
func misplaced(e *edit.Editor, s *source.Statement) {
	for count := 1; s.Sibling(count-1) != nil; count++ {
		r := edit.From(s, s.Sibling(count-1))
		single, toEnd := r == e.Whole(s), r.Last.Sibling(1) == nil
		if !e.Movable(r) || !single && !toEnd && count > 3 {
			continue
		}
		extra := edit.When(!single, 1.5) + edit.When(!single && !toEnd && count > 2, 1.5)
		move := func(to edit.Place, distance float64) {
			if inserted := e.Insert(to, e.TextOf(r)); inserted != nil {
				e.Offer(extra+distance, append(e.Remove(r), inserted...)...)
			}
		}
		if single || count == 2 {
			placesAmong(e, r, move)
		}
		placesOutside(e, r, move)
		placesInside(e, r, move)
	}
}

// placesAmong visits the places among a run's siblings.
func placesAmong(e *edit.Editor, r edit.Run, visit func(edit.Place, float64)) {
	const farthest = 8
	for _, other := range r.First.Parent.Body {
		up, down := r.First.Index-other.Index, other.Index-r.Last.Index
		switch {
		case other.Kind == source.Directive || other.Kind == source.Definition || other.Kind == source.Label:
		case up > 0 && up <= farthest && !e.Continues(other):
			visit(edit.Before(other), 0.5+float64(up)/4)
		case down > 0 && down <= farthest && !e.Continues(other.Sibling(1)):
			visit(edit.After(other), 0.5+float64(down)/4)
		}
	}
}

// placesOutside visits the places before and after the statements round a run.
func placesOutside(e *edit.Editor, r edit.Run, visit func(edit.Place, float64)) {
	atStart, atEnd := r.First.Index == 0, r.Last.Sibling(1) == nil
	distance := 0.0
	for outer := r.First.Parent; e.Runs(outer) && outer.Kind != source.Definition && distance < 3; outer = outer.Parent {
		around := e.Whole(outer)
		visit(edit.Before(around.First), distance+0.5+edit.When(!atStart, 1.5))
		visit(edit.After(around.Last), distance+edit.When(!atEnd, 2))
		if around.First != around.Last && r.First == r.Last {
			for _, branch := range outer.Parent.Body[around.First.Index : around.Last.Index+1] {
				if branch != outer && len(branch.Body) > 0 {
					visit(edit.EndOf(branch), distance+1.5)
				}
			}
		}
		distance += 1.5
	}
}

// placesInside visits the ends of the blocks just before a run, and of the one just after it.
func placesInside(e *edit.Editor, r edit.Run, visit func(edit.Place, float64)) {
	isBlock := func(s *source.Statement) bool {
		return s != nil && len(s.Body) > 0 && (s.Kind == source.Branch || s.Kind == source.Loop)
	}
	distance := 0.0
	for before := r.First.Sibling(-1); isBlock(before); before = edit.EndOf(before).Beside {
		visit(edit.EndOf(before), distance)
		if first := e.Whole(before).First; first != before && isBlock(first) {
			visit(edit.EndOf(first), distance+1)
		}
		visit(edit.Before(before.Body[0]), distance+2.5)
		distance++
	}
	// What belongs in a loop is often set up well before it.
	distance = 0
	for after := r.Last.Sibling(1); after != nil && distance < 3 &&
		r.Last.Index-r.First.Index < 2; after = after.Sibling(1) {
		for inner, depth := after, 0.0; isBlock(inner) && depth < 3; inner, depth = firstLoop(inner), depth+1 {
			visit(edit.Before(inner.Body[0]), distance+depth+0.5)
			visit(edit.EndOf(inner), distance+depth+2)
		}
		distance += 0.3
	}
}
