package search

import (
	"cmp"
	"math"
	"slices"

	"github.com/tumble/tumble/columns"
)

// The weights in this file did best among a few dozen tried on random pieces.

// prospects estimates how long play can go on from a board.
func prospects(board *columns.Board) int {
	return 20*board.Pairs() - 40*board.Count() - crowding(board, 0)
}

// crowding grows with the square of each pile's height above some level.
func crowding(board *columns.Board, level int) (sum int) {
	for column := 1; column <= columns.Width; column++ {
		excess := max(0, board.Pile(column)-level)
		sum += excess * excess
	}
	return sum
}

// A ranking orders the plans of a beam by their value and their board, when
// some more pieces are to come. On one board, a higher value must rank higher.
type ranking func(value int, board *columns.Board, more int) int

// cautious puts room on the board before all else.
func cautious(value int, board *columns.Board, _ int) int { return 64*prospects(board) + value }

// ranking returns the bold ranking for a goal. Chains need jewels to build
// with, which are worth less as the pieces run out.
func (g Goal) ranking() ranking {
	switch g {
	case Score:
		return func(value int, board *columns.Board, more int) int {
			return value + min(2*more, 10)*board.Pairs() + min(2*more, 30)*board.Count() - 5*crowding(board, 9)
		}
	case Chain:
		return func(value int, board *columns.Board, _ int) int {
			return value<<16 + 20*board.Pairs() + 30*board.Count() - 10*crowding(board, 9)
		}
	}
	return func(value int, board *columns.Board, _ int) int { return 40*value + prospects(board) }
}

// Advise returns the allowed moves of a piece, the best first, for a player who
// knows only the next piece and wants to last.
func Advise(board columns.Board, piece, next columns.Piece) []Move {
	var moves []Move
	var worth [choiceSpan]int
	var first, second outcome
	for c := range outcomes(&board, piece, &first) {
		worth[c] = math.MinInt
		for range outcomes(&first.board, next, &second) {
			worth[c] = max(worth[c], prospects(&second.board))
		}
		move := c.move(piece)
		move.Chain = first.chain
		moves = append(moves, move)
	}
	worthOf := func(m Move) int { return worth[(m.Column-1)*orders+m.Cycles] }
	slices.SortStableFunc(moves, func(a, b Move) int { return cmp.Compare(worthOf(b), worthOf(a)) })
	return moves
}
