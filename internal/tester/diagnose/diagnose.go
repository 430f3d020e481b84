// Package diagnose names the mistake behind a program's failure, and has that failure shrunk.
// It sees only what the program prints, and makes no calls to the system.
package diagnose

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A Request is the one that a program was judged under.
type Request struct {
	judge.Request
	SlowStart bool // each run costs tens of milliseconds
}

// Findings are a judgment whose failure is the smallest found, and what explains it.
type Findings struct {
	judge.Judgment
	First problem.Case // that failed

	Flaky     bool   // the failure's input gave another result when it was run again
	CutShort  bool   // the clock stopped the shrinking
	Threshold string // the size from which a large failure fails, such as "100,006 dice", or ""

	Diagnosis
	Notes []string // whole sentences, such as that the answers are otherwise right

	// Sieve returns the tidy output without its extra text. It is nil if there is none.
	Sieve func(output string) string
}

// A Diagnosis names a program's mistakes. The zero Diagnosis names none.
type Diagnosis struct {
	Mistakes []problem.NamedMistake
	Model    *problem.Model // of the mistakes in the rules, if one fits

	// Tried is the number of cases on which the mistakes account for the output.
	// It is 0 if they leave some of it unexplained.
	Tried int
}

// PrintsExtra reports whether the program has been seen to print more than its answers.
func (d Diagnosis) PrintsExtra() bool { return slices.Contains(d.Mistakes, extraOutput) }

// Stages returns those of the mistakes.
func (d Diagnosis) Stages() (stages []problem.RuleStage) {
	for _, m := range d.Mistakes {
		stages = append(stages, m.Stage)
	}
	return stages
}

// Explain runs a program that has failed on more cases. With an error, it returns what it had found by then.
func Explain(ctx context.Context, request Request, j judge.Judgment) (Findings, error) {
	if j.Failure == nil {
		return Findings{Judgment: j}, nil
	}
	t := &inquiry{Request: request, found: Findings{Judgment: j, First: j.Failure.Case}}
	t.evidence.largest = maps.Clone(j.Passes.Sizes)
	for _, run := range j.Passes.Runs {
		t.evidence.add(run)
	}
	t.evidence.add(*j.Failure)
	err := t.explain(ctx)
	t.settle()
	return t.found, err
}

// An inquiry is the search for what lies behind one failure.
type inquiry struct {
	Request
	found    Findings
	evidence evidence

	trust     judge.Trust // in the runs that explain the failure
	overLimit *judge.Run  // the first probe that passed a limit
}

// probeStream is this package's own stream of the seed. The suite's streams count up from 0.
const probeStream = 1 << 63

// reached returns how many cases of the suite are in the evidence.
func (t *inquiry) reached() int { return max(0, t.found.Cases-len(t.Own)) }

// explain names the mistake if it can, and shrinks the failure.
func (t *inquiry) explain(ctx context.Context) error {
	if t.Tally && t.found.Verdict == site.TimeLimit {
		return nil // Shrinking would cost many more time-outs.
	}
	if err := t.repeat(ctx); err != nil {
		return err
	}
	// The search may run warm, but is done again if an ordinary run contradicts its result.
	before := *t
	before.evidence = t.evidence.clone()
	if !t.found.Flaky {
		t.trust = judge.TrustAll
	}
	err := t.search(ctx)
	if t.found.Failure.Warm && !t.confirm(ctx) {
		slog.Debug("diagnose: an ordinary run contradicts the warm runs, so the search starts again")
		*t = before
		if err == nil {
			err = t.search(ctx)
		}
	}
	if err != nil || t.found.Failure == before.found.Failure {
		return cmp.Or(err, ctx.Err())
	}
	return t.repeat(ctx)
}

func (t *inquiry) search(ctx context.Context) error {
	if t.Models != nil && !t.found.Verdict.OverLimit() {
		if err := t.name(ctx); err != nil {
			return err
		}
	}
	return t.shrink(ctx)
}
