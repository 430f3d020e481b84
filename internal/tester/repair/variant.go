package repair

import (
	"cmp"
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// A variant is the program with some edits, which do not overlap.
type variant []edit.Edit

func (v variant) changes() []source.Change {
	var changes []source.Change
	for _, e := range v {
		changes = append(changes, e.Changes...)
	}
	return changes
}

func (v variant) cost() (sum float64) {
	for _, e := range v {
		sum += e.Cost
	}
	return sum
}

// plainer orders variants by their number of edits, and then by how likely those are.
func plainer(a, b variant) int { return cmp.Or(len(a)-len(b), cmp.Compare(a.cost(), b.cost())) }

// parts returns each of the first few variants without each of its edits: one
// that helped on the way may not be needed in the end.
func parts(variants []variant) []variant {
	var smaller []variant
	for _, v := range variants[:min(len(variants), 10)] {
		for i := 0; len(v) > 1 && i < len(v)-1; i++ {
			smaller = append(smaller, slices.Delete(slices.Clone(v), i, i+1))
		}
	}
	return smaller
}

func (s *search) text(v variant) string { return s.file.Apply(v.changes()...) }

func (s *search) texts(variants []variant) []string {
	texts := make([]string, len(variants))
	for i, v := range variants {
		texts[i] = s.text(v)
	}
	return texts
}
