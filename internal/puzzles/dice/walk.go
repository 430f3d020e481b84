package dice

import (
	"fmt"
	"math"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// Veer returns the roll that lies some quarter turns clockwise of t.
func (t Turn) Veer(quarterTurns int) Turn { return Turn(die.Side(t).Spin(quarterTurns)) }

// Move puts the die on the next cell, even one that is off the board.
func (b *Board) Move(roll Turn) {
	rows, cols := die.Side(roll).Step()
	b.Row += rows
	b.Col += cols
}

// Bounds say where a die must stop. The zero Bounds are the board's edges.
type Bounds struct {
	beyond [West + 1]int // how many cells it may go past each edge
}

// Blocked reports whether a roll would take the die out of bounds.
func (bounds Bounds) Blocked(b *Board, roll Turn) bool {
	room := [...]int{North: b.Row, South: b.Rows - 1 - b.Row, East: b.Cols - 1 - b.Col, West: b.Col}
	return room[roll]+bounds.beyond[roll] <= 0
}

// WrongBounds are the mistakes that let a die leave the board, for a program that finds 0 there.
func WrongBounds() (family []problem.Mistake[Bounds]) {
	oneMore := problem.Mistake[Bounds]{
		ID: "edge-off-by-one", Stage: problem.Moving,
		Summary: "The program lets the die go one cell past an edge. " +
			"Check whether its rows and columns count from 0 or from 1.",
	}
	unchecked := problem.Mistake[Bounds]{
		ID: "edge-unchecked", Stage: problem.Moving,
		Summary: "The program lets the die roll off the board. Check that it tests all four bounds, " +
			"and does not test one bound twice.",
	}
	past := func(cells int, edges ...Turn) func(*Bounds) {
		return func(bounds *Bounds) {
			for _, edge := range edges {
				bounds.beyond[edge] = cells
			}
		}
	}
	for _, edge := range Rolls {
		detail := fmt.Sprintf("That happens at the %v edge.", edge)
		family = append(family, oneMore.Member(detail, past(1, edge)), unchecked.Member(detail, past(math.MaxInt/2, edge)))
	}
	return append(family,
		oneMore.Member("That happens at the south and east edges.", past(1, South, East)),
		oneMore.Member("That happens at the north and west edges.", past(1, North, West)))
}
