// Package search finds the best drops in Columns for pieces that are known.
//
// A move is a column and one of a piece's three cyclic orders. It may not leave
// a jewel above the rim. Results do not depend on the number of cores.
package search

import (
	"context"
	"errors"
	"fmt"

	"github.com/tumble/tumble/columns"
)

// Limits on a search.
const (
	// ExactPieces is the most pieces for which [Best] tries every plan.
	ExactPieces = 6

	// MaxBeam is the most boards that a beam search can keep.
	MaxBeam = 100_000
)

// ErrNoRoom means that no plan that was tried places every piece.
var ErrNoRoom = errors.New("search: no room for every piece")

// A Goal is what a search makes as large as it can.
type Goal uint8

// The goals.
const (
	Cleared Goal = iota // the jewels removed
	Score               // the points at level 0
	Chain               // the links of the longest single chain
)

// String returns "cleared", "score" or "chain".
func (g Goal) String() string {
	if g > Chain {
		return fmt.Sprintf("Goal(%d)", g)
	}
	return [...]string{Cleared: "cleared", Score: "score", Chain: "chain"}[g]
}

// after returns the value of a plan after one more drop.
func (g Goal) after(value int, chain columns.Chain) int {
	switch g {
	case Score:
		return value + chain.Score(0)
	case Chain:
		return max(value, chain.Links)
	}
	return value + chain.Cleared
}

// Options adjust a search. The zero Options are good defaults.
type Options struct {
	Goal Goal

	// Beam is how many boards to keep after each piece, when there are more than
	// [ExactPieces]. The default is 2,000,000 divided by the number of pieces,
	// within 200 to 20,000.
	Beam int

	// Progress, if set, is called on the caller's goroutine as a beam search
	// places each piece. A search that runs out of room starts over once.
	Progress func(placed int)
}

// A Move is one drop.
type Move struct {
	Piece  columns.Piece // as dropped, from top to bottom
	Cycles int           // that bring it into that order: 0, 1 or 2
	Column int
	Chain  columns.Chain
}

// A Plan is a move for each piece, and what comes of them.
type Plan struct {
	Moves   []Move
	Board   columns.Board // after the last move
	Cleared int
	Score   int // at level 0
	Chain   int // the most links in one move

	// Optimal is set if the plan is proven to be the best. With [ErrNoRoom] that
	// means above all that no plan places more pieces.
	Optimal bool
}

// Best returns the plan that does most for the goal. Among equal plans, the
// first move that differs decides: the lower column, then the fewer cycles.
//
// With up to [ExactPieces] pieces it tries every plan; with more it runs a beam
// search. If it cannot place every piece it returns [ErrNoRoom], with the best
// of the plans that place the most. It stops promptly when ctx ends.
func Best(ctx context.Context, board columns.Board, pieces []columns.Piece, opts Options) (Plan, error) {
	if err := check(ctx, board, pieces, opts); err != nil {
		return Plan{}, err
	}
	var choices []choice
	proven := true
	if len(pieces) <= ExactPieces {
		choices, _ = exact(ctx, board, pieces, opts.Goal)
	} else {
		choices, proven = beam(ctx, board, pieces, opts)
	}
	if ctx.Err() != nil {
		return Plan{}, ctx.Err()
	}
	plan := Plan{Board: board, Optimal: proven}
	for i, c := range choices {
		move := c.move(pieces[i])
		plan.Board, move.Chain, _ = plan.Board.Drop(move.Piece, move.Column)
		plan.Moves = append(plan.Moves, move)
		plan.Cleared, plan.Score, plan.Chain = Cleared.after(plan.Cleared, move.Chain), Score.after(plan.Score, move.Chain),
			Chain.after(plan.Chain, move.Chain)
	}
	if len(choices) < len(pieces) {
		return plan, ErrNoRoom
	}
	return plan, nil
}

func check(ctx context.Context, board columns.Board, pieces []columns.Piece, opts Options) error {
	switch {
	case ctx == nil:
		return errors.New("search: the context is nil")
	case opts.Goal > Chain:
		return fmt.Errorf("search: %d is no goal", opts.Goal)
	case opts.Beam < 0 || opts.Beam > MaxBeam:
		return fmt.Errorf("search: the beam %d is outside 0..%d", opts.Beam, MaxBeam)
	case len(pieces) > columns.MaxPieces:
		return fmt.Errorf("search: there are more than %d pieces", columns.MaxPieces)
	}
	for i, piece := range pieces {
		if _, _, err := board.Drop(piece, 1); err != nil && !errors.Is(err, columns.ErrOverflow) {
			return fmt.Errorf("search: piece %d: %w", i+1, err)
		}
	}
	return nil
}
