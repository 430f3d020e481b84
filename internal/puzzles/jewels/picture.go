package jewels

import (
	"strings"

	"github.com/tumble/tumble/internal/view/picture"
)

const (
	wall  = 3 // the column of the left wall
	pitch = 3 // of the cells
)

var pieceStyles = [256]picture.Style{
	'B': "38;5;33", 'R': "38;5;196", 'O': "38;5;208", 'Y': "38;5;178", 'G': "38;5;34", 'P': "38;5;135",
	'1': "38;5;33", '2': "38;5;196", '3': "38;5;208", '4': "38;5;178", '5': "38;5;34", '6': "38;5;135",
	'7': "38;5;37", '8': "38;5;205", '9': "38;5;245",
}

// Picture draws the well with the event's cells marked, and lists what vanishes under it.
func (s Stage) Picture() picture.Picture {
	brackets, legend := "**", "* * vanishes"
	switch s.Event {
	case Land:
		brackets, legend = "[]", "[ ] the piece"
	case Fall:
		brackets, legend = " v", "v has fallen"
	}
	p := s.well(brackets)
	if len(s.Cells()) > 0 {
		p.Put(1, p.Width()+2, picture.Faint, legend)
	}
	for _, m := range s.Matches {
		if m.Piece == 0 {
			continue // What a mistake clears may be no match at all.
		}
		p.Put(p.Height(), 0, picture.Plain, s.Game.Describe(m)+" "+s.origin(m))
	}
	return p
}

// well draws the grid, with the event's cells between two brackets.
func (s Stage) well(brackets string) (p picture.Picture) {
	rows, cols := s.Grid.Size()
	for col := range cols {
		p.PutCentred(0, wall+1+col*pitch, pitch, picture.Faint, col+1)
	}
	y := func(row int) int { return 1 + row - s.Top }
	for row := s.Top; row < rows; row++ {
		p.PutRight(y(row), wall-1, picture.Faint, row+1-s.Game.Rim)
		if row >= s.Game.Rim {
			p.Put(y(row), wall, picture.Faint, "|"+strings.Repeat(" . ", cols)+"|")
		}
	}
	p.Put(y(rows), wall, picture.Faint, "+"+strings.Repeat("-", cols*pitch)+"+")
	vanishes := map[[2]int]bool{}
	for _, c := range s.Cells() {
		vanishes[[2]int{c.Row, c.Column}] = s.Event == Clear
		p.Put(y(c.Row), wall+1+c.Column*pitch, picture.Bold, brackets[:1]+" "+brackets[1:])
	}
	for c, piece := range s.Grid.All() {
		if piece != 0 {
			p.Put(y(c.Row), wall+2+c.Column*pitch, pieceStyles[piece], string(rune(piece)))
		}
		row := y(c.Row)
		if c.Row < s.Top {
			row = -1
		}
		p.Note(row, wall+1+c.Column*pitch, pitch, c, [2]any{piece, vanishes[[2]int{c.Row, c.Column}]})
	}
	return p
}
