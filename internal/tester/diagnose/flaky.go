package diagnose

import (
	"context"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A failure is run again this often, or only once if it is slow.
const (
	repeats    = 4
	slowRepeat = 500 * time.Millisecond
)

// repeat runs the failure again, to see whether the program is flaky. A time-out
// would cost too much, and say more about the machine than about the program.
func (t *inquiry) repeat(ctx context.Context) error {
	failure := t.found.Failure
	if t.found.Flaky || failure.Verdict == site.TimeLimit {
		return nil
	}
	cases := slices.Repeat([]problem.Case{failure.Case}, repeats)
	if failure.Time > slowRepeat {
		cases = cases[:1]
	}
	for run, err := range t.Runner.Each(ctx, slices.Values(cases), judge.TrustNone) {
		if err != nil {
			return err
		}
		if !sameFailure(run, *failure) {
			t.found.Flaky = true
			break
		}
	}
	return nil
}

// confirm replaces a warm failure with an ordinary run of its case, if that fails alike.
func (t *inquiry) confirm(ctx context.Context) bool {
	run, err := t.Runner.Alone(ctx, t.found.Failure.Case)
	if err != nil || !sameFailure(run, *t.found.Failure) {
		return false
	}
	t.found.Failure = &run
	return true
}

func sameFailure(a, b judge.Run) bool {
	return a.Verdict == b.Verdict && (a.Verdict != site.WrongAnswer || judge.Tidy(a.Stdout) == judge.Tidy(b.Stdout))
}
