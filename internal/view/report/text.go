// Package report puts a trial into words, or into JSON.
package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/repair"
	"github.com/tumble/tumble/internal/view/picture"
)

// A report ends with what matters most, since that is what stays on the screen.
const (
	maxHeight    = 60
	screenHeight = 24
)

// Notes are what a report says besides the findings.
type Notes struct {
	Program string // the path as given, or the command
	Seed    uint64
	Repeat  string   // the command that repeats the run
	Saved   []string // files
	Change  string   // since the program was last saved
}

// A writer puts one trial into words.
type writer struct {
	pen
	*tester.Report
	problem *problem.Problem
	notes   Notes
}

// Text returns the report for a person.
func Text(r *tester.Report, pz *problem.Problem, notes Notes, colour bool) string {
	w := writer{pen{colour: colour}, r, pz, notes}
	var lines block
	switch {
	case r.Verdict == site.CompileError:
		const mostMessages = 20
		lines = joined(quoted(r.Compiler, mostMessages, false), w.verdict(), w.say(picture.Bold, "%s", r.Hint), w.remarks())
	case r.Failure == nil && len(r.Breaches) > 0:
		lines = joined(w.warnings(), w.remarks(), w.filesAndCommand(), w.breaches())
	case r.Failure == nil:
		lines = joined(w.verdict(), w.warnings(), w.remarks(), w.filesAndCommand())
	default:
		end := joined(w.warnings(), w.filesAndCommand(), w.conclusion())
		lines = joined(w.counterexample(maxHeight-len(end)-1), end)
	}
	return strings.Join(joined(lines, w.say(picture.Accent, "%s", notes.Change)), "\n") + "\n"
}

// filesAndCommand gives the files that were written, and the command for another run.
func (w writer) filesAndCommand() block {
	var lines block
	for _, name := range w.notes.Saved {
		lines = append(lines, "Saved "+picture.Escape(name))
	}
	return append(lines, repeatLine(w.problem, w.notes.Repeat))
}

// repeatLine promises no more than the problem's generators can keep.
func repeatLine(pz *problem.Problem, command string) string {
	if pz.Varies != "" {
		return "This run cannot be repeated: " + picture.Escape(pz.Varies) + " gives other inputs for the same seed."
	}
	return "To repeat this run: " + command
}

func (w writer) warnings() block {
	var lines block
	for _, warning := range w.Warnings {
		lines = append(lines, w.warning(warning)...)
		if warning.Line != 0 {
			lines = append(lines, w.excerpt(warning.Line, 0)...)
		}
	}
	return lines
}

func (w writer) warning(warning site.Warning) block {
	if w.flowing && warning.Line != 0 {
		return w.say(picture.Bold, "Warning, line %d: %s [%s]", warning.Line, warning.Text, warning.ID)
	}
	return w.sayAt(picture.Bold, warning.Line, fmt.Sprintf("Warning: %s [%s]", warning.Text, warning.ID))
}

func (w writer) remarks() block {
	return w.say(picture.Faint, "%s", strings.Join(remarks(w.Report), " "))
}

// remarks start with what became of a search that found no fix.
func remarks(r *tester.Report) []string {
	tried := words.Grouped(int64(r.Edits))
	switch {
	case r.TooFew > 0:
		return append([]string{fmt.Sprintf("The program fails only %s. That is too few to tell a fix from a lucky edit. "+
			"For a fix, add cases that it fails, until there are %d or they have %d different answers; "+
			"--generator and --reference can make them.",
			words.Count(r.TooFew, "case"), repair.EnoughFailures, repair.EnoughAnswers)}, r.Remarks...)
	case r.OutOfTime && r.Edits == 0:
		return append([]string{"The time for the search ran out before it had tried any edit. " + moreTime}, r.Remarks...)
	case r.OutOfTime:
		return append([]string{"The time for the search ran out after " + tried + " small edits. " + moreTime}, r.Remarks...)
	case r.Edits > 0 && r.Partial == nil:
		return append([]string{"No fix was found among " + tried + " small edits."}, r.Remarks...)
	}
	return r.Remarks
}

const moreTime = "With a longer --search-time, the command may find a fix."

// conclusion is the verdict, the cause, the line and the fix, in as much detail as fits the screen.
func (w writer) conclusion() block {
	var versions []block
	for _, d := range []detail{{2, 3, true}, {1, 2, true}, {1, 1, true}, {1, 1, false}, {0, 1, false}} {
		versions = append(versions, joined(w.breaches(), slices.Concat(w.verdict(), w.cause(d.full)), w.lines(d), w.fix(d.diffContext), w.remarks(), w.next()))
	}
	// A long diff is of no use unless it is whole, so it goes first.
	last := joined(w.fix(1), w.breaches(), slices.Concat(w.verdict(), w.cause(false)), w.lines(detail{1, 1, false}), w.remarks(), w.next())
	return fitting(screenHeight, append(versions, last)...)
}

// A detail is how many lines surround a quoted line and a change, and whether asides are kept.
type detail struct {
	quoteContext, diffContext int
	full                      bool
}
