package tester

import (
	"cmp"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/locate"
	"github.com/tumble/tumble/internal/tester/repair"
)

// A Report is all that was found out about a program.
type Report struct {
	diagnose.Findings
	repair.Result
	Watched locate.Watched
	MayEnd  bool   // the first line is a loop that may be slow rather than endless
	Cause   string // a sentence on a crash or a time-out, which gives no line away

	Problem     *problem.Problem
	Source      string // the program's text, if it has one
	Confined    bool
	Refused     bool // confinement was seen to refuse the program something
	Retried     bool // the first case was the [Request.Retry]
	StillFails  bool // that one failed again, so no other ran
	Interrupted bool // the verdict stands, but the explanation is not complete

	Limits    host.Limits
	Allowance string // the runtime, if its allowance went into either limit
	Compiler  string // its messages, for a compile error
	Hint      string // what to do about a compile error, if that is known
	Warnings  []site.Warning

	Breaches []site.Breach // that stand
	breached *judge.Run    // that shows the first of them, or nil
}

// Outcome returns the judge's verdict. Report.Verdict judges only the logic.
func (r *Report) Outcome() site.Verdict {
	if len(r.Breaches) > 0 && (r.Breaches[0].Verdict != site.WrongAnswer || r.Verdict == site.Accepted) {
		return r.Breaches[0].Verdict
	}
	return r.Verdict
}

// The work that the clock can cut short. These names are promised to users.
const (
	Shrinking = "shrinking"
	Search    = "search"
)

// Unfinished lists the work that the clock cut short.
func (r *Report) Unfinished() (work []string) {
	if r.CutShort {
		work = append(work, Shrinking)
	}
	if r.OutOfTime {
		work = append(work, Search)
	}
	return work
}

// Score returns how many cases the judge would pass.
func (r *Report) Score() int {
	switch {
	case len(r.Breaches) == 0:
		return r.Passed
	case r.Breaches[0].ID == site.ExactOutput:
		return r.Passed - r.PassedUntidily
	}
	return 0
}

// Named returns the breaches and then the mistakes, alike.
func (r *Report) Named() []problem.NamedMistake {
	var named []problem.NamedMistake
	for _, b := range r.Breaches {
		named = append(named, problem.NamedMistake{ID: b.ID, Summary: b.Fault + " " + b.Remedy})
	}
	return append(named, r.Mistakes...)
}

// Counterexample returns the run that shows a bug in the logic, or else the run that shows a breach, or nil.
func (r *Report) Counterexample() *judge.Run { return cmp.Or(r.Failure, r.breached) }

// pastRetry counts the cases up to the first failure, not counting one that was retried.
func (r *Report) pastRetry() int {
	if r.Retried {
		return r.Cases - 1
	}
	return r.Cases
}
