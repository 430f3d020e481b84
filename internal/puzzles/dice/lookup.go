package dice

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

// A Lookup names the east face of a die that has been turned. The faces, as
// they were given, all differ.
type Lookup func(given List, turned Die) int

// WrongLookups are the ways in which people get a [Lookup] wrong.
func WrongLookups() (all []problem.Mistake[Lookup]) {
	type mistake = problem.Mistake[Lookup]
	with := func(wrong Lookup) func(*Lookup) { return func(l *Lookup) { *l = wrong } }

	face := mistake{
		ID: "prints-wrong-face", Stage: problem.Printing,
		Summary: "The program prints the wrong face. It should print the east face. " +
			"East is on your right when you look at the south face.",
	}
	for _, side := range []die.Side{die.West, die.Top, die.Bottom, die.North, die.South} {
		all = append(all, face.Member(fmt.Sprintf("Its output matches the %v face.", side), with(func(_ List, d Die) int {
			return d.Face(side)
		})))
	}

	number := mistake{
		ID: "prints-face-number", Stage: problem.Printing,
		Summary: "The program prints the index of the east face in the first line. It should print the value of that face.",
	}
	for first := range 2 {
		all = append(all, number.Member(fmt.Sprintf("It counts from %d.", first), with(func(given List, d Die) int {
			return first + given.place(d.East)
		})))
	}

	all = append(all, mistake{
		ID:    "assumes-rising-order",
		Stage: problem.Comparing,
		Summary: "The program prints the west face when the smaller of the two values comes later in the first line. " +
			"The values can come in any order, so compare their indexes, not the values.",
		Apply: with(eastByOrderOfValues),
	})

	entry := mistake{
		ID: "wrong-pose", Stage: problem.Comparing,
		Summary: "The program is wrong for just one of the 24 pairs of top and south. Check for a typo in a table.",
	}
	nth := [...]string{"first", "second", "third", "fourth", "fifth", "sixth"}
	places := List{0, 1, 2, 3, 4, 5}
	for _, pose := range Poses() {
		at := pose.Of(places.Die())
		for _, wrong := range places {
			if wrong == at.East {
				continue
			}
			detail := fmt.Sprintf("With the die's %s value on top and its %s to the south, it prints the %s and not the %s.",
				nth[at.Top], nth[at.South], nth[wrong], nth[at.East])
			all = append(all, entry.Member(detail, with(func(given List, d Die) int {
				if d == pose.Of(given.Die()) {
					return given[wrong]
				}
				return d.East
			})))
		}
	}
	return all
}

func (l List) place(value int) int { return slices.Index(l[:], value) }

// eastByOrderOfValues has a table for half of the pairs, and tells them from
// their reverses by the values where it should by the places.
func eastByOrderOfValues(given List, d Die) int {
	if (d.Top < d.South) != (given.place(d.Top) < given.place(d.South)) {
		return d.West
	}
	return d.East
}
