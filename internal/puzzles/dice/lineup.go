package dice

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// LineUp turns the die, a step for each turn, to the pose in which it is most
// like the other of its pair. It returns the stage at rest.
func (s Stage) LineUp(t *problem.Trace) Stage {
	if !t.Watched() {
		return s
	}
	for _, turn := range nearest(s.Die, s.Pair.Other).Route {
		s.Die, s.Turn = turn.Of(s.Die), turn
		t.Step(func() problem.Step {
			return problem.Say(s, "%s %ss %v: %d of the 6 faces agree", s.Pair.Names[0], turn.Verb(), turn,
				agreeing(s.Die, s.Pair.Other))
		})
	}
	s.Turn = 0
	return s
}

// nearest returns the first pose of a in which the most faces agree with b.
func nearest(a, b Die) (best *Pose) {
	most := -1
	for _, p := range Poses() {
		if n := agreeing(p.Of(a), b); n > most {
			best, most = p, n
		}
	}
	return best
}

func agreeing(a, b Die) (n int) {
	others := Faces(b)
	for side, value := range Faces(a) {
		if value == others[side] {
			n++
		}
	}
	return n
}

// Verdict says why two dice that have been lined up are the same, or are not.
func (s Stage) Verdict() string {
	const none = "none of the 24 poses matches: "
	a, b := s.Die, s.Pair.Other
	if a == b {
		return "all six faces agree, so the two are the same"
	}
	for _, value := range Faces(a) {
		if ofA, ofB := count(a, value), count(b, value); ofA != ofB {
			return fmt.Sprintf(none+"%s is on %d of the faces of %s and on %d of %s, and no turn changes a face", s.label(value),
				ofA, s.Pair.Names[0], ofB, s.Pair.Names[1])
		}
	}
	unmatched := axles(b)
	for _, axle := range axles(a) {
		i := slices.Index(unmatched, axle)
		if i < 0 {
			unlike := "and " + s.Pair.Names[1] + " has not"
			if slices.Contains(axles(b), axle) {
				unlike = "more often than " + s.Pair.Names[1] + " has"
			}
			return fmt.Sprintf(none+"%s has %s opposite %s %s, and opposite faces stay opposite in every turn", s.Pair.Names[0],
				s.label(axle[0]), s.label(axle[1]), unlike)
		}
		unmatched = slices.Delete(unmatched, i, i+1)
	}
	return none + "the two are mirror images, and any turn that swaps the two different faces also moves other faces"
}

func count(d Die, value int) int { return agreeing(d, New(value, value, value, value, value, value)) }

// axles returns the three pairs of opposite faces, in an order that no turn or mirror changes.
func axles(d Die) (pairs [][2]int) {
	for _, side := range []die.Side{die.Top, die.North, die.East} {
		a, b := d.Face(side), d.Face(side.Opposite())
		pairs = append(pairs, [2]int{min(a, b), max(a, b)})
	}
	slices.SortFunc(pairs, func(p, q [2]int) int { return cmp.Or(p[0]-q[0], p[1]-q[1]) })
	return pairs
}
