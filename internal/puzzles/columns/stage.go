package columns

import (
	"slices"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/match"
)

// A stage is the start of a case, or one step of its drop.
type stage struct {
	jewels.Stage
	drop    drop
	cleared int // so far
}

func (s stage) Step() problem.Step { return s.said().With("link", s.Link).With("cleared", s.cleared) }

// said is the step without its facts.
func (s stage) said() problem.Step {
	d := s.drop
	switch s.Event {
	case jewels.Start:
		return problem.Say(s, "start: the piece %s, from top to bottom, is over column %d", d.piece[:], d.column)
	case jewels.Land:
		bottom := columns.Height - d.pile()
		return problem.Say(s, "landing: %s comes to rest in column %d, rows %d to %d", d.piece[:], d.column, bottom-2, bottom)
	}
	return s.named().Step()
}

// named tells apart the runs that vanish, unless a mistake has marked other jewels.
func (s stage) named() jewels.Stage {
	if s.Event != jewels.Clear {
		return s.Stage
	}
	runs := s.Stage
	runs.Matches = s.Grid.Runs(3, match.AllDirections)
	if slices.Equal(runs.Cells(), s.Cells()) {
		return runs
	}
	return s.Stage
}

// State shows the piece over the well before it is dropped.
func (s stage) State() any {
	if s.Event == jewels.Start {
		s.Grid = s.Grid.Clone()
		s.drop.place(s.Grid, 0)
	}
	return s.Stage.State()
}
