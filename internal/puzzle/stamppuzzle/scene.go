package stamppuzzle

import (
	"fmt"
	"strconv"

	"github.com/tumble/tumble/internal/picture"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/stamp"
)

// A scene is a game after some commands.
type scene struct {
	game   *stamp.Game
	step   stamp.Step
	number int64 // of the step
	lines  int64 // printed so far
}

func (s *scene) Place() (step, group int64) { return s.number, 0 }

func (s *scene) Sentence() string {
	row, col := s.game.Position()
	toward := s.step.Command.Side()
	switch {
	case s.number == 0:
		return fmt.Sprintf("start: the die is on row %d, column %d, with 0 on every face", row, col)
	case s.step.Ignored:
		return fmt.Sprintf("command %d, %v, is ignored: it would leave the board, so nothing turns and nothing is printed", s.number, toward)
	}
	trade := fmt.Sprintf("the cell takes the bottom face, %d", s.step.Bottom)
	if s.step.Found != 0 {
		trade = fmt.Sprintf("the bottom face takes the %d, and the cell becomes 0", s.step.Found)
	}
	return fmt.Sprintf("roll %d, %v, onto %d: %s; prints %d as output line %d", s.number, toward, s.step.Found, trade, s.step.Top, s.lines)
}

func (s *scene) view() view {
	v := view{cell: s.game.Cell, die: s.game.Die()}
	v.rows, v.cols = s.game.Size()
	v.row, v.col = s.game.Position()
	return v
}

func (s *scene) Picture() picture.Picture { return s.view().draw() }

type faces struct {
	Top    int `json:"top"`
	Bottom int `json:"bottom"`
	North  int `json:"north"`
	South  int `json:"south"`
	East   int `json:"east"`
	West   int `json:"west"`
}

func (s *scene) Record() any {
	v := s.view()
	record := struct {
		Step    int64 `json:"step"`
		Command int   `json:"command,omitempty"`
		Ignored bool  `json:"ignored"`
		Row     int   `json:"row"`
		Col     int   `json:"col"`
		Die     faces `json:"die"`
		Cell    int   `json:"cell"`
		Printed *int  `json:"printed,omitempty"`
	}{s.number, int(s.step.Command), s.step.Ignored, v.row, v.col, faces(v.die), v.cell(v.row, v.col), nil}
	if s.prints() {
		record.Printed = &s.step.Top
	}
	return record
}

// pageWindow is the most rows and columns that a page shows at once.
const pageWindow = 9

// State is a StampState of stage.js.
func (s *scene) State() any {
	v := s.view()
	w := v.window(pageWindow, pageWindow)
	var cells []byte
	width := v.widest(w)
	for row, col := range w.cells {
		cells = fmt.Appendf(cells, "%*d", width, v.cell(row, col))
	}
	state := map[string]any{
		"size":  [2]int{v.rows, v.cols},
		"view":  [4]int{w.top, w.left, w.rows, w.cols},
		"at":    [2]int{v.row, v.col},
		"die":   [6]int{v.die.Top, v.die.Bottom, v.die.North, v.die.South, v.die.East, v.die.West},
		"cells": string(cells),
	}
	if s.number > 0 {
		state["to"] = s.step.Command.Side().String()
	}
	if s.prints() {
		state["met"] = [2]int{s.step.Found, s.step.Bottom}
	}
	return state
}

func (s *scene) Read() []puzzle.Excerpt {
	if s.number == 0 {
		return nil
	}
	return []puzzle.Excerpt{{Number: s.number, Text: strconv.Itoa(int(s.step.Command)), Inline: true}}
}

func (s *scene) Printed() []puzzle.Line {
	if !s.prints() {
		return nil
	}
	return []puzzle.Line{{Number: s.lines, Text: strconv.Itoa(s.step.Top)}}
}

func (s *scene) prints() bool { return s.number > 0 && !s.step.Ignored }
