package dice

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// A Stage shows a die: alone, beside another, or on a board. It is a [problem.Stage].
type Stage struct {
	Die     Die
	Turn    Turn       // that has just been made, if any
	Marked  []die.Side // the faces that the step is about
	Letters bool       // the faces hold letters, not numbers

	// At most one of these is set.
	Pair  *Pair
	Board *Board
}

// A Pair puts another die, which does not turn, with the die.
// The faces in which they differ are marked.
type Pair struct {
	Other Die
	Names [2]string // of the die and the other
}

// A Board is a grid of numbers that the die stands on. Rows and columns count from 0.
type Board struct {
	Rows, Cols int
	Cell       func(row, col int) int
	Row, Col   int // of the die

	Heading Turn                    // the roll that the die will try next, if it has one
	Region  func(row, col int) bool // the cells that score, or nil

	// These are shown only on a page.
	Blocked Turn  // a roll that the edge has just prevented
	Met     []int // the cell and the bottom face as the die arrived, if they have changed since
}

// marked reports whether a face stands out.
func (s Stage) marked(side die.Side) bool {
	if s.Pair != nil {
		return s.Die.Face(side) != s.Pair.Other.Face(side)
	}
	return slices.Contains(s.Marked, side)
}

func (s Stage) label(value int) string {
	if s.Letters {
		return string(rune(value))
	}
	return Numeral(value)
}

// Fields are turn, die and, where they apply, other, row, col and heading.
func (s Stage) Fields() (f problem.Fields) {
	if s.Turn != 0 {
		f = f.With("turn", s.Turn.String())
	}
	f = f.With("die", s.faces(s.Die))
	if s.Pair != nil {
		f = f.With("other", s.faces(s.Pair.Other))
	}
	if b := s.Board; b != nil {
		f = f.With("row", b.Row).With("col", b.Col)
	}
	if b := s.Board; b != nil && b.Heading != 0 {
		f = f.With("heading", b.Heading.String())
	}
	return f
}

// A Record is a die as JSON has it.
type Record[T any] struct {
	Top    T `json:"top"`
	Bottom T `json:"bottom"`
	North  T `json:"north"`
	South  T `json:"south"`
	East   T `json:"east"`
	West   T `json:"west"`
}

func (s Stage) faces(d Die) any {
	if s.Letters {
		return Record[string]{s.label(d.Top), s.label(d.Bottom), s.label(d.North), s.label(d.South), s.label(d.East),
			s.label(d.West)}
	}
	return Record[int](d)
}

// These are the DiceState and BoardState of stage.js.
type (
	state struct {
		Dice    [][6]int    `json:"dice"`
		Names   []string    `json:"names,omitempty"`
		Letters bool        `json:"letters,omitempty"`
		Turn    string      `json:"turn,omitempty"`
		Marked  []string    `json:"marked,omitempty"`
		Board   *boardState `json:"board,omitempty"`
	}
	boardState struct {
		Size    [2]int `json:"size"`
		View    [4]int `json:"view"`
		At      [2]int `json:"at"`
		Cells   string `json:"cells"`
		Region  []int  `json:"region,omitempty"`
		Cut     bool   `json:"cut,omitempty"`
		Heading string `json:"heading,omitempty"`
		Blocked string `json:"blocked,omitempty"`
		Met     []int  `json:"met,omitempty"`
	}
)

// State returns what stage.js draws.
func (s Stage) State() any {
	st := state{Dice: [][6]int{Faces(s.Die)}, Letters: s.Letters, Turn: s.Turn.String()}
	for side := range die.West + 1 {
		if s.marked(side) {
			st.Marked = append(st.Marked, side.String())
		}
	}
	if s.Pair != nil {
		st.Dice, st.Names = append(st.Dice, Faces(s.Pair.Other)), s.Pair.Names[:]
	}
	if s.Board != nil {
		st.Board = s.Board.state()
	}
	return st
}

func (b *Board) state() *boardState {
	w := b.window(pageWindow, pageWindow)
	st := &boardState{Size: [2]int{b.Rows, b.Cols}, View: [4]int{w.top, w.left, w.rows, w.cols}, At: [2]int{b.Row, b.Col}}
	st.Heading, st.Blocked, st.Met = b.Heading.String(), b.Blocked.String(), b.Met
	var cells []byte
	width := b.widest(w)
	for row, col := range w.cells {
		if b.scores(row, col) {
			st.Region = append(st.Region, len(cells)/width)
			st.Cut = st.Cut || b.leaves(w, row, col)
		}
		cells = fmt.Appendf(cells, "%*d", width, b.Cell(row, col))
	}
	st.Cells = string(cells)
	return st
}

// leaves reports whether the region goes on from a cell to one outside a window.
func (b *Board) leaves(w window, row, col int) bool {
	return row == w.top && row > 0 && b.scores(row-1, col) ||
		row == w.top+w.rows-1 && row < b.Rows-1 && b.scores(row+1, col) ||
		col == w.left && col > 0 && b.scores(row, col-1) || col == w.left+w.cols-1 && col < b.Cols-1 && b.scores(row, col+1)
}

func (b *Board) scores(row, col int) bool { return b.Region != nil && b.Region(row, col) }
