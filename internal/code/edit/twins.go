package edit

import (
	"slices"

	"github.com/tumble/tumble/internal/code/source"
)

// Programs about boards say most things twice, for the row and for the column, or
// four times, for the directions. A bug is then made as often, and a part of its
// fix may fix no case at all.

// TwinOf returns the next statement if its head differs only in names and numbers, or nil.
func (e *Editor) TwinOf(s *source.Statement) *source.Statement {
	next := s.Sibling(1)
	if next == nil || next.Kind != s.Kind || next.Head.Last-next.First != s.Head.Last-s.First || !e.Editable(next) {
		return nil
	}
	for i := range s.Head.All() {
		a, b := e.Tokens[i], e.Tokens[i+next.First-s.First]
		if a.Kind != b.Kind || a.Kind == source.Symbol && a.Text != b.Text {
			return nil
		}
	}
	return next
}

// echo proposes each likely edit of a head together with the same edit of its
// twin, and with that of all its copies.
func (e *Editor) echo() {
	const dearest = 6.5
	copies := map[*source.Statement][]*source.Statement{}
	for _, s := range e.Statements {
		copies[s] = e.copiesOf(s)
	}
	for _, found := range slices.Clone(e.found) {
		if found.Cost > dearest || !e.Runs(found.At) {
			continue
		}
		if twin := e.TwinOf(found.At); twin != nil {
			e.addEchoed(found, found.At, twin)
		}
		if others := copies[found.At]; len(others) > 0 {
			e.addEchoed(found, holding(found.At, others), others...)
		}
	}
}

// holding returns the innermost statement round s that has the others too, or s if only the file does.
func holding(s *source.Statement, others []*source.Statement) *source.Statement {
	for outer := s; outer.Parent != nil; outer = outer.Parent {
		if outer.Holds(others[0].First) && outer.Holds(others[len(others)-1].First) {
			return outer
		}
	}
	return s
}

func (e *Editor) addEchoed(found Edit, at *source.Statement, others ...*source.Statement) {
	changes := slices.Clone(found.Changes)
	for _, other := range others {
		echoed := e.echoed(found, other)
		if echoed == nil {
			return
		}
		changes = append(changes, echoed...)
	}
	e.rule = found.Rule
	e.OfferAt(at, found.Cost-found.Rule.Cost+2, changes...)
}

// echoed returns an edit's changes at the same tokens of a twin, or nil if the two differ there.
func (e *Editor) echoed(found Edit, twin *source.Statement) []source.Change {
	offsets := map[int]int{}
	for i := range found.At.Head.All() {
		a, b := e.Tokens[i], e.Tokens[i+twin.First-found.At.First]
		offsets[a.Start], offsets[a.End] = b.Start, b.End
	}
	var changes []source.Change
	for _, c := range found.Changes {
		start, startsThere := offsets[c.Start]
		end, endsThere := offsets[c.End]
		if !startsThere || !endsThere || e.Text[start:end] != e.Text[c.Start:c.End] {
			return nil
		}
		changes = append(changes, source.Change{Start: start, End: end, Text: c.Text})
	}
	return changes
}

// copiesOf returns the other statements whose heads are the same, word for word.
func (e *Editor) copiesOf(s *source.Statement) []*source.Statement {
	return slices.DeleteFunc(slices.Clone(e.Statements), func(other *source.Statement) bool {
		return other == s || other.Kind != s.Kind || !e.Runs(other) || !e.Same(s.Head, other.Head)
	})
}
