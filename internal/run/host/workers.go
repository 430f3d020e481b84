package host

import (
	"cmp"
	"context"
	"errors"
	"runtime"
	"strings"
	"sync/atomic"
	"time"
)

// ErrNoAnswer means that a worker has no result for a run: the mutant does not build, or the worker died.
var ErrNoAnswer = errors.New("the worker has no answer")

// Workers run a program without a new process for each run. As a [Program], they run the
// one that they were started with. As a [Batch], they run mutants. Stop them after use.
type Workers struct {
	Room    int64 // the memory that a worker needs for itself
	Life    int   // the runs after which it is replaced, or 0 for any number
	Mutants int   // see [Batch.Size]

	start func(memory int64) (*Resident, error)
	idle  chan *worker
	lost  atomic.Int32 // under Run
}

// NewWorkers starts none until they are needed.
func NewWorkers(start func(memory int64) (*Resident, error)) *Workers {
	const most = 8
	ws := &Workers{start: start, idle: make(chan *worker, min(runtime.GOMAXPROCS(0), most))}
	for range cap(ws.idle) {
		ws.idle <- &worker{Workers: ws}
	}
	return ws
}

// Stop waits for the runs that are under way.
func (ws *Workers) Stop() {
	for range cap(ws.idle) {
		(<-ws.idle).stop()
	}
}

// Run implements [Program]. A run that passes a limit has no answer.
func (ws *Workers) Run(ctx context.Context, input string, limits Limits) (Result, error) {
	const mostLost = 4 // Then it is not worth starting more.
	w := <-ws.idle
	defer func() { ws.idle <- w }()
	if ws.lost.Load() >= mostLost || ctx.Err() != nil {
		return Result{}, ErrNoAnswer
	}
	// The run is short, and to interrupt it would cost a new start.
	result, err := w.run(context.WithoutCancel(ctx), 0, input, limits, limits.Time)
	if err != nil || result.TimedOut {
		ws.lost.Add(1)
		return Result{}, ErrNoAnswer
	}
	return result, nil
}

// Size implements [Batch].
func (ws *Workers) Size() int { return ws.Mutants }

// Try implements [Batch]. A mutant that kills its worker costs only itself.
func (ws *Workers) Try(ctx context.Context, _ string, mutants []string, try func(int, Program) error) error {
	const mostLost = 8
	w := <-ws.idle
	defer func() { ws.idle <- w }()
	w.mutants, w.loaded, w.lost = mutants, false, 0
	for i := 0; i < len(mutants) && w.lost < mostLost; i++ {
		err := try(i, Func(func(ctx context.Context, input string, limits Limits) (Result, error) {
			// The worker keeps to the limit itself, unless the mutant catches that or never comes out of one operation.
			return w.run(ctx, i, input, limits, 3*time.Second+4*limits.Time)
		}))
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

// A worker is one process, which is started again when it is needed.
type worker struct {
	*Workers
	process *Resident // or nil
	mutants []string
	loaded  bool // the process has the mutants
	runs    int
	lost    int
}

func (w *worker) run(
	ctx context.Context, mutant int, input string, limits Limits, patience time.Duration,
) (result Result, err error) {
	if err = w.load(ctx, limits.Memory); err == nil {
		result, err = w.process.ask(ctx, mutant, input, limits, patience)
	}
	w.runs++
	if err != nil || w.runs == w.Life {
		w.stop()
	}
	if err != nil {
		w.lost++
	}
	if err != nil || result.Status == notBuilt {
		return Result{}, cmp.Or(ctx.Err(), ErrNoAnswer)
	}
	return result, nil
}

func (w *worker) load(ctx context.Context, memory int64) (err error) {
	if w.loaded {
		return nil
	}
	used := w.process != nil
	if !used {
		if w.process, err = w.start(w.memoryFor(memory)); err != nil {
			return err
		}
	}
	_, err = w.process.ask(ctx, loading, strings.Join(w.mutants, "\x00"), Limits{}, time.Minute)
	if err != nil && used { // It may have died of what earlier mutants left in it.
		w.stop()
		return w.load(ctx, memory)
	}
	w.loaded = err == nil
	return err
}

func (w *worker) stop() {
	if w.process != nil {
		w.process.stop()
	}
	w.process, w.loaded, w.runs = nil, false, 0
}

// memoryFor takes a limit of 0 for none.
func (w *worker) memoryFor(limit int64) int64 {
	if limit == 0 {
		return 0
	}
	return limit + w.Room
}
