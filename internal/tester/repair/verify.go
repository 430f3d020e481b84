package repair

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/locate"
)

// batchInput is the size in bytes past which a batch's own costs would decide.
const batchInput = 4000

// A verifier decides whether a fix is one. A batch only guesses.
type verifier struct {
	Request
	batch runner
}

// verify builds a mutant the ordinary way, and judges it on the failure, the
// whole suite and its fresh cases.
func (v verifier) verify(ctx context.Context, fixed mutant) (right bool, failed problem.Case, err error) {
	text := v.Program.Parsed().Apply(fixed.changes()...)
	changed, _ := changedLines(v.Program.Parsed(), fixed)
	progress := func(status string) { v.Progress("checking a fix on "+status, firstLine(changed)) }
	edited := v.Subject
	if edited.Program, err = v.Program.Build(ctx, text); err != nil {
		return false, nil, lang.UnlessRefused(err)
	}
	defer edited.Program.Remove()
	warm, stop := edited.Program.Warm()
	defer stop()
	judging := &judge.Runner{Program: edited.Program, Limits: v.Limits, Warm: warm}
	if failed, err := v.firstFailure(ctx, judging, v.known(), "the suite", progress); failed != nil || err != nil {
		return false, failed, err
	}
	progress("fresh cases")
	fresh, err := v.Suite.FreshTests(ctx)
	if err != nil {
		return false, nil, err
	}
	if failed, err := v.firstFailure(ctx, judging, v.doubtful(ctx, text, fresh), "fresh cases", progress); failed != nil ||
		err != nil {
		return false, failed, err
	}
	if v.Clues.Unsafe {
		failed, _, err = locate.Undefined(ctx, edited, append(v.Suite.Sample(), v.Failure.Case))
	}
	return failed == nil && err == nil, failed, err
}

func (v verifier) firstFailure(
	ctx context.Context, runner *judge.Runner, cases iter.Seq[problem.Case], name string, progress func(string),
) (problem.Case, error) {
	done := 0
	for run, err := range runner.Each(ctx, cases, judge.TrustPasses) {
		if err != nil {
			return nil, err
		}
		if run.Verdict != site.Accepted || v.Exact && run.Untidy() {
			return run.Case, nil
		}
		done++
		progress(fmt.Sprintf("%s: case %d", name, done))
	}
	return nil, nil
}

// known yields the failure, the user's cases and the suite. Its large ones, which no batch has tried, come early.
func (v verifier) known() iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		more := yield(v.Failure.Case)
		for i := 0; more && i < len(v.Suite.Own); i++ {
			more = yield(v.Suite.Own[i].Case)
		}
		for i := v.Suite.Cases - 1; more && i >= 0; i-- {
			more = yield(v.Suite.Test(i).Case)
		}
	}
}

// doubtful yields the fresh cases that a batch does not see a text pass. Like a
// warm run, a batch may pass a case but never fail it.
func (v verifier) doubtful(ctx context.Context, text string, fresh problem.Tests) iter.Seq[problem.Case] {
	const round = 6000 // bounds the memory
	return func(yield func(problem.Case) bool) {
		for from := 0; from < fresh.Count && ctx.Err() == nil; from += round {
			shares := make([][]problem.Case, runtime.GOMAXPROCS(0))
			var workers sync.WaitGroup
			for core := range shares {
				workers.Go(func() {
					for i := from + core; i < min(from+round, fresh.Count) && ctx.Err() == nil; i += len(shares) {
						shares[core] = append(shares[core], fresh.At(i).Case)
					}
					shares[core] = notPassed(ctx, v.batch, text, shares[core])
				})
			}
			workers.Wait()
			for _, c := range slices.Concat(shares...) {
				if !yield(c) {
					return
				}
			}
		}
	}
}

func notPassed(ctx context.Context, runner runner, text string, cases []problem.Case) (rest []problem.Case) {
	if _, isPlain := runner.Batch.(lang.Plain); isPlain {
		return cases
	}
	var small []problem.Case
	var batched []scoredCase
	for _, c := range cases {
		b := newScoredCase(c)
		if len(b.Input) > batchInput {
			rest = append(rest, c)
			continue
		}
		const mostFailures = 5
		b.Time, b.Baseline, b.LeastBalance = time.Second, b.Full(), -mostFailures
		small, batched = append(small, c), append(batched, b)
	}
	if len(small) == 0 {
		return rest
	}
	outcomes, _ := runner.Run(ctx, text, []string{text}, batched) // What was not run stays in doubt.
	for i, c := range small {
		if len(outcomes) == 0 || i >= len(outcomes[0]) || outcomes[0][i].Score != batched[i].Full() {
			rest = append(rest, c)
		}
	}
	return rest
}
