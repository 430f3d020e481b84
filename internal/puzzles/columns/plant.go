package columns

import (
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

func line(from cell, d [2]int, length int) (cells []cell) {
	for i := range length {
		cells = append(cells, from.step(d, i))
	}
	return cells
}

// wrapped brings the cells that lie past an edge round to the opposite one.
// With flat set, a row runs on into the next, as it does in a flat array.
func wrapped(cells []cell, flat bool) []cell {
	cells = slices.Clone(cells)
	for i, at := range cells {
		c := (at.c + plain.Cols) % plain.Cols
		if flat {
			at.r += (at.c - c) / plain.Cols
		} else {
			at.r = plain.Rim + (at.r-plain.Rim+columns.Height)%columns.Height
		}
		cells[i] = cell{at.r, c}
	}
	return cells
}

// plant tries to make a drop in which the given cells have one colour once the
// piece has landed on one of them. Other piles are about level high.
func plant(rng *rand.Rand, cells []cell, level int) (d plain.Drop, ok bool) {
	palette := []byte(colours)
	rng.Shuffle(len(palette), func(i, j int) { palette[i], palette[j] = palette[j], palette[i] })
	variety := 3 + rng.IntN(4)

	var piles [plain.Cols]int
	for c := range piles {
		piles[c] = min(level, max(0, level+1-rng.IntN(4)))
	}
	d.Grid, d.Col = plain.NewGrid(), rng.IntN(plain.Cols)
	for _, at := range cells {
		if !at.onBoard() {
			return d, false
		}
		d.Grid[at.r][at.c], d.Col = palette[0], cells[rng.IntN(len(cells))].c
		piles[at.c] = max(piles[at.c], plain.Rows-at.r)
	}
	// The piece covers the highest of the cells in its column, if there is one.
	under := piles[d.Col]
	for r := plain.Rows - 1; r >= plain.Rim; r-- {
		if d.Grid[r][d.Col] != plain.Blank {
			under = max(0, plain.Rows-1-r-rng.IntN(3))
		}
	}
	piles[d.Col] = min(under, maxPile)
	for i := range d.Piece {
		at := &d.Grid[plain.Rows-piles[d.Col]-len(d.Piece)+i][d.Col]
		d.Piece[i], *at = *at, plain.Blank
		if d.Piece[i] == plain.Blank {
			d.Piece[i] = palette[rng.IntN(variety)]
		}
	}
	for c, pile := range piles {
		for r := plain.Rows - 1; r >= plain.Rows-pile; r-- {
			for try := 0; d.Grid[r][c] == plain.Blank; try++ {
				// Past the palette's first colours if they all make a run.
				if jewel := palette[rng.IntN(min(variety+try/4, len(palette)))]; !completesRun(&d.Grid, cell{r, c}, jewel) ||
					try > 50 {
					d.Grid[r][c] = jewel
				}
			}
		}
	}
	return d, valid(d)
}

func completesRun(g *plain.Grid, at cell, jewel byte) bool {
	for _, d := range plain.Directions {
		same := func(n int) bool { return g.At(at.r+n*d[0], at.c+n*d[1]) == jewel }
		if same(-1) && (same(-2) || same(1)) || same(1) && same(2) {
			return true
		}
	}
	return false
}

// valid reports whether a settled drop is within the judge's limits.
func valid(d plain.Drop) bool {
	_, lines := d.Grid.Find()
	return d.Grid.Pile(d.Col) <= maxPile && !d.Grid.Overflows() && lines == 0
}

func highest(g plain.Grid) int {
	for r, row := range g {
		if string(row[:]) != "WWWWWW" {
			return plain.Rows - r
		}
	}
	return 0
}

// places returns those of a drop's jewels, the piece's first.
func places(d *plain.Drop) []*byte {
	places := []*byte{&d.Piece[0], &d.Piece[1], &d.Piece[2]}
	for c := range plain.Cols {
		for h := range d.Grid.Pile(c) {
			places = append(places, &d.Grid[plain.Rows-1-h][c])
		}
	}
	return places
}

// recolour gives one jewel the colour of another, or any colour.
func recolour(rng *rand.Rand, d plain.Drop) plain.Drop {
	all, colour := places(&d), colours[rng.IntN(len(colours))]
	if rng.IntN(3) > 0 {
		colour = *all[rng.IntN(len(all))]
	}
	*all[rng.IntN(len(all))] = colour
	return d
}
