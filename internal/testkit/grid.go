package testkit

import (
	"math/rand/v2"

	"github.com/tumble/tumble/internal/puzzles/plain"
)

// Drop returns a case of columns whose piles are at most maxPile high. With
// calm set, the board has no run, as in a game.
func Drop(rng *rand.Rand, colours, maxPile int, calm bool) plain.Drop {
	jewel := func() byte { return "BROYGP"[rng.IntN(colours)] }
	d := plain.Drop{Grid: plain.NewGrid(), Piece: [3]byte{jewel(), jewel(), jewel()}, Col: rng.IntN(plain.Cols)}
	level := rng.IntN(maxPile + 1)
	for c := range plain.Cols {
		for h := range min(level+rng.IntN(4), maxPile) {
			d.Grid[plain.Rows-1-h][c] = jewel()
		}
	}
	for calm {
		marks, _ := d.Grid.Find()
		calm = d.Grid.Clear(marks) > 0
		d.Grid.Fall()
	}
	return d
}
