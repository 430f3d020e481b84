package dice

import (
	"fmt"
	"strconv"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

const (
	wholeBoard = 20 // the most rows and columns of a board that text shows whole
	pageWindow = 9  // the most that are shown of a larger one, and on a page
)

// A window is the part of a board that is drawn.
type window struct{ top, left, rows, cols int }

// window returns one of at most some size, round the die.
func (b *Board) window(rows, cols int) window {
	rows, cols = min(rows, b.Rows), min(cols, b.Cols)
	return window{problem.Window(b.Row, rows, 0, b.Rows-1), problem.Window(b.Col, cols, 0, b.Cols-1), rows, cols}
}

func (w window) cells(yield func(row, col int) bool) {
	for i := range w.rows * w.cols {
		if !yield(w.top+i/w.cols, w.left+i%w.cols) {
			return
		}
	}
}

func (b *Board) widest(w window) int {
	largest := 0
	for row, col := range w.cells {
		largest = max(largest, b.Cell(row, col))
	}
	return digits(largest)
}

// picture draws as much of the board round the die as fits in width columns.
func (b *Board) picture(width int) (p picture.Picture) {
	w := b.window(wholeBoard, wholeBoard)
	if b.Rows > wholeBoard || b.Cols > wholeBoard {
		w = b.window(pageWindow, pageWindow)
	}
	margin, pitch := digits(w.top+w.rows-1)+1, b.widest(w)+2
	if margin+pitch*w.cols >= width && b.Heading == 0 && b.Region == nil {
		pitch-- // Only the die's brackets need the room.
	}
	w = b.window(w.rows, min(w.cols, (width-margin-1)/pitch))
	end := func(col int) int { return margin + pitch*(col-w.left+1) }

	labelEvery := (digits(w.left+w.cols-1) + pitch) / pitch
	for row, col := range w.cells {
		y := 1 + row - w.top
		if row == w.top && (col-w.left+1)%labelEvery == 0 {
			p.PutRight(0, end(col), picture.Faint, col)
		}
		if col == w.left {
			p.PutRight(y, margin-1, picture.Faint, row)
		}
		p.Note(y, end(col)-pitch+1, pitch, [2]int{row, col},
			[3]any{b.Cell(row, col), b.scores(row, col), row == b.Row && col == b.Col})
		switch value := b.Cell(row, col); {
		case b.scores(row, col):
			p.PutRight(y, end(col)+1, picture.Good, Numeral(value)+"*")
		case value == 0:
			p.PutRight(y, end(col), picture.Faint, value)
		default:
			p.PutRight(y, end(col), picture.Plain, Numeral(value))
		}
	}
	p.Put(0, end(w.left+w.cols-1), picture.Plain, " ") // Keep the width when the die is at the edge.
	if 0 <= b.Row && b.Row < b.Rows && 0 <= b.Col && b.Col < b.Cols {
		p.PutRight(1+b.Row-w.top, end(b.Col)+1, picture.Accent, "["+Numeral(b.Cell(b.Row, b.Col))+"]")
	} else {
		p.Put(p.Height(), 0, picture.Bad, fmt.Sprintf("[%d,%d]?", b.Row, b.Col))
	}
	for _, note := range b.notes(w) {
		p.Put(p.Height(), 0, picture.Faint, note)
	}
	if b.Heading != 0 {
		p.Note(p.Height(), len("heading "), len(b.Heading.String()), "heading", b.Heading)
		p.Put(p.Height(), 0, picture.Faint, fmt.Sprint("heading ", b.Heading))
	}
	return p
}

func (b *Board) notes(w window) (notes []string) {
	if w.rows < b.Rows || w.cols < b.Cols {
		notes = append(notes, fmt.Sprintf("(part of %d by %d)", b.Rows, b.Cols))
	}
	if b.Region != nil {
		notes = append(notes, "* scores")
	}
	return notes
}

// Numeral writes a value. A model may not know it, and then it is negative.
func Numeral(value int) string {
	if value < 0 {
		return string(problem.Unknown)
	}
	return strconv.Itoa(value)
}
