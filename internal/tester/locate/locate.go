// Package locate looks into a program that fails, for the lines that can be seen
// to be at fault. It knows no problem, and says nothing that it has no evidence for.
package locate

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// Clues are the evidence collected about a failure.
type Clues struct {
	lang.Evidence
	Cause   string // a sentence on a crash or a time-out, which gives no line away
	Watched Watched
	MayEnd  bool // the fault is a loop that was stopped, and it may be slow rather than endless
	Slow    bool // it needs another method, not an edit
}

// TinyInput is an input size, in bytes, at which even a slow algorithm should finish.
const TinyInput = 2000

// Failure asks the language's tools, reads any crash, and finds where a run that was stopped had got to.
func Failure(ctx context.Context, s Subject, failure judge.Run) (clues Clues, err error) {
	clues.Evidence, err = Check(ctx, s, failure)
	clues.Doubts = append(clues.Doubts, repeatsIn(s.Program.Parsed())...)
	switch {
	case err != nil || clues.Faults != nil:
	case !mayProbe(s, failure) || !failure.Verdict.OverLimit():
		clues.readCrash(s, failure.Result)
	default:
		err = clues.findStop(ctx, s, failure)
	}
	return clues, err
}

// Glance is a quick [Failure], whose lines may be wrong. For a time-out it only checks where the program is
// after a second: by then most programs are in the loop that they are stuck in.
func Glance(ctx context.Context, s Subject, failure judge.Run) (clues Clues, err error) {
	if failure.Verdict.OverLimit() {
		s.Limits.Time = min(s.Limits.Time, time.Second)
	}
	if failure.Verdict != site.TimeLimit || !mayProbe(s, failure) {
		return Failure(ctx, s, failure)
	}
	err = clues.findStop(ctx, s, failure)
	return clues, err
}

func mayProbe(s Subject, failure judge.Run) bool {
	return !s.AsWritten && !failure.WroteTooMuch && !failure.TooManyProcesses
}

func (clues *Clues) findStop(ctx context.Context, s Subject, failure judge.Run) error {
	if err := clues.findLoop(ctx, s, failure); err != nil || clues.Faults != nil || clues.Slow {
		return err
	}
	return clues.findRecursion(ctx, s, failure)
}

func (clues *Clues) readCrash(s Subject, r host.Result) {
	crash := s.Program.ReadCrash(r)
	clues.Faults = crash.Blame()
	if crash.Message != "" && clues.Faults == nil {
		clues.Cause = fmt.Sprintf("The program stops with %s.", crash.Message)
	}
}

// findRecursion runs a program on a small stack. On a judge's large one, calls
// that never end pass a limit before they overflow it.
func (clues *Clues) findRecursion(ctx context.Context, s Subject, failure judge.Run) (err error) {
	// Deep calls may be right for a large input, and have nothing to do with the failure.
	mayBeRight := len(failure.Case.Input()) > TinyInput && failure.Verdict != site.MemoryLimit
	probes := s.Program.Language.Probes
	switch {
	case mayBeRight:
		return nil
	case probes.Recursion != nil:
		clues.Faults, err = probes.Recursion(ctx, s.forProbes(), failure.Case)
		return err
	case probes.SmallStack == nil:
		return nil
	}
	shallow, err := probes.SmallStack(ctx, s.Program)
	if shallow == nil {
		return lang.UnlessRefused(err)
	}
	result, err := lang.RunCase(ctx, shallow, failure.Case, s.Limits)
	if err == nil && !result.TimedOut && !result.Flooded {
		clues.readCrash(s, result)
	}
	return err
}

// Accepted looks for undefined behaviour in a program that passed.
func Accepted(ctx context.Context, s Subject) (warnings []site.Warning, remarks []string, err error) {
	if s.Program.Language.Probes.Undefined == nil {
		return nil, nil, nil // It saves making the sample.
	}
	_, known, err := Undefined(ctx, s, s.Suite.Sample())
	if faults := known.Faults; len(faults) > 0 && err == nil {
		text := faults[0].Why
		if len(faults) > 1 {
			text += fmt.Sprintf(" Line %d: %s", faults[1].Line, faults[1].Why)
		}
		text += " The answers were right, but " + s.Program.Language.Name +
			" does not guarantee that they will always be right."
		warnings = []site.Warning{{ID: site.UndefinedBehaviour, Text: text, Line: faults[0].Line}}
	}
	return warnings, known.Remarks, err
}

// Suspects returns the places that the clues point to, the likeliest first.
func (clues *Clues) Suspects() []source.Line {
	if stage := clues.Watched.Finding; stage != nil {
		return append(slices.Clone(stage.Lines), source.Line{Line: stage.From})
	}
	return clues.Faults
}
