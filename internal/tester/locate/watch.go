package locate

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Watched is what a program's own data was seen to do. The zero Watched is that it was not found.
type Watched struct {
	Variable string
	Cases    int                       // on which it could be followed
	Followed int                       // a measure of how far, to compare with that of an edited program
	Checked  []problem.RuleStage       // in their order
	Wrong    map[problem.RuleStage]int // the cases that first go wrong in each

	// Finding is for a case whose answer is wrong too, or nil. It is for the failure if that shows any.
	Finding *Finding
	// PosesReached is how many of the 24 a die goes through, if that is too few.
	PosesReached int
	// Right is set if the data is right throughout, on the failure too.
	Right bool

	wrongData, wrongBoth int // cases; in the second, the answer is wrong too

	data   follower
	traces []trace
}

// A follower is a pile or a walk.
type follower interface {
	check(i int, t trace) (found *Finding, told bool)
}

// Known is what the program's output has shown.
type Known struct {
	Stages []problem.RuleStage // of its mistakes
	Model  *problem.Model      // that prints what it prints, or nil
}

// Watch runs a text of the subject with a probe after each statement, and holds its data to the rules.
func Watch(ctx context.Context, s Subject, f *source.File, failure problem.Case, known Known) (w Watched, err error) {
	if s.Program.Language.Probes.Watch.See == nil || s.AsWritten || s.Suite.States == nil {
		return w, nil
	}
	switch states := s.Suite.States(s.Suite.Generator.Edges()[0].Case); {
	case states[0].Poses != nil:
		traces, err := record(ctx, s, newTracer(f, s.Program.Language.Probes.Watch, false), pairsToWatch(s.Suite, failure))
		return watchPoses(f, traces), err
	}
	traces := casesToWatch(s.Suite, failure)
	isWalk := traces[0].states[0].Values != nil
	if traces, err = record(ctx, s, newTracer(f, s.Program.Language.Probes.Watch, isWalk), traces); len(traces) < fewestTraces {
		return w, err
	}
	data := w.find(f, traces, isWalk, known.Model)
	for i := 0; data != nil && i < len(traces); i++ {
		found, told := data.check(i, traces[i])
		w.count(traces[i], found, told, failure)
	}
	// Data that is mostly wrong while the answers are right may only be kept in some other way.
	doubtful := 2*w.wrongData >= w.Cases && 5*w.wrongBoth <= w.wrongData
	borneOut := w.Finding != nil && slices.Contains(known.Stages, w.Finding.Stage)
	if w.Cases < fewestTraces || doubtful && !borneOut {
		return Watched{}, err
	}
	w.data, w.traces = data, traces
	w.Right = w.Right && len(w.Wrong) == 0 && 5*w.Cases >= 4*len(traces)
	return w, err
}

func (w *Watched) find(f *source.File, traces []trace, isWalk bool, model *problem.Model) follower {
	if !isWalk {
		p := findPile(f, traces)
		if p == nil {
			return nil
		}
		*w = Watched{Variable: p.holder.String(), Followed: p.followed, Checked: []problem.RuleStage{problem.Vanishing, problem.Falling}}
		return p
	}
	walk := findWalk(f, traces)
	if walk == nil {
		return nil
	}
	if model != nil && !walk.partly {
		walk.orient(traces, model)
	}
	*w = Watched{Variable: "die", Followed: walk.followed, Checked: []problem.RuleStage{problem.Reading, problem.Rolling}}
	if walk.partly {
		w.Checked = nil
	} else if traces[0].states[0].Board != nil {
		w.Checked = slices.Insert(w.Checked, 1, problem.Moving)
	}
	if walk.board != nil {
		w.Checked = append(w.Checked, problem.Trading)
	}
	return walk
}

func (w *Watched) count(t trace, found *Finding, told bool, failure problem.Case) {
	if !told {
		return
	}
	w.Cases++
	if found == nil {
		w.Right = w.Right || t.c == failure
		return
	}
	if w.Wrong == nil {
		w.Wrong = map[problem.RuleStage]int{}
	}
	w.Wrong[found.Stage]++
	w.wrongData++
	if !t.wrong {
		return
	}
	w.wrongBoth++
	found.Case = t.c
	if w.Finding == nil || w.Finding.Case != failure && t.c.Weight() < w.Finding.Case.Weight() {
		w.Finding = found
	}
}

const (
	fewestTraces = 8
	mostTraces   = 24
)

// casesToWatch returns the failure, and cases that are long enough to show which variable is which, and quick to trace.
func casesToWatch(suite judge.Suite, failure problem.Case) (traces []trace) {
	const stream, mostDraws, mostStates, mostCells = 1<<63 + 1<<61, 600, 30, 80
	rng := form.Rand(suite.Seed, stream)
	draws := []func() problem.Case{
		func() problem.Case { return suite.Generator.Random(rng, form.Tiny) },
		func() problem.Case { return suite.Generator.Random(rng, form.Small) },
		func() problem.Case { return suite.Generator.Hard(rng) },
	}
	for i, c := 0, failure; i < mostDraws && len(traces) < mostTraces; i, c = i+1, draws[i%len(draws)]() {
		if len(c.Input()) > TinyInput {
			continue
		}
		states := suite.States(c)
		if i > 0 && states[len(states)-1].Group != states[0].Group {
			c = c.Dimensions()[0].Cut(1) // One case of an input can be followed to its end.
			states = suite.States(c)
		}
		fewest := 3
		if states[0].Values != nil {
			fewest = 10
		}
		if i == 0 || fewest <= len(states) && len(states) <= mostStates && len(slices.Concat(states[0].Board...)) <= mostCells {
			traces = append(traces, trace{c: c, states: states})
		}
	}
	return traces
}

// record returns the traces of the runs that end by themselves. It is bounded by their size, so that a seed repeats it.
func record(ctx context.Context, s Subject, t *tracer, cases []trace) (traces []trace, err error) {
	const enough, mostStopped = 4 * lang.Megabyte, 2
	batch, err := s.Program.Batch(ctx, false)
	if batch == nil {
		return nil, err
	}
	limits := lang.Roomy(s.Limits)
	limits.Time, limits.Output = time.Second, enough
	err = batch.Try(ctx, t.text, []string{t.text}, func(_ int, p host.Program) error {
		size, stopped := 0, 0
		for _, next := range cases {
			result, err := p.Run(ctx, next.c.Input(), limits)
			if err != nil {
				return err
			}
			if result.TimedOut {
				stopped++
			} else if !result.Crashed() {
				var printed string
				next.events, printed = t.read(result.Stdout)
				next.wrong = judge.Tidy(printed) != next.c.Output()
				traces = append(traces, next)
			}
			if size += len(result.Stdout); size > enough && len(traces) >= fewestTraces || stopped == mostStopped {
				break
			}
		}
		return nil
	})
	if errors.Is(err, host.ErrNoAnswer) {
		err = nil // The probes do not build, or the program needs a process of its own.
	}
	return traces, err
}
