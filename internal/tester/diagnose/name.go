package diagnose

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/shrink"
)

const (
	firstProbes = 40 // random cases that the program runs before any model is tried
	maxRounds   = 5  // of cases made to tell the suspects apart
)

// name looks at the program's input and output, and then at its rules: literally,
// and under each reading that the output allows. It leaves the evidence in the
// reading that fits.
func (t *inquiry) name(ctx context.Context) error {
	rng := form.Rand(t.Seed, probeStream)
	if _, err := t.observe(ctx, t.probes(rng)); err != nil {
		return err
	}
	if m, found := t.evidence.unresponsive(); found {
		t.found.Diagnosis = Diagnosis{Mistakes: []problem.NamedMistake{m}, Tried: len(t.evidence.seen)}
		return nil
	}
	var err error
	t.found.Diagnosis, err = t.findModel(ctx, rng)
	if err != nil || t.found.Model != nil {
		return err
	}
	readings, fallback := t.evidence.readings()
	for _, r := range readings {
		t.evidence.reread(r)
		t.found.Diagnosis, err = t.findModelAndJudge(ctx, rng)
		if err != nil || t.found.Model != nil {
			break
		}
	}
	if t.found.Model == nil {
		t.evidence.reread(fallback)
	}
	return err
}

// probes returns random cases, and the fixed ones that the suite did not get to.
func (t *inquiry) probes(rng *rand.Rand) (cases []problem.Case) {
	for i := range firstProbes {
		cases = append(cases, t.Generator.Random(rng, form.Size(i%2)))
	}
	edges := t.Generator.Edges()
	for _, test := range edges[min(t.reached(), len(edges)):] {
		cases = append(cases, test.Case)
	}
	return cases
}

// findModelAndJudge finds a model under a reading. If that is the right rules, it goes on
// to judge the program on the rest of the suite.
func (t *inquiry) findModelAndJudge(ctx context.Context, rng *rand.Rand) (Diagnosis, error) {
	d, err := t.findModel(ctx, rng)
	if err != nil || d.Model == nil || len(d.Model.Mistakes) > 0 {
		return d, err
	}
	if t.overLimit != nil && t.overLimit.Verdict.Costly() {
		return d, nil
	}
	rest := t.From(max(t.reached(), len(t.Generator.Edges())))
	for run, err := range t.Runner.Each(ctx, rest, t.trust) {
		if err != nil {
			return Diagnosis{}, err
		}
		t.record(run)
		if run.Verdict.Costly() {
			break
		}
		if run.Verdict == site.OutputLimit {
			continue
		}
		if t.evidence.reading.of(run).compare(problem.Prediction{Output: run.Expected}) == refutes {
			return t.findModel(ctx, rng)
		}
		d.Tried++
	}
	return d, nil
}

// findModel looks for the fewest mistakes whose model does just what the program
// does. A model must survive cases that were made to trip it up.
func (t *inquiry) findModel(ctx context.Context, rng *rand.Rand) (Diagnosis, error) {
	e := &t.evidence
	var suspects []problem.Model
	for range maxRounds {
		var probes []problem.Case
		if len(suspects) == 0 {
			suspects = e.fewestMistakes(ctx, t.Abilities)
			if len(suspects) == 0 {
				break
			}
			probes = confirming(t.Generator, rng, suspects[0])
		}
		probes = append(probes, splitting(t.Generator, rng, suspects)...)
		if len(probes) == 0 {
			break
		}
		complete, err := t.observe(ctx, probes)
		if !complete {
			return Diagnosis{}, err
		}
		suspects = e.best(ctx, slices.Values(suspects))
	}
	if len(suspects) == 0 {
		return Diagnosis{}, ctx.Err()
	}
	return e.conclude(suspects), nil
}

// crashesSlowly is a reason to run no more probes. It is mostly recursion that has to fill
// the stack, and takes several times as long as any runtime does to start.
func crashesSlowly(run judge.Run) bool {
	return run.TooManyProcesses || run.Verdict == site.RuntimeError && run.CPU > time.Second && !shrink.Bulky(run.Case)
}

// observe adds the program's runs on some cases to the evidence.
func (t *inquiry) observe(ctx context.Context, cases []problem.Case) (complete bool, err error) {
	for run, err := range t.Runner.Each(ctx, slices.Values(cases), t.trust) {
		if err != nil {
			return false, err
		}
		t.record(run)
		if run.Verdict.Costly() || crashesSlowly(run) {
			return false, nil
		}
	}
	return true, nil
}

func (t *inquiry) record(run judge.Run) {
	t.evidence.add(run)
	if t.overLimit == nil && run.Verdict.OverLimit() {
		t.overLimit = &run
	}
	t.Progress(fmt.Sprintf("looking for the mistake, with %d cases", len(t.evidence.seen)))
}
