package search

import (
	"iter"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/tumble/tumble/columns"
)

// A choice numbers the moves of a piece in the order that breaks ties.
type choice uint8

const (
	orders     = 3
	choiceSpan = orders * columns.Width
)

func (c choice) move(piece columns.Piece) Move {
	m := Move{Piece: piece, Cycles: int(c % orders), Column: int(c/orders) + 1}
	for range m.Cycles {
		m.Piece = m.Piece.Cycle()
	}
	return m
}

// An outcome is the result of an allowed move.
type outcome struct {
	board columns.Board
	chain columns.Chain
}

// outcomes yields the allowed moves in order, and sets o to the outcome of each.
// It leaves out the cycles of a piece of one colour, which repeat it.
func outcomes(board *columns.Board, piece columns.Piece, o *outcome) iter.Seq[choice] {
	return func(yield func(choice) bool) {
		cycled := [orders]columns.Piece{piece, piece.Cycle(), piece.Cycle().Cycle()}
		stride := choice(1)
		if cycled[1] == piece {
			stride = orders
		}
		for c := choice(0); c < choiceSpan; c += stride {
			var err error
			o.board, o.chain, err = board.Drop(cycled[c%orders], int(c/orders)+1)
			if err == nil && !yield(c) {
				return
			}
		}
	}
}

// inParallel calls work for each of 0..n-1, on all cores.
func inParallel(n int, work func(i int)) {
	var next atomic.Int64
	worker := func() {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			work(i)
		}
	}
	var helpers sync.WaitGroup
	for range min(n, runtime.GOMAXPROCS(0)) - 1 {
		helpers.Go(worker)
	}
	worker()
	helpers.Wait()
}
