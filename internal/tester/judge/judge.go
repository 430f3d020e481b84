// Package judge gives a verdict on each run of a program. It knows a program
// only as something that turns an input into a result.
package judge

import (
	"context"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
)

// A Verdict is a judge's word on a program.
type Verdict string

// The verdicts.
const (
	Accepted     Verdict = "AC"
	WrongAnswer  Verdict = "WA"
	TimeLimit    Verdict = "TLE"
	MemoryLimit  Verdict = "MLE"
	OutputLimit  Verdict = "OLE"
	RuntimeError Verdict = "RE"
	CompileError Verdict = "CE"
)

// OverLimit reports whether the program was stopped, so that its output says
// nothing about its rules.
func (v Verdict) OverLimit() bool { return v == TimeLimit || v == MemoryLimit || v == OutputLimit }

// Costly reports whether a verdict is a reason to run no more probes: the program may get it, slowly, on all of them.
func (v Verdict) Costly() bool { return v == TimeLimit || v == MemoryLimit }

// assess gives the verdict on a result. Its error is that of a checker.
func assess(ctx context.Context, c problem.Case, expected string, r host.Result, limits host.Limits) (run Run, err error) {
	run = Run{Case: c, Expected: expected, Verdict: ending(r, limits), Result: r}
	if run.Verdict != Accepted {
		return run, nil
	}
	checker, checks := c.(problem.Checker)
	if checks {
		run.Objection, err = checker.Check(ctx, r.Stdout)
	}
	if run.Objection != nil || !checks && Tidy(r.Stdout) != expected {
		run.Verdict = WrongAnswer
	}
	return run, err
}

// ending returns the verdict on a result if its output were right.
func ending(r host.Result, limits host.Limits) Verdict {
	switch {
	case limits.Memory > 0 && r.Memory > limits.Memory:
		return MemoryLimit
	case r.Flooded:
		return OutputLimit
	case r.TimedOut:
		return TimeLimit
	case r.Crashed():
		return RuntimeError
	}
	return Accepted
}

// MaxOutput leaves room for any mistake of layout, and little for a flood.
func MaxOutput(c problem.Case, expected string) int {
	if checker, checks := c.(problem.Checker); checks {
		return checker.MaxOutput()
	}
	return 256<<10 + 4*len(expected)
}
