package shrink

import (
	"context"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A small case counts as hanging after leastWait, or hangFactor times the slowest
// case that passed if that is longer.
const (
	hangFactor = 4
	leastWait  = 500 * time.Millisecond
)

// shrinkHang shrinks a time-out on a small case, which is an endless loop or a
// wait. It uses a short limit, and runs only the result under the real one.
func (s *Shrinker) shrinkHang(ctx context.Context) error {
	hasty := &judge.Runner{Program: s.Runner.Program, Limits: s.Runner.Limits, Cores: s.Runner.Cores}
	hasty.Limits.Time = min(hasty.Limits.Time, max(leastWait, hangFactor*s.Slowest))
	lightest := s.Failure.Case
	err := s.pass(ctx, "hang", func(ctx context.Context) error {
		cuts := s.running(ctx, hasty, slowBudget, func(run judge.Run) bool { return run.Verdict == site.TimeLimit })
		lightest = cuts.descend(lightest)
		return cuts.err
	})
	if err != nil || lightest.Weight() == s.Failure.Case.Weight() {
		return err
	}
	run, err := s.Runner.Alone(ctx, lightest)
	if err == nil {
		s.consider(run)
	}
	return err
}
