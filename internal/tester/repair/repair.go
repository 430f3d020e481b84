// Package repair searches for the small edit that makes a wrong program right.
// It knows a problem only by its cases.
package repair

import (
	"context"
	"log/slog"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/locate"
)

// A Request asks for a fix.
type Request struct {
	locate.Subject
	Dialect *edit.Dialect
	Failure judge.Run
	Clues   locate.Clues
	Stages  []problem.RuleStage // of the mistakes that have been named

	ExtraOutput bool // the program has been seen to print more than its answers

	Exact     bool          // a fix must not make the output untidy
	Budget    time.Duration // for the search; a fix that it finds is verified even after that
	MostEdits int           // after which no new wave of edits starts, or 0

	Progress func(status string, line int) // with the likeliest line so far, or 0
}

// A Result is the lines in their final order, and any fix.
type Result struct {
	Lines    []source.Line
	Fix      *Fix
	Evidence *Evidence      // for a fix, if the problem is the user's own
	Partial  *Partial       // only if there is no fix
	Stage    *probe.Finding // of the clues, unless a fix has shown it to be beside the point
	Remarks  []string       // on what could not be done

	// These are for a search that found no fix.
	Edits     int  // that were tried
	TooFew    int  // the cases that fail, if those are too few to show that an edit is a fix; or 0
	OutOfTime bool // the clock stopped it, with likely edits left
}

// maxTokens is several times the longest solution that anyone writes by hand.
const maxTokens = 6000

// Search looks for a fix. With an error, it returns what it had found by then.
func Search(ctx context.Context, r Request) (Result, error) {
	stage := r.Clues.Watched.Finding
	var written []source.Line
	if stage != nil {
		written = stage.Lines
	}
	result := Result{Lines: source.Best(r.Clues.Faults, written, r.Clues.Doubts), Stage: stage}
	switch {
	case r.Clues.Slow:
		return Result{Lines: r.Clues.Faults}, nil
	case r.AsWritten:
		return result, nil
	case len(r.Program.Parsed().Tokens) > maxTokens:
		result.Remarks = []string{"tumble did not look for a fix, because the program is too long."}
		return result, nil
	}
	seen := record{failures: EnoughFailures} // tumble can make any number of its own problems' cases.
	if r.Suite.Generator == nil {
		r.Progress("counting the failures", firstLine(r.Clues.Suspects()))
		var err error
		if seen, err = r.record(ctx); err != nil {
			return result, err
		}
		slog.Debug("repair: evidence", "failures", seen.failures, "enough", seen.isEnough())
	}
	runners, err := r.runners(ctx)
	if err != nil {
		return result, err
	}
	s := &search{
		file: r.Program.Parsed(), dialect: r.Dialect, rules: r.rules(), exit: r.Program.Language.Probes.Exit,
		suite: r.Suite, failure: r.Failure.Case, runners: runners, bias: r.bias(), stage: stage,
		mostEdits: r.MostEdits,
		mayTry:    func(e edit.Edit) bool { return seen.supports(r.Program.Parsed(), e) },
		verify:    verifier{r, runners[0]}.verify,
		fixesStage: func(ctx context.Context, text string) (bool, error) {
			after, err := r.watch(ctx, text)
			return r.fixesStage(after), err
		},
		progress: func(status string) { r.Progress(status, firstLine(r.Clues.Suspects())) },
	}
	fixed, err := s.find(ctx, r.Budget)
	var partial *Partial
	var partlyFixed []source.Line
	if fixed == nil && err == nil {
		partial, err = r.partial(ctx, s)
	}
	if partial != nil {
		// On a busy machine, a batch may have stopped a whole fix for its time.
		if fixed, err = s.verifyBest(ctx, []mutant{partial.edits}); fixed == nil && err == nil {
			result.Partial = partial
			partlyFixed, _ = changedLines(s.file, partial.edits)
		}
	}
	if fixed != nil {
		if stage != nil && !slices.ContainsFunc(fixed, func(e edit.Edit) bool { return stage.Concerns(e.At) }) {
			stage = nil
		}
		return Result{Lines: r.linesOf(fixed, s.alternatives()), Fix: newFix(r.Program, s.text(fixed)),
			Evidence: r.evidence(ctx, seen), Stage: stage}, err
	}
	var helpful []source.Line
	if r.Suite.Generator != nil { // On a user's few cases, most such edits are luck.
		helpful = s.helpfulEdits()
	}
	result.Lines = source.Best(partlyFixed, r.Clues.Faults, helpful, written, s.tellingStretch(), r.Clues.Doubts)
	if !seen.isEnough() {
		result.TooFew = max(1, seen.failures) // A flaky program may have passed this time.
	} else if err == nil {
		result.Edits, result.OutOfTime = s.tried, s.outOfTime
	}
	return result, err
}

// rules returns those for any program, those of the problem's family, and those that the finding has made.
func (r Request) rules() []edit.Rule {
	all := rules.All()
	if r.Expert != nil {
		all = append(all, r.Expert.Rules()...)
	}
	if stage := r.Clues.Watched.Finding; stage != nil {
		all = append(all, stage.Rules...)
	}
	return all
}

// runners returns those that the search can use, the fastest first.
func (r Request) runners(ctx context.Context) ([]runner, error) {
	runners := []runner{{lang.Plain{Recipe: r.Program.Recipe}, r.Limits.Memory}}
	fast, err := r.Program.Batch(ctx, r.Clues.Unsafe)
	if fast != nil {
		runners = slices.Insert(runners, 0, runner{fast, r.Limits.Memory})
	}
	return runners, err
}

// linesOf returns the lines to show beside a fix.
func (r Request) linesOf(fixed mutant, alternatives []source.Line) []source.Line {
	changed, rest := changedLines(r.Program.Parsed(), fixed)
	if r.ExtraOutput || r.Suite.Generator == nil {
		alternatives = nil // Any edit that keeps the output from being reached would pass too, as would many on few cases.
	}
	seen := slices.Concat(r.Clues.Faults, r.Clues.Doubts)
	for i, line := range changed {
		if at := slices.IndexFunc(seen, func(other source.Line) bool { return other.Line == line.Line }); at >= 0 {
			changed[i] = seen[at]
		}
	}
	// The fix's lines come first, but leave room for a fault's line. An endless loop tells the user more than its fix
	// does.
	first := min(len(changed), source.MaxLines-min(1, len(r.Clues.Faults)))
	if r.Failure.Verdict.OverLimit() && !r.Clues.Unsafe {
		first = 0
	}
	return source.Best(changed[:first], r.Clues.Faults, changed, alternatives, rest)
}

func firstLine(lines []source.Line) int {
	if len(lines) == 0 {
		return 0
	}
	return lines[0].Line
}
