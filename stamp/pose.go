package stamp

import (
	"slices"

	"github.com/tumble/tumble/die"
)

// A pose is one of the die's 24 orientations. Each face has a slot, named
// after the side it started on.
type pose struct {
	next  [8]*pose          // by Command, padded so that it needs no bounds check
	slots die.Die[die.Side] // the slot on each side
}

// firstPose is how the die starts. The other poses are reached from it.
var firstPose = linkPoses()

func linkPoses() *pose {
	start := die.Die[die.Side]{
		Top: die.Top, Bottom: die.Bottom, North: die.North, South: die.South, East: die.East, West: die.West,
	}
	orientations := start.Orientations()
	poses := make([]pose, len(orientations))
	for i, slots := range orientations {
		poses[i].slots = slots
		for c := East; c <= South; c++ {
			poses[i].next[c] = &poses[slices.Index(orientations[:], slots.Roll(c.Side()))]
		}
	}
	return &poses[0]
}
