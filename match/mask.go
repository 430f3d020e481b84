package match

import (
	"iter"
	"math/bits"
)

// A Mask is a set of the cells that a [Board] can have. The zero Mask is empty.
type Mask struct {
	// Each column is a lane of 16 bits, with row 0 in the highest.
	left, right uint64
}

const (
	laneBits = MaxRows
	wordBits = 64

	// The last row and the first, in each lane of a word.
	floor   = 0x0001_0001_0001_0001
	ceiling = floor << (laneBits - 1)
)

// MaskOf returns the set of some cells, without any that no Board has.
func MaskOf(cells ...Cell) (m Mask) {
	for _, c := range cells {
		if uint(c.Row) < MaxRows && uint(c.Column) < MaxColumns {
			bit := uint(c.Column*laneBits + MaxRows - 1 - c.Row)
			m = m.Or(Mask{1 << bit, 1 << (bit - wordBits)}) // One shift is too far, and gives 0.
		}
	}
	return m
}

// And returns the cells that are in both sets.
func (m Mask) And(n Mask) Mask { return Mask{m.left & n.left, m.right & n.right} }

// Or returns the cells that are in either set.
func (m Mask) Or(n Mask) Mask { return Mask{m.left | n.left, m.right | n.right} }

// AndNot returns the cells of m that are not in n.
func (m Mask) AndNot(n Mask) Mask { return Mask{m.left &^ n.left, m.right &^ n.right} }

func (m Mask) xor(n Mask) Mask { return Mask{m.left ^ n.left, m.right ^ n.right} }

// Empty reports whether the set has no cell.
func (m Mask) Empty() bool { return m.left|m.right == 0 }

// Count returns the number of cells.
func (m Mask) Count() int { return bits.OnesCount64(m.left) + bits.OnesCount64(m.right) }

// Has reports whether the set contains a cell.
func (m Mask) Has(c Cell) bool { return !m.And(MaskOf(c)).Empty() }

// Column returns the cells of one column, with bit r for row r.
func (m Mask) Column(column int) uint16 {
	if uint(column) >= MaxColumns {
		return 0
	}
	bit := uint(column * laneBits)
	return bits.Reverse16(uint16(m.left>>bit | m.right>>(bit-wordBits)))
}

// All yields the cells, from the left column to the right, each from the bottom up.
func (m Mask) All() iter.Seq[Cell] {
	return func(yield func(Cell) bool) {
		for i, word := range [...]uint64{m.left, m.right} {
			for ; word != 0; word &= word - 1 {
				bit := i*wordBits + bits.TrailingZeros64(word)
				if !yield(Cell{MaxRows - 1 - bit%laneBits, bit / laneBits}) {
					return
				}
			}
		}
	}
}

// Grow returns the cells, and those that share a side with one.
func (m Mask) Grow() Mask {
	edges := Mask{ceiling, ceiling}
	upright := m.AndNot(edges).up().Or(m.down().AndNot(edges))
	return m.Or(upright).Or(m.forward(stepRight)).Or(m.back(stepRight))
}

// first returns the set of the first cell that All yields.
func (m Mask) first() Mask {
	if m.left != 0 {
		return Mask{left: m.left & -m.left}
	}
	return Mask{right: m.right & -m.right}
}

// These move every cell by 1 to 63 bits, and let it run from the end of one lane into the next.

func (m Mask) forward(step uint) Mask {
	return Mask{m.left << step, m.right<<step | m.left>>(wordBits-step)}
}

func (m Mask) back(step uint) Mask {
	step %= wordBits // That spares the compiler its checks.
	return Mask{m.left>>step | m.right<<(-step%wordBits), m.right >> step}
}

func (m Mask) up() Mask   { return Mask{m.left << 1, m.right << 1} }
func (m Mask) down() Mask { return Mask{m.left >> 1, m.right >> 1} }
