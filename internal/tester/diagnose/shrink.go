package diagnose

import (
	"context"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/shrink"
)

// This file tells package shrink which failure to start from, and which bug to keep.

// shrink replaces the failure with a smaller one that the program has run.
func (t *inquiry) shrink(ctx context.Context) error {
	f := &t.found
	s := &shrink.Shrinker{
		Failure: f.Failure, Runner: t.Runner, Trust: t.trust, Generator: t.Generator, Seed: t.Seed,
		SlowStart: t.SlowStart, Largest: t.evidence.largest, Slowest: f.Passes.Slowest,
		Passes: func(run judge.Run) bool { return run.Verdict == site.Accepted },
	}
	err := t.shrinkWith(ctx, s)
	f.Failure, f.CutShort = s.Failure, s.CutShort
	if !f.Flaky {
		f.Threshold = s.Threshold
	}
	return err
}

func (t *inquiry) shrinkWith(ctx context.Context, s *shrink.Shrinker) error {
	if t.Generator == nil {
		if err := t.startFromSuite(ctx, s); err != nil {
			return err
		}
		t.Progress("shrinking")
		return s.Shrink(ctx, true)
	}
	t.Progress("shrinking")
	if model := t.found.Model; model != nil && len(model.Mistakes) > 0 {
		if done, err := t.shrinkByModel(ctx, s); done || err != nil {
			return err
		}
	}
	t.startFromEvidence(s)
	return s.Shrink(ctx, t.found.Tried > 0)
}

// startFromSuite finds the lightest case of the suite that fails. Its runs are also the evidence for a mistake.
func (t *inquiry) startFromSuite(ctx context.Context, s *shrink.Shrinker) error {
	const enoughToName = 20
	tried := 0
	err := s.TryLighter(ctx, t.ByWeight(), func(run judge.Run) bool {
		t.record(run)
		tried++
		return tried < enoughToName
	})
	t.found.First = s.Failure.Case // Any cuts start from this one.
	return err
}

// startFromEvidence takes the lightest failure that has been seen. It prefers a bug that is left
// under the reading, such as a wrong answer among debugging lines, to the one that the reading sets aside.
func (t *inquiry) startFromEvidence(s *shrink.Shrinker) {
	e := &t.evidence
	e.sort()
	alike := slices.DeleteFunc(slices.Clone(e.seen), func(o *observation) bool { return o.run.Verdict != t.found.Verdict })
	if i := slices.IndexFunc(alike, (*observation).failed); i >= 0 {
		s.Failure = &alike[i].run
		s.Passes = func(run judge.Run) bool { return !run.Verdict.OverLimit() && !e.reading.of(run).failed() }
	} else if len(alike) > 0 {
		s.Failure = &alike[0].run
	}
}

// shrinkByModel shrinks the lightest failure that the model explains, and
// runs the program only on the result. It reports whether that failed.
func (t *inquiry) shrinkByModel(ctx context.Context, s *shrink.Shrinker) (done bool, err error) {
	e := &t.evidence
	modelFails := func(c problem.Case) bool { return fails(t.found.Model.Predict(c), c) }
	e.sort()
	start := slices.IndexFunc(e.seen, func(o *observation) bool { return o.failed() && modelFails(o.Case) })
	if start < 0 {
		return false, nil
	}
	lightest, err := s.ByModel(ctx, e.seen[start].Case, modelFails)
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
	s.Failure = &run
	return true, nil
}
