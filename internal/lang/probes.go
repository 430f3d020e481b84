package lang

import (
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// Probes are a language's ways to look into a program that fails. Each is optional.
type Probes struct {
	// Exit is the statement that ends a program at once, with %d for its status. A batch needs it.
	Exit string

	Counter Counter
	Watch   Watch // needs a batch

	// SmallStack returns a program that has room for about ten thousand calls, or nil.
	SmallStack func(ctx context.Context, p *Program) (*Program, error)

	// Recursion replaces SmallStack where a crash leaves no trace. It returns the call that never ends, or nil.
	Recursion func(ctx context.Context, s Subject, c Case) ([]source.Line, error)

	// Check asks the language's own tools about a failure.
	Check func(ctx context.Context, s Subject, failure Failure) (Evidence, error)

	// Undefined returns the index of the first of some cases that brings out undefined behaviour, or -1.
	Undefined func(ctx context.Context, s Subject, cases []Case) (int, Evidence, error)
}

// A Counter is code that counts the turns of up to 1000 loops, in tumble_enter(i) and tumble_turn(i).
// Each time that a loop's total doubles, it writes "\nloop I TOTAL TURNS\n" to standard error, with
// the turns since the loop was entered. It needs no clock, and survives being killed.
type Counter struct {
	Before, After string // the program's text
	Prefix        string // of each call
}

// A Watch is code that tells of a program's variables, of which it has room for 200. Each time that one has
// changed, it prints a line end, [WatchMark], and a line "AT ID OBJECT VALUE". The object is any word that is
// the same for two names of one thing. Lists are in square brackets, and a record is as in JSON.
type Watch struct {
	Before, After string // the program's text

	// See returns the statement that looks at a variable by a name, or "" if it cannot.
	See func(f *source.File, v *source.Variable, name string, at, id int) string

	// Turn is the statement that prints such a line with only AT, for which it has %d.
	Turn string
}

// WatchMark is a byte that no answer has.
const WatchMark = "\x01"

// WithFlag returns a [Probes.SmallStack] that gives the runtime a flag.
func WithFlag(flag string) func(context.Context, *Program) (*Program, error) {
	return func(_ context.Context, p *Program) (*Program, error) { return p.With(nil, flag), nil }
}

// Evidence is what a language's tools say about a failure.
type Evidence struct {
	Faults []source.Line // seen to go wrong in a run
	Doubts []source.Line // that a compiler warns of, or might

	Unsafe  bool // the faults are undefined behaviour, so a fix must be rid of them
	Refused bool // the fault is a file that the system would not open

	Remarks []string // on what could not be done
}

// A Case is an input and its answer.
type Case interface {
	Input() string
	Output() string
}

// A Failure is a run that a judge did not accept.
type Failure struct {
	Case    Case
	Verdict site.Verdict
	host.Result
}

// A Subject is what a probe looks into.
type Subject struct {
	*Program
	Limits host.Limits

	// Samples returns a few cases of the problem, small and large.
	Samples func() []Case
}

// Roomy returns limits for a build whose checks cost time and memory.
func Roomy(limits host.Limits) host.Limits {
	return host.Limits{Time: 2 * limits.Time, Memory: 4*limits.Memory + 512*Megabyte}
}

// RunCase runs a program, with room for any output that is not a flood.
func RunCase(ctx context.Context, p host.Program, c Case, limits host.Limits) (host.Result, error) {
	limits.Output = Megabyte + 4*len(c.Output())
	return p.Run(ctx, c.Input(), limits)
}

// UnlessRefused drops a [CompileError]. For a text of tumble's making, that only
// means that this way of looking gives nothing.
func UnlessRefused(err error) error {
	if _, refused := errors.AsType[*CompileError](err); refused {
		return nil
	}
	return err
}

// WarningsOf returns those of a build that mention one of some phrases.
func (p *Program) WarningsOf(phrases ...string) (lines []source.Line) {
	warning := regexp.MustCompile(`(?m)` + regexp.QuoteMeta(filepath.Base(p.File)) +
		`:(\d+):(?:\d+:)? warning: (?:\[\w+\] )?(.*?)(?: \[-W.*)?\r?$`)
	for _, match := range warning.FindAllStringSubmatch(p.Messages, -1) {
		if line, err := strconv.Atoi(match[1]); err == nil && ContainsAny(match[2], phrases...) {
			lines = append(lines, source.Blame(line, "The compiler warns: %s.", strings.TrimRight(match[2], ".")))
		}
	}
	return lines
}
