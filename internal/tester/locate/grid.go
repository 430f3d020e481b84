package locate

import (
	"iter"
	"maps"
	"slices"
)

// A grid is the way in which a holder keeps the board.
type grid struct {
	holder             holder
	transposed, upward bool
	top, left          int         // the border before the first row and column
	pieces             map[int]int // by the program's own codes; nil if it keeps the numbers as they are
}

// grids yields each way for each holder that is ever a list of lists.
func grids(events []event) iter.Seq[grid] {
	const mostAbove, mostLeft = 4, 2
	return func(yield func(grid) bool) {
		seen := map[holder]bool{}
		for _, e := range events {
			if e.value.depth != 2 || seen[e.holder] {
				continue
			}
			seen[e.holder] = true
			for top := range mostAbove + 1 {
				for left := range mostLeft + 1 {
					for _, way := range [][2]bool{{false, false}, {false, true}, {true, false}, {true, true}} {
						if !yield(grid{holder: e.holder, transposed: way[0], upward: way[1], top: top, left: left}) {
							return
						}
					}
				}
			}
		}
	}
}

func (g grid) code(v value, rows, row, col int) int {
	if g.upward {
		row = rows - 1 - row
	}
	if g.transposed {
		return v.at(col+g.left, row+g.top)
	}
	return v.at(row+g.top, col+g.left)
}

// board returns a value as a board of the size of another. A code that is no piece's is an empty cell.
func (g grid) board(v value, like [][]int) [][]int {
	board := make([][]int, len(like))
	for row := range board {
		board[row] = make([]int, len(like[row]))
		for col := range board[row] {
			board[row][col] = g.code(v, len(like), row, col)
			if g.pieces != nil {
				board[row][col] = g.pieces[board[row][col]]
			}
		}
	}
	return board
}

// learn reports whether a value can be a board with one code for each piece, and if so adds those codes.
func (g *grid) learn(v value, board [][]int) bool {
	pieces, codes := maps.Clone(g.pieces), map[int]int{}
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
	g.pieces = pieces
	return true
}

func sameBoard(a, b [][]int) bool { return slices.EqualFunc(a, b, slices.Equal) }
