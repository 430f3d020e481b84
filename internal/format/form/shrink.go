package form

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// Weigh returns what shrinking lowers, and whether the judge could give the input.
func (form Form[In]) Weigh(in In) (weight int64, valid bool) {
	t := form.measure(in)
	return t.weight, !t.invalid
}

// Simpler yields inputs that may be valid and weigh less, the boldest cuts first.
func (form Form[In]) Simpler(in In) iter.Seq[In] {
	return func(yield func(In) bool) {
		t := form.record(in)
		for _, pass := range []iter.Seq[[]int]{t.shorter, t.withoutPairs, t.flatter, t.renamed, t.lower} {
			for numbers := range pass {
				if !yield(form.rebuild(numbers)) {
					return
				}
			}
		}
	}
}

// shorter takes stretches out of each list.
func (t *tape) shorter(yield func([]int) bool) {
	for _, c := range t.tallies {
		for from, to := range Cuts(c.n) {
			if c.lists == nil && to < c.n {
				continue // An amount has no elements to choose among.
			}
			if c.n-(to-from) >= c.Min && !yield(t.without(cut{c, from, to})) {
				return
			}
		}
	}
}

// withoutPairs takes two elements out of a short list, since a move and its
// reverse must go together.
func (t *tape) withoutPairs(yield func([]int) bool) {
	const short = 16
	for _, c := range t.tallies {
		if c.lists == nil || c.n > short || c.n-2 < c.Min {
			continue
		}
		for j := range c.n {
			for i := range j {
				if !yield(t.without(cut{c, i, i + 1}, cut{c, j, j + 1})) {
					return
				}
			}
		}
	}
}

// raised returns the entries whose values could be lower.
func (t *tape) raised() (indexes []int) {
	for i, e := range t.entries {
		if !e.isLength && e.value > e.lo {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

// flatter gives stretches of values the lowest that they can have.
func (t *tape) flatter(yield func([]int) bool) {
	raised := t.raised()
	for from, to := range Cuts(len(raised)) {
		numbers := t.numbers()
		for _, i := range raised[from:to] {
			numbers[i] = t.entries[i].lo
		}
		if !yield(numbers) {
			return
		}
	}
}

// renamed exchanges a value with a lower one throughout, which keeps equal
// values equal and others apart.
func (t *tape) renamed(yield func([]int) bool) {
	const lowest = 8 // how many values are tried in its place
	tried := map[entry]bool{}
	for _, i := range t.raised() {
		old := t.entries[i]
		if tried[old] {
			continue
		}
		tried[old] = true
		for value := old.lo; value < min(old.value, old.lo+lowest); value++ {
			if numbers, lighter := t.exchanged(old, value); lighter && !yield(numbers) {
				return
			}
		}
	}
}

// exchanged returns the numbers with an entry's value and another in each
// other's places, and whether they weigh less.
func (t *tape) exchanged(old entry, value int) (numbers []int, lighter bool) {
	numbers = t.numbers()
	var weight int64
	for i, e := range t.entries {
		sameRange := !e.isLength && e.lo == old.lo && e.hi == old.hi
		if sameRange && (e.value == old.value || e.value == value) {
			e.value = old.value + value - e.value
			numbers[i] = e.value
		}
		weight += e.weight()
	}
	return numbers, weight < t.weight
}

// lower takes less and less off each number.
func (t *tape) lower(yield func([]int) bool) {
	for _, i := range t.raised() {
		for step := (t.entries[i].value - t.entries[i].lo) / 2; step > 0 && !t.entries[i].isIndex; step /= 2 {
			numbers := t.numbers()
			numbers[i] -= step
			if !yield(numbers) {
				return
			}
		}
	}
}

// Vary returns an input with one value changed, or two exchanged. It may not be valid.
func (form Form[In]) Vary(rng *rand.Rand, in In) In {
	t := form.record(in)
	numbers := t.numbers()
	i, j := rng.IntN(len(numbers)), rng.IntN(len(numbers))
	a, b := t.entries[i], t.entries[j]
	switch {
	case a.isLength:
	case b.isLength || a.name != b.name || a.value == b.value:
		numbers[i] = a.lo + rng.IntN(a.hi-a.lo+1)
	case rng.IntN(2) == 0:
		numbers[i] = b.value
	default:
		numbers[i], numbers[j] = b.value, a.value
	}
	return form.rebuild(numbers)
}

// An Extent is how many of something an input has.
type Extent struct {
	Noun           string
	Longest, Total int // of the lists of it
}

// Extents returns one for each [Limit], in the order of the input.
func (form Form[In]) Extents(in In) (extents []Extent) {
	for _, c := range form.measure(in).tallies {
		i := slices.IndexFunc(extents, func(e Extent) bool { return e.Noun == c.Noun })
		if i < 0 {
			i, extents = len(extents), append(extents, Extent{Noun: c.Noun})
		}
		extents[i].Longest = max(extents[i].Longest, c.n)
		extents[i].Total += c.n
	}
	return extents
}

// Truncate returns an input whose lists of a noun end after n, or as soon after
// as the judge allows. It may not be valid.
func (form Form[In]) Truncate(in In, noun string, n int) In {
	t := form.record(in)
	var cuts []cut
	for _, c := range t.tallies {
		if keep := max(n, c.Min); c.Noun == noun && c.n > keep {
			cuts = append(cuts, cut{c, keep, c.n})
		}
	}
	return form.rebuild(t.without(cuts...))
}
