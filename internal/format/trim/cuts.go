package trim

import (
	"iter"
	"slices"
)

// countedCuts cut lists together with their counts: all but a few items, then halves, quarters and so on.
func (t text) countedCuts(counts []count) iter.Seq[text] {
	return func(yield func(text) bool) {
		for depth, more := 0, true; more; depth++ {
			more = depth == 0
			for _, c := range counts {
				for _, lists := range c.guesses {
					for from, to := range stretches(c.value, depth) {
						more = true
						if !t.cutAndClamp(counts, c, lists, from, to, yield) {
							return
						}
					}
				}
			}
		}
	}
}

// stretches yields what to take out of n items at one depth.
func stretches(n, depth int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		if depth == 0 {
			for kept := 1; kept < n/2 && yield(kept, n) && yield(0, n-kept); {
				kept *= 4
			}
			return
		}
		if depth > 1 && n <= 1<<(depth-1) {
			return
		}
		size := (n + 1<<depth - 1) >> depth
		for to := n; to > 0 && yield(max(0, to-size), to); {
			to -= size
		}
	}
}

// cutAndClamp yields a cut as it is, and with the numbers that may be indexes brought within the new count.
func (t text) cutAndClamp(counts []count, c count, lists []list, from, to int, yield func(text) bool) bool {
	cut, left := t.clone(), c.value-(to-from)
	for _, l := range lists {
		lacking := c.value - l.size
		if to-from > l.size {
			return true
		}
		l.cut(cut, max(0, from-lacking), max(0, from-lacking)+to-from)
	}
	cut.set(c.at, left)
	if !yield(cut) {
		return false
	}
	if left == 0 {
		return true
	}
	for _, highest := range []int{left, left - 1} {
		clamped := cut.clone()
		for at, n := range cut.numbers(c.at.line) {
			if highest < n && n <= c.value && at != c.at && !isSure(counts, at) {
				clamped.set(at, highest)
			}
		}
		if !yield(clamped) {
			return false
		}
	}
	ranked := cut.clone()
	ranked.rank(cut.indexesIn(lists[0]))
	return yield(ranked)
}

func isSure(counts []count, at place) bool {
	return slices.ContainsFunc(counts, func(c count) bool { return c.sure && c.at == at })
}

// indexesIn returns the places in a list that may name its items: every word, or the first two of each line.
func (t text) indexesIn(l list) (places []place) {
	switch l.kind {
	case inWords:
		for word := l.starts[0].word; word < len(t[l.starts[0].line]); word++ {
			places = append(places, place{l.starts[0].line, word})
		}
	case inLines:
		for line := l.bounds[0]; line < l.bounds[l.size]; line++ {
			places = append(places, place{line, 0}, place{line, 1})
		}
	case inLetters:
	}
	return places
}

// rank numbers the values at some places afresh, in their order, and returns how many there are.
func (t text) rank(places []place) int {
	var values []int
	for _, at := range places {
		if n, ok := t.number(at); ok {
			values = append(values, n)
		}
	}
	slices.Sort(values)
	values = slices.Compact(values)
	for _, at := range places {
		if n, ok := t.number(at); ok {
			rank, _ := slices.BinarySearch(values, n)
			t.set(at, rank+max(0, min(values[0], 1)))
		}
	}
	return len(values)
}

// renumberings are for a count of things that are only named, as the nodes of a graph are.
func (t text) renumberings(counts []count) iter.Seq[text] {
	return func(yield func(text) bool) {
		for _, c := range counts {
			renumbered := t.clone()
			renumbered.set(c.at, renumbered.rank(t.indexesIn(lineList(c.at.line+1, len(t)-c.at.line-1))))
			if !yield(renumbered) {
				return
			}
		}
	}
}
