package jewels

import (
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/match"
)

// Scatter drops n pieces of random colours onto a settled grid, as far as there is room.
func Scatter(rng *rand.Rand, g *Grid, colours string, n int) {
	_, cols := g.Size()
	for range n {
		if top := (match.Cell{Column: rng.IntN(cols)}); g.At(top) == 0 {
			_ = g.Set(top, colours[rng.IntN(len(colours))]) // The top row is on the grid.
			g.Fall()
		}
	}
}

// PlantChain returns a settled grid with a chain of groups that is up to some links longer.
func PlantChain(rng *rand.Rand, g *Grid, colours string, links int, find func(*Grid) []Match) *Grid {
	return plant(rng, g, colours, links, find, fourCells)
}

// PlantRuns is like [PlantChain] for runs of three across. It then fills the
// grid up at random, which now and then changes the chain.
func PlantRuns(rng *rand.Rand, g *Grid, colours string, links int) *Grid {
	g = plant(rng, g, colours, links, func(g *Grid) []Match { return g.Runs(3, match.Across) }, threeAcross)
	for cell, piece := range g.All() {
		if piece == 0 {
			_ = g.Set(cell, colours[rng.IntN(len(colours))]) // It has just been read.
		}
	}
	return g
}

// plant works backward: it pushes a shape in among the other pieces, and keeps
// it if it alone then vanishes.
func plant(
	rng *rand.Rand, g *Grid, colours string, links int, find func(*Grid) []Match,
	shape func(*rand.Rand, *Grid, match.Cell) []match.Cell,
) *Grid {
	const patience = 40
	rows, cols := g.Size()
	first := find(g)
	for failures := 0; failures < patience && links > 0; failures++ {
		at := match.Cell{Row: rows - 1, Column: rng.IntN(cols)}
		if len(first) > 0 {
			at = form.Pick(rng, first[0].Cells...) // The new group must break up the one that follows it.
		}
		pushed, ok := push(g, shape(rng, g, at), colours[rng.IntN(len(colours))])
		if !ok {
			continue
		}
		matches := find(pushed)
		if len(matches) != 1 {
			continue
		}
		after := pushed.Clone()
		empty(after, matches)
		after.Fall()
		if same(after, g) {
			g, first, failures = pushed, matches, 0
			links--
		}
	}
	return g
}

// fourCells returns a random shape on a grid, from the bottom up, that has a given cell.
func fourCells(rng *rand.Rand, g *Grid, at match.Cell) []match.Cell {
	rows, cols := g.Size()
	cells := []match.Cell{at}
	for len(cells) < 4 {
		from, step := form.Pick(rng, cells...), form.Pick(rng, [2]int{0, 1}, [2]int{0, -1}, [2]int{1, 0}, [2]int{-1, 0})
		next := match.Cell{Row: max(0, min(from.Row+step[0], rows-1)), Column: max(0, min(from.Column+step[1], cols-1))}
		if !slices.Contains(cells, next) {
			cells = append(cells, next)
		}
	}
	slices.SortFunc(cells, func(a, b match.Cell) int { return b.Row - a.Row })
	return cells
}

// threeAcross returns a random run on a grid that has a given cell, or one below it.
func threeAcross(rng *rand.Rand, g *Grid, at match.Cell) []match.Cell {
	rows, cols := g.Size()
	row, col := min(at.Row+rng.IntN(3), rows-1), max(0, min(at.Column-rng.IntN(3), cols-3))
	return []match.Cell{{Row: row, Column: col}, {Row: row, Column: col + 1}, {Row: row, Column: col + 2}}
}

// push returns a grid with a piece pushed into each of some cells, lifting what
// is above. It fails if a piece would hang or leave the grid.
func push(g *Grid, cells []match.Cell, piece byte) (*Grid, bool) {
	pushed := g.Clone()
	for _, at := range cells {
		top := match.Cell{Column: at.Column}
		if pushed.At(top) != 0 {
			return nil, false
		}
		// All these cells are on the grid.
		_ = pushed.Set(top, piece)
		for ; top.Row < at.Row; top.Row++ {
			_ = pushed.Swap(top, match.Cell{Row: top.Row + 1, Column: top.Column})
		}
	}
	hanging := pushed.Fall()
	return pushed, len(hanging) == 0
}

func same(a, b *Grid) bool {
	for cell, piece := range a.All() {
		if b.At(cell) != piece {
			return false
		}
	}
	return true
}
