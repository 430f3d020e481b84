package shrink

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

const (
	freshEvery  = 4 // One try in so many is a new tiny case, and not a similar one.
	uphillEvery = 8 // One in so many heavier failures is explored too, to leave a dead end.
)

// A search looks for the lightest case that fails.
type search struct {
	generator problem.Generator
	rng       *rand.Rand
	budget    int   // of cases to try
	err       error // that stopped it

	// firstFailing tries cases in order. It returns the first that fails, or
	// nil, and how many it tried.
	firstFailing func(iter.Seq[problem.Case]) (problem.Case, int, error)
}

// explore cuts a case down as far as it goes. Cutting alone gets stuck, so it then
// does the same from similar cases and from fresh tiny ones.
func (s *search) explore(c problem.Case) problem.Case {
	whole := s.budget
	best := s.descend(c)
	wanderer := best
	for giveUp := s.budget - s.patience(whole); s.budget > max(giveUp, 0); {
		// Drawn beforehand, so that running ahead on other cores uses no randomness.
		var batch [8]problem.Case
		for i := range batch {
			if s.rng.IntN(freshEvery) == 0 {
				batch[i] = s.generator.Random(s.rng, form.Tiny)
				continue
			}
			batch[i] = wanderer
			for range 1 + s.rng.IntN(3) {
				batch[i] = batch[i].Vary(s.rng)
			}
		}
		found, _ := s.try(slices.Values(batch[:]))
		if found == nil {
			continue
		}
		found = s.descend(found)
		if found.Weight() < best.Weight() {
			best, giveUp = found, s.budget-s.patience(whole)
		}
		if found.Weight() <= wanderer.Weight() || s.rng.IntN(uphillEvery) == 0 {
			wanderer = found
		}
	}
	return best
}

// patience returns how many tries may bring nothing. A case that took few to
// reach has few parts left to lose.
func (s *search) patience(wholeBudget int) int {
	spent := wholeBudget - s.budget
	return min(max(30*spent, wholeBudget/30), wholeBudget/3)
}

func (s *search) try(cases iter.Seq[problem.Case]) (problem.Case, int) {
	left := s.budget
	found, tried, err := s.firstFailing(func(yield func(problem.Case) bool) {
		for c := range cases {
			if left <= 0 || !yield(c) {
				return
			}
			left--
		}
	})
	s.budget -= max(tried, 1)
	if err != nil {
		s.err, s.budget = err, 0
	}
	return found, tried
}

// descend takes simpler cases that fail until there is none. After a success it
// goes on from the same place in the list, since the cuts before it have failed.
func (s *search) descend(c problem.Case) problem.Case {
	for skip := 0; s.budget > 0; {
		found, tried := s.try(lighter(c, skip))
		switch {
		case found != nil:
			c, skip = found, max(0, skip+tried-3)
		case skip == 0:
			return c
		default:
			skip = 0
		}
	}
	return c
}

func lighter(c problem.Case, skip int) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		weight := c.Weight()
		for simpler := range c.Simpler {
			if simpler.Weight() >= weight {
				continue
			}
			skip--
			if skip < 0 && !yield(simpler) {
				return
			}
		}
	}
}
