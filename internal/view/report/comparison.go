package report

import (
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/internal/view/replay"
)

// A Comparison is the replay of an input beside the output of some program.
type Comparison struct {
	difference
	problem *problem.Problem
	input   func() io.Reader
	output  string
	steps   problem.Selection
	untidy  bool // in a way that the judge refuses
}

// Compare compares an output with the answer to an input. Its error is the input's.
// Each call of input must give all of it again.
// If steps is [problem.Everything], the comparison may keep to those that matter.
func Compare(pz *problem.Problem, input func() io.Reader, output string, steps problem.Selection) (*Comparison, error) {
	answer := newComparer(output, pz.Board.Rows)
	if err := pz.Run(input(), answer); err != nil {
		return nil, err
	}
	d := answer.difference()
	untidy := pz.Site.Exact && !d.shown && strings.ReplaceAll(output, "\r\n", "\n") != judge.Tidy(output)
	return &Comparison{d, pz, input, output, steps, untidy}, nil
}

func (c *Comparison) source(steps problem.Selection) replay.Source {
	return func(v problem.Viewer) error { return c.problem.Replay(c.input(), steps, v) }
}

func (c *Comparison) verdict() string {
	if !c.shown && c.untidy {
		return "The values are right, but " + c.problem.Site.Name +
			" compares every byte. End each line with a newline. Print no space at the end of a line, " +
			"and no blank line at the end of the output."
	}
	if !c.shown {
		return "The output is right: " + words.Count(c.expected.count, "line") + ", as expected."
	}
	return "The output is wrong: it differs from the answer in " + words.Count(c.wrong, "line") + "."
}

// Text writes the steps that lead to the first difference, and then that difference.
func (c *Comparison) Text(out io.Writer, colour bool) error {
	steps, style := c.steps, picture.Good
	if c.shown || c.untidy {
		style = picture.Bad
	}
	if c.shown && steps == problem.Everything {
		steps = c.leadUp()
	}
	if err := replay.Text(out, c.source(steps), colour); err != nil {
		return err
	}
	w := writer{pen: pen{colour: colour}, Report: &tester.Report{Problem: c.problem}}
	lines := joined(w.sideBySide(c.difference), w.say(style, "%s", c.verdict()))
	_, err := io.WriteString(out, "\n"+strings.Join(lines, "\n")+"\n")
	return err
}

// sideBySide shows the first difference on whole boards if there are any, and else in a table.
func (w writer) sideBySide(d difference) block {
	rows := w.Problem.Board.Rows
	if !d.shown || rows == 0 || d.actual.count != d.expected.count {
		return w.table(d, 2)
	}
	var p picture.Picture
	w.drawDifference(&p, 2, d, d.expected.count/rows)
	drawn := slices.DeleteFunc(linesOf(p.Text(w.colour)), func(line string) bool { return line == "" })
	return slices.Concat(w.table(d, 0)[:1], drawn)
}

// Page writes the replay with the two outputs side by side.
func (c *Comparison) Page(w io.Writer, title replay.Title) error {
	return c.page(w, title, replay.Comparison{Verdict: c.verdict(), Passed: !c.shown && !c.untidy})
}

// page adds the difference to some findings, and shows as many steps as a page holds.
func (c *Comparison) page(w io.Writer, title replay.Title, findings replay.Comparison) (err error) {
	findings.Expected, findings.Actual = int64(c.expected.count), judge.LinesOf(c.output).All()
	if c.shown {
		findings.Line = int64(c.first + 1)
		findings.Says = append(findings.Says, c.sentence())
	}
	for _, steps := range c.narrowing(findings.Divergence) {
		err = replay.ComparisonPage(w, c.problem, title, c.source(steps), &findings)
		if !errors.Is(err, replay.ErrTooManySteps) {
			break
		}
	}
	return err
}

// narrowing returns the selections to try for a page, the widest first.
func (c *Comparison) narrowing(divergence *problem.Divergence) []problem.Selection {
	if c.steps != problem.Everything {
		return []problem.Selection{c.steps}
	}
	stretch := c.leadUp()
	if divergence != nil {
		stretch.From = max(0, divergence.Number-replay.MaxPageSteps/2)
	}
	stretch.To, stretch.Ranged = stretch.From+replay.MaxPageSteps-1, true
	if c.expected.count > replay.MaxPageSteps { // A page would leave out the later lines.
		return []problem.Selection{c.leadUp(), stretch}
	}
	return []problem.Selection{problem.Everything, c.leadUp(), stretch}
}
