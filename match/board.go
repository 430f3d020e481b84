package match

import (
	"fmt"
	"slices"
)

// The limits of a [Board].
const (
	MaxRows    = 16
	MaxColumns = 8
	MaxColour  = 15
)

// A Board is a small grid for solvers: it keeps its cells as bits, and plays a
// link on all of them at once. Its pieces are colours from 1, and 0 is an empty cell.
//
// It is a value: copy it freely, compare it with == and use it as a map key. The
// methods that play allocate nothing. The zero Board has no cells.
type Board struct {
	a, b, c, d    Mask // bits 0 to 3 of each cell's colour
	rows, columns uint8
}

// NewBoard returns an empty board.
func NewBoard(rows, columns int) (Board, error) {
	if rows < 1 || rows > MaxRows || columns < 1 || columns > MaxColumns {
		return Board{}, fmt.Errorf("match: a board of %d by %d: want 1 to %d rows and 1 to %d columns", rows, columns,
			MaxRows, MaxColumns)
	}
	return Board{rows: uint8(rows), columns: uint8(columns)}, nil
}

// BoardOf returns a board like a grid, with the colour 1 for the first of some pieces, and so on.
func BoardOf[T comparable](g *Grid[T], pieces ...T) (Board, error) {
	b, err := NewBoard(g.Size())
	if err != nil {
		return b, err
	}
	for cell, piece := range g.All() {
		if isEmpty(piece) {
			continue
		}
		colour := slices.Index(pieces, piece) + 1
		if colour == 0 {
			return Board{}, fmt.Errorf("match: %v, in row %d, column %d, is none of the pieces", piece, cell.Row, cell.Column)
		}
		if err := b.Set(cell, colour); err != nil {
			return Board{}, err
		}
	}
	return b, nil
}

// Size returns the numbers of rows and columns.
func (b *Board) Size() (rows, columns int) { return int(b.rows), int(b.columns) }

// At returns the colour in a cell. A cell outside the board is empty.
func (b *Board) At(c Cell) (colour int) {
	cell := MaskOf(c)
	for bit, plane := range [...]Mask{b.a, b.b, b.c, b.d} {
		colour |= plane.And(cell).Count() << bit
	}
	return colour
}

// Set puts a colour in a cell, or returns an error such as [ErrOutside]. Nothing falls.
func (b *Board) Set(c Cell, colour int) error {
	if uint(c.Row) >= uint(b.rows) || uint(c.Column) >= uint(b.columns) {
		return outside(c, int(b.rows), int(b.columns))
	}
	if uint(colour) > MaxColour {
		return fmt.Errorf("match: colour %d: want 0 to %d", colour, MaxColour)
	}
	cell := MaskOf(c)
	b.Clear(cell)
	b.a, b.b = b.a.Or(cell.And(allIf(colour, 0))), b.b.Or(cell.And(allIf(colour, 1)))
	b.c, b.d = b.c.Or(cell.And(allIf(colour, 2))), b.d.Or(cell.And(allIf(colour, 3)))
	return nil
}

// allIf returns all cells if a colour has a bit, and else none.
func allIf(colour int, bit uint) Mask {
	word := -uint64(colour >> bit & 1)
	return Mask{word, word}
}

// Filled returns the cells that hold a piece.
func (b *Board) Filled() Mask {
	return Mask{b.a.left | b.b.left | b.c.left | b.d.left, b.a.right | b.b.right | b.c.right | b.d.right}
}

// Pieces returns the cells that hold a piece of one colour.
func (b *Board) Pieces(colour int) Mask {
	if uint(colour) > MaxColour {
		return Mask{}
	}
	others := b.a.xor(allIf(colour,
		0)).Or(b.b.xor(allIf(colour, 1))).Or(b.c.xor(allIf(colour, 2))).Or(b.d.xor(allIf(colour, 3)))
	return b.Filled().AndNot(others)
}

// Clear empties some cells. Nothing falls.
func (b *Board) Clear(cells Mask) {
	b.a, b.b, b.c, b.d = b.a.AndNot(cells), b.b.AndNot(cells), b.c.AndNot(cells), b.d.AndNot(cells)
}

// Fall lets every piece drop straight down as far as it can.
func (b *Board) Fall() { b.clearAndFall(Mask{}) }

// ground returns the rows below the board, in each lane of a word.
func (b *Board) ground() uint64 { return floor * (0xffff >> b.rows) }

func (b *Board) clearAndFallGo(cells Mask) {
	b.Clear(cells)
	ground := b.ground()
	b.a.left, b.b.left, b.c.left, b.d.left = fall(b.a.left, b.b.left, b.c.left, b.d.left, ground)
	b.a.right, b.b.right, b.c.right, b.d.right = fall(b.a.right, b.b.right, b.c.right, b.d.right, ground)
}

// fall closes the lowest gap of four columns by one cell, until there is none.
func fall(a, b, c, d, ground uint64) (_, _, _, _ uint64) {
	for solid := a | b | c | d | ground; ; {
		// Adding 1 at the foot of a lane carries up to its first gap, or else to the ceiling.
		resting := solid &^ ceiling
		moving := solid &^ (resting ^ (resting + floor))
		if moving == 0 {
			return a, b, c, d
		}
		// Taking away half of a number moves it down by one.
		solid -= moving >> 1
		a -= a & moving >> 1
		b -= b & moving >> 1
		c -= c & moving >> 1
		d -= d & moving >> 1
	}
}

// Cascade empties the cells that find returns and lets the rest fall. It repeats
// that until they hold no piece, and returns the number of these links.
//
// find sees the board with the pieces of a link still in place, so it can score
// them. It may change the board; then it is up to find that the cascade ends.
func (b *Board) Cascade(find func() Mask) (links int) {
	for find != nil {
		cells := find()
		if cells.And(b.Filled()).Empty() {
			break
		}
		b.clearAndFall(cells)
		links++
	}
	return links
}
