package jewels

import "github.com/tumble/tumble/match"

// An Edge is an outer row or column, which a loop with a wrong bound leaves out.
type Edge struct {
	Name string
	Has  func(match.Cell) bool
}

// Edges returns the four edges of a grid.
func Edges(rows, cols int) []Edge {
	return []Edge{
		{"top row", func(c match.Cell) bool { return c.Row == 0 }},
		{"bottom row", func(c match.Cell) bool { return c.Row == rows-1 }},
		{"first column", func(c match.Cell) bool { return c.Column == 0 }},
		{"last column", func(c match.Cell) bool { return c.Column == cols-1 }},
	}
}

// Without returns a copy of a grid with some cells empty.
func Without(g *Grid, gone func(match.Cell) bool) *Grid {
	rest := g.Clone()
	for cell := range g.All() {
		if gone(cell) {
			_ = rest.Set(cell, 0) // The two are of one size.
		}
	}
	return rest
}
