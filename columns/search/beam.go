package search

import (
	"cmp"
	"context"
	"runtime"
	"slices"

	"github.com/tumble/tumble/columns"
)

// A trail is a plan, read backward. Plans share their beginnings.
type trail struct {
	before *trail
	choice choice
}

// A state is a board that the beam has reached.
type state struct {
	board columns.Board
	value int
	trail *trail
	elder *trail // the start of trail, as of the last commitment
}

// commitEvery bounds memory. At this interval the beam drops the plans that
// differ from its leader's before the commitment before, so that no more than
// two intervals of separate trails are ever alive.
const commitEvery = 64

// A candidate is a state's index and a choice, under their rank. A lower
// candidate is a better one or, if they rank alike, the earlier plan.
type candidate int64

const placeBits = 21 // enough for MaxBeam * choiceSpan

func newCandidate(rank, index int, c choice) candidate {
	return candidate(-rank)<<placeBits | candidate(index*choiceSpan+int(c))
}

func (c candidate) place() int     { return int(c & (1<<placeBits - 1)) }
func (c candidate) index() int     { return c.place() / choiceSpan }
func (c candidate) choice() choice { return choice(c.place() % choiceSpan) }

type beamSearch struct {
	goal   Goal
	rank   ranking
	width  int
	states []state // in the order that breaks ties
	leader state
	whole  bool // no state has been dropped

	// Storage that each piece reuses.
	lots  [][]candidate
	seen  map[columns.Board]struct{}
	picks []pick
}

type pick struct {
	place int
	state state
}

// beam returns the best plan that it finds, and whether it has proven that no
// plan places every piece.
func beam(ctx context.Context, board columns.Board, pieces []columns.Piece, opts Options) (choices []choice, proven bool) {
	choices, proven = beamBy(ctx, opts.Goal.ranking(), board, pieces, opts)
	if len(choices) < len(pieces) && !proven {
		if longer, proven := beamBy(ctx, cautious, board, pieces, opts); len(longer) > len(choices) || proven {
			return longer, proven
		}
	}
	return choices, proven
}

func beamBy(ctx context.Context, rank ranking, board columns.Board, pieces []columns.Piece, opts Options) (choices []choice, proven bool) {
	b := beamSearch{
		goal: opts.Goal, rank: rank, width: cmp.Or(opts.Beam, max(200, min(2_000_000/len(pieces), 20_000))),
		states: []state{{board: board}}, whole: true,
		lots: make([][]candidate, 4*runtime.GOMAXPROCS(0)), seen: map[columns.Board]struct{}{},
	}
	placed := 0
	for ; placed < len(pieces) && b.place(ctx, pieces[placed], len(pieces)-placed-1); placed++ {
		if placed%commitEvery == commitEvery-1 {
			b.commit()
		}
		if opts.Progress != nil {
			opts.Progress(placed + 1)
		}
	}
	best := slices.MaxFunc(b.states, func(x, y state) int { return cmp.Compare(x.value, y.value) })
	for t := best.trail; t != nil; t = t.before {
		choices = append(choices, t.choice)
	}
	slices.Reverse(choices)
	return choices, b.whole && placed < len(pieces)
}

// place moves the beam on by a piece that has some more after it, unless there
// is no room for it or ctx ends.
func (b *beamSearch) place(ctx context.Context, piece columns.Piece, more int) bool {
	inParallel(len(b.lots), func(lot int) {
		found := b.lots[lot][:0]
		var o outcome
		for i := lot; i < len(b.states) && ctx.Err() == nil; i += len(b.lots) {
			s := &b.states[i]
			for c := range outcomes(&s.board, piece, &o) {
				rank := b.goal.after(s.value, o.chain)
				if more > 0 {
					rank = b.rank(rank, &o.board, more)
				}
				found = append(found, newCandidate(rank, i, c))
			}
		}
		heapify(found)
		b.lots[lot] = found
	})
	b.picks = b.picks[:0]
	clear(b.seen)
	for c, ok := b.takeBest(); ok; c, ok = b.takeBest() {
		s, move := b.states[c.index()], c.choice().move(piece)
		board, chain, _ := s.board.Drop(move.Piece, move.Column)
		if _, again := b.seen[board]; again {
			continue
		}
		if len(b.picks) == b.width {
			b.whole = false
			break
		}
		b.seen[board] = struct{}{}
		b.picks = append(b.picks, pick{c.place(), state{board, b.goal.after(s.value, chain), &trail{s.trail, c.choice()}, s.elder}})
	}
	if len(b.picks) == 0 || ctx.Err() != nil {
		return false
	}
	b.leader, b.states = b.picks[0].state, b.states[:0]
	slices.SortFunc(b.picks, func(x, y pick) int { return x.place - y.place })
	for _, p := range b.picks {
		b.states = append(b.states, p.state)
	}
	return true
}

// takeBest removes the lowest candidate of all the lots, each of which is a heap.
func (b *beamSearch) takeBest() (best candidate, found bool) {
	var from *[]candidate
	for i, lot := range b.lots {
		if len(lot) > 0 && (from == nil || lot[0] < best) {
			best, from = lot[0], &b.lots[i]
		}
	}
	if from == nil {
		return 0, false
	}
	last := len(*from) - 1
	(*from)[0], *from = (*from)[last], (*from)[:last]
	siftDown(*from, 0)
	return best, true
}

func (b *beamSearch) commit() {
	before := len(b.states)
	b.states = slices.DeleteFunc(b.states, func(s state) bool { return s.elder != b.leader.elder })
	b.whole = b.whole && len(b.states) == before
	for i := range b.states {
		b.states[i].elder = b.states[i].trail
	}
}

// container/heap would cost more in calls than the drops themselves do.
func heapify(heap []candidate) {
	for i := len(heap)/2 - 1; i >= 0; i-- {
		siftDown(heap, i)
	}
}

func siftDown(heap []candidate, i int) {
	for child := 2*i + 1; child < len(heap); i, child = child, 2*child+1 {
		if child+1 < len(heap) && heap[child+1] < heap[child] {
			child++
		}
		if heap[i] <= heap[child] {
			return
		}
		heap[i], heap[child] = heap[child], heap[i]
	}
}
