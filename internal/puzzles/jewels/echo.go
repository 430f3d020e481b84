package jewels

import (
	"math/rand/v2"

	"github.com/tumble/tumble/match"
)

// An Echo is the search for a tiny board on which a link vanishes from just the cells of the link before.
// A program that keeps its marks from one link to the next fails there, and seldom on a large board.
type Echo struct {
	Rows, Cols int
	Heights    []int  // of the piles, from the left
	Colours    string // of which a few are used

	// Find returns the cells that vanish.
	Find func(*match.Board) match.Mask
}

// Search recolours one piece at a time, and keeps the changes that lose no overlap.
func (e Echo) Search(rng *rand.Rand) *Grid {
	const steps = 400
	palette := []byte(e.Colours)
	rng.Shuffle(len(palette), func(i, j int) { palette[i], palette[j] = palette[j], palette[i] })
	palette = palette[:2+rng.IntN(3)]

	// Neither the size nor any cell is out of range.
	best, _ := match.NewBoard(e.Rows, e.Cols)
	paint := func(b *match.Board, at match.Cell) { _ = b.Set(at, 1+rng.IntN(len(palette))) }
	var cells []match.Cell
	for col, height := range e.Heights {
		for row := e.Rows - height; row < e.Rows; row++ {
			cells = append(cells, match.Cell{Row: row, Column: col})
			paint(&best, cells[len(cells)-1])
		}
	}
	most := e.overlap(best)
	for i := 0; i < steps && most < 1; i++ {
		varied := best
		paint(&varied, cells[rng.IntN(len(cells))])
		if overlap := e.overlap(varied); overlap >= most {
			best, most = varied, overlap
		}
	}
	return gridOf(&best, palette)
}

// overlap returns the largest share of a link's cells that also vanished in the link before.
func (e Echo) overlap(b match.Board) (most float64) {
	var before match.Mask
	b.Cascade(func() match.Mask {
		now := e.Find(&b)
		if !now.Empty() {
			most = max(most, float64(now.And(before).Count())/float64(now.Count()))
		}
		before = now
		return now
	})
	return most
}

// LowPiles returns the heights of three or four piles that stand side by side, each from least to most.
func LowPiles(rng *rand.Rand, cols, least, most int) []int {
	heights := make([]int, cols)
	width := 3 + rng.IntN(2)
	left := rng.IntN(cols - width + 1)
	for col := left; col < left+width; col++ {
		heights[col] = least + rng.IntN(most-least+1)
	}
	return heights
}
