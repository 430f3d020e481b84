package stamp

import "github.com/tumble/tumble/internal/puzzles/plain"

// An alias is a hypothesis about the cell that a program gets when it indexes
// outside the board. If that cell is outside too, it may hold anything.
type alias func(s plain.Stamp, row, col int) (int, int)

// apart is an array with room to spare round the board.
func apart(_ plain.Stamp, row, col int) (int, int) { return row, col }

// overlaps are the hypotheses under which a stray index lands on the board.
var overlaps = []alias{
	fromTheEnd,
	func(s plain.Stamp, row, col int) (int, int) { return flat(len(s.Board[0]), row, col) },
	func(_ plain.Stamp, row, col int) (int, int) { return flat(maxSide, row, col) },
}

func guesses(s plain.Stamp, r rules) []rules {
	if !s.Inside(r.start(s.Row, s.Col)) {
		return nil // Programs check the edges in too many ways to guess.
	}
	all := []rules{r}
	for _, r.outside = range overlaps {
		all = append(all, r)
	}
	return all
}

// fromTheEnd is a negative index in Python.
func fromTheEnd(s plain.Stamp, row, col int) (int, int) {
	if row < 0 {
		row += len(s.Board)
	}
	if col < 0 {
		col += len(s.Board[0])
	}
	return row, col
}

// flat is an array in C, where each row runs on into the next.
func flat(width, row, col int) (int, int) {
	index := row*width + col
	return index / width, index % width
}
