package search

import (
	"context"

	"github.com/tumble/tumble/columns"
)

// splitDepth is where the tree is cut into tasks: up to 324 of a few
// milliseconds each, which keep all cores busy and notice a cancellation soon.
const splitDepth = 2

// A line is the start of a plan.
type line struct {
	choices [ExactPieces]choice
	placed  int
	value   int
}

func (l *line) beats(other *line) bool {
	return l.placed > other.placed || l.placed == other.placed && l.value > other.value
}

// A walk visits plans in the order that breaks ties, so the first best wins.
type walk struct {
	pieces []columns.Piece
	goal   Goal

	board      columns.Board // after the moves of the task
	line, best line
	nodes      int

	tasks *[]walk // if set, the lines of splitDepth moves are left to these
}

// exact returns the best plan, and the number of boards that it looked at.
func exact(ctx context.Context, board columns.Board, pieces []columns.Piece, goal Goal) ([]choice, int) {
	var tasks []walk
	root := walk{pieces: pieces, goal: goal, tasks: &tasks}
	root.visit(&board)
	inParallel(len(tasks), func(i int) {
		if ctx.Err() == nil {
			task := tasks[i] // A copy on this core's stack shares no cache line.
			task.visit(&task.board)
			tasks[i] = task
		}
	})
	for _, task := range tasks {
		if root.nodes += task.nodes; task.best.beats(&root.best) {
			root.best = task.best
		}
	}
	return root.best.choices[:root.best.placed], root.nodes
}

func (w *walk) visit(board *columns.Board) {
	depth, value := w.line.placed, w.line.value
	if depth == len(w.pieces) {
		return
	}
	if w.tasks != nil && depth == splitDepth {
		*w.tasks = append(*w.tasks, walk{pieces: w.pieces, goal: w.goal, board: *board, line: w.line})
		return
	}
	var o outcome
	for c := range outcomes(board, w.pieces[depth], &o) {
		w.nodes++
		w.line.choices[depth], w.line.placed, w.line.value = c, depth+1, w.goal.after(value, o.chain)
		if w.line.beats(&w.best) {
			w.best = w.line
		}
		if depth+1 < len(w.pieces) {
			w.visit(&o.board)
		}
	}
}
