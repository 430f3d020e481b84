package jewels

import "github.com/tumble/tumble/match"

// FromDigits returns the full grid whose pieces are some rows of digits. They must make a rectangle.
func FromDigits(rows [][]int) *Grid {
	pieces := make([][]byte, len(rows))
	for i, row := range rows {
		for _, digit := range row {
			pieces[i] = append(pieces[i], '0'+byte(digit))
		}
	}
	g, _ := match.FromRows(pieces)
	return g
}

// Digits is the inverse of [FromDigits].
func Digits(g *Grid) [][]int {
	height, _ := g.Size()
	rows := make([][]int, height)
	for cell, piece := range g.All() {
		rows[cell.Row] = append(rows[cell.Row], int(piece-'0'))
	}
	return rows
}

// Worth returns the sum of the digits that vanish in the step.
func (s Stage) Worth() (sum int) {
	if s.Event != Clear {
		return 0
	}
	for _, cell := range s.Cells() {
		sum += int(s.Grid.At(cell) - '0')
	}
	return sum
}
