package diagnose

import (
	"context"
	"iter"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Budgets count cases, so that a seed gives the same result on any machine.
// The clock only stops a program that is too slow for them.
const (
	modelBudget  = 90_000 // without running the program
	nativeBudget = 1200
	slowBudget   = 200 // for a program that is slow to start
	bulkyBudget  = 16

	shrinkTime = 10 * time.Second
)

// bulky reports whether a case is so large that its size may be why it fails,
// and that each try at shrinking it is costly.
func bulky(c problem.Case) bool { return len(c.Input()) > 20<<10 }

// shrink replaces the failure with a smaller one that the program has run.
func (t *inquiry) shrink(ctx context.Context) error {
	f := &t.found
	if f.Model != nil && len(f.Model.Mistakes) > 0 {
		done, err := t.shrinkByModel(ctx)
		if done || err != nil {
			return err
		}
	}
	s := t.newShrinking()
	if bulky(f.Failure.Case) {
		err := s.lighten(ctx)
		if err != nil || bulky(f.Failure.Case) || f.Verdict == judge.TimeLimit {
			return err
		}
	}
	if f.Verdict == judge.TimeLimit {
		return s.shrinkHang(ctx)
	}
	if err := t.onTheClock(ctx, t.shrinkLimit(), s.search); err != nil {
		return err
	}
	return t.onTheClock(ctx, t.shrinkLimit(), s.findThreshold)
}

// shrinkLimit leaves time for at least one run, unless every failing run is that slow.
func (t *inquiry) shrinkLimit() time.Duration {
	if t.found.Verdict.OverLimit() {
		return shrinkTime
	}
	return max(shrinkTime, t.Runner.Limits.Time)
}

// onTheClock runs a stage of shrinking. To run out of time is a finding, and no error.
func (t *inquiry) onTheClock(ctx context.Context, limit time.Duration, stage func(context.Context) error) error {
	clock, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	err := stage(clock)
	if err != nil && clock.Err() != nil && ctx.Err() == nil {
		t.found.CutShort = true
		return nil
	}
	return err
}

// shrinkByModel shrinks the lightest failure that the model accounts for, and
// runs the program only on the result. It reports whether that failed.
func (t *inquiry) shrinkByModel(ctx context.Context) (done bool, err error) {
	model, e := t.found.Model, &t.evidence
	e.sort()
	start := slices.IndexFunc(e.seen, func(o *observation) bool { return o.failed() && fails(model.Predict(o.Case), o.Case) })
	if start < 0 {
		return false, nil
	}
	var lightest problem.Case
	err = t.onTheClock(ctx, t.shrinkLimit(), func(ctx context.Context) error {
		s := t.newShrinker(modelBudget, func(cases iter.Seq[problem.Case]) (_ problem.Case, tried int, _ error) {
			for c := range cases {
				tried++
				if fails(model.Predict(c), c) {
					return c, tried, ctx.Err()
				}
			}
			return nil, tried, ctx.Err()
		})
		lightest = s.shrink(e.seen[start].Case)
		return s.err
	})
	if err != nil {
		return false, err
	}
	run, err := t.Runner.Alone(ctx, lightest)
	if err != nil {
		return false, err
	}
	e.add(run)
	if run.Verdict.OverLimit() || !e.reading.of(run).failed() {
		return false, nil
	}
	t.found.Failure = &run
	return true, nil
}

func (t *inquiry) newShrinker(budget int, firstFailing func(iter.Seq[problem.Case]) (problem.Case, int, error)) *shrinker {
	return &shrinker{generator: t.Generator, rng: form.Rand(t.Seed, shrinkStream), budget: budget, firstFailing: firstFailing}
}
