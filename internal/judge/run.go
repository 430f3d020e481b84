package judge

import (
	"context"
	"errors"
	"io"
	"iter"
	"os"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/tumble/tumble/internal/proc"
	"github.com/tumble/tumble/internal/puzzle"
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

// overLimit reports whether the program was stopped, so that its output says
// nothing about its rules.
func (v Verdict) overLimit() bool { return v == TimeLimit || v == MemoryLimit || v == OutputLimit }

// A Run is a program's attempt at one case.
type Run struct {
	Case     puzzle.Case
	Expected string
	Verdict  Verdict
	proc.Result

	inputSize int
}

// maxOutput leaves room for any mistake of layout, and little for a flood.
func maxOutput(expected string) int { return 256<<10 + 4*len(expected) }

// tidy removes what judges ignore: the kind of line end, spaces at the end of a
// line, and blank lines at the end. Every line that is left has its line end.
func tidy(output string) string {
	var tidied strings.Builder
	output = strings.ReplaceAll(strings.ReplaceAll(output, "\r\n", "\n"), "\r", "\n")
	for line := range strings.Lines(strings.TrimRight(output, " \t\n")) {
		tidied.WriteString(strings.TrimRight(line, " \t\n"))
		tidied.WriteByte('\n')
	}
	return tidied.String()
}

// A runner runs one program within limits.
type runner struct {
	args   []string
	folder string
	time   time.Duration
	memory int64

	sharing sync.RWMutex // held for writing by a run that needs the machine to itself
}

// alone runs a case while no other is running.
func (r *runner) alone(ctx context.Context, c puzzle.Case) (Run, error) {
	r.sharing.Lock()
	defer r.sharing.Unlock()
	return r.execute(ctx, c)
}

// beside runs a case beside others. A time-out that they may have caused is
// tried again alone.
func (r *runner) beside(ctx context.Context, c puzzle.Case) (Run, error) {
	r.sharing.RLock()
	run, err := r.execute(ctx, c)
	r.sharing.RUnlock()
	if run.Verdict == TimeLimit && (run.CPU < r.time*8/10 || run.CPU > r.time*11/10) {
		return r.alone(ctx, c)
	}
	return run, err
}

func (r *runner) execute(ctx context.Context, c puzzle.Case) (run Run, err error) {
	if ctx.Err() != nil {
		return run, ctx.Err()
	}
	// A file, not a pipe: the fastest solutions map their input into memory.
	stdin, err := os.CreateTemp(r.folder, "*.in")
	if err != nil {
		return run, err
	}
	defer func() {
		_ = stdin.Close()
		_ = os.Remove(stdin.Name()) // The whole folder goes in the end.
	}()
	inputSize, writeErr := stdin.WriteString(c.Input())
	_, seekErr := stdin.Seek(0, io.SeekStart)
	if err := errors.Join(writeErr, seekErr); err != nil {
		return run, err
	}
	run = Run{Case: c, Expected: c.Output(), inputSize: inputSize}
	run.Result, err = proc.Run(ctx, proc.Job{
		Args: r.args, Env: tempEnv(r.folder), Stdin: stdin,
		Time: r.time, Memory: r.memory, MaxOutput: maxOutput(run.Expected),
	})
	switch {
	case run.Memory > r.memory:
		run.Verdict = MemoryLimit
	case run.Flooded:
		run.Verdict = OutputLimit
	case run.TimedOut:
		run.Verdict = TimeLimit
	case run.Failed():
		run.Verdict = RuntimeError
	case tidy(run.Stdout) != run.Expected:
		run.Verdict = WrongAnswer
	default:
		run.Verdict = Accepted
	}
	return run, err
}

// each runs cases on all cores and yields their runs in order, so that the
// number of cores changes no result. Leaving the loop ends the runs under way.
func (r *runner) each(ctx context.Context, cases iter.Seq[puzzle.Case]) iter.Seq2[Run, error] {
	type outcome struct {
		run Run
		err error
	}
	return func(yield func(Run, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		cores := runtime.GOMAXPROCS(0)
		busy, pending := make(chan struct{}, cores), make(chan chan outcome, 2*cores)
		workers.Go(func() {
			defer close(pending)
			for c := range cases {
				done := make(chan outcome, 1)
				select {
				case pending <- done:
				case <-ctx.Done():
					return
				}
				busy <- struct{}{}
				workers.Go(func() {
					run, err := r.beside(ctx, c)
					done <- outcome{run, err}
					<-busy
				})
			}
		})
		for done := range pending {
			if o := <-done; !yield(o.run, o.err) || o.err != nil {
				return
			}
		}
		if ctx.Err() != nil {
			yield(Run{}, ctx.Err())
		}
	}
}
