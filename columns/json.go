package columns

import (
	"encoding/json"
	"fmt"
	"strings"
)

// MarshalJSON writes the board as an array of [Board.Row] strings, the top one
// first: rows 1 to 13, after any rows above the rim that a jewel reaches.
func (b Board) MarshalJSON() ([]byte, error) {
	height := Height
	for column := 1; column <= Width; column++ {
		height = max(height, b.Pile(column))
	}
	rows := make([]string, height)
	for i := range rows {
		rows[i] = b.Row(Height - height + 1 + i)
	}
	return json.Marshal(rows)
}

// UnmarshalJSON reads what [Board.MarshalJSON] writes. Unlike [ParseBoard], it
// takes a board from the middle of a drop.
func (b *Board) UnmarshalJSON(data []byte) error {
	if holdsNothing(data) {
		return nil
	}
	var rows []string
	if err := json.Unmarshal(data, &rows); err != nil {
		return fmt.Errorf("columns: reading a board: %w", err)
	}
	if len(rows) < Height || len(rows) > laneBits {
		return fmt.Errorf("columns: a board has %d to %d rows, not %d", Height, laneBits, len(rows))
	}
	var lanes [Width]uint64
	for i, row := range rows {
		if len(row) != Width || strings.Trim(row, letters[:Purple+1]) != "" {
			return fmt.Errorf("columns: row %d is %q: want 6 cells (%s)", Height-len(rows)+1+i, row, wantCell)
		}
		for c := range lanes {
			lanes[c] = lanes[c]<<1 | planesOf(jewelOf[row[c]])
		}
	}
	*b = boardOf(&lanes)
	return nil
}

// MarshalJSON writes the set as an array of [row, column] pairs, in reading order.
func (c Cells) MarshalJSON() ([]byte, error) {
	pairs := make([][2]int, 0, c.Count())
	for row, column := range c.All() {
		pairs = append(pairs, [2]int{row, column})
	}
	return json.Marshal(pairs)
}

// UnmarshalJSON reads what [Cells.MarshalJSON] writes.
func (c *Cells) UnmarshalJSON(data []byte) error {
	if holdsNothing(data) {
		return nil
	}
	var pairs [][]int
	if err := json.Unmarshal(data, &pairs); err != nil {
		return fmt.Errorf("columns: reading cells: %w", err)
	}
	var read Cells
	for _, pair := range pairs {
		if len(pair) != 2 || pair[0] < TopRow || pair[0] > Height || !validColumn(pair[1]) {
			return fmt.Errorf("columns: %v is no cell: want a row from %d to %d and a column from 1 to %d", pair,
				TopRow, Height, Width)
		}
		foot, height := feet[pair[1]], Height-pair[0]
		read.left |= foot.left << height
		read.right |= foot.right << height
	}
	*c = read
	return nil
}

// holdsNothing reports whether valid JSON is null or {}, which leave a value as
// it is. Files saved by earlier releases have {} for every Board and Cells.
func holdsNothing(data []byte) bool {
	var fields map[string]json.RawMessage
	return json.Unmarshal(data, &fields) == nil && len(fields) == 0
}
