package report

import (
	"cmp"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/internal/view/replay"
)

// FailurePage writes the replay of a report's failure, with all that was found.
// The names are those of the program and of the failure's input.
func FailurePage(out io.Writer, r *tester.Report, program, input string) error {
	return newWriter(r, Notes{Program: program}, page).failurePage(out, program+" on "+input, nil)
}

// StudentPage writes a page to hand back, for a row that was not accepted. It draws on that row alone.
func StudentPage(out io.Writer, row Row, pz *problem.Problem) error {
	if row.Err != nil {
		verdict := picture.Escape(fmt.Sprintf("%s was not judged: %v.", cmp.Or(row.Within, "The hand-in"), row.Err))
		return replay.FindingsPage(out, pz.Name+": "+row.Student, &replay.Comparison{Verdict: verdict})
	}
	w := newWriter(row.Report, Notes{Program: row.Within}, page)
	title := row.Student + ", " + row.Within
	more := w.say(picture.Plain, "It passes %d of %s. %s", w.Score(), words.Count(row.Total, "case"), row.helpersNote())
	if w.Failure != nil {
		return w.failurePage(out, title, more)
	}
	says, sections := w.breaches(), w.nextSection()
	if w.Verdict == site.CompileError {
		says, sections = w.verdict(), append(w.compilerSection(), sections...)
	}
	return replay.FindingsPage(out, pz.Name+": "+title, &replay.Comparison{
		Verdict: says[0], Says: slices.Concat(says[1:], more), Sections: sections,
	})
}

func (w writer) failurePage(out io.Writer, title string, more block) error {
	says := slices.Concat(w.breaches(), w.verdict(), w.cause(false))
	if w.Problem.Replay != nil { // Otherwise the input has a section.
		says = append(says, w.say(picture.Plain, "%s", strings.TrimSpace(w.says.input+". "+w.says.inputNote))...)
	}
	says = slices.Concat(says, more, w.say(picture.Plain, "%s", w.says.search))
	findings := replay.Comparison{Verdict: says[0], Says: says[1:], Divergence: w.modelDivergence()}
	findings.Sections = slices.Concat(
		w.whereSection(findings.Divergence), w.lineSections(), w.fixSection(), w.nextSection(), w.errorSection(),
		w.warningSection())

	f, pz := w.Failure, w.Problem
	if pz.Replay == nil {
		findings.Sections = append(w.caseSections(), findings.Sections...)
		return replay.FindingsPage(out, pz.Name+": "+title, &findings)
	}
	text := f.Case.Input()
	input := func() io.Reader { return strings.NewReader(text) }
	c := Comparison{w.difference(), pz, input, f.Stdout, problem.Everything, false}
	return c.page(out, replay.Title{Name: title}, findings)
}

func (w writer) compilerSection() []replay.Section {
	const mostMessages = 40
	return []replay.Section{{
		Title: "The compiler's messages", Listings: []replay.Listing{{Lines: quoted(w.Compiler, mostMessages, false)}},
	}}
}

// caseSections show the input and output in place of a replay, for a problem whose rules tumble does not know.
func (w writer) caseSections() []replay.Section {
	const mostLines, widest = 200, 2000
	f := w.Failure
	listing := func(caption, text string) replay.Listing {
		lines := linesOf(text)
		if len(lines) > mostLines {
			lines = append(lines[:mostLines], "...")
		}
		for i, line := range lines {
			lines[i] = shortened(line, widest)
		}
		return replay.Listing{Caption: caption, Lines: lines}
	}
	output := replay.Section{
		Title: "Output", Listings: []replay.Listing{listing("expected", f.Expected), listing("your program", f.Stdout)},
	}
	d := w.difference()
	if d.shown && f.Objection == nil && w.Verdict == site.WrongAnswer {
		output.Says = []string{d.sentence()}
	}
	sections := []replay.Section{{
		Title: picture.Escape(w.says.input), Says: w.say(picture.Plain, "%s", w.says.inputNote),
		Listings: []replay.Listing{listing("", f.Case.Input())},
	}, output}
	switch o := f.Objection; {
	case o != nil && o.Checker != "":
		sections[1].Says = w.objection(difference{}, 0)[:1]
	case o != nil:
		lines := w.objection(d, 2)
		sections = append(sections, replay.Section{
			Title: lines[0], Listings: []replay.Listing{{Lines: lines[1:], Kind: replay.Quote}},
		})
	}
	return sections
}

