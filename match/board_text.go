package match

import (
	"encoding/json"
	"fmt"
	"slices"
)

// Grid returns a grid of the board's colours.
func (b Board) Grid() *Grid[int] {
	rows, columns := b.Size()
	g := &Grid[int]{rows, columns, make([]int, rows*columns)}
	for cell := range b.Filled().All() {
		g.pieces[g.index(cell)] = b.At(cell)
	}
	return g
}

// String returns the text of the board's [Board.Grid].
func (b Board) String() string { return b.Grid().String() }

// MarshalJSON writes the board as its [Board.Grid].
func (b Board) MarshalJSON() ([]byte, error) { return b.Grid().MarshalJSON() }

// UnmarshalJSON reads what [Board.MarshalJSON] writes.
func (b *Board) UnmarshalJSON(data []byte) error {
	g := b.Grid()
	if err := g.UnmarshalJSON(data); err != nil || g.rows == 0 {
		return err
	}
	read, err := BoardOf(g, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, MaxColour)
	if err == nil {
		*b = read
	}
	return err
}

// MarshalJSON writes the cells, in the order of [Mask.All].
func (m Mask) MarshalJSON() ([]byte, error) { return json.Marshal(slices.AppendSeq([]Cell{}, m.All())) }

// UnmarshalJSON reads what [Mask.MarshalJSON] writes.
func (m *Mask) UnmarshalJSON(data []byte) error {
	var cells []Cell
	if err := json.Unmarshal(data, &cells); err != nil {
		return fmt.Errorf("match: reading a mask: %w", err)
	}
	for _, c := range cells {
		if MaskOf(c).Empty() {
			return outside(c, MaxRows, MaxColumns)
		}
	}
	if cells != nil { // By convention, null changes nothing.
		*m = MaskOf(cells...)
	}
	return nil
}
