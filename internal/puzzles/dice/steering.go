package dice

import (
	"cmp"
	"fmt"

	"github.com/tumble/tumble/internal/problem"
)

// Steering turns a die's heading by comparing its bottom face with the cell
// under it. The zero Steering is right.
type Steering struct {
	byTop bool
	veers *[3]int // where they are wrong: quarter turns if the face is less, equal and greater
}

// Steer returns the next heading.
func (s Steering) Steer(heading Turn, d Die, cell int) Turn {
	face := d.Bottom
	if s.byTop {
		face = d.Top
	}
	order := cmp.Compare(face, cell)
	if s.veers != nil {
		return heading.Veer(s.veers[1+order])
	}
	return heading.Veer(order)
}

// ExplainHeading says how a die on a cell has come by its heading.
func ExplainHeading(heading Turn, d Die, cell int) string {
	switch {
	case d.Bottom < cell:
		return fmt.Sprintf("the bottom, %d, is less than %d, so the heading turns anticlockwise, to the %v",
			d.Bottom, cell, heading)
	case d.Bottom > cell:
		return fmt.Sprintf("the bottom, %d, is greater than %d, so the heading turns clockwise, to the %v",
			d.Bottom, cell, heading)
	}
	return fmt.Sprintf("the bottom is %d too, so the heading stays %v", d.Bottom, heading)
}

// WrongSteering are the mistakes in turning the heading.
func WrongSteering() []problem.Mistake[Steering] {
	type mistake = problem.Mistake[Steering]
	m := mistake{
		ID: "wrong-heading", Stage: problem.Moving,
		Summary: "The program changes the direction wrongly after a move. " +
			"Turn clockwise if the bottom face is greater than the cell. Turn anticlockwise if it is less. " +
			"Do not turn if they are equal.",
	}
	veering := func(less, equal, greater int) func(*Steering) {
		return func(s *Steering) { s.veers = &[3]int{less, equal, greater} }
	}
	return []mistake{
		{
			ID: "compares-wrong-face", Stage: problem.Moving,
			Summary: "The program chooses the direction from the value that should be on top. " +
				"It should compare the bottom face with the cell.", Apply: func(s *Steering) { s.byTop = true },
		},
		m.Member("It swaps clockwise and anticlockwise.", veering(1, 0, -1)),
		m.Member("It turns clockwise when the two values are equal.", veering(-1, 1, 1)),
		m.Member("It turns anticlockwise when the two values are equal.", veering(-1, -1, 1)),
		m.Member("It never turns, except at an edge.", veering(0, 0, 0)),
	}
}
