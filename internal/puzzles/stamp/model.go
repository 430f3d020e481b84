package stamp

import (
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/dice"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/stamp"
)

// rules are the steps of the plain rules, for a mistake to replace.
type rules struct {
	start   func(row, col int) (int, int)
	faces   plain.Faces // at the start
	meaning [5]int      // of each command
	allows  func(s plain.Stamp, row, col, command int) bool
	tip     func(plain.Faces, int) plain.Faces
	onBlank func(cell, face int) (int, int)
	onValue func(cell, face int) (int, int)

	stamps, takes, shown int // the sides that trade with 0, trade with a value, and are printed

	tradesBeforeMove, tradesBeforeTip bool

	// What still happens on a command that would leave the board.
	ignored actions

	nextBottom *table // replaces tip, for a die that knows only which face is down
	outside    alias
}

type actions struct{ move, tip, trade, print, printZero, stop bool }

var right = rules{
	start:   func(row, col int) (int, int) { return row, col },
	meaning: [5]int{1: 1, 2, 3, 4},
	allows:  func(s plain.Stamp, row, col, _ int) bool { return s.Inside(row, col) },
	tip:     plain.Tip,
	onBlank: plain.Trade,
	onValue: plain.Trade,
	stamps:  plain.Bottom,
	takes:   plain.Bottom,
	shown:   plain.Top,
	outside: apart,
}

// A negative value is one that the model does not know.
const (
	unknown = -1   // or below, where it names an open entry of a [table]
	garbage = -100 // known only not to be 0
)

// A state is a model part of the way through a case.
type state struct {
	board    [maxSide][maxSide]int
	row, col int
	faces    plain.Faces
	down     int  // the side on which the bottom face started, under nextBottom
	prints   bool // on the latest command
	printed  int
	last     stamp.Step // the latest command, for its narration
	stopped  bool
	strayed  bool // the model has indexed outside the board
}

func (r *rules) begin(s plain.Stamp) (st state) {
	for row, cells := range s.Board {
		copy(st.board[row][:], cells)
	}
	st.row, st.col = r.start(s.Row, s.Col)
	st.faces, st.down = r.faces, plain.Bottom
	return st
}

func (r *rules) step(s plain.Stamp, st *state, command int) {
	st.last = stamp.Step{Command: stamp.Command(command)}
	command = r.meaning[command]
	row, col := plain.Ahead(st.row, st.col, command)
	do := actions{move: true, tip: true, trade: true, print: true}
	if st.stopped {
		do = actions{stop: true}
	} else if !r.allows(s, row, col, command) {
		do, st.last.Ignored = r.ignored, true
	}
	tradeRow, tradeCol := st.row, st.col
	if do.move {
		st.row, st.col = row, col
	}
	if !r.tradesBeforeMove {
		tradeRow, tradeCol = st.row, st.col
	}
	if do.trade && r.tradesBeforeTip {
		r.trade(s, st, tradeRow, tradeCol)
	}
	if do.tip && r.nextBottom != nil {
		st.faces, st.down = r.nextBottom.flip(st.faces, st.down, command)
	} else if do.tip {
		st.faces = r.tip(st.faces, command)
	}
	if do.trade && !r.tradesBeforeTip {
		r.trade(s, st, tradeRow, tradeCol)
	}
	st.prints, st.printed, st.stopped = do.print || do.printZero, 0, do.stop
	if do.print {
		st.printed = st.faces[r.shown]
	}
}

func (r *rules) trade(s plain.Stamp, st *state, row, col int) {
	if !s.Inside(row, col) {
		st.strayed = true
		row, col = r.outside(s, row, col)
	}
	if !s.Inside(row, col) {
		st.faces[r.takes] = unknown
		return
	}
	st.last.Found, st.last.Bottom, st.last.Top = st.board[row][col], st.faces[plain.Bottom], st.faces[plain.Top]
	switch cell := &st.board[row][col]; {
	case *cell == 0:
		*cell, st.faces[r.stamps] = r.onBlank(*cell, st.faces[r.stamps])
	case *cell > 0 || *cell == garbage:
		*cell, st.faces[r.takes] = r.onValue(*cell, st.faces[r.takes])
	default: // Whether the cell is 0 or not, both end up unknown.
		st.faces[r.takes] = *cell
	}
}

func play(s plain.Stamp, r rules, t *problem.Trace) {
	st, good := r.begin(s), right.begin(s)
	t.Step(func() problem.Step { return narrate(0, stamp.Step{}, st.stage(s, st.faces)) })
	if !s.Inside(st.row, st.col) {
		t.Stray()
		return
	}
	for i, command := range s.Commands {
		r.step(s, &st, command)
		if st.strayed {
			t.Stray()
		}
		if st.prints && st.printed < 0 {
			t.Print(string(problem.Unknown))
		} else if st.prints {
			t.Print(st.printed)
		}
		faces := st.faces
		if r.nextBottom != nil { // Such a die has no sides, so it cannot be wrong about them.
			right.step(s, &good, command)
			copy(faces[plain.North:], good.faces[plain.North:])
		}
		t.Step(func() problem.Step {
			step := narrate(int64(i+1), st.last, st.stage(s, faces))
			switch {
			case st.strayed:
				return step.With("reads", "a cell outside the board")
			case st.stopped:
				return step.With("stops", "here")
			}
			return step
		})
	}
}

func (st *state) stage(s plain.Stamp, faces plain.Faces) dice.Stage {
	board := st.board // A copy lets the state stay on the stack when nobody is looking.
	cell := func(row, col int) int { return board[row][col] }
	return dice.Stage{
		Die: dice.FromFaces(faces), Board: &dice.Board{
			Rows: len(s.Board), Cols: len(s.Board[0]), Cell: cell, Row: st.row, Col: st.col,
		},
	}
}
