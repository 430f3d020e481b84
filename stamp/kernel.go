package stamp

import (
	"slices"

	"github.com/tumble/tumble/die"
)

// A pose is one of the die's 24 orientations. Each face has a slot, named
// after the side it started on. A pose's low three bits are the slot that is
// on top, and the next two tell apart the four poses that share it.
type pose uint8

func (p pose) top() pose    { return p & 7 }
func (p pose) bottom() pose { return p.top() ^ 1 }

// poses gives the slot on each side, and nextPose the effect of a command.
// The tables of the kernel are padded so that it needs no bounds checks.
var poses, nextPose = tabulatePoses()

func tabulatePoses() (poses [32]die.Die[die.Side], next [8][256]pose) {
	start := die.Die[die.Side]{Top: die.Top, Bottom: die.Bottom, North: die.North, South: die.South, East: die.East, West: die.West}
	var met [6]int
	for _, d := range start.Orientations() {
		poses[met[d.Top]<<3|int(d.Top)] = d
		met[d.Top]++
	}
	for p, d := range poses {
		for c := East; c <= South; c++ {
			next[c][p] = pose(slices.Index(poses[:], d.Roll(c.Side())))
		}
	}
	return poses, next
}

// offsets gives the distance in g.cells that each command moves the die.
func (g *Game) offsets() [8]int {
	return [8]int{East: 1, West: -1, North: -g.stride(), South: g.stride()}
}

// batchSize is how many commands are best rolled at once: their results fit
// in the fastest cache.
const batchSize = 2048

// appendRollsGo carries out valid commands and appends the judge's output.
func (g *Game) appendRollsGo(text []byte, commands []Command) []byte {
	var tops [256]int32
	for batch := range slices.Chunk(commands, len(tops)) {
		text = appendLines(text, tops[:g.rollAll(batch, tops[:])])
	}
	return text
}

// rollAll carries out valid commands. It stores the top face after each roll
// in tops, which must be as long as commands, and returns how many there are.
//
// Directions and blank cells are both coin tosses to a branch predictor, so
// the only branch is the one for the edge.
func (g *Game) rollAll(commands []Command, tops []int32) (rolls int) {
	cells, at, faces, p, offsets := g.cells, g.at, g.faces, g.pose, g.offsets()
	for _, c := range commands {
		to := at + offsets[c&7]
		cell := cells[to]
		if cell == fence {
			continue
		}
		at, p = to, nextPose[c&7][p]
		bottom, left := faces[p.bottom()], int32(0)
		if cell == 0 {
			cell, left = bottom, bottom
		}
		faces[p.bottom()], cells[to] = cell, left
		tops[rolls] = faces[p.top()]
		rolls++
	}
	g.at, g.faces, g.pose = at, faces, p
	return rolls
}
