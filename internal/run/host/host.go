// Package host says what it is to run something within limits. It runs nothing
// itself: a [Host] does, and all else in tumble test is built on that.
package host

import (
	"context"
	"io"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/run/confine"
)

// A Host runs jobs, also at once.
type Host interface {
	// Run's error means that the job could not be run, or that ctx ended.
	Run(ctx context.Context, job Job) (Result, error)

	// MaxStack returns the largest stack that a job can have.
	MaxStack() int64
}

// A Job is one run of a program.
type Job struct {
	Args  []string // Args[0] is a path
	Dir   string
	Env   []string // all of it, or nil for this process's own
	Stdin *os.File // or nil

	// Stdout, unless it is nil, gets standard output as it comes and without limit.
	Stdout io.Writer

	Time      time.Duration // as [Result.Time] counts it
	Memory    int64         // resident bytes of all its processes, or 0 for any amount
	Stack     int64         // bytes up to the host's most, or 0 for the usual; on Windows the executable decides
	MaxOutput int           // bytes of standard output
	MaxErrors int           // bytes kept of the start of standard error, or 0 for a few thousand

	Caps   Caps
	Policy *confine.Policy // or nil for the user's own rights
}

// Caps keep a job from filling the machine. The zero Caps are none.
type Caps struct {
	Folder    string // the job's own
	Files     int64  // bytes in that folder, or in any one file
	Processes int
}

// A StartError says why a host would not start a program.
type StartError struct{ Reason string }

func (e *StartError) Error() string { return e.Reason }

// A Result is what a run did.
type Result struct {
	Stdout             string
	ErrStart, ErrFinal string // both ends of standard error

	Status int    // unless there is a Signal
	Signal string // or what stands for one, on Windows

	// Time counts against the limit. It leaves out any wait for a processor.
	Time, CPU time.Duration
	Memory    int64 // the peak of all its processes in bytes, or 0 if it was not measured

	MayHaveRead bool // it read some of its input, or has code that can do so unseen

	TimedOut bool
	Flooded  bool // the output passed its limit, or the files theirs
	Starved  bool // it waited for a processor longer than it ran, and long enough to matter

	WroteTooMuch, TooManyProcesses bool // for its caps
}

// Crashed reports whether the program ended in any way but with status 0.
func (r Result) Crashed() bool { return r.Status != 0 || r.Signal != "" || r.TooManyProcesses }

// refusals are how systems and runtimes say that something was not allowed.
var refusals = []string{"Permission denied", "permission denied", "Operation not permitted", "operation not permitted",
	"PermissionError", "PermissionDenied", "AccessDenied", "Access is denied", "EACCES", "EPERM"}

// MentionsRefusal reports whether a message says that the system did not allow something.
func MentionsRefusal(message string) bool {
	return slices.ContainsFunc(refusals, func(refusal string) bool { return strings.Contains(message, refusal) })
}
