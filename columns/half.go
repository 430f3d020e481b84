package columns

import "math/bits"

// A half is four columns as three bit planes: a, b and c hold bits 0, 1 and 2
// of each cell's Jewel. A column is a lane of 16 bits, from the floor up: 13
// rows, and three more for a piece above the rim.
type half struct{ a, b, c uint64 }

const laneBits = 16

// Masks with the same cells in every lane.
const (
	floor     = 0x0001_0001_0001_0001
	ceiling   = 0x8000 * floor
	aboveRim  = 0xe000 * floor
	twoAbove  = 0x3fff * floor // cells with two more above them in the lane
	twoBelow  = 0xfffc * floor // cells with two more below them
	lastLanes = 0xffff_ffff << (2 * laneBits)
)

// The distance in bits to the next cell of a line.
const (
	up      = 1
	falling = laneBits - 1
	across  = laneBits
	rising  = laneBits + 1
)

func (h half) at(bit uint) Jewel {
	return Jewel(h.a>>bit&1 | h.b>>bit&1<<1 | h.c>>bit&1<<2)
}

func (h half) filled() uint64 { return h.a | h.b | h.c }

// floating returns the jewels that have an empty cell right under them.
func (h half) floating() uint64 { return h.filled() &^ (h.filled()<<up | floor) }

func (h half) without(cells uint64) half { return half{h.a &^ cells, h.b &^ cells, h.c &^ cells} }

// differs returns the cells that differ from the cell step bits on. Lanes have
// no guard bit between them, so the caller must mask off the lines that would
// pass from one lane's end into the next.
func (h half) differs(step uint) uint64 {
	return (h.a ^ h.a>>step) | (h.b ^ h.b>>step) | (h.c ^ h.c>>step)
}

// triples returns the cells that equal the next two, be they jewels or empty.
func (h half) triples(step uint) uint64 {
	differs := h.differs(step)
	return ^(differs | differs>>step)
}

// lines holds the first cell of each line of three equal jewels, by direction.
type lines struct{ up, falling, across, rising uint64 }

func (h half) lines() lines {
	filled := h.filled()
	return lines{
		up:      h.triples(up) & filled & twoAbove,
		falling: h.triples(falling) & filled & twoBelow,
		across:  h.triples(across) & filled,
		rising:  h.triples(rising) & filled & twoAbove,
	}
}

// open returns the first cell of each line of two equal jewels and an empty
// cell, given the cells that differ from the next and from the one after.
func open(filled, fromNext, fromSecond uint64, step uint) uint64 {
	pair, split := filled&^fromNext, filled&^fromSecond
	return pair&^(filled>>(2*step)) | pair>>step&^filled | split&^(filled>>step)
}

func (h half) openLines() lines {
	filled := h.filled()
	return lines{
		up:      open(filled, h.differs(up), h.differs(2*up), up) & twoAbove,
		falling: open(filled, h.differs(falling), h.differs(2*falling), falling) & twoBelow &^ lastLanes,
		across:  open(filled, h.differs(across), h.differs(2*across), across) &^ lastLanes,
		rising:  open(filled, h.differs(rising), h.differs(2*rising), rising) & twoAbove &^ lastLanes,
	}
}

// countLines counts the lines of a board's two halves.
func countLines(left, right *lines) int {
	// A line that crosses columns starts in one of a half's first two lanes. One
	// that goes up may lie in the lanes that both halves hold.
	return bits.OnesCount64(left.up) + bits.OnesCount64(right.up&lastLanes) +
		bits.OnesCount64(left.falling|right.falling<<(2*laneBits)) +
		bits.OnesCount64(left.across|right.across<<(2*laneBits)) +
		bits.OnesCount64(left.rising|right.rising<<(2*laneBits))
}

func (l *lines) any() uint64 { return l.up | l.falling | l.across | l.rising }

// cells returns all three cells of every line.
func (l *lines) cells() uint64 {
	return spread(l.up, up) | spread(l.falling, falling) | spread(l.across, across) | spread(l.rising, rising)
}

func spread(first uint64, step uint) uint64 { return first | first<<step | first<<(2*step) }

// closeLowest closes the lowest of each lane's holes, and returns the rest.
func (h half) closeLowest(holes uint64) (half, uint64) {
	// The ceiling stops the borrow in a lane that has no hole.
	stops := holes | ceiling
	above := ^(stops ^ (stops - floor))
	return half{lower(h.a, above), lower(h.b, above), lower(h.c, above)}, holes & above >> up
}

// lower moves some cells of a plane down by one, onto cells that are empty or
// move as well: subtracting half of a number shifts it right.
func lower(plane, cells uint64) uint64 { return plane - plane&cells>>up }
