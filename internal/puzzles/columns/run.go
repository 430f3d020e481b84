package columns

import (
	"iter"

	"github.com/tumble/tumble/internal/puzzles/plain"
)

// A cell is a row and a column of a plain.Grid.
type cell struct{ r, c int }

func (at cell) step(d [2]int, n int) cell { return cell{at.r + n*d[0], at.c + n*d[1]} }

func (at cell) onBoard() bool {
	return plain.Rim <= at.r && at.r < plain.Rows && 0 <= at.c && at.c < plain.Cols
}

// starts yields each cell of the board, from the floor up, with each direction.
func starts(yield func(from cell, direction int) bool) {
	for r := plain.Rows - 1; r >= plain.Rim; r-- {
		for i := range plain.Cols * len(plain.Directions) {
			if !yield(cell{r, i / len(plain.Directions)}, i%len(plain.Directions)) {
				return
			}
		}
	}
}

// A run is a whole line of three or more jewels of one colour.
type run struct {
	cell          // the first
	direction int // in plain.Directions
	length    int
	jewel     byte
}

func (r run) at(i int) cell { return r.step(plain.Directions[r.direction], i) }

// runsOf yields the runs of a grid in the reading order of their first cells.
func runsOf(g *plain.Grid) iter.Seq[run] {
	return func(yield func(run) bool) {
		for r := range plain.Rows {
			for c, jewel := range g[r] {
				for direction := 0; direction < len(plain.Directions) && jewel != plain.Blank; direction++ {
					d, length := plain.Directions[direction], 1
					for g.At(r+length*d[0], c+length*d[1]) == jewel {
						length++
					}
					if length >= 3 && g.At(r-d[0], c-d[1]) != jewel && !yield(run{cell{r, c}, direction, length, jewel}) {
						return
					}
				}
			}
		}
	}
}
