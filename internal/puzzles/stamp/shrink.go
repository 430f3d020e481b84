package stamp

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/puzzles/plain"
)

// simpler starts the die where its first command leads, and cuts off the north
// and the west of the board without moving the die on what is left.
func simpler(s plain.Stamp) iter.Seq[plain.Stamp] {
	later, lower, narrower := s.Clone(), s.Clone(), s.Clone()
	if row, col := plain.Ahead(s.Row, s.Col, s.Commands[0]); s.Inside(row, col) {
		later.Row, later.Col, later.Board[row][col] = row, col, 0
	}
	later.Commands = later.Commands[1:]
	lower.Board, lower.Row = lower.Board[1:], s.Row-1
	for r, row := range narrower.Board {
		narrower.Board[r] = row[1:]
	}
	narrower.Col--
	return slices.Values([]plain.Stamp{later, lower, narrower})
}

func vary(rng *rand.Rand, s plain.Stamp) plain.Stamp {
	// Some mistakes need a number to travel far, which few short walks manage.
	// A longer walk on a tiny board shows them, and can then be cut down.
	if rng.IntN(8) == 0 {
		walk := shape{rows: 2 + rng.IntN(2), cols: 2 + rng.IntN(2), commands: 24, blanks: 0.3}
		return walk.fill(rng, rng.IntN(walk.rows), rng.IntN(walk.cols))
	}
	s = s.Clone()
	if rng.IntN(3) == 0 {
		s.Board = shape{rows: len(s.Board), cols: len(s.Board[0]), blanks: 0.2}.fill(rng, s.Row, s.Col).Board
	} else {
		s.Commands[rng.IntN(len(s.Commands))] = 1 + rng.IntN(4)
	}
	return s
}
