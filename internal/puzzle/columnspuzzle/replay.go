package columnspuzzle

import (
	"cmp"
	"fmt"
	"io"
	"math"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/internal/scan"
)

func replay(r io.Reader, sel puzzle.Selection, v puzzle.Viewer) error {
	only := cmp.Or(sel.Group, caseOfLine(sel.Line))
	if sel.Line != 0 && only != caseOfLine(sel.Line) {
		return puzzle.MissingError(fmt.Sprintf("output line %d is in case %d, not case %d", sel.Line, caseOfLine(sel.Line), only))
	}
	reader, err := columns.NewReader(r)
	if err != nil {
		return err
	}
	defer reader.Close()
	count := reader.Count()
	v.Begin(puzzle.Intro{Summary: scan.Count(count, "case"), Header: fmt.Sprint(count), Excerpts: 2 * count})

	first, lastStep := max(only, 1), int64(0)
	_ = reader.Skip(first - 1) // The reader repeats its error below.
	for number := first; number <= cmp.Or(only, count); number++ {
		c, err := reader.Next()
		if err != nil {
			break
		}
		scenes := scenesOf(c, number)
		lastStep = max(lastStep, int64(len(scenes)-1))
		for _, s := range scenes {
			if sel.From <= s.number && s.number <= sel.To {
				if err := v.Show(s); err != nil {
					return err
				}
			}
		}
	}
	switch err := reader.Skip(math.MaxInt64); {
	case err != io.EOF:
		return err
	case only > count && sel.Line != 0:
		return puzzle.Missing("output line", sel.Line, count*columns.Height)
	case only > count:
		return puzzle.Missing("case", only, count)
	case sel.From > lastStep:
		return puzzle.Missing("step", sel.From, lastStep)
	}
	return nil
}

func caseOfLine(line int64) int64 {
	if line == 0 {
		return 0
	}
	return (line-1)/columns.Height + 1
}

// scenesOf returns the start of a valid case and each of its steps.
func scenesOf(c columns.Case, caseNumber int64) []*scene {
	scenes := []*scene{{drop: c, group: caseNumber, step: columns.Step{Board: c.Board}}}
	_, _, _ = c.Board.Trace(c.Piece, c.Column, func(step columns.Step) {
		scenes = append(scenes, &scene{
			drop: c, group: caseNumber, number: int64(len(scenes)),
			step: step, before: scenes[len(scenes)-1].step.Board,
		})
	})
	scenes[len(scenes)-1].last = true
	return scenes
}
