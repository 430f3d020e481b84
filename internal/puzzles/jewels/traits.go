package jewels

import (
	"math/bits"

	"github.com/tumble/tumble/match"
)

// A trait is something about a link of groups that faults tend to depend on, and
// how much of it is worth having.
type trait struct {
	measure func(*link) int
	enough  int
}

var traits = []trait{
	{(*link).crossed, 2},
	{(*link).crossed, 1},
	{(*link).flat, 1},
	{(*link).gaps, 3},
	{(*link).gaps, 4},
	{(*link).fall, 11},
	{(*link).forks, 2},
	{(*link).rings, 2},
	{(*link).largest, 40},
	{(*link).count, 8},
	{(*link).stacked, 4},
	{(*link).fromTop, 6},
}

// A link is a settled board and the cells that are about to vanish from it.
type link struct {
	board     match.Board
	vanishing match.Mask
	room      [PuyoRows * PuyoCols / puyoGroup]shape
}

// A shape has bit r of each column for row r, so higher bits lie lower. It has an empty column on each side.
type shape [PuyoCols + 2]uint16

func shapeOf(cells match.Mask) (s shape) {
	for col := range PuyoCols {
		s[1+col] = cells.Column(col)
	}
	return s
}

func (l *link) groups() []shape {
	groups := l.room[:0]
	for group := range l.board.Split(l.vanishing) {
		groups = append(groups, shapeOf(group))
	}
	return groups
}

func (l *link) count() int { return len(l.groups()) }

func (l *link) largest() (size int) {
	for group := range l.board.Split(l.vanishing) {
		size = max(size, group.Count())
	}
	return size
}

// forks counts the groups of four or five in which a piece touches three others.
func (l *link) forks() (n int) {
	for _, s := range l.groups() {
		size, forks := 0, uint16(0)
		for col := 1; col <= PuyoCols; col++ {
			up, down, left, right := s[col]<<1, s[col]>>1, s[col-1], s[col+1]
			forks |= s[col] & (up&down&(left|right) | left&right&(up|down))
			size += bits.OnesCount16(s[col])
		}
		if forks != 0 && size <= puyoGroup+1 {
			n++
		}
	}
	return n
}

// rings counts the groups that close on themselves, which have as many contacts as pieces.
func (l *link) rings() (n int) {
	for _, s := range l.groups() {
		size, contacts := 0, 0
		for col := 1; col <= PuyoCols; col++ {
			size += bits.OnesCount16(s[col])
			contacts += bits.OnesCount16(s[col]&(s[col]>>1)) + bits.OnesCount16(s[col]&s[col+1])
		}
		if contacts >= size {
			n++
		}
	}
	return n
}

// crossed counts the pairs of groups that each lie above the other somewhere, so
// that no order of scanning is safe.
func (l *link) crossed() (n int) {
	groups := l.groups()
	for i := range groups {
		for j := range i {
			if groups[i].isAbove(&groups[j]) && groups[j].isAbove(&groups[i]) {
				n++
			}
		}
	}
	return n
}

func (s *shape) isAbove(other *shape) bool {
	for col, rows := range s {
		if other[col]>>bits.TrailingZeros16(rows) != 0 {
			return true
		}
	}
	return false
}

// flat counts the groups that lie in one row, above the floor and beside the top of another.
func (l *link) flat() (n int) {
	var tops, flats [PuyoRows]int
	for _, s := range l.groups() {
		var rows uint16
		for _, column := range s {
			rows |= column
		}
		top := bits.TrailingZeros16(rows)
		tops[top]++
		if rows == 1<<top && top < PuyoRows-1 {
			flats[top]++
		}
	}
	for row, flat := range flats {
		n += min(flat, max(0, tops[row]-1))
	}
	return n
}

// stacked returns the most groups in one column.
func (l *link) stacked() (most int) {
	var groups [len(shape{})]int
	for _, s := range l.groups() {
		for col, rows := range s {
			groups[col] += int(min(rows, 1))
			most = max(most, groups[col])
		}
	}
	return most
}

// column returns the rows of a column that vanish, and those that stay.
func (l *link) column(col int) (holes, rest uint16) {
	holes = l.vanishing.Column(col)
	return holes, l.board.Filled().Column(col) &^ holes
}

// gaps returns the most separate holes under a piece.
func (l *link) gaps() (most int) {
	for col := range PuyoCols {
		holes, rest := l.column(col)
		most = max(most, bits.OnesCount16(rest&(holes>>1)))
	}
	return most
}

// fall returns the longest.
func (l *link) fall() (longest int) {
	for col := range PuyoCols {
		holes, rest := l.column(col)
		longest = max(longest, bits.OnesCount16(holes>>bits.TrailingZeros16(rest)))
	}
	return longest
}

// fromTop counts the pieces of the top row that vanish or fall.
func (l *link) fromTop() (n int) {
	for col := range PuyoCols {
		if holes, rest := l.column(col); holes != 0 && (holes|rest)&1 != 0 {
			n++
		}
	}
	return n
}
