package judge

import (
	"context"
	"iter"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/tumble/tumble/internal/base/ordered"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// A Run is a program's attempt at one case.
type Run struct {
	Case     problem.Case
	Expected string
	Verdict  site.Verdict // or "" if the case proved to be illegal
	host.Result
	Objection *problem.Objection // of a [problem.Checker], to a wrong answer
	Warm      bool               // it is a warm program's, and has no time or memory
}

// Untidy reports whether the output has white space that a judge which compares
// bytes would refuse. The line ends of Windows are the system's doing.
func (r Run) Untidy() bool {
	output := r.Stdout
	if runtime.GOOS == "windows" {
		output = strings.ReplaceAll(output, "\r\n", "\n")
	}
	return (r.Verdict == site.Accepted || r.Verdict == site.WrongAnswer) && output != Tidy(output)
}

// A Runner runs one program within limits. It sets the limit on output itself.
type Runner struct {
	Program host.Program
	Limits  host.Limits

	// Warm is a quicker way to run the program, or nil. An error from it only
	// means that the case needs an ordinary run.
	Warm host.Program

	Cores *Cores // or nil if no other program is being judged

	used    usage
	record  record
	sharing sync.RWMutex // held for writing by a run that needs the machine to itself
	started atomic.Bool
}

// Alone runs a case while no other of this program's is running. A program's first start
// may be held up, as by a virus scanner, so an idle time-out there is tried again.
func (r *Runner) Alone(ctx context.Context, c problem.Case) (Run, error) {
	first := !r.started.Load()
	r.sharing.Lock()
	giveBack := r.Cores.TakeOne()
	run, err := r.execute(ctx, c)
	giveBack()
	r.sharing.Unlock()
	if first && r.idled(run) || r.Cores != nil && r.disturbed(run) {
		return r.undisturbed(ctx, c)
	}
	return run, err
}

func (r *Runner) idled(run Run) bool {
	return run.Verdict == site.TimeLimit && run.CPU < r.Limits.Time*8/10
}

// disturbed reports whether other runs may have caused a time-out.
func (r *Runner) disturbed(run Run) bool {
	return r.idled(run) || run.Verdict == site.TimeLimit && run.CPU > r.Limits.Time*11/10
}

func (r *Runner) undisturbed(ctx context.Context, c problem.Case) (Run, error) {
	r.sharing.Lock()
	defer r.sharing.Unlock()
	defer r.Cores.takeAll()()
	return r.execute(ctx, c)
}

// beside runs a case beside others.
func (r *Runner) beside(ctx context.Context, c problem.Case, trust Trust) (run Run, err error) {
	if candidate, ok := c.(problem.Candidate); ok {
		if legal, err := candidate.Prepare(ctx); !legal {
			return Run{Case: c}, err
		}
	}
	r.sharing.RLock()
	giveBack := r.Cores.TakeOne()
	run, trusted := r.warmly(ctx, c, trust)
	if !trusted {
		warm := run.Verdict
		run, err = r.execute(ctx, c)
		r.record.add(warm, run.Verdict)
	}
	giveBack()
	r.sharing.RUnlock()
	if r.disturbed(run) {
		return r.undisturbed(ctx, c)
	}
	return run, err
}

func (r *Runner) execute(ctx context.Context, c problem.Case) (Run, error) {
	if ctx.Err() != nil {
		return Run{}, ctx.Err()
	}
	r.started.Store(true)
	expected, limits := c.Output(), r.Limits
	limits.Output = MaxOutput(c, expected)
	input := c.Input()
	result, err := r.Program.Run(ctx, input, limits)
	if len(input) <= warmInput {
		r.used.add(result)
	}
	if err != nil {
		return Run{}, err
	}
	return assess(ctx, c, expected, result, limits)
}

// Each runs cases on all cores and yields their runs in order, so that the
// number of cores changes no result. Leaving the loop ends the runs under way.
func (r *Runner) Each(ctx context.Context, cases iter.Seq[problem.Case], trust Trust) iter.Seq2[Run, error] {
	beside := func(ctx context.Context, c problem.Case) (Run, error) { return r.beside(ctx, c, trust) }
	return func(yield func(Run, error) bool) {
		for run, err := range ordered.Map(ctx, runtime.GOMAXPROCS(0), cases, beside) {
			if !yield(run, err) || err != nil {
				return
			}
		}
		if ctx.Err() != nil {
			yield(Run{}, ctx.Err())
		}
	}
}
