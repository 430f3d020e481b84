package search

import (
	"cmp"
	"context"
	"hash/maphash"
	"math/bits"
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

const maxShards = 16

type beamSearch struct {
	goal   Goal
	rank   ranking
	width  int
	states []state // in the order that breaks ties
	leader state
	whole  bool // no state has been dropped

	// Storage that each piece reuses.
	dealt  [][][]candidate // by the lot of states that they come from, and by shard
	shards []shard
	order  []int64 // each new state's place, above its index in its shard and the shard
	seed   maphash.Seed
}

// beam returns the best plan that it finds, and whether it has proven that no
// plan places every piece.
func beam(
	ctx context.Context, board columns.Board, pieces []columns.Piece, opts Options,
) (choices []choice, proven bool) {
	choices, proven = beamBy(ctx, opts.Goal.ranking(), board, pieces, opts)
	if len(choices) < len(pieces) && !proven {
		if longer, proven := beamBy(ctx, cautious, board, pieces, opts); len(longer) > len(choices) || proven {
			return longer, proven
		}
	}
	return choices, proven
}

func beamBy(
	ctx context.Context, rank ranking, board columns.Board, pieces []columns.Piece, opts Options,
) (choices []choice, proven bool) {
	cores := min(runtime.GOMAXPROCS(0), maxShards)
	b := beamSearch{
		goal: opts.Goal, rank: rank, width: cmp.Or(opts.Beam, max(200, min(2_000_000/len(pieces), 20_000))),
		states: []state{{board: board}}, whole: true,
		dealt: make([][][]candidate, 8*cores), shards: make([]shard, cores), seed: maphash.MakeSeed(),
	}
	for lot := range b.dealt {
		b.dealt[lot] = make([][]candidate, len(b.shards))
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
	play := func(c candidate) state {
		s, move := &b.states[c.index()], c.choice().move(piece)
		board, chain, _ := s.board.Drop(move.Piece, move.Column)
		return state{board, b.goal.after(s.value, chain), &trail{s.trail, c.choice()}, s.elder}
	}
	inParallel(len(b.dealt), func(lot int) { b.deal(ctx, lot, piece, more) })
	inParallel(len(b.shards), func(i int) {
		s := &b.shards[i]
		s.heap = s.heap[:0]
		for _, lot := range b.dealt {
			s.heap = append(s.heap, lot[i]...)
		}
		s.reset()
		s.pickUpTo(b.width/len(b.shards), play) // Its likely share; merge asks for any more.
	})
	return ctx.Err() == nil && b.merge(play)
}

// deal ranks the moves from one lot of the states.
func (b *beamSearch) deal(ctx context.Context, lot int, piece columns.Piece, more int) {
	var dealt [maxShards][]candidate // on this core's stack
	for i, old := range b.dealt[lot] {
		dealt[i] = old[:0]
	}
	var o outcome
	for i := lot * len(b.states) / len(b.dealt); i < (lot+1)*len(b.states)/len(b.dealt) && ctx.Err() == nil; i++ {
		s := &b.states[i]
		for c := range outcomes(&s.board, piece, &o) {
			rank := b.goal.after(s.value, o.chain)
			if more > 0 {
				rank = b.rank(rank, &o.board, more)
			}
			to, _ := bits.Mul64(maphash.Comparable(b.seed, o.board), uint64(len(b.shards)))
			dealt[to] = append(dealt[to], newCandidate(rank, i, c))
		}
	}
	copy(b.dealt[lot], dealt[:])
}

// merge makes the best picks of all the shards the new states, if there are any.
func (b *beamSearch) merge(play func(candidate) state) bool {
	for b.order = b.order[:0]; ; {
		var best *pick
		from := 0
		for i := range b.shards {
			if s := &b.shards[i]; s.pickUpTo(s.taken+1, play) && (best == nil || s.picks[s.taken].candidate < best.candidate) {
				best, from = &s.picks[s.taken], i
			}
		}
		if best == nil || len(b.order) == b.width {
			b.whole = b.whole && best == nil
			break
		}
		if len(b.order) == 0 {
			b.leader = best.state
		}
		b.order = append(b.order, int64(best.place())<<32|int64(b.shards[from].taken*maxShards+from))
		b.shards[from].taken++
	}
	if len(b.order) == 0 {
		return false
	}
	slices.Sort(b.order)
	b.states = b.states[:0]
	for _, key := range b.order {
		b.states = append(b.states, b.shards[uint32(key)%maxShards].picks[uint32(key)/maxShards].state)
	}
	return true
}

func (b *beamSearch) commit() {
	before := len(b.states)
	b.states = slices.DeleteFunc(b.states, func(s state) bool { return s.elder != b.leader.elder })
	b.whole = b.whole && len(b.states) == before
	for i := range b.states {
		b.states[i].elder = b.states[i].trail
	}
}
