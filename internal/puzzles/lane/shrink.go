package lane

import (
	"iter"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// fit moves each die as little as will keep it on the lane, and lengthens the
// lane if that is not enough.
func fit(l *plain.Lane) {
	type span struct{ at, lo, hi int64 } // relative to the start
	spans := make([]span, len(l.Dice))
	for _, roll := range l.Rolls {
		s := &spans[roll.Die-1]
		s.at = plain.Advance(s.at, roll.Sign)
		s.lo, s.hi = min(s.lo, s.at), max(s.hi, s.at)
		l.Length = max(l.Length, s.hi-s.lo+1)
	}
	for i, s := range spans {
		l.Dice[i].Position = max(1-s.lo, min(l.Dice[i].Position, l.Length-s.hi))
	}
}

// fewerDice takes dice out together with their rolls, and renumbers the rest.
func fewerDice(l plain.Lane) iter.Seq[plain.Lane] {
	return func(yield func(plain.Lane) bool) {
		for from, to := range form.Cuts(len(l.Dice)) {
			fewer := plain.Lane{Length: l.Length, Dice: slices.Concat(l.Dice[:from], l.Dice[to:])}
			for _, roll := range l.Rolls {
				if roll.Die > to {
					roll.Die -= to - from
				} else if roll.Die > from {
					continue
				}
				fewer.Rolls = append(fewer.Rolls, roll)
			}
			if !yield(fewer) {
				return
			}
		}
	}
}
