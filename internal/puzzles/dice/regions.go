package dice

import "github.com/tumble/tumble/match"

// Regions divide a board into sets of equal cells that are joined by their sides.
// A cell off the board holds 0, and is in none of them.
type Regions struct {
	cells  *match.Grid[int]
	labels *match.Grid[int] // each cell's region, from 1
	sizes  []int            // by label
}

// NewRegions returns the regions of some rows, which must make a rectangle.
func NewRegions(rows [][]int) *Regions {
	cells, _ := match.FromRows(rows)
	r := &Regions{cells: cells, labels: cells.Clone(), sizes: []int{0}}
	for _, group := range cells.Groups(1) {
		for _, cell := range group.Cells {
			_ = r.labels.Set(cell, len(r.sizes)) // The two grids are of one size.
		}
		r.sizes = append(r.sizes, len(group.Cells))
	}
	return r
}

// Board returns the board, with the die on its north-west cell.
func (r *Regions) Board() *Board {
	rows, cols := r.cells.Size()
	return &Board{
		Rows: rows, Cols: cols, Cell: func(row, col int) int { return r.cells.At(match.Cell{Row: row, Column: col}) },
	}
}

// Size returns how many cells the region of a cell has.
func (r *Regions) Size(row, col int) int { return r.sizes[r.label(row, col)] }

// Joined reports whether two cells are in one region.
func (r *Regions) Joined(row, col, otherRow, otherCol int) bool {
	label := r.label(row, col)
	return label != 0 && label == r.label(otherRow, otherCol)
}

func (r *Regions) label(row, col int) int { return r.labels.At(match.Cell{Row: row, Column: col}) }

// Fill returns the rows of a board whose cells follow a rule.
func Fill(rows, cols int, value func(row, col int) int) [][]int {
	board := make([][]int, rows)
	for row := range board {
		for col := range cols {
			board[row] = append(board[row], value(row, col))
		}
	}
	return board
}
