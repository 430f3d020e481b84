package diagnose

import (
	"context"
	"iter"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A shrinking is the search for a lighter run of the program that fails as the failure does.
type shrinking struct {
	*inquiry

	// pastReading is set if the fault to show is the one that is left under the
	// reading, and not the one that the reading sets aside.
	pastReading bool
}

// newShrinking starts from the lightest failure in the evidence.
func (t *inquiry) newShrinking() shrinking {
	s := shrinking{inquiry: t}
	t.evidence.sort()
	alike := slices.DeleteFunc(slices.Clone(t.evidence.seen), func(o *observation) bool { return o.run.Verdict != t.found.Verdict })
	if i := slices.IndexFunc(alike, (*observation).failed); i >= 0 {
		s.pastReading, t.found.Failure = true, &alike[i].run
	} else if len(alike) > 0 {
		t.found.Failure = &alike[0].run
	}
	return s
}

// passes reports whether a run is free of the fault to show, and of any worse.
func (s shrinking) passes(run judge.Run) bool {
	if s.pastReading && !run.Verdict.OverLimit() {
		return !s.evidence.reading.of(run).failed()
	}
	return run.Verdict == judge.Accepted
}

// consider reports whether a run fails as the failure does, and keeps it if it is lighter.
func (s shrinking) consider(run judge.Run) bool {
	if s.passes(run) {
		s.evidence.largest.Include(run.Case)
		return false
	}
	if run.Verdict != s.found.Verdict {
		return false
	}
	if run.Case.Weight() < s.found.Failure.Case.Weight() {
		s.found.Failure = &run
	}
	return true
}

// running returns a shrinker that tries each case on the program.
func (s shrinking) running(ctx context.Context, runner *judge.Runner, budget int, failing func(judge.Run) bool) *shrinker {
	return s.newShrinker(budget, func(cases iter.Seq[problem.Case]) (_ problem.Case, tried int, _ error) {
		for run, err := range runner.Each(ctx, cases, s.trust) {
			if err != nil {
				return nil, tried, err
			}
			tried++
			if failing(run) {
				return run.Case, tried, nil
			}
		}
		return nil, tried, nil
	})
}

// search shrinks the failure as far as the budget goes.
func (s shrinking) search(ctx context.Context) error {
	budget := nativeBudget
	if s.SlowStart {
		budget = slowBudget
	}
	search := s.running(ctx, s.Runner, budget, s.consider)
	if s.found.Verdict.OverLimit() || s.found.Tried > 0 {
		search.descend(s.found.Failure.Case) // Searching on would cost much, or gain nothing.
	} else {
		search.shrink(s.found.Failure.Case)
	}
	return search.err
}

// lighten tries a few bold cuts on a bulky failure, which is enough where a small
// part of it fails. Otherwise its size is what matters.
func (s shrinking) lighten(ctx context.Context) error {
	if s.found.Verdict != judge.TimeLimit {
		err := s.onTheClock(ctx, s.shrinkLimit(), func(ctx context.Context) error {
			cuts := s.running(ctx, s.Runner, bulkyBudget, s.consider)
			cuts.descend(s.found.Failure.Case)
			return cuts.err
		})
		if err != nil || !bulky(s.found.Failure.Case) {
			return err
		}
	}
	return s.onTheClock(ctx, s.shrinkLimit(), s.findThreshold)
}
