package search

import "github.com/tumble/tumble/columns"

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

// A shard puts some candidates in order, keeping the best for each board.
// Candidates are dealt to shards by their board, so no two shards share one,
// and each can work on its own core.
type shard struct {
	heap  []candidate
	seen  map[columns.Board]struct{}
	picks []pick // the best first
	taken int    // of picks, into the beam

	_ [64]byte // keeps the next shard out of this one's cache line
}

type pick struct {
	candidate
	state
}

// reset starts over with the candidates that have been put in s.heap.
func (s *shard) reset() {
	if s.seen == nil {
		s.seen = map[columns.Board]struct{}{}
	}
	clear(s.seen)
	s.picks, s.taken = s.picks[:0], 0
	for i := len(s.heap)/2 - 1; i >= 0; i-- {
		siftDown(s.heap, i)
	}
}

// pickUpTo makes picks until there are n, and reports whether there are.
func (s *shard) pickUpTo(n int, play func(candidate) state) bool {
	for len(s.picks) < n && len(s.heap) > 0 {
		best, last := s.heap[0], len(s.heap)-1
		s.heap[0], s.heap = s.heap[last], s.heap[:last]
		siftDown(s.heap, 0)
		next, known := play(best), len(s.seen)
		if s.seen[next.board] = struct{}{}; len(s.seen) > known {
			s.picks = append(s.picks, pick{best, next})
		}
	}
	return len(s.picks) >= n
}

// container/heap would cost more in calls than the drops themselves do.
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
