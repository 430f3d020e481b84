package report

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/picture"
)

func whenOf(found *probe.Finding) string {
	if found.Step == "" {
		return found.Stage.Noun()
	}
	return found.Stage.Noun() + " of " + found.Step
}

func linesBetween(found *probe.Finding) string {
	if found.From == found.To {
		return fmt.Sprint("line ", found.From)
	}
	return fmt.Sprintf("lines %d to %d", found.From, found.To)
}

func (w writer) insideTitle() string {
	title := fmt.Sprintf("Your `%s` in the %s", w.Stage.Variable, whenOf(w.Stage))
	if w.Stage.Case != w.Failure.Case {
		title += fmt.Sprint(", on another input with ", w.Stage.Case)
	}
	return title
}

// insidePicture draws the program's data before and after the stage, beside the right data. Cells that differ are
// in brackets.
func insidePicture(found *probe.Finding) (p picture.Picture) {
	labels, cell, cells := 0, 1, 1
	for _, row := range found.Rows {
		labels, cells = max(labels, len(row.Label)), max(cells, len(row.Want))
		for _, text := range slices.Concat(row.Before, row.Got, row.Want) {
			cell = max(cell, len(text))
		}
	}
	pitch := cell + 2
	width := max(cells*pitch, len("before")) + 3
	first := 0
	if found.Step == "" {
		first = 1 // Nothing comes before the start.
	}
	for i := first; i < 3; i++ {
		left := labels + 3 + (i-first)*width
		p.Put(0, left+1, []picture.Style{picture.Faint, picture.Bad, picture.Good}[i],
			[]string{"before", "after", "right"}[i])
		for r, row := range found.Rows {
			p.PutRight(r+1, labels+1, picture.Faint, row.Label)
			for c, text := range [][]string{row.Before, row.Got, row.Want}[i] {
				if i > 0 && row.Got[c] != row.Want[c] {
					p.PutRight(r+1, left+(c+1)*pitch, picture.Bold, "["+text+"]")
				} else {
					p.PutRight(r+1, left+(c+1)*pitch-1, picture.Plain, text)
				}
			}
		}
	}
	return p
}

// insideFinding says how far the program's own data is right.
func insideFinding(r *tester.Report) finding {
	found, watched := r.Stage, r.Watched
	switch {
	case found == nil && watched.Right && r.Fix == nil:
		return finding{text: fmt.Sprintf(
			"Your %s is right after every step, in all %d test cases that tumble traced. That includes this test case.",
			watched.Variable, watched.Cases)}
	case found == nil:
		return finding{text: watched.Note}
	case found.Step == "":
		return finding{line: found.From, text: fmt.Sprintf("Your `%s` is wrong from the start, after %s.",
			found.Variable, linesBetween(found))}
	case found.Unseen != nil:
		return finding{line: found.From, text: fmt.Sprintf("Your `%s` is wrong after the %s, in %s. "+
			"tumble did not find where your program stores the %s face. That face may have gone wrong earlier.",
			found.Variable, whenOf(found), linesBetween(found), words.List(found.Unseen, "or"))}
	}
	text := fmt.Sprintf("Your `%s` is right until the %s, in %s.", found.Variable, whenOf(found), linesBetween(found))
	var right []string
	for _, stage := range watched.Checked {
		if watched.Wrong[stage] == 0 {
			right = append(right, "the "+stage.Noun())
		}
	}
	if right != nil {
		text += fmt.Sprintf(" tumble saw no bug in %s.", words.List(right, "or"))
	}
	return finding{line: found.From, text: text}
}
