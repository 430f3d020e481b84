// Package columns plays one drop of the game Columns, with its chain.
//
// A piece of three jewels lands on a column's pile. Then every jewel in a
// straight run of three or more of one colour (across, down or on a diagonal)
// vanishes, all at once, and the rest fall. That is one link of the chain,
// which goes on until no run is left.
//
// [Run] answers an input in the judge's format, a [Reader] steps through one,
// and a [Board] plays with no I/O. Rows count from 1 at the top, and columns
// from 1 at the left. A piece on a high pile stands above the rim, in the rows
// 0, -1 and -2.
package columns

import (
	"iter"
	"math/bits"
	"strings"
)

// The size of a board.
const (
	Width  = 6
	Height = 13

	// TopRow is the highest row that a piece can reach above the rim.
	TopRow = -2
)

// A Board is a small value: copy it freely, compare it with == and use it as
// a map key. The zero Board is empty.
type Board struct {
	// Both halves hold columns 3 and 4, so that any three cells in a line lie
	// within one machine word.
	left  half // columns 1 to 4
	right half // columns 3 to 6
}

// At returns the jewel in a cell, or Empty if there is no such cell.
func (b Board) At(row, column int) Jewel {
	if row < TopRow || row > Height || !validColumn(column) {
		return Empty
	}
	h, shift := b.halfWith(column)
	return h.at(shift + uint(Height-row))
}

// Pile returns the height of a column's highest jewel, or 0.
func (b Board) Pile(column int) int {
	if !validColumn(column) {
		return 0
	}
	h, shift := b.halfWith(column)
	return bits.Len16(uint16(h.filled() >> shift))
}

// Count returns the number of jewels.
func (b Board) Count() int { return b.filled().Count() }

// Pairs counts the lines of three cells that hold two jewels of one colour and
// an empty cell. It is a measure of how much a board is ready to clear.
func (b Board) Pairs() int {
	left, right := b.left.openLines(), b.right.openLines()
	return countLines(&left, &right)
}

// Row returns the six letters of a row.
func (b Board) Row(row int) string {
	var text [Width]byte
	for i := range text {
		text[i] = letters[b.At(row, i+1)]
	}
	return string(text[:])
}

// String returns rows 1 to 13 as the judge prints them, each with its line end.
func (b Board) String() string {
	var text boardText
	text.set(&b)
	return string(text[:])
}

// ParseBoard reads up to 13 rows, written as [Run] accepts them. Fewer rows
// stand at the bottom of the board.
func ParseBoard(text string) (Board, error) { return parseBoard(strings.NewReader(text)) }

func validColumn(column int) bool { return 1 <= column && column <= Width }

// halfWith returns a half that holds a column, and the bit at the column's foot.
func (b *Board) halfWith(column int) (half, uint) {
	if column <= 4 {
		return b.left, uint(column-1) * laneBits & 63
	}
	return b.right, uint(column-3) * laneBits & 63
}

func (b *Board) filled() Cells { return Cells{b.left.filled(), b.right.filled()} }

// settled reports whether every jewel rests on another or on the floor.
func (b *Board) settled() bool { return b.left.floating()|b.right.floating() == 0 }

// Cells is a set of cells of a board.
type Cells struct{ left, right uint64 }

// Count returns the number of cells.
func (c Cells) Count() int {
	return bits.OnesCount64(c.left) + bits.OnesCount64(c.right>>(2*laneBits))
}

// Has reports whether the set contains a cell.
func (c Cells) Has(row, column int) bool {
	return Board{half{a: c.left}, half{a: c.right}}.At(row, column) != Empty
}

// All yields the row and column of each cell, in reading order.
func (c Cells) All() iter.Seq2[int, int] {
	return func(yield func(row, column int) bool) {
		for row := TopRow; row <= Height; row++ {
			for column := 1; column <= Width; column++ {
				if c.Has(row, column) && !yield(row, column) {
					return
				}
			}
		}
	}
}
