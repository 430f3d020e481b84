package dice

import (
	"slices"
	"testing"
)

var numbered = List{1, 2, 3, 4, 5, 6}

func TestEachTurnHasAReverseAndOrderFour(t *testing.T) {
	start := numbered.Die()
	for turn := North; turn <= Left; turn++ {
		once := turn.Of(start)
		if once == start || turn.reverse().Of(once) != start || turn.Of(turn.Of(turn.Of(once))) != start {
			t.Errorf("%v gives %v", turn, ListOf(once))
		}
	}
}

func TestPosesKeepADiesKindAndAMirrorDoesNot(t *testing.T) {
	seen := map[List]bool{}
	for _, pose := range Poses() {
		posed := numbered.Posed(pose)
		seen[posed] = true
		if posed.Kind() != numbered.Kind() || posed.Mirrored().Kind() == numbered.Kind() {
			t.Errorf("after %v: %v", pose.Route, posed)
		}
	}
	if kinds := len(numbered.Arrangements()); len(seen) != 24 || kinds != 30 {
		t.Errorf("%d poses and %d kinds, want 24 and 30", len(seen), kinds)
	}
}

func TestEveryMistakeDiffersFromTheRules(t *testing.T) {
	start := numbered.Die()
	for _, mistake := range slices.Concat(WrongRolls(), WrongSpins(), WrongFaces()) {
		var right, wrong Rules
		mistake.Apply(&wrong)
		differs := wrong.Top(start) != right.Top(start)
		for turn := North; turn <= Left; turn++ {
			differs = differs || wrong.Turn(start, turn) != right.Turn(start, turn)
		}
		if !differs {
			t.Errorf("%s (%s) changes nothing", mistake.ID, mistake.Detail)
		}
	}
}
