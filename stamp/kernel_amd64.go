//go:build !purego

package stamp

import (
	"slices"

	"golang.org/x/sys/cpu"

	"github.com/tumble/tumble/die"
)

// A vector holds one face in each of six bytes. The bottom is alone in the
// first 32 bits, to trade with a cell, and the top is alone in 16 bits, to
// become a line of output.
type vector [16]byte

var byteOf = die.Die[byte]{Bottom: 0, Top: 4, North: 6, South: 7, East: 8, West: 9}

// shuffles has, for each command, the byte that each byte of a vector comes from.
var shuffles = func() (table [8]vector) {
	const zero = 0x80
	for c := East; c <= South; c++ {
		table[c] = vector(slices.Repeat([]byte{zero}, len(vector{})))
		for side := range die.West + 1 {
			table[c][byteOf.Face(side)] = byteOf.Roll(c.Side()).Face(side)
		}
	}
	return table
}()

// appendRolls is appendRollsGo, with the die in a vector register where the
// processor and the values allow.
func (g *Game) appendRolls(text []byte, commands []Command) []byte {
	if !cpu.X86.HasAVX2 || g.large || len(commands) < 4 {
		return g.appendRollsGo(text, commands)
	}
	var faces vector
	for side := range die.West + 1 {
		faces[byteOf.Face(side)] = byte(g.faces[poses[g.pose].Face(side)])
	}
	text = slices.Grow(text, 2*len(commands))
	offsets, fours := g.offsets(), len(commands)&^3
	at, written := rollDigits(&faces, g.cells, g.at, &offsets, commands[:fours], text[len(text):cap(text)], &shuffles)
	for side := range die.West + 1 {
		g.faces[poses[g.pose].Face(side)] = int32(faces[byteOf.Face(side)])
	}
	g.at = at
	return g.appendRollsGo(text[:len(text)+written], commands[fours:])
}

// rollDigits takes a positive multiple of four commands.
//
//go:noescape
func rollDigits(faces *vector, cells []int32, at int, offsets *[8]int, commands []Command, text []byte, shuffles *[8]vector) (end, written int)
