package stamppuzzle

import (
	"fmt"
	"strconv"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/picture"
	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/stamp"
)

// rules are the steps of the plain rules, for a mistake to replace.
type rules struct {
	start   func(row, col int) (int, int)
	meaning [5]int // of each command
	allows  func(s plain.Stamp, row, col, command int) bool
	tip     func(plain.Faces, int) plain.Faces
	onBlank func(cell, bottom int) (int, int)
	onValue func(cell, bottom int) (int, int)
	shown   int // the side that is printed

	// What still happens on a command that would leave the board.
	ignored actions
}

type actions struct{ move, tip, trade, print, stop bool }

var right = rules{
	start:   func(row, col int) (int, int) { return row, col },
	meaning: [5]int{1: 1, 2, 3, 4},
	allows:  func(s plain.Stamp, row, col, _ int) bool { return s.Inside(row, col) },
	tip:     plain.Tip,
	onBlank: plain.Trade,
	onValue: plain.Trade,
	shown:   plain.Top,
}

// A state is a model part of the way through a case.
type state struct {
	board    [maxSide][maxSide]int
	row, col int
	faces    plain.Faces
	prints   bool // on the latest command
	printed  int
	stopped  bool
	strayed  bool // the model has indexed outside the board
}

func (r *rules) begin(s plain.Stamp) (st state) {
	for row, cells := range s.Board {
		copy(st.board[row][:], cells)
	}
	st.row, st.col = r.start(s.Row, s.Col)
	return st
}

func (r *rules) step(s plain.Stamp, st *state, command int) {
	command = r.meaning[command]
	row, col := plain.Ahead(st.row, st.col, command)
	do := actions{move: true, tip: true, trade: true, print: true}
	if st.stopped {
		do = actions{stop: true}
	} else if !r.allows(s, row, col, command) {
		do = r.ignored
	}
	if do.move {
		st.row, st.col = row, col
	}
	if do.tip {
		st.faces = r.tip(st.faces, command)
	}
	if do.trade && s.Inside(st.row, st.col) {
		r.trade(&st.board[st.row][st.col], &st.faces[plain.Bottom])
	} else if do.trade {
		st.strayed = true
	}
	st.prints, st.printed, st.stopped = do.print, 0, do.stop
	if do.print {
		st.printed = st.faces[r.shown]
	}
}

func (r *rules) trade(cell, bottom *int) {
	switch {
	case *cell == 0:
		*cell, *bottom = r.onBlank(*cell, *bottom)
	case *cell > 0:
		*cell, *bottom = r.onValue(*cell, *bottom)
	default: // The value is unknown, while a roll is being inferred.
		*bottom = *cell
	}
}

func (r rules) Predict(c puzzle.Case) puzzle.Prediction {
	s := c.(testCase).Stamp
	st := r.begin(s)
	if !s.Inside(st.row, st.col) {
		return puzzle.Prediction{Strays: true, Blind: true}
	}
	var out []byte
	certain := 0
	for _, command := range s.Commands {
		if r.step(s, &st, command); st.prints {
			out = append(strconv.AppendInt(out, int64(st.printed), 10), '\n')
		}
		if !st.strayed {
			certain = len(out)
		}
	}
	return puzzle.Prediction{Output: string(out), Strays: st.strayed, Certain: certain}
}

func (r rules) Parting(c puzzle.Case) (puzzle.Parting, bool) {
	s := c.(testCase).Stamp
	good, bad, step := right.begin(s), r.begin(s), "at the start"
	for i := 0; good == bad; i++ {
		if i == len(s.Commands) {
			return puzzle.Parting{}, false
		}
		right.step(s, &good, s.Commands[i])
		r.step(s, &bad, s.Commands[i])
		step = fmt.Sprintf("after command %d, %v", i+1, stamp.Command(s.Commands[i]).Side())
	}
	return puzzle.Parting{Step: step, Right: good.draw(s), Model: bad.draw(s)}, true
}

func (st *state) draw(s plain.Stamp) picture.Picture {
	f := st.faces
	p := view{
		rows: len(s.Board), cols: len(s.Board[0]), row: st.row, col: st.col,
		cell: func(row, col int) int { return st.board[row][col] },
		die: die.Die[int]{
			Top: f[plain.Top], Bottom: f[plain.Bottom], North: f[plain.North],
			South: f[plain.South], East: f[plain.East], West: f[plain.West],
		},
	}.draw()
	note := "prints nothing"
	switch {
	case st.strayed:
		note = "reads a cell outside the board"
	case st.stopped:
		note = "stops"
	case st.prints:
		note = fmt.Sprint("prints ", st.printed)
	}
	p.Put(p.Height(), 0, picture.Plain, note)
	return p
}
