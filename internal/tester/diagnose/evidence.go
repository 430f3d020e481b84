package diagnose

import (
	"cmp"
	"maps"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// An observation is a run that ended by itself, under some reading.
type observation struct {
	problem.Observation
	run    judge.Run
	weight int64
	output string // tidy
	mixed  bool   // some lines of the output may not be answers
}

func (o *observation) misanswers() bool { return !o.Crashed && !o.mixed && o.output != o.run.Expected }

func (o *observation) failed() bool { return o.Crashed || o.misanswers() }

// evidence is what a program has been seen to do.
type evidence struct {
	reading reading
	seen    []*observation
	kept    int           // bytes of input and output of passed cases
	largest problem.Sizes // of the passed cases
}

func (e *evidence) clone() evidence {
	return evidence{e.reading, slices.Clone(e.seen), e.kept, maps.Clone(e.largest)}
}

func (e *evidence) add(run judge.Run) {
	if run.Verdict.OverLimit() {
		return
	}
	o := e.reading.of(run)
	if o.Crashed || o.output != run.Expected {
		e.seen = append(e.seen, o)
		return
	}
	e.largest.Include(run.Case)
	if e.kept <= judge.MaxKept {
		e.kept += len(run.Case.Input()) + len(run.Stdout)
		e.seen = append(e.seen, o)
	}
}

// reread takes all the runs in another way.
func (e *evidence) reread(r reading) {
	if r.literal() && e.reading.literal() {
		return
	}
	e.reading = r
	for i, o := range e.seen {
		e.seen[i] = r.of(o.run)
		if !e.seen[i].failed() {
			e.largest.Include(o.Case)
		}
	}
}

// sort puts the lightest cases first.
func (e *evidence) sort() {
	slices.SortStableFunc(e.seen, func(a, b *observation) int { return cmp.Compare(a.weight, b.weight) })
}

// observations returns those that a model can be fitted to.
func (e *evidence) observations() (all []problem.Observation) {
	e.sort()
	for _, o := range e.seen {
		if !o.mixed {
			all = append(all, o.Observation)
		}
	}
	return all
}
