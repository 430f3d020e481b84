// Package judge gives a verdict on each run of a program. It knows a program
// only as something that turns an input into a result.
package judge

import (
	"context"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// assess gives the verdict on a result. Its error is that of a checker.
func assess(
	ctx context.Context, c problem.Case, expected string, r host.Result, limits host.Limits,
) (run Run, err error) {
	run = Run{Case: c, Expected: expected, Verdict: ending(r, limits), Result: r}
	if run.Verdict != site.Accepted {
		return run, nil
	}
	checker, checks := c.(problem.Checker)
	if checks {
		run.Objection, err = checker.Check(ctx, r.Stdout)
	}
	if run.Objection != nil || !checks && Tidy(r.Stdout) != expected {
		run.Verdict = site.WrongAnswer
	}
	return run, err
}

// ending returns the verdict on a result if its output were right.
func ending(r host.Result, limits host.Limits) site.Verdict {
	switch {
	case limits.Memory > 0 && r.Memory > limits.Memory:
		return site.MemoryLimit
	case r.Flooded:
		return site.OutputLimit
	case r.TimedOut:
		return site.TimeLimit
	case r.Crashed():
		return site.RuntimeError
	}
	return site.Accepted
}

// MaxOutput leaves room for any mistake of layout, and little for a flood.
func MaxOutput(c problem.Case, expected string) int {
	if checker, checks := c.(problem.Checker); checks {
		return checker.MaxOutput()
	}
	return 256<<10 + 4*len(expected)
}
