// Package report says what the tester found: in a terminal, as JSON or CSV, on a page, or on the site.
package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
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

// A writer draws a summary, with the pictures and quotations that go with it.
type writer struct {
	pen
	*tester.Report
	says  summary
	notes Notes
}

func newWriter(r *tester.Report, notes Notes, m medium) writer {
	return writer{pen: pen{flowing: m != terminal}, Report: r, says: summarize(r, m, true), notes: notes}
}

// Text returns the report for a person.
func Text(r *tester.Report, notes Notes, colour bool) string {
	w := newWriter(r, notes, terminal)
	w.colour = colour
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
	return append(lines, repeatLine(w.Problem, w.notes.Repeat))
}

// repeatLine gives the command only if the problem's generators make the same inputs for the same seed.
func repeatLine(pz *problem.Problem, command string) string {
	if pz.Varies != "" {
		return "This run cannot be repeated: " + picture.Escape(pz.Varies) + " gives different inputs for the same seed."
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

func (w writer) verdict() block {
	if w.Verdict == site.Accepted {
		return joined(w.say(picture.Good, "%s", w.says.verdict), w.say(picture.Plain, "%s", w.says.verdictDetail))
	}
	return slices.Concat(w.say(picture.Bad, "%s", w.says.verdict), w.say(picture.Plain, "%s", w.says.verdictDetail))
}

// cause names the mistakes, and says whatever else is known about the failure.
func (w writer) cause(full bool) (lines block) {
	s := w.says
	for _, m := range s.mistakes {
		lines = append(lines, w.say(picture.Bold, "%s [%s]", m.text, m.id)...)
	}
	lines = slices.Concat(lines, w.say(picture.Plain, "%s", strings.Join(s.notes, " ")),
		w.sayAt(picture.Plain, s.inside.line, s.inside.text), w.say(picture.Plain, "%s", s.noCause))
	if full {
		lines = append(lines, w.say(picture.Faint, "%s", s.agreement)...)
	}
	return lines
}

func (w writer) remarks() block {
	return w.say(picture.Faint, "%s", strings.TrimSpace(w.says.search+" "+strings.Join(w.says.remarks, " ")))
}

func (w writer) next() block {
	if w.says.next == "" {
		return nil
	}
	return w.say(picture.Bold, "Next: %s", w.says.next)
}

// conclusion is the verdict, the cause, the line and the fix, in as much detail as fits the screen.
func (w writer) conclusion() block {
	var versions []block
	for _, d := range []detail{{2, 3, true}, {1, 2, true}, {1, 1, true}, {1, 1, false}, {0, 1, false}} {
		versions = append(versions, joined(w.breaches(), slices.Concat(w.verdict(), w.cause(d.full)), w.lines(d),
			w.fix(d.diffContext), w.remarks(), w.next()))
	}
	// A long diff is of no use unless it is whole, so it goes first.
	last := joined(w.fix(1), w.breaches(), slices.Concat(w.verdict(), w.cause(false)), w.lines(detail{1, 1, false}),
		w.remarks(), w.next())
	return fitting(screenHeight, append(versions, last)...)
}

// A detail is how many lines surround a quoted line and a change, and whether asides are kept.
type detail struct {
	quoteContext, diffContext int
	full                      bool
}
