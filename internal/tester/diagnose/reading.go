package diagnose

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A reading is a way of taking a program's runs. It sets aside a fault that
// would hide the rules. The zero reading takes them literally.
type reading struct {
	sieve     func(output string) string // removes extra text
	loose     bool                       // the sieve may leave lines that only look like answers
	pastCrash bool                       // a crash comes after the answers, and does not count
}

func (r reading) literal() bool { return r.sieve == nil && !r.pastCrash }

func (r reading) of(run judge.Run) *observation {
	o := &observation{run: run, weight: run.Case.Weight(), output: judge.Tidy(run.Stdout)}
	if run.Verdict == site.Accepted {
		o.output = run.Expected // It may have had another right answer.
	}
	if r.sieve != nil {
		o.output = r.sieve(o.output)
	}
	o.Observation = problem.Observation{
		Case:    run.Case,
		Values:  values(o.output),
		Crashed: run.Verdict == site.RuntimeError && !r.pastCrash,
	}
	o.mixed = r.loose && !o.Crashed && o.surplus() > 0
	return o
}

func (r reading) ofAll(runs []judge.Run) (seen []*observation) {
	for _, run := range runs {
		seen = append(seen, r.of(run))
	}
	return seen
}

// surplus returns how many more lines the output has than the answer.
func (o *observation) surplus() int {
	return strings.Count(o.output, "\n") - strings.Count(o.run.Expected, "\n")
}

// sieved reports whether a sieve has removed more than layout.
func (o *observation) sieved() bool { return align(values(judge.Tidy(o.run.Stdout)), o.Values) != same }

// rightByNoAccident reports whether the output is right, and more than one line repeated.
func (o *observation) rightByNoAccident() bool {
	return o.output == o.run.Expected && len(slices.Compact(slices.Collect(strings.Lines(o.output)))) > 1
}

// readings returns those that are worth trying besides the literal one, which the
// evidence must be in, and the one to keep if no model fits under any.
func (e *evidence) readings() (all []reading, fallback reading) {
	alwaysCrashes := !slices.ContainsFunc(e.seen, func(o *observation) bool { return !o.Crashed })
	if alwaysCrashes || e.crashesOnlyWhenDone() {
		all = append(all, reading{pastCrash: true})
	}
	samples := e.samples(alwaysCrashes)
	sieves := chooseSieves(samples)
	for i, s := range sieves {
		r := reading{sieve: s.apply, pastCrash: alwaysCrashes}
		seen := r.ofAll(samples)
		if slices.ContainsFunc(seen, (*observation).sieved) {
			all = append(all, r)
		}
		// Any but the simplest sieve could be cutting values out of garbled answers.
		if sieveFits(seen) && (i == 0 || slices.ContainsFunc(seen, (*observation).rightByNoAccident)) {
			fallback = r
		}
	}
	if len(sieves) > 0 {
		r := reading{sieve: sieves[0].apply, loose: true, pastCrash: alwaysCrashes}
		if slices.ContainsFunc(r.ofAll(samples), func(o *observation) bool { return o.mixed }) {
			all = append(all, r)
		}
	}
	return all, fallback
}

// crashesOnlyWhenDone reports whether there are crashes, and all follow right answers.
func (e *evidence) crashesOnlyWhenDone() (found bool) {
	for _, o := range e.seen {
		if o.Crashed && o.output != o.run.Expected {
			return false
		}
		found = found || o.Crashed && o.output != ""
	}
	return found
}

// sieveFits reports whether a sieve, where it removes something, mostly leaves
// as many lines as the answer has. Otherwise it may be removing wrong answers.
func sieveFits(seen []*observation) bool {
	sieved, fitting := 0, 0
	for _, o := range seen {
		if o.Crashed || o.run.Expected == "" || !o.sieved() {
			continue
		}
		sieved++
		if o.surplus() == 0 {
			fitting++
		}
	}
	return fitting >= minSupport && 2*fitting > sieved
}

// maxSampled bounds the output, in bytes, that a sieve is chosen on.
const maxSampled = 64 << 10

// samples returns the lightest runs that printed all that they had to print.
func (e *evidence) samples(pastCrash bool) (runs []judge.Run) {
	e.sort()
	size := 0
	for _, o := range e.seen {
		if size < maxSampled && len(o.output) < maxSampled && (pastCrash || !o.Crashed) {
			size += len(o.output)
			runs = append(runs, o.run)
		}
	}
	return runs
}
