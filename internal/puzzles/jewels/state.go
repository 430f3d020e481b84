package jewels

import (
	"cmp"
	"fmt"

	"github.com/tumble/tumble/internal/problem"
)

// Data makes a stage [problem.Stateful].
func (s Stage) Data(int64) (problem.State, bool) {
	stages := map[Event]problem.RuleStage{
		Start: problem.Reading, Land: problem.Landing, Clear: problem.Vanishing, Fall: problem.Falling,
	}
	state := problem.State{
		Stage: stages[s.Event], Letter: func(piece int) string { return string(rune(cmp.Or(piece, '.'))) },
	}
	if s.Link > 0 {
		state.Step = fmt.Sprint("link ", s.Link)
	}
	after := s.Grid.Clone()
	empty(after, s.Matches)
	for _, row := range after.Rows()[s.Game.Rim:] {
		var pieces []int
		for _, piece := range row {
			pieces = append(pieces, int(piece))
		}
		state.Board = append(state.Board, pieces)
	}
	return state, s.Event != End
}
