package report

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/internal/view/replay"
)

// Large reports whether a case is too large for a report to show.
func Large(pz *problem.Problem, c problem.Case) bool {
	const mostLines, widest, mostBoards = 14, 2 * picture.Columns, 3
	if pz.Board.Rows > 0 {
		return strings.Count(c.Output(), "\n") > mostBoards*pz.Board.Rows
	}
	lines := linesOf(c.Input())
	return len(lines) > mostLines || slices.ContainsFunc(lines, func(line string) bool { return len(line) > widest })
}

// counterexample shows the input, the first difference and, if it fits, the step where things go wrong.
func (w writer) counterexample(height int) block {
	f := w.Failure
	d := w.difference()
	d.shown = d.shown && (w.Verdict == site.WrongAnswer || w.Verdict == site.OutputLimit && !f.WroteTooMuch)

	var input, output, brief block
	switch {
	case Large(w.Problem, f.Case):
		output, brief = w.objection(d, 2), w.objection(d, 0)
	case w.Problem.Board.Rows == 0:
		input, output, brief = escaped(f.Case.Input()), w.objection(d, 2), w.objection(d, 0)
	case d.shown && d.actual.count == d.expected.count:
		input = w.boards(d)
	default:
		input, output, brief = w.boards(difference{expected: d.expected}), w.table(d, 2), w.table(d, 0)
	}
	input = slices.Concat(w.say(picture.Accent, "%s", w.says.input), w.say(picture.Faint, "%s", w.says.inputNote), input)
	return fitting(height,
		joined(input, output, w.lastWords(8), w.divergence(d)),
		joined(input, brief, w.divergence(d)),
		joined(input, output, w.lastWords(8)),
		joined(input, brief, w.lastWords(2)),
		joined(input, brief),
		input)
}

// lastWords quotes standard error, where no line of the source explains a crash.
func (w writer) lastWords(most int) block {
	if w.Verdict != site.RuntimeError || len(w.Lines) > 0 || strings.TrimSpace(w.Failure.ErrFinal) == "" {
		return nil
	}
	return slices.Concat(w.say(picture.Accent, "The end of standard error"), quoted(w.Failure.ErrFinal, most, true))
}

// divergence draws the program's own data going wrong, or else the step at which a named
// mistake first shows, or else the right step behind the first wrong line.
func (w writer) divergence(d difference) block {
	if w.Stage != nil {
		inside := insidePicture(w.Stage)
		return slices.Concat(w.say(picture.Accent, "%s", w.insideTitle()), linesOf(inside.Text(w.colour)))
	}
	if w.Model == nil {
		return w.rightStep(d)
	}
	divergence, ok := w.Model.Divergence(w.Failure.Case)
	if !ok {
		return nil
	}
	var both picture.Picture
	both.Put(0, 1, picture.Good, "the right rules")
	both.Paste(1, 1, divergence.Right)
	row, col := 0, max(both.Width()+3, picture.Columns/2-6)
	if col+divergence.Model.Width() > picture.Columns {
		row, col = both.Height()+1, 1
	}
	both.Put(row, col, picture.Bad, "a model of your program")
	both.Paste(row+1, col, divergence.Model)
	return slices.Concat(w.say(picture.Accent, "Where it first goes wrong: %s", divergence.Step),
		linesOf(both.Text(w.colour)))
}

func (w writer) rightStep(d difference) block {
	// An answer of one line, or of a board, comes of all the steps and not of the last.
	if !d.shown || d.first >= d.expected.count || len(w.Mistakes) > 0 || d.expected.count == 1 ||
		w.Problem.Board.Rows > 0 || w.Problem.Replay == nil {
		return nil
	}
	selection := d.leadUp()
	step := replay.Last(func(v problem.Viewer) error {
		return w.Problem.Replay(strings.NewReader(w.Failure.Case.Input()), selection, v)
	}, w.colour)
	return slices.Concat(w.say(picture.Accent, "The right step that leads to output line %d", selection.Line),
		linesOf(step))
}
