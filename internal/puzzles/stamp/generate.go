package stamp

import (
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// A shape is the outline of a random case.
type shape struct {
	rows, cols, commands int
	blanks               float64 // the share of cells that are 0
	bumps                float64 // how often a command off the board is kept
}

func random(rng *rand.Rand, size form.Size) plain.Stamp {
	s := shape{blanks: form.Pick(rng, 0, 0.1, 0.3, 0.6), bumps: form.Pick(rng, 0, 0.3, 1)}
	switch size {
	case form.Tiny:
		s.rows, s.cols, s.commands = 1+rng.IntN(3), 1+rng.IntN(4), 4+rng.IntN(13)
		if rng.IntN(2) == 0 {
			s.rows, s.cols = s.cols, s.rows
		}
	case form.Small:
		side := form.Pick(rng, 3, 5, 8, maxSide)
		s.rows, s.cols, s.commands = 1+rng.IntN(side), 1+rng.IntN(side), 20+rng.IntN(form.Pick(rng, 40, 200))
	case form.Max:
		s.rows, s.cols, s.commands = maxSide, maxSide, maxCommands
	}
	return s.fill(rng, rng.IntN(s.rows), rng.IntN(s.cols))
}

// hard starts at an edge or a corner of a board that is long in one way or both, and
// walks long enough to come back over what it has stamped.
func hard(rng *rand.Rand) plain.Stamp {
	side := func() int { return form.Pick(rng, maxSide, 1+rng.IntN(maxSide), 2+rng.IntN(3)) }
	start := func(side int) int { return form.Pick(rng, 0, side-1, side-1, rng.IntN(side)) }
	s := shape{side(), side(), 100 + rng.IntN(200), form.Pick(rng, 0, 0.2, 0.5), 0.5}
	return s.fill(rng, start(s.rows), start(s.cols))
}

// echo walks on three or four cells, so that the die meets at once what it has stamped or taken.
func echo(rng *rand.Rand) plain.Stamp {
	size := form.Pick(rng, [2]int{1, 3}, [2]int{3, 1}, [2]int{2, 2}, [2]int{2, 2}, [2]int{2, 2})
	s := shape{rows: size[0], cols: size[1], commands: 10 + rng.IntN(20), blanks: 0.1, bumps: 0.2}
	return s.fill(rng, rng.IntN(s.rows), rng.IntN(s.cols))
}

func (s shape) fill(rng *rand.Rand, row, col int) plain.Stamp {
	c := plain.Stamp{Board: make([][]int, s.rows), Row: row, Col: col}
	for r := range c.Board {
		c.Board[r] = make([]int, s.cols)
		for i := range c.Board[r] {
			if rng.Float64() >= s.blanks && (r != row || i != col) {
				c.Board[r][i] = 1 + rng.IntN(maxValue)
			}
		}
	}
	// Keeping a heading now and then takes the die to far edges, and brings
	// the numbers that it picks up to the top.
	for command := 1 + rng.IntN(4); len(c.Commands) < s.commands; {
		if r, i := plain.Ahead(row, col, command); c.Inside(r, i) {
			c.Commands, row, col = append(c.Commands, command), r, i
		} else if s.rows*s.cols == 1 || rng.Float64() < s.bumps {
			c.Commands = append(c.Commands, command)
		}
		if rng.IntN(3) > 0 {
			command = 1 + rng.IntN(4)
		}
	}
	return c
}

func edges(add func(string, plain.Stamp)) {
	const east, west, north, south = 1, 2, 3, 4
	rng := form.Rand(0, 0)
	walk := func(rows, cols, row, col, commands int, bumps float64) plain.Stamp {
		return shape{rows, cols, commands, 0.2, bumps}.fill(rng, row, col)
	}
	// laps goes round the rim from the north-west corner, and into each wall.
	laps := func(rows, cols, n int) plain.Stamp {
		c := walk(rows, cols, 0, 0, 0, 0)
		leg := func(command, length int) []int { return slices.Repeat([]int{command}, length) }
		c.Commands = slices.Repeat(slices.Concat(leg(east, cols), leg(south, rows), leg(west, cols), leg(north, rows)), n)
		return c
	}
	nines := walk(4, 4, 0, 0, 100, 0.3)
	for _, row := range nines.Board {
		copy(row, []int{9, 9, 9, 9})
	}
	nines.Board[0][0] = 0
	add("one-roll", plain.Stamp{Board: [][]int{{0, 1}}, Commands: []int{east}})
	add("one-cell", plain.Stamp{Board: [][]int{{0}}, Commands: []int{east, west, north, south}})
	add("one-row", walk(1, 5, 0, 3, 40, 0.3))
	add("one-column", walk(5, 1, 3, 0, 40, 0.3))
	add("no-wall-touched", walk(4, 4, 1, 2, 60, 0))
	add("north-west-corner", walk(3, 4, 0, 0, 50, 1))
	add("north-east-corner", walk(4, 4, 0, 3, 50, 1))
	add("south-west-corner", walk(3, 3, 2, 0, 50, 1))
	add("south-east-corner", walk(4, 3, 3, 2, 50, 1))
	add("round-the-rim", laps(3, 5, 3))
	add("all-blank", shape{3, 3, 30, 1, 1}.fill(rng, 1, 1))
	add("all-nines", nines)
	add("long-walk-2x2", walk(2, 2, 0, 1, maxCommands, 0.3))
	add("long-walk-3x3", walk(3, 3, 2, 1, maxCommands, 1))
	add("longest-row", laps(1, maxSide, 8))
	add("longest-column", laps(maxSide, 1, 8))
	add("largest-rim", laps(maxSide, maxSide, 12))
	add("largest", walk(maxSide, maxSide, maxSide-1, maxSide-1, maxCommands, 1))
}
