// Package match is the falling grid of games such as Columns, Puyo Puyo and
// Candy Crush, at any size.
//
// A game is a rule for what vanishes: [Grid.Runs], [Grid.Groups] or one of your
// own. [Grid.Cascade] clears what the rule finds, lets the rest fall, and repeats.
// A [Board] plays the same on a small grid, many times as fast, for solvers.
//
// Rows count from 0 at the top, and columns from 0 at the left.
package match

import (
	"errors"
	"fmt"
	"iter"
	"slices"
)

// ErrOutside means that a cell is not on the grid.
var ErrOutside = errors.New("match: a cell is outside the grid")

// maxCells keeps a mistaken size from exhausting memory.
const maxCells = 1 << 30

// A Cell is a place on a grid.
type Cell struct{ Row, Column int }

// A Grid is a rectangle of pieces, in which the zero value of T is an empty
// cell. Pieces match when they are ==, so they must be fit to be map keys.
//
// Its methods change it in place; [Grid.Clone] makes a copy.
type Grid[T comparable] struct {
	rows, columns int
	pieces        []T // in reading order
}

// New returns an empty grid, of 1 to 2³⁰ cells.
func New[T comparable](rows, columns int) (*Grid[T], error) {
	if rows < 1 || columns < 1 || rows > maxCells/columns {
		return nil, fmt.Errorf("match: a grid of %d by %d: want 1 to %d cells", rows, columns, maxCells)
	}
	return &Grid[T]{rows, columns, make([]T, rows*columns)}, nil
}

// FromRows returns a grid with a copy of the given rows, the top one first.
// A piece over an empty cell stays there until the next [Grid.Fall].
func FromRows[T comparable](rows [][]T) (*Grid[T], error) {
	if len(rows) == 0 || len(rows[0]) == 0 {
		return nil, errors.New("match: a grid needs a first row with at least one cell")
	}
	columns := len(rows[0])
	for i, row := range rows {
		if len(row) != columns {
			return nil, fmt.Errorf("match: row %d has length %d, but row 0 has length %d", i, len(row), columns)
		}
	}
	return &Grid[T]{len(rows), columns, slices.Concat(rows...)}, nil
}

// Size returns the numbers of rows and columns.
func (g *Grid[T]) Size() (rows, columns int) { return g.rows, g.columns }

// Rows returns a copy of the rows, the top one first.
func (g *Grid[T]) Rows() [][]T {
	if g.columns == 0 {
		return nil
	}
	return slices.Collect(slices.Chunk(slices.Clone(g.pieces), g.columns))
}

// Clone returns a copy that changes independently of g.
func (g *Grid[T]) Clone() *Grid[T] {
	return &Grid[T]{g.rows, g.columns, slices.Clone(g.pieces)}
}

// All yields every cell, empty or not, and its piece, in reading order.
func (g *Grid[T]) All() iter.Seq2[Cell, T] {
	return func(yield func(Cell, T) bool) {
		for i, piece := range g.pieces {
			if !yield(Cell{i / g.columns, i % g.columns}, piece) {
				return
			}
		}
	}
}

// At returns the piece in a cell. A cell outside the grid is empty.
func (g *Grid[T]) At(c Cell) T {
	if !g.has(c) {
		var empty T
		return empty
	}
	return g.pieces[g.index(c)]
}

// Set puts a piece in a cell, or returns [ErrOutside]. Nothing falls.
func (g *Grid[T]) Set(c Cell, piece T) error {
	if err := g.check(c); err != nil {
		return err
	}
	g.pieces[g.index(c)] = piece
	return nil
}

// Swap exchanges the contents of any two cells, or returns [ErrOutside].
// Nothing falls.
func (g *Grid[T]) Swap(a, b Cell) error {
	if err := g.check(a, b); err != nil {
		return err
	}
	g.swap(a, b)
	return nil
}

func (g *Grid[T]) swap(a, b Cell) {
	i, j := g.index(a), g.index(b)
	g.pieces[i], g.pieces[j] = g.pieces[j], g.pieces[i]
}

func (g *Grid[T]) check(cells ...Cell) error {
	for _, c := range cells {
		if !g.has(c) {
			return outside(c, g.rows, g.columns)
		}
	}
	return nil
}

func outside(c Cell, rows, columns int) error {
	return fmt.Errorf("%w: row %d, column %d of %d by %d", ErrOutside, c.Row, c.Column, rows, columns)
}

func (g *Grid[T]) has(c Cell) bool {
	return 0 <= c.Row && c.Row < g.rows && 0 <= c.Column && c.Column < g.columns
}

func (g *Grid[T]) index(c Cell) int { return c.Row*g.columns + c.Column }

func isEmpty[T comparable](piece T) bool {
	var empty T
	return piece == empty
}
