package stamppuzzle

import (
	"testing"

	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
)

func TestAnyWrongRollIsInferred(t *testing.T) {
	var cases []puzzle.Case
	for _, test := range (lab{}).Edges() {
		cases = append(cases, test.Case)
	}
	for i := range uint64(40) {
		cases = append(cases, lab{}.Random(puzzle.Rand(1, i), puzzle.Size(i%2)))
	}
	for seed := range uint64(60) {
		// Spoil one to four commands, by swapping two faces or copying one over another.
		rng, program := puzzle.Rand(2, seed), right
		var table rollTable
		for i := range table {
			table[i] = plain.Tip(sides, i+1)
		}
		for _, i := range rng.Perm(4)[:1+seed%4] {
			faces := rng.Perm(6)
			a, b := &table[i][faces[0]], &table[i][faces[1]]
			*a, *b = *b, puzzle.Pick(rng, *a, *b)
		}
		program.tip = table.tip
		var seen []puzzle.Observation
		for _, c := range cases {
			seen = append(seen, puzzle.Observation{Case: c, Output: program.Predict(c).Output})
		}
		roll, ok := inferRoll(t.Context(), right, seen)
		if !ok {
			t.Errorf("nothing fits %v", table)
			continue
		}
		for _, o := range seen {
			if puzzle.Compose(right, roll).Predict(o.Case).Output != o.Output {
				t.Fatalf("what is inferred for %v does not fit\n%s", table, o.Case.Input())
			}
		}
	}
}
