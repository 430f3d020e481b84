package repair

import (
	"cmp"
	"context"
	"errors"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A scoredCase is an input, and the rule for going on to the next.
//
// A mutant has a balance, which starts at 0. It gains 1 on a case where it
// scores above Baseline, and loses 1 where it scores below, or 2 if it is stopped.
// It is tried no further once its balance is under a case's LeastBalance.
type scoredCase struct {
	Input, Expected        string
	Time                   time.Duration // of the processor
	Baseline, LeastBalance int
	of                     problem.Case // which may accept other outputs
}

func newScoredCase(c problem.Case) scoredCase {
	return scoredCase{Input: c.Input(), Expected: c.Output(), of: c}
}

// Full returns the score of a right answer.
func (c scoredCase) Full() int { return strings.Count(c.Expected, "\n") + 1 }

// An ending is how a run ended.
type ending int

// The endings.
const (
	finished ending = iota
	crashed
	stopped // for its time or its output
	probed  // it exited with probeStatus
)

// probeStatus is the exit status by which a mutant says that it reached a statement.
const probeStatus = 77

// An outcome is what a mutant did with a case.
type outcome struct {
	// Score counts the lines that are right before the first that is not, and
	// one more if the run then finished with nothing left to print.
	Score  int
	Ending ending
	Time   time.Duration
}

// A runner scores the mutants in a batch.
type runner struct {
	host.Batch
	Memory int64
}

// Run returns each mutant's outcomes for as far as it got. One that does not
// build has none. With an error, some may have been run.
func (r runner) Run(ctx context.Context, base string, mutants []string, cases []scoredCase) ([][]outcome, error) {
	outcomes := make([][]outcome, len(mutants))
	err := r.Try(ctx, base, mutants, func(i int, p host.Program) (err error) {
		outcomes[i], err = r.attempt(ctx, p, cases)
		if errors.Is(err, host.ErrNoAnswer) {
			return nil
		}
		return err
	})
	return outcomes, err
}

// attempt is the one rule for when to stop trying a mutant.
func (r runner) attempt(ctx context.Context, p host.Program, cases []scoredCase) (outcomes []outcome, err error) {
	balance := 0
	for _, c := range cases {
		result, err := p.Run(ctx, c.Input, host.Limits{
			Time: c.Time, Memory: r.Memory, Output: judge.MaxOutput(c.of, c.Expected),
		})
		if err != nil {
			return nil, err
		}
		o := outcomeOf(result, c)
		if checker, checks := c.of.(problem.Checker); checks && o.Ending == finished && o.Score < c.Full() {
			// A checker that fails on a mutant's output has not accepted it.
			if objection, err := checker.Check(ctx, result.Stdout); objection == nil && err == nil {
				o.Score = c.Full()
			}
		}
		outcomes = append(outcomes, o)
		if o.Ending == stopped {
			balance -= 2
		} else {
			balance += cmp.Compare(o.Score, c.Baseline)
		}
		if balance < c.LeastBalance {
			break
		}
	}
	return outcomes, nil
}

func outcomeOf(result host.Result, c scoredCase) outcome {
	o := outcome{Time: result.CPU}
	switch {
	case result.TimedOut || result.Flooded:
		o.Ending = stopped
		return o
	case result.Status == probeStatus:
		o.Ending = probed
	case result.Crashed():
		o.Ending = crashed
	}
	rest := judge.Tidy(result.Stdout)
	for line := range strings.Lines(c.Expected) {
		if !strings.HasPrefix(rest, line) {
			return o
		}
		rest = rest[len(line):]
		o.Score++
	}
	if rest == "" && o.Ending == finished {
		o.Score++
	}
	return o
}
