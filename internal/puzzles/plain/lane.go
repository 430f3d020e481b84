package plain

import (
	"fmt"
	"slices"
	"strings"
)

// A Die is one die of the lane puzzle.
type Die struct {
	Position   int64
	Top, Front int
}

// A Roll names a die, counting from 1, and a sign, '+' or '-'.
type Roll struct {
	Die  int
	Sign byte
}

// Turn returns the top and front faces after a roll.
func Turn(top, front int, sign byte) (newTop, newFront int) {
	if sign == '+' {
		return 7 - front, top
	}
	return front, 7 - top
}

// Advance returns the position after a roll.
func Advance(position int64, sign byte) int64 {
	if sign == '+' {
		return position + 1
	}
	return position - 1
}

// Lane is an input of the lane puzzle.
type Lane struct {
	Length int64
	Dice   []Die
	Rolls  []Roll
}

// Output returns the answer. It does not check that the dice stay on the lane.
func (l Lane) Output() string {
	dice := slices.Clone(l.Dice)
	for _, roll := range l.Rolls {
		d := &dice[roll.Die-1]
		d.Position = Advance(d.Position, roll.Sign)
		d.Top, d.Front = Turn(d.Top, d.Front, roll.Sign)
	}
	var out strings.Builder
	for _, d := range dice {
		fmt.Fprintln(&out, d.Position, d.Top)
	}
	return out.String()
}

// Input returns the input in the judge's layout.
func (l Lane) Input() string {
	var in strings.Builder
	fmt.Fprintln(&in, len(l.Dice), l.Length, len(l.Rolls))
	for _, d := range l.Dice {
		fmt.Fprintln(&in, d.Position, d.Top, d.Front)
	}
	for _, roll := range l.Rolls {
		fmt.Fprintf(&in, "%d %c\n", roll.Die, roll.Sign)
	}
	return in.String()
}
