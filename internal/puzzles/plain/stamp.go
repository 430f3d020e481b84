// Package plain states each puzzle's rules as simply as they can be written,
// so that a reader can check them against the problem statement.
//
// It is the oracle for the fast packages, and so shares no code with them. The
// models of mistakes are composed from its small steps.
package plain

import (
	"fmt"
	"slices"
	"strings"
)

// The sides of a die.
const (
	Top = iota
	Bottom
	North
	South
	East
	West
)

// Faces holds the value on each side of a die.
type Faces [6]int

// Tip returns the faces after a roll: 1 east, 2 west, 3 north or 4 south.
func Tip(f Faces, command int) Faces {
	toward := [...]int{1: East, 2: West, 3: North, 4: South}[command]
	away := [...]int{1: West, 2: East, 3: South, 4: North}[command]
	f[toward], f[Bottom], f[away], f[Top] = f[Top], f[toward], f[Bottom], f[away]
	return f
}

// Ahead returns the cell that a command leads to.
func Ahead(row, col, command int) (int, int) {
	return row + [...]int{3: -1, 4: 1}[command], col + [...]int{1: 1, 2: -1, 4: 0}[command]
}

// Trade returns a cell and the bottom face after the die arrives on the cell.
func Trade(cell, bottom int) (newCell, newBottom int) {
	if cell == 0 {
		return bottom, bottom
	}
	return 0, cell
}

// Stamp is an input of the stamp puzzle.
type Stamp struct {
	Board    [][]int
	Row, Col int
	Commands []int
}

// Clone returns a deep copy.
func (s Stamp) Clone() Stamp {
	s.Board, s.Commands = slices.Clone(s.Board), slices.Clone(s.Commands)
	for r, row := range s.Board {
		s.Board[r] = slices.Clone(row)
	}
	return s
}

// Inside reports whether a cell is on the board.
func (s Stamp) Inside(row, col int) bool {
	return 0 <= row && row < len(s.Board) && 0 <= col && col < len(s.Board[0])
}

// Output returns the answer.
func (s Stamp) Output() string {
	s = s.Clone()
	var out strings.Builder
	var faces Faces
	for _, command := range s.Commands {
		row, col := Ahead(s.Row, s.Col, command)
		if !s.Inside(row, col) {
			continue
		}
		s.Row, s.Col = row, col
		faces = Tip(faces, command)
		s.Board[row][col], faces[Bottom] = Trade(s.Board[row][col], faces[Bottom])
		fmt.Fprintln(&out, faces[Top])
	}
	return out.String()
}

// Input returns the input in the judge's layout.
func (s Stamp) Input() string {
	var in strings.Builder
	fmt.Fprintln(&in, len(s.Board), len(s.Board[0]), s.Row, s.Col, len(s.Commands))
	for _, row := range append(slices.Clip(s.Board), s.Commands) {
		fmt.Fprintln(&in, strings.Trim(fmt.Sprint(row), "[]"))
	}
	return in.String()
}
