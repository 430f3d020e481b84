package jewels

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/match"
)

// An Event is what happens in a step.
type Event string

// The events.
const (
	Start Event = "start"
	Land  Event = "land"
	Clear Event = "clear"
	Fall  Event = "fall"
	End   Event = "end"
)

// A Stage shows a grid. It is a [problem.Stage], on which rows and columns count from 1.
type Stage struct {
	Game  *Game
	Grid  *Grid // in a Clear, before the pieces vanish
	Event Event
	Link  int
	Top   int // the first row of the picture

	Matches []Match      // of a Clear
	Moves   []match.Move // of a Land or a Fall
}

// Stage returns the stage of a Start or an End.
func (game *Game) Stage(g *Grid, event Event) Stage {
	return Stage{Game: game, Grid: g, Event: event, Top: highest(g)}
}

// highest returns the first row that holds a piece, or else the last.
func highest(g *Grid) (row int) {
	for cell, piece := range g.All() {
		row = cell.Row
		if piece != 0 {
			break
		}
	}
	return row
}

// Cells returns those that vanish or that pieces have reached, each once, in reading order.
func (s Stage) Cells() (cells []match.Cell) {
	for _, m := range s.Matches {
		cells = append(cells, m.Cells...)
	}
	for _, move := range s.Moves {
		cells = append(cells, move.To)
	}
	slices.SortFunc(cells, func(a, b match.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) })
	return slices.Compact(cells)
}

// numbered returns a cell's row and column as users count them.
func (s Stage) numbered(c match.Cell) [2]int { return [2]int{c.Row + 1 - s.Game.Rim, c.Column + 1} }

// Places returns the row and column of each piece that lands or vanishes.
func (s Stage) Places() (places [][2]int) {
	if s.Event == Fall {
		return nil
	}
	for _, c := range s.Cells() {
		places = append(places, s.numbered(c))
	}
	return places
}

// Rows returns those of the grid after the event.
func (s Stage) Rows() []string {
	after := s.Grid.Clone()
	empty(after, s.Matches)
	return s.Game.Rows(after)
}

// Fields are event, cells and board.
func (s Stage) Fields() (f problem.Fields) {
	f = f.With("event", s.Event)
	if places := s.Places(); places != nil {
		f = f.With("cells", places)
	}
	return f.With("board", s.Rows())
}

// state is the JewelsState of stage.js.
type state struct {
	Event   Event        `json:"event"`
	Size    [2]int       `json:"size"`
	Rim     int          `json:"rim,omitempty"`
	Top     int          `json:"top"`
	Board   string       `json:"board"`
	Cells   [][3]int     `json:"cells,omitempty"`
	Matches []matchState `json:"matches,omitempty"`
}

// matchState is the MatchState of stage.js.
type matchState struct {
	Words  string `json:"words"`
	Origin string `json:"origin"`
	Ends   []int  `json:"ends,omitempty"`
}

func (s Stage) matchState(m Match) matchState {
	st := matchState{Words: s.Game.Describe(m), Origin: s.origin(m)}
	if first, last := m.Cells[0], m.Cells[len(m.Cells)-1]; s.Game.Runs {
		st.Ends = []int{first.Row, first.Column, last.Row, last.Column}
	}
	return st
}

// State returns what stage.js draws.
func (s Stage) State() any {
	rows, cols := s.Grid.Size()
	board := strings.ReplaceAll(string(slices.Concat(s.Grid.Rows()...)), "\x00", " ")
	st := state{Event: s.Event, Size: [2]int{rows, cols}, Rim: s.Game.Rim, Top: s.Top, Board: strings.TrimLeft(board, " ")}
	for _, m := range s.Matches {
		st.Matches = append(st.Matches, s.matchState(m))
		for _, c := range m.Cells {
			st.Cells = append(st.Cells, [3]int{c.Row, c.Column})
		}
	}
	for _, move := range s.Moves {
		st.Cells = append(st.Cells, [3]int{move.To.Row, move.To.Column, move.To.Row - move.From.Row})
	}
	return st
}
