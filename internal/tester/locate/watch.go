package locate

import (
	"context"
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Watched is what a program's own data was seen to do. The zero Watched is that it was not found.
type Watched struct {
	probe.Data
	Cases int                       // on which it could be followed
	Wrong map[problem.RuleStage]int // the cases that first go wrong in each

	// Right is set if the data is right throughout, on the failure too.
	Right bool

	wrongData, wrongBoth int // cases; in the second, the answer is wrong too
	traces               []probe.Trace
}

// fewestTraces are needed to tell which variable is which.
const fewestTraces = 8

// Known is what the program's output has shown.
type Known struct {
	Stages []problem.RuleStage // of its mistakes
	Model  *problem.Model      // that prints what it prints, or nil
}

// Watch runs a text of the subject with a probe after each statement, and compares its data with the rules.
// The Finding is for a case whose answer is wrong too. It is for the failure, if that shows any.
func Watch(ctx context.Context, s Subject, f *source.File, failure problem.Case, known Known) (Watched, error) {
	watch := s.Program.Language.Probes.Watch
	if watch.See == nil || s.AsWritten || s.Expert == nil || s.Suite.States == nil {
		return Watched{}, nil
	}
	plan := s.Expert.Plan(s.Suite.Abilities, s.Suite.Seed, failure)
	traces, err := record(ctx, s, probe.NewTracer(f, watch, plan.Detailed), plan.Traces)
	if len(traces) < fewestTraces {
		slog.Debug("watch: too few traces", "traces", len(traces))
		return Watched{}, err
	}
	w := Watched{Data: s.Expert.Follow(f, traces, known.Model), traces: traces}
	if w.Check == nil {
		w.Cases = len(traces)
		return w, err
	}
	for i, t := range traces {
		found, told := w.Check(i, t)
		w.count(t, found, told, failure)
	}
	slog.Debug("watch", "foundBy", w.Variable, "cases", w.Cases, "wrongData", w.wrongData, "wrongAnswerToo", w.wrongBoth)
	confirmed := w.Finding != nil && slices.Contains(known.Stages, w.Finding.Stage)
	if w.Cases < fewestTraces || w.mayBeMisread() && !confirmed {
		slog.Debug("watch: not trusted", "mayBeMisread", w.mayBeMisread())
		return Watched{}, err
	}
	w.Right = w.Right && len(w.Wrong) == 0 && probe.NearlyAll(w.Cases, len(traces))
	return w, err
}

// mayBeMisread reports whether the data is often wrong while the answers are right.
// Then the program may only keep it in another way, such as a mirrored die.
func (w *Watched) mayBeMisread() bool {
	oftenWrong := 2*w.wrongData >= w.Cases
	return oftenWrong && probe.NearlyAll(w.wrongData-w.wrongBoth, w.wrongData)
}

func (w *Watched) count(t probe.Trace, found *probe.Finding, told bool, failure problem.Case) {
	if !told {
		return
	}
	w.Cases++
	if found == nil {
		w.Right = w.Right || t.Case == failure
		return
	}
	if w.Wrong == nil {
		w.Wrong = map[problem.RuleStage]int{}
	}
	w.Wrong[found.Stage]++
	w.wrongData++
	if !t.Wrong {
		return
	}
	w.wrongBoth++
	found.Case = t.Case
	if w.Finding == nil || w.Finding.Case != failure && t.Case.Weight() < w.Finding.Case.Weight() {
		w.Finding = found
	}
}

// record returns the traces of the runs that end by themselves. It is bounded by their size, so that a seed repeats it.
func record(ctx context.Context, s Subject, t *probe.Tracer, cases []probe.Trace) (traces []probe.Trace, err error) {
	const enough, mostStopped = 4 * lang.Megabyte, 2
	batch, err := s.Program.Batch(ctx, false)
	if batch == nil {
		return nil, err
	}
	limits := lang.Roomy(s.Limits)
	limits.Time, limits.Output = time.Second, enough
	err = batch.Try(ctx, t.Text, []string{t.Text}, func(_ int, p host.Program) error {
		size, stopped := 0, 0
		for _, next := range cases {
			result, err := p.Run(ctx, next.Case.Input(), limits)
			if err != nil {
				return err
			}
			if result.TimedOut {
				stopped++
			} else if !result.Crashed() {
				var printed string
				next.Events, printed = t.Read(result.Stdout)
				next.Wrong = judge.Tidy(printed) != next.Case.Output()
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
