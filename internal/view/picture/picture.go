// Package picture draws with characters, for a terminal or a plain text file.
//
// Pictures are ASCII, because East Asian terminals draw box characters at twice
// the width, and they never rely on colour alone.
package picture

import (
	"bytes"
	"fmt"
	"slices"
)

// Columns is the width that all text output keeps to.
const Columns = 80

// A Style is the parameter of an ANSI colour sequence.
type Style string

// The styles.
const (
	Plain  Style = ""
	Bold   Style = "1"
	Faint  Style = "2"
	Accent Style = "1;36"
	Good   Style = "1;32"
	Bad    Style = "1;31"
)

// Paint returns text in the style if colour is on, and else as it is.
func (s Style) Paint(colour bool, text string) string {
	if !colour || s == Plain {
		return text
	}
	return "\x1b[" + string(s) + "m" + text + "\x1b[0m"
}

type cell struct {
	char  byte
	style Style
}

// A Picture is a sheet that grows as it is drawn on. The zero Picture is empty.
type Picture struct {
	rows  [][]cell
	spots []spot
}

// Put draws ASCII text that starts at a row and a column, both from 0.
func (p *Picture) Put(row, col int, style Style, text string) {
	for i := range len(text) {
		p.set(row, col+i, cell{text[i], style})
	}
}

// PutRight draws a value so that it ends just before a column.
func (p *Picture) PutRight(row, end int, style Style, value any) {
	text := fmt.Sprint(value)
	p.Put(row, end-len(text), style, text)
}

// PutCentred draws a value in the middle of width columns.
func (p *Picture) PutCentred(row, col, width int, style Style, value any) {
	text := fmt.Sprint(value)
	p.Put(row, col+(width-len(text)+1)/2, style, text)
}

// Box draws a frame round one row of the given width, with a label on its top
// edge and a value inside. Boxes that are two rows or width+1 columns apart
// share an edge, so draw them from the top down.
func (p *Picture) Box(row, col, width int, label string, style Style, value any) {
	edge := "+" + string(bytes.Repeat([]byte{'-'}, width)) + "+"
	p.Put(row, col, Faint, edge)
	p.PutCentred(row, col+1, width, Faint, label)
	p.Put(row+1, col, Faint, "|")
	p.PutCentred(row+1, col+1, width, style, value)
	p.Put(row+1, col+width+1, Faint, "|")
	p.Put(row+2, col, Faint, edge)
}

// Paste draws another picture with its corner at a row and a column.
func (p *Picture) Paste(row, col int, other Picture) {
	for _, s := range other.spots {
		if s.Span[0] >= 0 {
			s.Span = Span{row + s.Span[0], col + s.Span[1], col + s.Span[2]}
		}
		p.spots = append(p.spots, s)
	}
	for r, cells := range other.rows {
		for c, cell := range cells {
			p.set(row+r, col+c, cell)
		}
	}
}

func (p *Picture) set(row, col int, c cell) {
	for len(p.rows) <= row {
		p.rows = append(p.rows, make([]cell, 0, 32))
	}
	for len(p.rows[row]) <= col {
		p.rows[row] = append(p.rows[row], cell{char: ' '})
	}
	p.rows[row][col] = c
}

// Width returns the length of the longest row.
func (p *Picture) Width() (width int) {
	for _, cells := range p.rows {
		width = max(width, len(cells))
	}
	return width
}

// Height returns the number of rows.
func (p *Picture) Height() int { return len(p.rows) }

// Text returns the rows, each with its line end and without trailing spaces.
func (p *Picture) Text(colour bool) string {
	var text, run []byte
	for _, cells := range p.rows {
		for len(cells) > 0 {
			style := cells[0].style
			end := slices.IndexFunc(cells, func(c cell) bool { return colour && c.style != style })
			if end < 0 {
				end = len(cells)
			}
			run = run[:0]
			for _, c := range cells[:end] {
				run = append(run, c.char)
			}
			text, cells = append(text, style.Paint(colour, string(run))...), cells[end:]
		}
		text = append(bytes.TrimRight(text, " "), '\n')
	}
	return string(text)
}
