package stamp

import (
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
)

// checkInferred requires that a model is inferred from a program's output, and gives it.
func checkInferred(t *testing.T, fit problem.Fit[plain.Stamp, rules], program rules, name any) {
	t.Helper()
	var seen []observation
	observe := func(_ string, s plain.Stamp) {
		seen = append(seen, observation{In: s, Values: problem.Predict(play, s, program).Output})
	}
	edges(observe)
	for i := range uint64(72) {
		observe("", random(form.Rand(1, i), form.Size(i%2)))
	}
	inferred := fit(t.Context(), right, seen)
	if len(inferred) != 1 {
		t.Errorf("nothing fits %v", name)
		return
	}
	for _, o := range seen {
		if problem.Predict(play, o.In, problem.Apply(right, inferred...)).Output != o.Values {
			t.Fatalf("what is inferred for %v does not fit\n%s", name, o.In.Input())
		}
	}
}

func TestAnyWrongRollIsInferred(t *testing.T) {
	testkit.Slow(t)
	for seed := range uint64(60) {
		// Spoil one to four commands, by swapping two faces or copying one over another.
		rng, program := form.Rand(2, seed), right
		var roll table
		for i := range roll {
			roll[i] = plain.Tip(sides, i+1)
		}
		for _, i := range rng.Perm(4)[:1+seed%4] {
			faces := rng.Perm(6)
			a, b := &roll[i][faces[0]], &roll[i][faces[1]]
			*a, *b = *b, form.Pick(rng, *a, *b)
		}
		program.tip = roll.tip
		checkInferred(t, fitRoll, program, roll)
	}
}

func TestAnyTableOfBottomFacesIsInferred(t *testing.T) {
	for seed := range uint64(30) {
		// Each face leads to its four neighbours, in some order.
		rng, program := form.Rand(3, seed), right
		var next table
		for down := range sides {
			for command, i := range rng.Perm(4) {
				next[command][down] = (down&^1 + 2 + i) % 6
			}
		}
		program.nextBottom = &next
		checkInferred(t, fitNoOrientation, program, next)
	}
}

func TestAnyFilledDieIsInferred(t *testing.T) {
	for seed := range uint64(30) {
		rng, program := form.Rand(4, seed), right
		for _, side := range rng.Perm(6)[:1+seed%6] {
			program.faces[side] = 1 + rng.IntN(maxValue)
		}
		checkInferred(t, fitFilledDie, program, program.faces)
	}
}
