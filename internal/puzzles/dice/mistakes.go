package dice

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// A Mistake is one in the shared rules. [problem.Within] makes it one in a problem's own.
type Mistake = problem.Mistake[Rules]

// WrongFaces are the mistakes of taking another face for the top.
func WrongFaces() (family []Mistake) {
	m := Mistake{ID: "prints-wrong-face", Stage: problem.Printing, Summary: "The program uses the wrong face as the top."}
	for side := die.Bottom; side <= die.West; side++ {
		family = append(family, m.Member(fmt.Sprintf("Its output matches the %v face.", side), func(r *Rules) {
			r.shown = side
		}))
	}
	return family
}

// WrongRolls are the ways in which people miswrite the four rolls.
func WrongRolls() []Mistake {
	m := Mistake{
		ID:    "wrong-roll",
		Stage: problem.Rolling,
		Summary: "The rolls move the faces wrongly. A roll should move four faces. " +
			"The top goes to the side that the die rolls toward. " +
			"That side goes to the bottom, the bottom to the opposite side, and the opposite side to the top.",
	}
	// Output cannot tell reversed rolls from a die that is written down reversed.
	const orStart = ", or it starts with those faces swapped."
	family := slices.Concat(
		[]Mistake{
			m.Member("It swaps the north and south rolls"+orStart, miswrite(reversed, North, South)),
			m.Member("It swaps the east and west rolls"+orStart, miswrite(reversed, East, West)),
			m.Member("It reverses every roll, or it starts with the die turned by 180 degrees.", miswrite(reversed, Rolls...)),
		},
		wrongTurns(m, "roll", Rolls),
	)
	for _, group := range [][]Turn{{North, South}, {East, West}, Rolls} {
		family = append(family,
			m.Member("Some rolls also swap the two faces that should stay in place.", miswrite(swapsAxle, group...)))
	}
	return family
}

// WrongSpins are the ways in which people miswrite the two spins.
func WrongSpins() []Mistake {
	m := Mistake{
		ID:    "wrong-spin",
		Stage: problem.Rolling,
		Summary: "The spins move the faces wrongly. A spin to the right is clockwise as seen from above: " +
			"east goes to south, south to west, west to north and north to east.",
	}
	exchanged := m.Member("It swaps the left and right spins.", miswrite(reversed, Right, Left))
	return append([]Mistake{exchanged}, wrongTurns(m, "spin", []Turn{Right, Left})...)
}

// wrongTurns lists the bugs in one of some turns, and the habits that spoil them all.
func wrongTurns(m Mistake, noun string, turns []Turn) (family []Mistake) {
	const lost = "one value ends up on two faces, and another value is lost. " +
		"Check whether a face is overwritten before it is read."
	for _, t := range turns {
		add := func(detail string, s shuffle) {
			family = append(family, m.Member(detail, func(r *Rules) { r.turns[t] = &s }))
		}
		add(fmt.Sprintf("The die does not turn on a %s %v.", noun, t), shuffleOf(0))
		for _, other := range turns {
			if other != t {
				add(fmt.Sprintf("A %s %v turns the die the same way as a %[1]s %[3]v.", noun, t, other), shuffleOf(other))
			}
		}
		for side := range die.West + 1 {
			for other := range die.West + 1 {
				copied, swapped := shuffleOf(t), shuffleOf(t)
				copied[side] = swapped[other]
				swapped[side], swapped[other] = swapped[other], swapped[side]
				if other != side {
					add(fmt.Sprintf("On a %s %v, %s", noun, t, lost), copied)
				}
				if other > side {
					add(fmt.Sprintf("On a %s %v, two faces end up swapped.", noun, t), swapped)
				}
			}
		}
	}
	for place := range 4 {
		family = append(family,
			m.Member(fmt.Sprintf("On every %s, %s", noun, lost), miswrite(withoutTemporary(place), turns...)))
	}
	return family
}

// miswrite gives some turns other shuffles.
func miswrite(wrong func(Turn) shuffle, turns ...Turn) func(*Rules) {
	return func(r *Rules) {
		for _, t := range turns {
			r.turns[t] = new(wrong(t))
		}
	}
}

func reversed(t Turn) shuffle { return shuffleOf(t.reverse()) }

func swapsAxle(t Turn) shuffle {
	s := shuffleOf(t)
	for side, from := range s {
		if from == die.Side(side) {
			s[side] = from.Opposite()
		}
	}
	return s
}

// withoutTemporary moves the four faces one by one, so that the last reads what
// the first has been given. The last is some places round the cycle.
func withoutTemporary(place int) func(Turn) shuffle {
	return func(t Turn) shuffle {
		s, last := shuffleOf(t), die.Top
		if s[last] == last {
			last = die.North
		}
		for range place {
			last = s[last]
		}
		s[last] = s[s[last]]
		return s
	}
}