// modelDivergence returns nil unless a named mistake shows at some step. A model matches only the program's
// output, so the result is also nil if the program's own data went wrong at another step.
func (w writer) modelDivergence() *problem.Divergence {
	if w.Model == nil {
		return nil
	}
	divergence, ok := w.Model.Divergence(w.Failure.Case)
	if !ok || w.Stage != nil && w.Stage.Case == w.Failure.Case && !namesStep(divergence.Step, w.Stage.Step) {
		return nil
	}
	return &divergence
}

// namesStep reports whether a step's full name, such as "case 1, link 2", has a short one.
func namesStep(full, short string) bool {
	return regexp.MustCompile(`(?i)\b` + regexp.QuoteMeta(short) + `\b`).MatchString(full)
}

func (w writer) whereSection(divergence *problem.Divergence) []replay.Section {
	if w.Stage != nil {
		inside := insidePicture(w.Stage)
		return []replay.Section{{Title: w.insideTitle(), Listings: []replay.Listing{
			drawing("", inside, inside.Styled(picture.Bold)), {Lines: w.quote(w.Stage.From, w.Stage.To, 0), Kind: replay.Quote},
		}}}
	}
	if divergence == nil {
		return nil
	}
	return []replay.Section{{Title: "Where it first goes wrong", Says: []string{divergence.Step},
		Listings: []replay.Listing{
			drawing("the right rules", divergence.Right, divergence.Right.Unlike(divergence.Model)),
			drawing("a model of your program", divergence.Model, divergence.Model.Unlike(divergence.Right)),
		}}}
}

func (w writer) lineSections() (sections []replay.Section) {
	for i, line := range w.Lines {
		if i > 0 && w.Fix != nil && line.Why == w.Lines[0].Why {
			continue // The diff shows it.
		}
		sections = append(sections, replay.Section{
			Title:    fmt.Sprint("Line ", line.Line),
			Says:     w.say(picture.Plain, "%s", line.Why),
			Listings: []replay.Listing{{Lines: w.excerpt(line.Line, 3), Kind: replay.Quote}},
		})
	}
	return sections
}

func (w writer) fixSection() []replay.Section {
	const context = 3
	c := w.says.change
	if c == nil {
		return nil
	}
	diff := replay.Listing{Lines: w.hunks(context), Kind: replay.Diff}
	return []replay.Section{{Title: c.title, Says: w.say(picture.Plain, "%s", c.says), Listings: []replay.Listing{diff}}}
}

func (w writer) nextSection() []replay.Section {
	if w.says.next != "" {
		return []replay.Section{{Title: "Next", Says: []string{w.says.next}}}
	}
	return nil
}

func (w writer) errorSection() []replay.Section {
	const mostLines = 20
	lines := w.lastWords(mostLines)
	if lines == nil {
		return nil
	}
	return []replay.Section{{Title: lines[0], Listings: []replay.Listing{{Lines: lines[1:]}}}}
}

func (w writer) warningSection() []replay.Section {
	if len(w.Warnings) == 0 {
		return nil
	}
	section := replay.Section{Title: "Warnings"}
	for _, warning := range w.Warnings {
		section.Says = append(section.Says, w.warning(warning)...)
	}
	return []replay.Section{section}
}

func drawing(caption string, p picture.Picture, marks []picture.Span) replay.Listing {
	return replay.Listing{Caption: caption, Lines: linesOf(p.Text(false)), Marks: marks}
}
