package jewels

import (
	"iter"

	"github.com/tumble/tumble/match"
)

// Rules are the steps that all problems have, for a mistake to replace.
// The zero Rules are right.
type Rules struct {
	fall    func(pile []byte) // of one column, from the top down; nil if it is right
	oneLink bool
	idle    idling
}

// An idling is what a program does in a round in which nothing vanishes.
type idling int

const (
	stops idling = iota
	fallsOnce
	keepsFalling
)

// Cascade clears what find returns, lets the rest fall, and repeats. It yields
// each Clear while the pieces are still in place, and each Fall after it.
func (game *Game) Cascade(g *Grid, r Rules, find func(*Grid) []Match) iter.Seq[Stage] {
	return func(yield func(Stage) bool) {
		top := highest(g) // All the steps keep one height, so that the eye can follow a piece.
		for link := 0; ; {
			matches := find(g)
			found := len(matches) > 0
			if !found && r.idle == stops {
				return
			}
			if found {
				link++
			}
			if found && !yield(Stage{Game: game, Grid: g, Event: Clear, Link: link, Top: top, Matches: matches}) {
				return
			}
			cleared := empty(g, matches)
			moves := r.drop(g)
			if cleared == 0 && len(moves) == 0 ||
				!yield(Stage{Game: game, Grid: g, Event: Fall, Link: link, Top: top, Moves: moves}) {
				return
			}
			if r.oneLink || !found && r.idle != keepsFalling {
				return
			}
		}
	}
}

// empty clears the cells of some matches, and returns how many held a piece.
func empty(g *Grid, matches []Match) (pieces int) {
	for _, m := range matches {
		for _, cell := range m.Cells {
			if g.At(cell) != 0 {
				_ = g.Set(cell, 0) // A cell that holds a piece is on the grid.
				pieces++
			}
		}
	}
	return pieces
}

// drop lets the pieces fall.
func (r Rules) drop(g *Grid) (moves []match.Move) {
	if r.fall == nil {
		return g.Fall()
	}
	rows, cols := g.Size()
	pile := make([]byte, rows)
	for col := range cols {
		var from []match.Cell // of each piece, the highest first
		for row := range pile {
			cell := match.Cell{Row: row, Column: col}
			pile[row] = g.At(cell)
			if pile[row] != 0 {
				from = append(from, cell)
			}
		}
		r.fall(pile)
		for row, piece := range pile {
			cell := match.Cell{Row: row, Column: col}
			_ = g.Set(cell, piece) // It has just been read.
			if piece == 0 {
				continue
			}
			if from[0] != cell {
				moves = append(moves, match.Move{From: from[0], To: cell})
			}
			from = from[1:]
		}
	}
	return moves
}
