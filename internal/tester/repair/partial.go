package repair

import (
	"context"
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/tester/locate"
)

// A Partial is a change that fixes one fault of several.
type Partial struct {
	*Fix
	Fixes string         // a sentence
	Next  *probe.Finding // in the changed program, or nil

	edits mutant
}

// partial returns the best edit that can be seen to end one whole fault. To
// fix many cases is not enough for that: among thousands of edits, some do so by accident.
func (r Request) partial(ctx context.Context, s *search) (*Partial, error) {
	const mostWatched = 4
	if len(s.bases) == 0 {
		return nil, nil
	}
	watched := 0
	for _, b := range s.singleBases() {
		fixes := r.plainlyFixes(s, b)
		inStage := s.stage != nil && s.stage.Concerns(b.mutant[0].At)
		if fixes == "" && (!inStage || watched >= mostWatched) {
			continue
		}
		watched++
		text := s.text(b.mutant)
		after, err := r.watch(ctx, text)
		if err != nil {
			return nil, err
		}
		if fixes == "" && r.fixesStage(after) {
			fixes = fmt.Sprintf("tumble traced %d test cases with this change, and saw no bug in the %s.", after.Cases,
				s.stage.Stage.Noun())
		}
		if fixes != "" {
			return &Partial{newFix(r.Program, text), fixes, after.Finding, b.mutant}, nil
		}
	}
	return nil, nil
}

func (r Request) watch(ctx context.Context, text string) (locate.Watched, error) {
	return locate.Watch(ctx, r.Subject, source.Parse(r.Program.Language.Syntax, text), r.Failure.Case,
		locate.Known{Stages: r.Stages})
}

// fixesStage reports whether an edited program's data gets through the stage that went wrong.
func (r Request) fixesStage(after locate.Watched) bool {
	before := r.Clues.Watched
	stage := before.Finding.Stage
	return after.Wrong[stage] == 0 && after.Followed > before.Followed && after.Cases >= before.Cases &&
		before.Wrong[stage] > 1
}

// plainlyFixes says what an edit has fixed, if the runs alone show it: extra output, or a crash on every input.
func (r Request) plainlyFixes(s *search, b *base) string {
	e, tests := b.mutant[0], s.tests[:len(b.scores)]
	change := source.Difference(s.file.Text, s.text(b.mutant))
	removes := change.End-change.Start > len(change.Text)+2
	alwaysCrashed := !slices.ContainsFunc(tests, func(t test) bool { return !t.crashes && !t.promoted })
	atFault := slices.ContainsFunc(r.Clues.Faults, func(fault source.Line) bool {
		return fault.Line == s.lineOf(b.mutant)
	})
	// A rule that takes out a print costs no more than this.
	const commonBug = 3
	mayPrint := s.file.Mentions(e.At.Span, s.file.Syntax.Printing...) || s.file.Reads(e.At) // A read may have a prompt.
	switch {
	case b.fixed == 0:
		return ""
	case r.ExtraOutput && removes && mayPrint && e.Rule.Cost <= commonBug:
		return "The change removes output that is not part of the answer."
	case r.Suite.Generator != nil && alwaysCrashed && b.crashes == 0 && atFault && !removes:
		return "The change fixes the crash that happened on every input."
	}
	return ""
}
