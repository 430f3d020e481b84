package report

import (
	"fmt"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

// A difference is where a program's lines part from the right ones.
type difference struct {
	expected, actual excerpt
	first            int // from 0
	wrong            int // how many lines differ
	shown            bool
}

// difference returns that of the failure.
func (w writer) difference() difference {
	c := newComparer(w.Failure.Stdout, w.Problem.Board.Rows)
	for _, line := range linesOf(w.Failure.Expected) {
		c.compare([]byte(line))
	}
	return c.difference()
}

// lineAt returns a line for a person to read, or says that there is none.
func lineAt(lines excerpt, i int) string {
	const width = 30
	if i >= lines.count {
		return "(no more output)"
	} else if lines.at(i) == "" {
		return "(a blank line)"
	}
	return shortened(lines.at(i), width)
}

// sentence says what the first line that differs should be.
func (d difference) sentence() string {
	expected, actual := lineAt(d.expected, d.first), lineAt(d.actual, d.first)
	switch d.first {
	case d.expected.count:
		return fmt.Sprintf("The answer has %s, but your program printed more: “%s”.", words.Count(d.first, "line"), actual)
	case d.actual.count:
		return fmt.Sprintf("Your program's output ends before line %d, which should be “%s”.", d.first+1, expected)
	default:
		return fmt.Sprintf("Output line %d should be “%s”, but your program printed “%s”.", d.first+1, expected, actual)
	}
}

// leadUp selects the steps that lead to the first line that differs, or to the answer's last.
func (d difference) leadUp() problem.Selection {
	steps := problem.Everything
	steps.Line = int64(min(d.first+1, d.expected.count))
	return steps
}

func (w writer) table(d difference, context int) block {
	if !d.shown {
		return nil
	}
	lines := w.say(picture.Accent, "First difference: output line %d", d.first+1)
	lines = append(lines, picture.Faint.Paint(w.colour, fmt.Sprintf("%8s  %-18s  %s", "line", "expected", "your program")))
	for i := max(0, d.first-context); i <= d.first+context && i < max(d.expected.count, d.actual.count); i++ {
		mark, style := " ", picture.Plain
		if i == d.first {
			mark, style = ">", picture.Bad
		}
		lines = append(lines,
			style.Paint(w.colour, fmt.Sprintf("%s %6d  %-18s  %s", mark, i+1, lineAt(d.expected, i), lineAt(d.actual, i))))
	}
	return lines
}
