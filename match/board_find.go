package match

import "iter"

// The distance in bits to the next cell of a line.
const (
	stepUp        = 1
	stepDownRight = laneBits - 1
	stepRight     = laneBits
	stepUpRight   = laneBits + 1
)

// links has the pieces that are like the one above, and like the one on the right.
type links struct{ up, right Mask }

func (b *Board) links() links {
	filled := b.Filled()
	return links{filled.AndNot(b.unlike(stepUp, ceiling)), filled.AndNot(b.unlike(stepRight, 0))}
}

// unlike returns the cells that differ from the one a step on, and a row in which none has such a cell.
func (b *Board) unlike(step uint, lastRow uint64) Mask {
	cells := Mask{lastRow, lastRow}
	cells = cells.Or(b.a.xor(b.a.back(step)))
	cells = cells.Or(b.b.xor(b.b.back(step)))
	cells = cells.Or(b.c.xor(b.c.back(step)))
	return cells.Or(b.d.xor(b.d.back(step)))
}

// linkedTo returns the pieces that are linked to one of some cells.
func (l links) linkedTo(m Mask) Mask {
	upright := m.And(l.up).up().Or(m.down().And(l.up))
	sideways := m.And(l.right).forward(stepRight).Or(m.back(stepRight).And(l.right))
	return upright.Or(sideways)
}

// atLeast returns the pieces with two links or more, and with three or more.
func (l links) atLeast() (two, three Mask) {
	down, left := l.up.up(), l.right.forward(stepRight)
	straight := l.up.And(down).Or(l.right.And(left))
	corner := l.up.Or(down).And(l.right.Or(left))
	return straight.Or(corner), straight.And(corner)
}

// Groups returns the cells of the groups that [Grid.Groups] would. It is fastest for 4.
func (b *Board) Groups(n int) Mask {
	if n == 4 {
		return b.fours()
	}
	return b.otherGroups(n)
}

// foursGo relies on a group of four or more having a piece with three links, or
// linked pieces with two each. Each of its pieces is such a one, or is linked to one.
func (b *Board) foursGo() Mask {
	l := b.links()
	two, three := l.atLeast()
	core := three.Or(two.And(l.linkedTo(two)))
	return core.Or(l.linkedTo(core))
}

func (b *Board) otherGroups(n int) (cells Mask) {
	switch {
	case n <= 1:
		return b.Filled()
	case n == 2:
		return b.links().linkedTo(b.Filled())
	case n == 3:
		l := b.links()
		two, _ := l.atLeast()
		return two.Or(l.linkedTo(two))
	}
	for group := range b.Split(b.fours()) {
		if group.Count() >= n {
			cells = cells.Or(group)
		}
	}
	return cells
}

// Split yields each whole group that has a piece among some cells.
func (b *Board) Split(cells Mask) iter.Seq[Mask] {
	return func(yield func(Mask) bool) {
		l := b.links()
		for rest := cells.And(b.Filled()); !rest.Empty(); {
			group := l.flood(rest.first())
			if !yield(group) {
				return
			}
			rest = rest.AndNot(group)
		}
	}
}

func (l links) flood(cells Mask) Mask {
	for {
		grown := cells.Or(l.linkedTo(cells))
		if grown == cells {
			return cells
		}
		cells = grown
	}
}

// Runs returns the cells of the runs that [Grid.Runs] would.
func (b *Board) Runs(n int, along Directions) (cells Mask) {
	for _, line := range bitLines {
		if along&line.direction != 0 {
			cells = cells.Or(b.runs(n, line.step, line.lastRow))
		}
	}
	return cells
}

// bitLines is how each direction runs through the bits.
var bitLines = [...]struct {
	direction Directions
	step      uint
	lastRow   uint64
}{{Across, stepRight, 0}, {Down, stepUp, ceiling}, {DownRight, stepDownRight, floor}, {DownLeft, stepUpRight, ceiling}}

func (b *Board) runs(n int, step uint, lastRow uint64) Mask {
	unlike := b.unlike(step, lastRow)
	steps := min(max(n, 1)-1, MaxRows)
	cells := b.Filled() // first those that start n like pieces, and then all of these
	for range steps {
		cells = cells.back(step).AndNot(unlike)
	}
	for range steps {
		cells = cells.Or(cells.forward(step))
	}
	return cells
}
