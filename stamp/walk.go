package stamp

import (
	"bytes"
	"slices"
)

// A trade may copy a number or destroy one, but never makes one. So in a long
// game one number takes over: on 20 by 20 cells, after some 200,000 random
// commands. From then on every roll prints it, and only the edges matter.

// maxWalkSide keeps a walk's tables in the fastest cache, and a hop in a byte.
const maxWalkSide = 32

// canWalk reports whether the board is small, and the die and all its cells that
// are not blank have the same number.
func (g *Game) canWalk() bool {
	number := g.faces[0]
	return max(g.rows, g.cols) <= maxWalkSide &&
		!slices.ContainsFunc(g.faces[:6], func(face int32) bool { return face != number }) &&
		!slices.ContainsFunc(g.cells, func(cell int32) bool { return cell != number && cell != 0 })
}

// A walk gives the output of such a game. It leaves the Game behind.
type walk struct {
	rows, cols axis
	lines      []byte // for a whole batch
}

func newWalk(g *Game) *walk {
	row, col := g.Position()
	return &walk{
		rows: newAxis(g.rows, row, North, South), cols: newAxis(g.cols, col, West, East),
		lines: bytes.Repeat(appendNumbers(nil, g.faces[:1]), batchSize),
	}
}

// An axis follows the die's row or its column, which do not affect each other.
type axis struct {
	size          int
	back, forward Command
	last          hop
	fours         [256][maxWalkSide]hop // by [packFour], and the place before them
}

// A hop is where up to seven commands end on an axis, and how many were rolls along it.
type hop uint8

func (h hop) to() hop    { return h % maxWalkSide }
func (h hop) rolls() int { return int(h / maxWalkSide) }

func newAxis(size, at int, back, forward Command) axis {
	a := axis{size: size, back: back, forward: forward, last: hop(at)}
	for n := range len(a.fours) {
		four := []Command{East + Command(n&3), East + Command(n>>2&3), East + Command(n>>4&3), East + Command(n>>6)}
		for from := range hop(size) {
			a.fours[packFour(four)][from] = a.hop(from, four)
		}
	}
	return a
}

func (a *axis) hop(from hop, commands []Command) hop {
	h := from.to()
	for _, c := range commands {
		if c == a.back && h.to() > 0 {
			h += maxWalkSide - 1
		} else if c == a.forward && int(h.to()) < a.size-1 {
			h += maxWalkSide + 1
		}
	}
	return h
}

// packFour gathers the low two bits of four commands.
func packFour(commands []Command) uint8 {
	_ = commands[3]
	word := uint32(commands[0]) | uint32(commands[1])<<8 | uint32(commands[2])<<16 | uint32(commands[3])<<24
	return uint8(word & 0x03_03_03_03 * 0x01_04_10_40 >> 24)
}

// appendRolls is [Game.appendRolls].
func (w *walk) appendRolls(text []byte, commands []Command) []byte {
	row, col, rolls := w.rows.last, w.cols.last, 0
	for ; len(commands) > 4; commands = commands[4:] {
		four := packFour(commands)
		row, col = w.rows.fours[four][row.to()], w.cols.fours[four][col.to()]
		rolls += row.rolls() + col.rolls()
	}
	w.rows.last, w.cols.last = w.rows.hop(row, commands), w.cols.hop(col, commands)
	rolls += w.rows.last.rolls() + w.cols.last.rolls()
	return append(text, w.lines[:rolls*len(w.lines)/batchSize]...)
}
