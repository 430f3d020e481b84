package columns

import "errors"

// Errors of a drop.
var (
	// ErrOverflow means that a jewel is still above the rim after the chain.
	ErrOverflow = errors.New("columns: a jewel is left above the rim")

	// ErrPiece means that a piece has an empty cell or an unknown colour.
	ErrPiece = errors.New("columns: a piece needs three jewels")

	// ErrColumn means that there is no such column.
	ErrColumn = errors.New("columns: a drop needs a column from 1 to 6")

	// ErrUnsettled means that the board is from the middle of a drop, or from
	// one that overflowed.
	ErrUnsettled = errors.New("columns: the board has a jewel above the rim or above an empty cell")
)

// A Chain sums up the links of one drop.
type Chain struct {
	Links   int
	Cleared int // jewels

	// Lines counts the lines of three in each link, times the link's number in
	// the chain. A run of n jewels has n-2 lines.
	Lines int
}

// Score returns the points for the chain at a level, which counts from 0:
// 30 for each line of three, times its link's number, times level+1.
func (c Chain) Score(level int) int { return 30 * c.Lines * (level + 1) }

// An Event is what happened in a [Step].
type Event uint8

// A drop is a Land, and then a Clear and a Fall for each link.
const (
	Land Event = 1 + iota
	Clear
	Fall
)

// String returns "land", "clear" or "fall".
func (e Event) String() string {
	if e < Land || e > Fall {
		return "?"
	}
	return [...]string{Land: "land", Clear: "clear", Fall: "fall"}[e]
}

// A Step is one stage of a drop.
type Step struct {
	Event Event
	Board Board // after the step
	Cells Cells // that the piece took, or that this link emptied
	Chain Chain // so far, so Links is the number of this link
}

// Drop lands a piece on a column and returns the board after the chain. Runs
// that were on the board already vanish in the first link. It allocates nothing.
//
// With [ErrOverflow] the board and the chain are as the drop left them. With
// [ErrPiece], [ErrColumn] or [ErrUnsettled], nothing was dropped.
func (b Board) Drop(p Piece, column int) (Board, Chain, error) {
	chain, err := b.drop(p, column, nil)
	return b, chain, err
}

// Trace is Drop, and also calls observe after each step. A Fall follows every
// Clear, even if nothing has to fall.
func (b Board) Trace(p Piece, column int, observe func(Step)) (Board, Chain, error) {
	chain, err := b.drop(p, column, observe)
	return b, chain, err
}

func (b *Board) drop(p Piece, column int, observe func(Step)) (chain Chain, err error) {
	if !p.valid() {
		return chain, ErrPiece
	}
	if !validColumn(column) {
		return chain, ErrColumn
	}
	if !b.settled() || b.overflows() {
		return chain, ErrUnsettled
	}
	landed := b.land(&p, column)
	if observe != nil {
		observe(Step{Land, *b, landed, chain})
	}
	for {
		var found [2]lines
		if !findLines(b, &found) {
			break
		}
		cleared := cellsOf(&found)
		chain.Links++
		chain.Cleared += cleared.Count()
		chain.Lines += chain.Links * countLines(&found[0], &found[1])
		b.left, b.right = b.left.without(cleared.left), b.right.without(cleared.right)
		if observe != nil {
			observe(Step{Clear, *b, cleared, chain})
		}
		b.fall(cleared)
		if observe != nil {
			observe(Step{Fall, *b, cleared, chain})
		}
	}
	if b.overflows() {
		return chain, ErrOverflow
	}
	return chain, nil
}

func (b *Board) overflows() bool { return (b.left.filled()|b.right.filled())&aboveRim != 0 }

// feet has the bit at the foot of each column, in the halves that hold it.
var feet = [8]Cells{
	1: {1, 0}, 2: {1 << 16, 0}, 3: {1 << 32, 1}, 4: {1 << 48, 1 << 16}, 5: {0, 1 << 32}, 6: {0, 1 << 48},
}

// land stands a piece on a pile of a settled board, and returns its cells.
func (b *Board) land(p *Piece, column int) Cells {
	// Adding 1 at the foot of a pile carries into the first free cell.
	foot, filled := feet[column&7], b.filled()
	left, right := (filled.left+foot.left)&^filled.left, (filled.right+foot.right)&^filled.right
	planes := planesOf(p[0])<<2 | planesOf(p[1])<<1 | planesOf(p[2])
	pa, pb, pc := planes&7, planes>>laneBits&7, planes>>(2*laneBits)
	b.left = half{b.left.a | pa*left, b.left.b | pb*left, b.left.c | pc*left}
	b.right = half{b.right.a | pa*right, b.right.b | pb*right, b.right.c | pc*right}
	return Cells{7 * left, 7 * right}
}

// planesOf moves the three bits of a jewel a lane apart.
func planesOf(j Jewel) uint64 { return uint64(j) * (1 | 1<<(laneBits-1) | 1<<(2*laneBits-2)) & floor }

// findLinesGo finds the lines of both halves, and reports whether there are any.
func findLinesGo(b *Board, found *[2]lines) bool {
	found[0], found[1] = b.left.lines(), b.right.lines()
	return found[0].any()|found[1].any() != 0
}

// cellsOf returns the cells of the lines of a board's two halves.
func cellsOf(found *[2]lines) Cells {
	left, right := found[0].cells(), found[1].cells()
	return Cells{left | right<<(2*laneBits), right | left>>(2*laneBits)}
}

// fall closes the holes, in all columns at once.
func (b *Board) fall(holes Cells) {
	left, right := b.left, b.right
	for holes != (Cells{}) {
		left, holes.left = left.closeLowest(holes.left)
		right, holes.right = right.closeLowest(holes.right)
	}
	b.left, b.right = left, right
}
