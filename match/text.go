package match

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

const byteOrderMark = "\ufeff"

// Parse reads a grid with a character for each cell and a dot for an empty one.
// Each row is a line, the top one first. Blank lines and indentation are ignored.
func Parse(text string) (*Grid[string], error) {
	if !utf8.ValidString(text) {
		return nil, errors.New("match: the grid is not valid UTF-8")
	}
	var rows [][]string
	for line := range strings.Lines(strings.TrimPrefix(text, byteOrderMark)) {
		row, err := parseRow(strings.TrimSpace(line))
		if err != nil {
			return nil, fmt.Errorf("match: row %d has %w: want one character for each cell, and a dot for an empty one",
				len(rows), err)
		}
		if len(row) > 0 {
			rows = append(rows, row)
		}
	}
	return FromRows(rows)
}

func parseRow(line string) ([]string, error) {
	var row []string
	for _, r := range line {
		switch {
		case r == '.':
			row = append(row, "")
		case unicode.IsSpace(r):
			return nil, errors.New("a space in it")
		case unicode.In(r, unicode.Mark, unicode.Cc, unicode.Cf):
			// These would be cells that nobody can see.
			return nil, fmt.Errorf("%U, which does not stand alone", r)
		default:
			row = append(row, string(r))
		}
	}
	return row, nil
}

// String returns the rows, each with its line end. It writes a piece as
// [fmt.Print] does, and an empty cell as a dot. If any piece takes more than one
// character, it aligns the columns with spaces.
func (g *Grid[T]) String() string {
	words := make([]string, len(g.pieces))
	width := 1
	for i, piece := range g.pieces {
		words[i] = "."
		if !isEmpty(piece) {
			words[i] = fmt.Sprint(piece)
		}
		width = max(width, utf8.RuneCountInString(words[i]))
	}
	var text strings.Builder
	for c := range g.All() {
		if width > 1 && c.Column > 0 {
			text.WriteByte(' ')
		}
		fmt.Fprintf(&text, "%*s", width, words[g.index(c)])
		if c.Column == g.columns-1 {
			text.WriteByte('\n')
		}
	}
	return text.String()
}

// MarshalJSON writes the grid as its [Grid.Rows].
func (g Grid[T]) MarshalJSON() ([]byte, error) { return json.Marshal(g.Rows()) }

// UnmarshalJSON reads what [Grid.MarshalJSON] writes.
func (g *Grid[T]) UnmarshalJSON(data []byte) error {
	var rows [][]T
	if err := json.Unmarshal(data, &rows); err != nil {
		return fmt.Errorf("match: reading a grid: %w", err)
	}
	if rows == nil {
		return nil // By convention, null changes nothing.
	}
	read, err := FromRows(rows)
	if err != nil {
		return err
	}
	*g = *read
	return nil
}
