package host

import (
	"context"
	"runtime"
	"time"
)

// A Program can be run any number of times, also at once.
type Program interface {
	// Run's error means that the program could not be run, or that ctx ended.
	Run(ctx context.Context, input string, limits Limits) (Result, error)
}

// Limits bound one run.
type Limits struct {
	Time   time.Duration
	Memory int64 // in bytes, or 0 for any amount
	Output int   // in bytes
}

// Tick returns how much a time may be over its true value. Windows counts a processor's time in steps of 15.6 ms.
func Tick() time.Duration {
	if runtime.GOOS == "windows" {
		return 16 * time.Millisecond
	}
	return 0
}

// The caps on any run but a command's. No honest solution comes near them.
const (
	MaxFiles     = 64 << 20 // bytes
	MaxProcesses = 64       // at once
)

// A Batch runs many mutants of one program for a small part of the cost of building and
// starting each. A mutant does not run there quite as it would alone, so its results are guesses.
type Batch interface {
	// Try hands over the mutants in turn, each as a program that lasts until try returns.
	// It may leave out those that do not build. They cost least if they differ little from the base.
	// It may be called concurrently, and keeps about one processor busy.
	Try(ctx context.Context, base string, mutants []string, try func(mutant int, p Program) error) error

	// Size is how many mutants are worth the fixed cost of a call.
	Size() int

	// Stop ends the processes that it keeps.
	Stop()
}

// A Func is a [Program] that calls itself.
type Func func(ctx context.Context, input string, limits Limits) (Result, error)

// Run implements [Program].
func (f Func) Run(ctx context.Context, input string, limits Limits) (Result, error) {
	return f(ctx, input, limits)
}

// WithStartUp returns a program whose time limit leaves out the start of its process, as a worker's does.
func WithStartUp(p Program) Program {
	const startUp = 500 * time.Millisecond
	return Func(func(ctx context.Context, input string, limits Limits) (Result, error) {
		limits.Time += startUp
		return p.Run(ctx, input, limits)
	})
}
