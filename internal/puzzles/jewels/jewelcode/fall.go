package jewelcode

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// A layout is how a program's board of falling pieces is kept.
type layout struct {
	Movers             []*source.Statement // that move its pieces
	Rows, Columns      int                 // in one case
	Top, Left          int                 // the indexes of its first row and column
	Transposed, Upward bool
	Empty              int // the code of an empty cell
}

func (l *layout) rules() []edit.Rule {
	return []edit.Rule{edit.OnFile("whole-fall", 8, l.wholeFall,
		"This code drops the pieces wrongly. Each piece should land on the one below it, "+
			"and the pieces should keep their order.").Rewriting()}
}

// wholeFall writes the fall anew in the place of each loop round a statement that moves pieces.
func (l *layout) wholeFall(e *edit.Editor) {
	if len(l.Movers) == 0 || e.Rising == "" {
		return
	}
	mover := l.Movers[0]
	for loop := mover.Within(source.Loop); loop != nil; loop = loop.Within(source.Loop) {
		if loop.Within(source.Definition) != mover.Within(source.Definition) || !e.OwnsLines(loop.Span) {
			continue
		}
		start, end := e.Lines(loop.Span)
		for _, board := range boardsIn(e, mover) {
			heights := []string{strconv.Itoa(l.Top + l.Rows)}
			if e.Length != "" && !l.Transposed {
				heights = append(heights, fmt.Sprintf(e.Length, board))
			}
			for _, height := range slices.Concat(heights, e.Bounds(loop.First)) {
				text := e.Indented(l.fall(e, loop, board, height), e.Indent(loop.First))
				e.OfferAt(loop, edit.When(height != heights[0], 0.5), source.Change{Start: start, End: end, Text: text})
			}
		}
	}
}

// boardsIn returns what a statement indexes twice, as it names that.
func boardsIn(e *edit.Editor, s *source.Statement) (boards []string) {
	for i := range s.All() {
		if board := e.Of(e.OperandBefore(i)); e.IsName(i) && e.Indexes(i) == 2 && !slices.Contains(boards, board) {
			boards = append(boards, board)
		}
	}
	return boards
}

// fall returns a loop that packs each column against the floor, and then empties what is above.
func (l *layout) fall(e *edit.Editor, like *source.Statement, board, height string) string {
	col, row, floor := e.Unused("col"), e.Unused("row"), e.Unused("floor")
	cell := func(row string) string {
		if l.Transposed {
			return board + "[" + col + "][" + row + "]"
		}
		return board + "[" + row + "][" + col + "]"
	}
	empty := strconv.Itoa(l.Empty)
	for _, literal := range e.Literals {
		if literal.Contents() == string(rune(l.Empty)) {
			empty = literal.Text
		}
	}
	upward, lowest, past, sign := e.Falling, e.Plus(height, -1), strconv.Itoa(l.Top-1), "-"
	if l.Upward {
		upward, lowest, past, sign = e.Rising, strconv.Itoa(l.Top), height, "+"
	}
	pack := e.Compound(e.Head("if", cell(row)+" != "+empty),
		e.Assign(cell(floor), cell(row))+"\n"+e.Stepped(floor, sign), like)
	body := []string{
		e.Declare + e.Assign(floor, lowest),
		e.Compound(fmt.Sprintf(upward, row, lowest, past), pack, like),
		e.Compound(fmt.Sprintf(upward, row, floor, past), e.Assign(cell(row), empty), like),
	}
	return e.Compound(fmt.Sprintf(e.Rising, col, strconv.Itoa(l.Left), strconv.Itoa(l.Left+l.Columns)),
		strings.Join(body, "\n"), like)
}
