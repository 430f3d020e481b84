package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
)

// wholeFall writes the fall anew in the place of each loop round a statement that moves pieces.
func wholeFall(e *edit.Editor) {
	pile := e.Hints.Pile
	if pile == nil || len(pile.Movers) == 0 || e.Rising == "" {
		return
	}
	mover := pile.Movers[0]
	for loop := mover.Within(source.Loop); loop != nil; loop = loop.Within(source.Loop) {
		if loop.Within(source.Definition) != mover.Within(source.Definition) || !e.OwnsLines(loop.Span) {
			continue
		}
		start, end := e.Lines(loop.Span)
		for _, board := range boardsIn(e, mover) {
			heights := []string{strconv.Itoa(pile.Top + pile.Rows)}
			if e.Length != "" && !pile.Transposed {
				heights = append(heights, fmt.Sprintf(e.Length, board))
			}
			for _, height := range slices.Concat(heights, bounds(e, loop.First)) {
				text := e.Indented(fall(e, loop, board, height), e.Indent(loop.First))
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
func fall(e *edit.Editor, like *source.Statement, board, height string) string {
	pile := e.Hints.Pile
	col, row, floor := unused(e, "col"), unused(e, "row"), unused(e, "floor")
	cell := func(row string) string {
		if pile.Transposed {
			return board + "[" + col + "][" + row + "]"
		}
		return board + "[" + row + "][" + col + "]"
	}
	empty := strconv.Itoa(pile.Empty)
	for _, literal := range e.Literals {
		if literal.Contents() == string(rune(pile.Empty)) {
			empty = literal.Text
		}
	}
	upward, lowest, past, sign := e.Falling, e.Plus(height, -1), strconv.Itoa(pile.Top-1), "-"
	if pile.Upward {
		upward, lowest, past, sign = e.Rising, strconv.Itoa(pile.Top), height, "+"
	}
	pack := e.Compound(e.Head("if", cell(row)+" != "+empty), e.Assign(cell(floor), cell(row))+"\n"+e.Stepped(floor, sign), like)
	body := []string{
		e.Declare + e.Assign(floor, lowest),
		e.Compound(fmt.Sprintf(upward, row, lowest, past), pack, like),
		e.Compound(fmt.Sprintf(upward, row, floor, past), e.Assign(cell(row), empty), like),
	}
	return e.Compound(fmt.Sprintf(e.Rising, col, strconv.Itoa(pile.Left), strconv.Itoa(pile.Left+pile.Columns)), strings.Join(body, "\n"), like)
}

func unused(e *edit.Editor, name string) string {
	for e.Mentions(e.Top.Span, name) {
		name += "_"
	}
	return name
}

// wholeRoll writes each of the four rolls anew in the place of a branch's assignments.
func wholeRoll(e *edit.Editor, s *source.Statement) {
	const top, bottom, north, south, east, west = 0, 1, 2, 3, 4, 5
	_, _, assigns := e.Sides(s)
	if _, _, follows := e.Sides(s.Sibling(-1)); !assigns || follows || e.Hints.Faces == nil || s.Parent.Kind != source.Branch {
		return
	}
	last := s
	for _, _, more := e.Sides(last.Sibling(1)); more; _, _, more = e.Sides(last.Sibling(1)) {
		last = last.Sibling(1)
	}
	run, faces := edit.From(s, last), facesAt(e, last)
	if !e.OwnsLines(run.Span()) || !strings.Contains(e.Of(run.Span()), faces[top]) {
		return
	}
	for _, sides := range [][2]int{{north, south}, {south, north}, {east, west}, {west, east}} {
		// Each of these takes the value of the next.
		cycle := []string{faces[top], faces[sides[1]], faces[bottom], faces[sides[0]]}
		text := e.Assign(strings.Join(cycle, ", "), strings.Join(append(cycle[1:], cycle[0]), ", "))
		if saved := unused(e, "saved"); !e.Lists {
			text = strings.Join([]string{e.Declare + e.Assign(saved, cycle[0]),
				e.Assign(cycle[0], cycle[1]), e.Assign(cycle[1], cycle[2]), e.Assign(cycle[2], cycle[3]), e.Assign(cycle[3], saved)}, "\n")
		}
		start, end := e.Lines(run.Span())
		e.Offer(0, source.Change{Start: start, End: end, Text: e.Indented(text, e.Indent(s.First))})
	}
}

// facesAt returns the faces as an assignment would name them: a function may have its own name for the die.
func facesAt(e *edit.Editor, s *source.Statement) (faces []string) {
	isOne := !slices.ContainsFunc(e.Hints.Faces, func(f edit.Face) bool { return f.Variable != e.Hints.Faces[0].Variable })
	for _, face := range e.Hints.Faces {
		if isOne {
			face.Variable = e.At(s.First).Text
		}
		faces = append(faces, face.Variable+face.Path)
	}
	return faces
}

// wholeTable offers the four steps in every order, for two lists such as dx and dy. A fifth item comes first, and stays.
func wholeTable(e *edit.Editor) {
	for i := 1; i < len(e.Variables); i++ {
		first, second := stepsIn(e, e.Variables[i-1].Value.First), stepsIn(e, e.Variables[i].Value.First)
		if len(first) != len(second) || len(first) != 4 && len(first) != 5 {
			continue
		}
		for order := range form.Permutations([][2]string{{"0", "1"}, {"0", "-1"}, {"-1", "0"}, {"1", "0"}}) {
			var changes []source.Change
			for j, step := range order {
				changes = append(changes, e.Replace(first[len(first)-4+j], step[0]), e.Replace(second[len(first)-4+j], step[1]))
			}
			e.OfferAt(e.Owner(e.Variables[i].Token), 0, changes...)
		}
	}
}
