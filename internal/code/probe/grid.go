package probe

import (
	"iter"
	"maps"
	"slices"
)

// A Grid is the way in which a holder keeps the board.
type Grid struct {
	Holder             Holder
	Transposed, Upward bool
	Top, Left          int         // the border before the first row and column
	Pieces             map[int]int // by the program's own codes; nil if it keeps the numbers as they are
}

// Grids yields each way for each holder that is ever a list of lists.
func Grids(events []Event) iter.Seq[Grid] {
	const mostAbove, mostLeft = 4, 2
	return func(yield func(Grid) bool) {
		seen := map[Holder]bool{}
		for _, e := range events {
			if e.Value.Depth != 2 || seen[e.Holder] {
				continue
			}
			seen[e.Holder] = true
			for top := range mostAbove + 1 {
				for left := range mostLeft + 1 {
					for _, way := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
						if !yield(Grid{Holder: e.Holder, Transposed: way[0], Upward: way[1], Top: top, Left: left}) {
							return
						}
					}
				}
			}
		}
	}
}

func (g Grid) code(v Value, rows, row, col int) int {
	if g.Upward {
		row = rows - 1 - row
	}
	if g.Transposed {
		return v.At(col+g.Left, row+g.Top)
	}
	return v.At(row+g.Top, col+g.Left)
}

// Board returns a value as a board of the size of another. A code that is no piece's is an empty cell.
func (g Grid) Board(v Value, like [][]int) [][]int {
	board := make([][]int, len(like))
	for row := range board {
		board[row] = make([]int, len(like[row]))
		for col := range board[row] {
			board[row][col] = g.code(v, len(like), row, col)
			if g.Pieces != nil {
				board[row][col] = g.Pieces[board[row][col]]
			}
		}
	}
	return board
}

// Learn reports whether a value can be a board with one code for each piece, and if so adds those codes.
func (g *Grid) Learn(v Value, board [][]int) bool {
	pieces, codes := maps.Clone(g.Pieces), map[int]int{}
	for code, piece := range pieces {
		codes[piece] = code
	}
	for row := range board {
		for col, piece := range board[row] {
			code := g.code(v, len(board), row, col)
			known, hasPiece := pieces[code]
			other, hasCode := codes[piece]
			if hasPiece && known != piece || hasCode && other != code && piece != 0 {
				return false
			}
			pieces[code], codes[piece] = piece, code
		}
	}
	g.Pieces = pieces
	return true
}

// SameBoard reports whether two boards have the same cells.
func SameBoard(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }
