package plain

import (
	"fmt"
	"strings"
)

// The size of a Grid. Its first Rim rows lie above the board.
const (
	Rows = Rim + 13
	Cols = 6
	Rim  = 3
)

// Blank is the letter of an empty cell.
const Blank = 'W'

// A Grid holds the letters of a Columns board, from the top down.
type Grid [Rows][Cols]byte

// Marks is a set of cells of a Grid.
type Marks [Rows][Cols]bool

// Directions has the steps, in rows and columns, along which runs lie: across,
// down, down to the right and down to the left.
var Directions = [4][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}

// NewGrid returns a grid with the given rows at the bottom.
func NewGrid(rows ...string) Grid {
	var g Grid
	for r := range g {
		copy(g[r][:], "WWWWWW")
		if i := r - (Rows - len(rows)); i >= 0 {
			copy(g[r][:], rows[i])
		}
	}
	return g
}

// At returns the letter in a cell, or Blank outside the grid.
func (g *Grid) At(r, c int) byte {
	if r < 0 || r >= Rows || c < 0 || c >= Cols {
		return Blank
	}
	return g[r][c]
}

// Pile returns the number of jewels that stand on the floor of a column.
func (g *Grid) Pile(c int) int {
	n := 0
	for g.At(Rows-1-n, c) != Blank {
		n++
	}
	return n
}

// Land stands a piece, given from top to bottom, on column c, counting from 0.
func (g *Grid) Land(piece [3]byte, c int) {
	top := Rows - g.Pile(c) - len(piece)
	for i, jewel := range piece {
		g[top+i][c] = jewel
	}
}

// Find marks every jewel that is in a run, and counts the lines of three.
func (g *Grid) Find() (marks Marks, lines int) {
	for r := range Rows {
		for c := range Cols {
			jewel := g[r][c]
			if jewel == Blank {
				continue
			}
			for _, d := range Directions {
				if g.At(r+d[0], c+d[1]) == jewel && g.At(r+2*d[0], c+2*d[1]) == jewel {
					lines++
					for i := range 3 {
						marks[r+i*d[0]][c+i*d[1]] = true
					}
				}
			}
		}
	}
	return marks, lines
}

// Clear empties the marked cells, and returns how many jewels they held.
func (g *Grid) Clear(marks Marks) (jewels int) {
	for r := range Rows {
		for c := range Cols {
			if marks[r][c] && g[r][c] != Blank {
				g[r][c] = Blank
				jewels++
			}
		}
	}
	return jewels
}

// Fall lets every jewel fall as far as it can.
func (g *Grid) Fall() {
	for c := range Cols {
		to := Rows - 1
		for r := Rows - 1; r >= 0; r-- {
			if jewel := g[r][c]; jewel != Blank {
				g[r][c] = Blank
				g[to][c] = jewel
				to--
			}
		}
	}
}

// A Chain sums up a drop. Lines counts each link's lines times its number.
type Chain struct{ Links, Cleared, Lines int }

// Drop lands a piece on column c and plays out the chain.
func (g *Grid) Drop(piece [3]byte, c int) (chain Chain) {
	g.Land(piece, c)
	for {
		marks, lines := g.Find()
		if lines == 0 {
			return chain
		}
		chain.Links++
		chain.Lines += chain.Links * lines
		chain.Cleared += g.Clear(marks)
		g.Fall()
	}
}

// Overflows reports whether a settled grid has a jewel above the rim.
func (g *Grid) Overflows() bool { return string(g[Rim-1][:]) != "WWWWWW" }

// String returns the 13 rows of the board, each with its line end.
func (g Grid) String() string {
	text := make([]byte, 0, Rows*(Cols+1))
	for _, row := range g[Rim:] {
		text = append(append(text, row[:]...), '\n')
	}
	return string(text)
}

// A Drop is one case of the columns puzzle. Col counts from 0.
type Drop struct {
	Grid  Grid
	Piece [3]byte
	Col   int
}

// Columns is an input of the columns puzzle.
type Columns []Drop

// Output returns the answer. It does not check for jewels above the rim.
func (drops Columns) Output() string {
	var out strings.Builder
	for _, d := range drops {
		d.Grid.Drop(d.Piece, d.Col)
		out.WriteString(d.Grid.String())
	}
	return out.String()
}

// Input returns the input in the judge's layout.
func (drops Columns) Input() string {
	var in strings.Builder
	fmt.Fprintln(&in, len(drops))
	for _, d := range drops {
		fmt.Fprintf(&in, "%v%c\n%c\n%c\n%d\n", d.Grid, d.Piece[0], d.Piece[1], d.Piece[2], d.Col+1)
	}
	return in.String()
}
