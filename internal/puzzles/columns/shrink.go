package columns

import (
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/puzzles/plain"
)

func settle(drops *[]drop) {
	for i, d := range *drops {
		(*drops)[i].rows = game.Settled(d.rows)
	}
}

// vary rearranges the piles of one case.
func vary(rng *rand.Rand, drops []drop) []drop {
	drops = slices.Clone(drops)
	chosen := &drops[rng.IntN(len(drops))]
	d := plain.Drop{Grid: plain.NewGrid(chosen.rows...), Piece: chosen.piece, Col: chosen.column - 1}
	switch from, to := rng.IntN(plain.Cols), rng.IntN(plain.Cols); rng.IntN(6) {
	case 0:
		d.Col = to
	case 1: // Swap two piles.
		for r := range d.Grid {
			d.Grid[r][from], d.Grid[r][to] = d.Grid[r][to], d.Grid[r][from]
		}
	case 2: // Move a pile's top jewel.
		if pile := d.Grid.Pile(from); pile > 0 {
			d.Grid[0][to], d.Grid[plain.Rows-pile][from] = d.Grid[plain.Rows-pile][from], plain.Blank
			d.Grid.Fall()
		}
	case 3: // Slide everything sideways.
		for r, row := range d.Grid {
			d.Grid[r] = [plain.Cols]byte(slices.Concat(row[to:], row[:to]))
		}
		d.Col = (d.Col - to + plain.Cols) % plain.Cols
	default:
		d = recolour(rng, d)
	}
	*chosen = dropOf(d)
	return drops
}
