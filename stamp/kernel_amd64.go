//go:build !purego

package stamp

import (
	"slices"

	"golang.org/x/sys/cpu"

	"github.com/tumble/tumble/die"
)

// A vector is the die as rollDigits holds it. The bottom face has the low 32
// bits to itself, like a cell. The high half has the top faces of the last four
// rolls, spaced like their lines of output.
type vector [16]byte

var byteOf = die.Die[byte]{Bottom: 0, North: 4, South: 5, East: 6, West: 7, Top: 14}

// margins holds, in 16 bits for each command, how often the die can go that way.
// An edge is found from these rather than from the cells, so that a mispredicted
// branch need not wait for the rolls before it.
type margins uint64

func margin(c Command, distance int) margins {
	// No batch gets further, and the 16 bits cannot overflow.
	return margins(min(distance, batchSize)) << (16 * (c - East))
}

func (g *Game) margins() margins {
	row, col := g.Position()
	return margin(East, g.cols-1-col) | margin(West, col) | margin(North, row) | margin(South, g.rows-1-row)
}

// rollTables has the effects of each command.
type rollTables struct {
	shuffles [8]vector  // the byte that each byte of a vector comes from
	margins  [8]margins // what to add
}

var tables = func() (t rollTables) {
	const zero = 0x80 // in a shuffle
	for c := East; c <= South; c++ {
		t.shuffles[c] = vector(slices.Repeat([]byte{zero}, len(vector{})))
		for side := range die.West + 1 {
			t.shuffles[c][byteOf.Face(side)] = byteOf.Roll(c.Side()).Face(side)
		}
		for line := 8; line < int(byteOf.Top); line += 2 {
			t.shuffles[c][line] = byte(line + 2)
		}
		back := [...]Command{East: West, West: East, North: South, South: North}[c]
		t.margins[c] = margin(back, 1) - margin(c, 1)
	}
	return t
}()

// appendRolls is appendRollsGo for a batch, with the die in a vector register
// where the processor and the values allow.
func (g *Game) appendRolls(text []byte, commands []Command) []byte {
	if !cpu.X86.HasAVX2 || g.large || len(commands) < 4 {
		return g.appendRollsGo(text, commands)
	}
	var faces vector
	for side := range die.West + 1 {
		faces[byteOf.Face(side)] = byte(g.faces[g.pose.slots.Face(side)])
	}
	text = slices.Grow(text, slack+2*len(commands))
	lines := text[len(text)+slack : cap(text)]
	offsets := [8]int{East: 1, West: -1, North: -g.cols, South: g.cols}
	fours := len(commands) &^ 3
	at, written := rollDigits(&faces, g.cells, g.at.index(), g.margins(), &offsets, commands[:fours], lines, &tables)
	for side := range die.West + 1 {
		g.faces[g.pose.slots.Face(side)] = int32(faces[byteOf.Face(side)])
	}
	g.at = placeOf(at, at%g.cols)
	return g.appendRollsGo(append(text, lines[:written]...), commands[fours:])
}

// slack is the size of four lines.
const slack = 8

// rollDigits takes a positive multiple of four commands. After each four it
// stores the last four lines, so it may overwrite the slack before text.
//
//go:noescape
func rollDigits(faces *vector, cells []int32, at int, room margins, offsets *[8]int, commands []Command, text []byte,
	tables *rollTables) (end, written int)
