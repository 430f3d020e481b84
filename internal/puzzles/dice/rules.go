// Package dice is what the problems about rolling dice share: how a die turns,
// the mistakes that people make in that, and the stage that shows it.
package dice

import (
	_ "embed"
	"fmt"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/dice/dicecode"
)

//go:embed stage.js
var script string

// Family is the problems that use a [Stage].
var Family = &problem.Family{Name: "Rolling dice", Script: script, Expert: dicecode.Expert{}}

// A Die has a number on each face, or the code of a letter.
type Die = die.Die[int]

// New returns a die from its faces in the order in which most judges list them.
func New(top, south, east, west, north, bottom int) Die {
	return Die{Top: top, Bottom: bottom, North: north, South: south, East: east, West: west}
}

// A Turn is a quarter turn of a die: a roll, or a spin as seen from above.
// The zero Turn leaves it as it is.
type Turn uint8

// The turns. Each roll has the number of its [die.Side], and each turn is next to its reverse.
const (
	North = Turn(die.North) + iota
	South
	East
	West
	Right // clockwise
	Left
)

// Rolls are the turns that tip a die over.
var Rolls = []Turn{North, South, East, West}

// Named returns the turn whose name starts with a letter, in either case, or 0.
func Named(initial byte) Turn {
	return [256]Turn{'n': North, 's': South, 'e': East, 'w': West, 'r': Right, 'l': Left}[initial|0x20]
}

// String returns the turn's name in lower case, or "" for none.
func (t Turn) String() string {
	return [...]string{North: "north", South: "south", East: "east", West: "west", Right: "right", Left: "left"}[t]
}

// Verb returns "roll" or "spin".
func (t Turn) Verb() string {
	if t == Right || t == Left {
		return "spin"
	}
	return "roll"
}

func (t Turn) reverse() Turn { return t ^ 1 }

// Of returns a die after the turn.
func (t Turn) Of(d Die) Die {
	switch t {
	case Right:
		return d.Spin(1)
	case Left:
		return d.Spin(-1)
	}
	return d.Roll(die.Side(t))
}

// Explain says how the turn leads to a die that lies as given.
func (t Turn) Explain(after Die) string {
	if t == Right || t == Left {
		return fmt.Sprintf("the %s face, %d, turns to the south, and %d stays on top", shuffleOf(t)[die.South],
			after.South, after.Top)
	}
	toward := die.Side(t)
	return fmt.Sprintf("the %v face, %d, comes up, and the top, %d, goes to the %v", toward.Opposite(), after.Top,
		after.Face(toward), toward)
}

// Rules are the steps that all problems have, for a mistake to replace.
// The zero Rules are right.
type Rules struct {
	turns [Left + 1]*shuffle // where they are wrong
	shown die.Side           // in place of the top
}

// Turn returns a die after a turn.
func (r Rules) Turn(d Die, t Turn) Die {
	if wrong := r.turns[t]; wrong != nil {
		return wrong.of(d)
	}
	return t.Of(d)
}

// Top returns the face that is taken for the top.
func (r Rules) Top(d Die) int { return d.Face(r.shown) }
