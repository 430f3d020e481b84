package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/view/picture"
)

// boards draws an input's cases side by side and, beside them, the first board that differs.
func (w writer) boards(d difference) block {
	rows := w.Problem.Board.Rows
	input, count := linesOf(w.Failure.Case.Input()), max(1, d.expected.count/rows)
	heading := w.Problem.Board.Heading
	each := (len(input) - heading) / count

	var p picture.Picture
	const gap = 4
	p.Put(0, 0, picture.Faint, "input")
	for i, line := range input[:heading] {
		p.Put(1+i, 0, picture.Plain, line)
	}
	col := 0
	for lines := range slices.Chunk(input[heading:], each) {
		if col > 0 {
			p.Put(0, col, picture.Faint, "then")
		}
		for i, line := range lines {
			p.Put(1+heading+i, col, picture.Plain, line)
		}
		col = p.Width() + gap
	}
	if d.shown {
		w.drawDifference(&p, col+gap, d, count)
	}
	return linesOf(p.Text(w.colour))
}

func (w writer) drawDifference(p *picture.Picture, col int, d difference, boards int) {
	b := w.Problem.Board
	start := d.first / b.Rows * b.Rows
	title := "expected"
	if boards > 1 {
		title += fmt.Sprint(", case ", start/b.Rows+1)
	}
	second := col + max(len(title), len(d.expected.at(start))) + 4
	p.Put(0, col, picture.Faint, title)
	p.Put(0, second, picture.Faint, "your program")
	begun := false
	for i := start; i < min(start+b.Rows, d.expected.count); i++ {
		expected, actual := d.expected.at(i), d.actual.at(i)
		begun = begun || expected != actual || strings.Trim(expected, b.Empty) != "" || i == start+b.Rows-1
		if !begun {
			continue
		}
		const width = 20
		row := 1 + b.Heading + i - start
		p.Put(row, col, picture.Plain, expected)
		if expected == actual {
			p.Put(row, second, picture.Plain, actual)
		} else {
			p.Put(row, second, picture.Bad, strings.Trim(fmt.Sprintf("%+.*q", width, actual), `"`)+"  <")
		}
	}
}
