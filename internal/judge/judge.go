// Package judge builds a program, runs it on a puzzle's cases, shrinks the
// first failure and names the mistake behind it.
package judge

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/proc"
	"github.com/tumble/tumble/internal/puzzle"
)

// The usual size of a suite, and its size for a runtime that is slow to start.
const (
	DefaultCases     = 200
	DefaultSlowCases = 100
)

// A Request asks for a verdict on a Solution file, or else on a Command.
type Request struct {
	Puzzle   *puzzle.Puzzle
	Solution string
	Command  []string

	Seed  uint64
	Cases int // or 0 for the default

	// These replace the judge's limits and any allowance, unless they are 0.
	TimeLimit   time.Duration
	MemoryLimit int64

	Progress func(status string)
}

// A Report is all that was found out about a program.
type Report struct {
	Verdict Verdict
	Cases   int // of the suite, up to the first failure

	TimeLimit   time.Duration
	MemoryLimit int64
	Allowance   Allowance // if it went into either limit
	Slowest     time.Duration
	Largest     int64

	Compiler string // its messages, for a CompileError

	First   puzzle.Case // that failed
	Failure *Run        // the smallest found, as the program ran it

	Diagnosis
}

// Test judges a program. Its error is a [SetupError] if the request is at fault.
func Test(ctx context.Context, request Request) (report *Report, err error) {
	folder, err := os.MkdirTemp("", "tumble-")
	if err != nil {
		return nil, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // A verdict matters more than a file in use.

	var p program
	if request.Solution != "" {
		request.Progress("building")
		p, err = fromFile(ctx, request.Solution, folder)
	} else {
		p, err = fromCommand(request.Command)
	}
	if messages, ok := errors.AsType[compileError](err); ok {
		return &Report{Verdict: CompileError, Compiler: string(messages)}, nil
	} else if err != nil {
		return nil, err
	}

	a := p.allowance
	report = &Report{
		TimeLimit:   cmp.Or(request.TimeLimit, request.Puzzle.TimeLimit*time.Duration(a.TimeFactor)+a.ExtraTime),
		MemoryLimit: cmp.Or(request.MemoryLimit, request.Puzzle.MemoryLimit+a.ExtraMemory),
	}
	if request.TimeLimit == 0 || request.MemoryLimit == 0 {
		report.Allowance = a
	}
	if request.Cases == 0 && a != native {
		request.Cases = DefaultSlowCases
	}
	request.Cases = cmp.Or(request.Cases, DefaultCases)
	t := &trial{
		Request: request, report: report, slow: a != native,
		runner: &runner{args: p.args, folder: folder, time: report.TimeLimit, memory: report.MemoryLimit},
	}
	if err = t.findFailure(ctx); err == nil && report.Failure != nil {
		err = t.explain(ctx)
	}
	if failure, ok := errors.AsType[*proc.StartError](err); ok {
		return nil, SetupError(failure.Reason)
	}
	return report, err
}

// A trial is the testing of one program.
type trial struct {
	Request
	runner   *runner
	slow     bool // each run costs tens of milliseconds
	report   *Report
	evidence evidence
}

// Each use of the seed has its own stream. The suite's count up from 0.
const (
	probeStream = 1<<63 + iota
	shrinkStream
)

func (t *trial) findFailure(ctx context.Context) error {
	suite := puzzle.Suite(t.Puzzle.Lab, t.Seed, t.Cases)
	// The first case runs alone: it warms the caches, and a program that always
	// hangs gets its verdict after one time limit.
	runs := func(yield func(Run, error) bool) {
		if yield(t.runner.alone(ctx, suite(0).Case)) {
			t.runner.each(ctx, numbered(1, t.Cases, func(i int) puzzle.Case { return suite(i).Case }))(yield)
		}
	}
	for run, err := range runs {
		if err != nil {
			return err
		}
		r := t.report
		r.Cases++
		r.Verdict, r.Slowest, r.Largest = run.Verdict, max(r.Slowest, run.Wall), max(r.Largest, run.Memory)
		t.Progress(fmt.Sprintf("case %d of %d", r.Cases, t.Cases))
		t.evidence.add(run)
		if run.Verdict != Accepted {
			r.First, r.Failure = run.Case, &run
			break
		}
	}
	return nil
}

func numbered(from, to int, at func(int) puzzle.Case) iter.Seq[puzzle.Case] {
	return func(yield func(puzzle.Case) bool) {
		for i := from; i < to; i++ {
			if !yield(at(i)) {
				return
			}
		}
	}
}

// explain names the mistake if it can, and shrinks the failure.
func (t *trial) explain(ctx context.Context) (err error) {
	r := t.report
	if !r.Verdict.overLimit() {
		if r.Diagnosis, err = diagnose(ctx, t.Puzzle.Lab, &t.evidence, puzzle.Rand(t.Seed, probeStream), t.observe); err != nil {
			return err
		}
	}
	t.Progress("shrinking")
	if err := t.shrink(ctx); err != nil {
		return err
	}
	// The counterexample is evidence too.
	t.evidence.add(*r.Failure)
	if r.Model != nil && !t.evidence.bearsOut(r.Diagnosis) {
		r.Diagnosis = Diagnosis{}
	}
	r.Verdict = r.Failure.Verdict
	return ctx.Err()
}

// observe adds the program's runs on some cases to the evidence. It gives up
// when the program passes a limit, since it may do so on all the rest.
func (t *trial) observe(ctx context.Context, cases []puzzle.Case) (complete bool, err error) {
	for run, err := range t.runner.each(ctx, slices.Values(cases)) {
		if err != nil || run.Verdict.overLimit() {
			return false, err
		}
		t.evidence.add(run)
		t.Progress(fmt.Sprintf("looking for the mistake, with %d cases", len(t.evidence.seen)))
		if run.Verdict == t.report.Verdict && run.Case.Weight() < t.report.Failure.Case.Weight() {
			t.report.Failure = &run
		}
	}
	return true, nil
}
