// Package shrink makes a failing case as small as it can. It knows a failure only by a test that the caller gives.
package shrink

import (
	"context"
	"iter"
	"log/slog"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Budgets count cases, so that a seed gives the same result on any machine.
// The clock only stops a program that is too slow for them.
const (
	modelBudget  = 90_000 // for a model, which runs no program
	nativeBudget = 1200
	slowBudget   = 200  // for a program that is slow to start
	bulkyBudget  = 16   // for a case that is costly to run
	blindBudget  = 5000 // for cuts of an unknown format, most of which end at the validator

	passTime = 10 * time.Second

	stream = 1<<63 + 1 // of the seed; the suite's count up from 0
)

// A Shrinker holds the smallest failing run so far. Each of its passes may replace that.
type Shrinker struct {
	Failure   *judge.Run
	CutShort  bool   // the clock stopped a pass
	Threshold string // the size from which a large case fails, such as "100,006 dice", or ""

	Runner    *judge.Runner
	Trust     judge.Trust
	Generator problem.Generator // or nil
	Seed      uint64
	SlowStart bool // each run costs tens of milliseconds

	// Passes reports whether a run is free of the bug that is to be shown.
	Passes func(judge.Run) bool

	// What the program is known to pass. Shrinking adds to Largest.
	Largest problem.Sizes
	Slowest time.Duration
}

// Bulky reports whether a case is so large that its size may be why it fails,
// and that each try at shrinking it is costly.
func Bulky(c problem.Case) bool { return len(c.Input()) > 20<<10 }

// Shrink runs the passes that suit the failure. If only cuts are wanted, it does not look among similar cases.
func (s *Shrinker) Shrink(ctx context.Context, onlyCuts bool) error {
	timedOut := s.Failure.Verdict == site.TimeLimit
	switch {
	case s.Generator == nil && timedOut:
		return nil // Each cut that still failed would cost a time limit.
	case s.Generator == nil:
		return s.cut(ctx, blindBudget)
	case Bulky(s.Failure.Case):
		if err := s.lighten(ctx); err != nil || timedOut || Bulky(s.Failure.Case) {
			return err
		}
	case timedOut:
		return s.shrinkHang(ctx)
	}
	budget := nativeBudget
	if s.SlowStart {
		budget = slowBudget
	}
	pass := s.explore
	if onlyCuts || s.Failure.Verdict.OverLimit() { // To explore would gain nothing, or cost much.
		pass = s.cut
	}
	if err := pass(ctx, budget); err != nil {
		return err
	}
	return s.pass(ctx, "threshold", s.findThreshold)
}

// TryLighter goes up through some cases, lightest first, until one fails as the failure does.
// It shows each run to see, which reports whether more runs are wanted even after that.
func (s *Shrinker) TryLighter(ctx context.Context, cases []problem.Case, see func(judge.Run) (more bool)) error {
	return s.pass(ctx, "lighter cases", func(ctx context.Context) error {
		for run, err := range s.Runner.Each(ctx, slices.Values(cases), s.Trust) {
			if err != nil {
				return err
			}
			more := see(run)
			s.consider(run)
			reached := run.Case.Weight() >= s.Failure.Case.Weight()
			if run.Verdict.Costly() || reached && (!more || s.Failure.Verdict.OverLimit() || Bulky(run.Case)) {
				break
			}
		}
		return nil
	})
}

// ByModel returns the lightest case that it finds for which a prediction fails. It runs no program.
func (s *Shrinker) ByModel(
	ctx context.Context, start problem.Case, fails func(problem.Case) bool,
) (problem.Case, error) {
	lightest := start
	err := s.pass(ctx, "model", func(ctx context.Context) error {
		search := s.newSearch(modelBudget, func(cases iter.Seq[problem.Case]) (_ problem.Case, tried int, _ error) {
			for c := range cases {
				tried++
				if fails(c) {
					return c, tried, ctx.Err()
				}
			}
			return nil, tried, ctx.Err()
		})
		lightest = search.explore(start)
		return search.err
	})
	slog.Debug("shrink: the model predicts a failure", "on", lightest)
	return lightest, err
}

func (s *Shrinker) cut(ctx context.Context, budget int) error {
	return s.pass(ctx, "cuts", func(ctx context.Context) error {
		search := s.running(ctx, s.Runner, budget, s.consider)
		search.descend(s.Failure.Case)
		return search.err
	})
}

func (s *Shrinker) explore(ctx context.Context, budget int) error {
	return s.pass(ctx, "similar cases", func(ctx context.Context) error {
		search := s.running(ctx, s.Runner, budget, s.consider)
		search.explore(s.Failure.Case)
		return search.err
	})
}

// lighten tries a few bold cuts on a bulky failure, which is enough where a small
// part of it fails. Otherwise its size is what matters.
func (s *Shrinker) lighten(ctx context.Context) error {
	if s.Failure.Verdict != site.TimeLimit {
		if err := s.cut(ctx, bulkyBudget); err != nil || !Bulky(s.Failure.Case) {
			return err
		}
	}
	return s.pass(ctx, "threshold", s.findThreshold)
}

// pass runs one on the clock. To run out of time is a finding, and no error.
func (s *Shrinker) pass(ctx context.Context, name string, run func(context.Context) error) error {
	limit := passTime
	if !s.Failure.Verdict.OverLimit() {
		limit = max(limit, s.Runner.Limits.Time) // There must be time for one run.
	}
	clock, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	before := s.Failure.Case
	err := run(clock)
	if err != nil && clock.Err() != nil && ctx.Err() == nil {
		s.CutShort, err = true, nil
	}
	slog.Debug("shrink", "pass", name, "from", before, "to", s.Failure.Case, "cutShort", s.CutShort)
	return err
}

// consider reports whether a run fails as the failure does, and keeps it if it is lighter.
func (s *Shrinker) consider(run judge.Run) bool {
	if s.Passes(run) {
		s.Largest.Include(run.Case)
		return false
	}
	if run.Verdict != s.Failure.Verdict {
		return false
	}
	if run.Case.Weight() < s.Failure.Case.Weight() {
		s.Failure = &run
	}
	return true
}

// running returns a search that tries each case on the program.
func (s *Shrinker) running(ctx context.Context, runner *judge.Runner, budget int, fails func(judge.Run) bool) *search {
	return s.newSearch(budget, func(cases iter.Seq[problem.Case]) (_ problem.Case, tried int, _ error) {
		for run, err := range runner.Each(ctx, cases, s.Trust) {
			if err != nil {
				return nil, tried, err
			}
			tried++
			if fails(run) {
				return run.Case, tried, nil
			}
		}
		return nil, tried, nil
	})
}

func (s *Shrinker) newSearch(budget int, firstFailing func(iter.Seq[problem.Case]) (problem.Case, int, error)) *search {
	return &search{generator: s.Generator, rng: form.Rand(s.Seed, stream), budget: budget, firstFailing: firstFailing}
}
