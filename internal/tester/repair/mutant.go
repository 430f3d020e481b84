package repair

import (
	"cmp"
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// A mutant is the program with some edits, which do not overlap.
type mutant []edit.Edit

func (v mutant) changes() []source.Change {
	var changes []source.Change
	for _, e := range v {
		changes = append(changes, e.Changes...)
	}
	return changes
}

func (v mutant) cost() (sum float64) {
	for _, e := range v {
		sum += e.Cost
	}
	return sum
}

// plainer orders mutants by their number of edits, and then by how likely those are.
func plainer(a, b mutant) int { return cmp.Or(len(a)-len(b), cmp.Compare(a.cost(), b.cost())) }

// parts returns each of the first few mutants without each of its edits: one
// that helped on the way may not be needed in the end.
func parts(mutants []mutant) []mutant {
	var smaller []mutant
	for _, v := range mutants[:min(len(mutants), 10)] {
		for i := 0; len(v) > 1 && i < len(v)-1; i++ {
			smaller = append(smaller, slices.Delete(slices.Clone(v), i, i+1))
		}
	}
	return smaller
}

func (s *search) text(v mutant) string { return s.file.Apply(v.changes()...) }

func (s *search) texts(mutants []mutant) []string {
	texts := make([]string, len(mutants))
	for i, v := range mutants {
		texts[i] = s.text(v)
	}
	return texts
}
