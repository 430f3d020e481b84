package repair

import (
	"context"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file decides whether the cases of a user's own problem can show that an edit is a fix.
// Among thousands of edits, some pass a few cases by luck.

// Either of these is enough. On 553 Codeflaws defects, the first edit to pass every given case was false for 98 of 347.
// It was false for none of the 32 that had failed with five different answers, and for 3 of 43 with four.
// It was false for none of the 28 that had failed seven cases, and for 1 of 35 with six.
//
// Many passing cases are not enough: with eight different answers and no rival edit on another line, 4 of 42 were
// false.
const (
	EnoughAnswers  = 5
	EnoughFailures = 7
)

// A record is how the unchanged program does on a problem's cases.
type record struct {
	failures, passes int
	answers          map[string]bool // of the cases that it fails
}

func (r record) isEnough() bool {
	return r.failures >= EnoughFailures || len(r.answers) >= EnoughAnswers
}

// record runs the program on the suite and then on fresh cases, until it has failed enough of them.
func (r Request) record(ctx context.Context) (record, error) {
	warm, stop := r.Program.Warm()
	defer stop()
	runner := &judge.Runner{Program: r.Program, Limits: r.Limits, Warm: warm}
	seen := record{answers: map[string]bool{}}
	count := func(cases iter.Seq[problem.Case]) error {
		for run, err := range runner.Each(ctx, cases, judge.TrustPasses) {
			if err != nil || seen.isEnough() {
				return err
			}
			if run.Verdict == site.Accepted {
				seen.passes++
			} else {
				seen.failures++
				seen.answers[run.Expected] = true
			}
		}
		return nil
	}
	if err := count(slices.Values(r.Suite.ByWeight())); err != nil || seen.isEnough() {
		return seen, err
	}
	fresh, err := r.Suite.FreshTests(ctx)
	if err != nil {
		return seen, err
	}
	err = count(func(yield func(problem.Case) bool) {
		for i := 0; i < fresh.Count && yield(fresh.At(i).Case); {
			i++
		}
	})
	return seen, err
}

// supports reports whether an edit that passes every case may be called a fix.
// With few failures, the edit must change only how the answer is printed, and not its value.
func (r record) supports(f *source.File, e edit.Edit) bool {
	switch {
	case r.isEnough():
		return true
	case e.Rule.RemovesOutput:
		return r.passes == 0 // Output that only some inputs bring may be part of the logic.
	}
	return respells(f, e)
}

// respells reports whether an edit changes only the case, the spacing or a letter or two of a text that is printed.
func respells(f *source.File, e edit.Edit) bool {
	change := e.Changes[0]
	old := f.Text[change.Start:change.End]
	isText := func(literal string) bool { return strings.HasSuffix(literal, `"`) || strings.HasSuffix(literal, "'") }
	if len(e.Changes) > 1 || !isText(old) || !isText(change.Text) {
		return false
	}
	isToken := slices.ContainsFunc(f.Tokens, func(t source.Token) bool {
		return t.Start == change.Start && t.End == change.End
	})
	if !isToken || !f.Prints(e.At) {
		return false
	}
	before, after := letters(old), letters(change.Text)
	isOtherAnswer := func(t source.Token) bool { return letters(t.Text) == after }
	return before == after || isTypo(before, after) && !slices.ContainsFunc(f.Tokens, isOtherAnswer)
}

// isTypo allows no change at a word's start, which may turn "possible" into "impossible".
func isTypo(word, right string) bool {
	const mostLetters, shortestWord = 2, 5
	typo := source.Difference(word, right)
	removed := word[typo.Start:typo.End]
	return len(word) >= shortestWord && typo.Start > 1 && max(len(removed), len(typo.Text)) <= mostLetters &&
		!strings.ContainsAny(removed+typo.Text, "0123456789%")
}

var spacing = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\\[nt]|[\s"']`) })

// letters returns a literal in lower case, without its quotes and spacing.
func letters(literal string) string { return spacing().ReplaceAllString(strings.ToLower(literal), "") }

// Evidence is the cases that a fix passes.
type Evidence struct {
	Cases, Fresh int  // of the suite, and others
	OnlyPrinting bool // the cases are few, but the fix changes only how the answer is printed
}

// evidence is nil for one of tumble's own problems, whose suites are always large.
func (r Request) evidence(ctx context.Context, seen record) *Evidence {
	if r.Suite.Generator != nil {
		return nil
	}
	fresh, _ := r.Suite.FreshTests(ctx) // They have been made.
	return &Evidence{Cases: r.Suite.Cases, Fresh: fresh.Count, OnlyPrinting: !seen.isEnough()}
}
