package judge

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
)

// A Request asks for a verdict.
type Request struct {
	Suite
	Runner   *Runner
	Progress func(status string)

	// Tally goes on past the first failure to count the cases passed, until
	// [MaxTimeOuts] have timed out.
	Tally bool
}

// MaxTimeOuts bounds what a tally spends on a program that hangs.
const MaxTimeOuts = 3

// MaxKept bounds the bytes of input and output that are kept of passed cases.
const MaxKept = 16 << 20

// A Judgment is what a program did with a suite.
type Judgment struct {
	Verdict site.Verdict
	Cases   int // up to the first failure
	Passed  int
	Stopped bool // time-outs ended a tally early
	Slowest time.Duration
	Largest int64
	Starved bool // a counted run was short of a processor

	Untidy         *Run // the first counted run whose output is untidy
	PassedUntidily int

	Failure *Run
	Passes  Passes // before it, so that a tally changes no diagnosis
}

// Passes sum up the cases that a program passed.
type Passes struct {
	Runs    []Run // the first few thousand
	Slowest time.Duration
	Sizes   problem.Sizes

	kept int
}

// Judge runs a suite until a case fails.
func Judge(ctx context.Context, r Request) (Judgment, error) {
	total := len(r.Own) + r.Cases
	rest := func(yield func(problem.Case) bool) {
		for i := 1; i < total && yield(r.at(i)); {
			i++
		}
	}
	// The first case runs alone: it warms the caches, and a program that always
	// hangs gets its verdict after one time limit.
	runs := func(yield func(Run, error) bool) {
		if yield(r.Runner.Alone(ctx, r.at(0))) {
			r.Runner.Each(ctx, rest, TrustPasses)(yield)
		}
	}
	j := Judgment{Passes: Passes{Sizes: problem.Sizes{}}}
	done, timeOuts := 0, 0
	defer r.Runner.record.tallying.Store(false)
	for run, err := range runs {
		if err != nil {
			return j, err
		}
		done++
		r.Progress(fmt.Sprintf("case %d of %d", done, total))
		j.count(run)
		r.Runner.record.tallying.Store(r.Tally && j.Failure != nil)
		if run.Verdict == site.TimeLimit {
			timeOuts++
		}
		j.Stopped = timeOuts == MaxTimeOuts && done < total
		if j.Stopped || j.Failure != nil && !r.Tally {
			break
		}
	}
	return j, nil
}

func (j *Judgment) count(run Run) {
	j.Slowest, j.Largest = max(j.Slowest, run.Time), max(j.Largest, run.Memory)
	j.Starved = j.Starved || run.Starved
	if run.Verdict == site.Accepted {
		j.Passed++
	}
	if run.Untidy() {
		j.Untidy = cmp.Or(j.Untidy, &run)
		if run.Verdict == site.Accepted {
			j.PassedUntidily++
		}
	}
	if j.Failure != nil {
		return
	}
	j.Cases++
	j.Verdict = run.Verdict
	if run.Verdict == site.Accepted {
		j.Passes.add(run)
	} else {
		j.Failure = &run
	}
}

func (p *Passes) add(run Run) {
	p.Slowest = max(p.Slowest, run.Time)
	p.Sizes.Include(run.Case)
	if p.kept <= MaxKept {
		p.kept += len(run.Case.Input()) + len(run.Stdout)
		p.Runs = append(p.Runs, run)
	}
}
