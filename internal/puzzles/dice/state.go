package dice

import (
	"fmt"
	"strconv"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// Data makes a stage [problem.Stateful].
func (s Stage) Data(step int64) (problem.State, bool) {
	if s.Pair != nil && step > 0 {
		return problem.State{}, false
	} else if s.Pair != nil {
		return problem.State{Stage: problem.Comparing, Letter: s.label,
			Poses: [][][]int{posesOf(s.Die), posesOf(s.Pair.Other)}}, true
	}
	state := problem.State{Stage: problem.Rolling, Step: fmt.Sprint("step ", step), Letter: strconv.Itoa}
	faces := Faces(s.Die)
	for side, value := range faces {
		state.Values = append(state.Values, problem.Value{
			Name: die.Side(side).String(), Stage: problem.Rolling, Value: value,
		})
	}
	if s.Turn != 0 {
		state.Rolled = faces[:]
	}
	if step == 0 {
		state.Stage, state.Step = problem.Reading, ""
	}
	b := s.Board
	if b == nil {
		return state, step == 0 || s.Turn != 0
	}
	state.Values = append(state.Values, problem.Value{Name: "row", Stage: problem.Moving, Value: b.Row},
		problem.Value{Name: "column", Stage: problem.Moving, Value: b.Col})
	if b.Met != nil {
		state.Trades, state.Rolled[die.Bottom] = true, b.Met[1]
	}
	state.Board = make([][]int, b.Rows)
	for row := range state.Board {
		for col := range b.Cols {
			state.Board[row] = append(state.Board[row], b.Cell(row, col))
		}
	}
	return state, true
}

func posesOf(d Die) (lists [][]int) {
	for _, p := range Poses() {
		list := ListOf(p.Of(d))
		lists = append(lists, list[:])
	}
	return lists
}
