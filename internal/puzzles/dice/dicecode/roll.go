package dicecode

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// A face is where a program keeps one: a variable, and any indexes or field after it.
type face struct{ Variable, Path string }

// faceNames has the top, the bottom, north, south, east and west.
type faceNames []face

func (names faceNames) rules() []edit.Rule {
	if names == nil {
		return nil
	}
	return []edit.Rule{edit.OnStatements("whole-roll", 8, names.wholeRoll,
		"This roll is wrong. It should move four faces by one place each, and leave the other two unchanged.").Rewriting()}
}

// wholeRoll writes each of the four rolls anew in the place of a branch's assignments.
func (names faceNames) wholeRoll(e *edit.Editor, s *source.Statement) {
	const top, bottom, north, south, east, west = 0, 1, 2, 3, 4, 5
	_, _, assigns := e.Sides(s)
	if _, _, follows := e.Sides(s.Sibling(-1)); !assigns || follows || s.Parent.Kind != source.Branch {
		return
	}
	last := s
	for _, _, more := e.Sides(last.Sibling(1)); more; _, _, more = e.Sides(last.Sibling(1)) {
		last = last.Sibling(1)
	}
	run, faces := edit.From(s, last), names.at(e, last)
	if !e.OwnsLines(run.Span()) || !strings.Contains(e.Of(run.Span()), faces[top]) {
		return
	}
	for _, sides := range [][2]int{{north, south}, {south, north}, {east, west}, {west, east}} {
		// Each of these takes the value of the next.
		cycle := []string{faces[top], faces[sides[1]], faces[bottom], faces[sides[0]]}
		text := e.Assign(strings.Join(cycle, ", "), strings.Join(append(cycle[1:], cycle[0]), ", "))
		if saved := e.Unused("saved"); !e.Lists {
			text = strings.Join([]string{e.Declare + e.Assign(saved, cycle[0]),
				e.Assign(cycle[0], cycle[1]), e.Assign(cycle[1], cycle[2]), e.Assign(cycle[2], cycle[3]),
				e.Assign(cycle[3], saved)}, "\n")
		}
		start, end := e.Lines(run.Span())
		e.Offer(0, source.Change{Start: start, End: end, Text: e.Indented(text, e.Indent(s.First))})
	}
}

// at returns the faces as an assignment would name them: a function may have its own name for the die.
func (names faceNames) at(e *edit.Editor, s *source.Statement) (faces []string) {
	isOne := !slices.ContainsFunc(names, func(f face) bool { return f.Variable != names[0].Variable })
	for _, face := range names {
		if isOne {
			face.Variable = e.At(s.First).Text
		}
		faces = append(faces, face.Variable+face.Path)
	}
	return faces
}

func oppositeFace(e *edit.Editor, o source.Span) {
	if e.IsNumeric(o) && e.Owner(o.First).Kind == source.Simple && e.Is(o.First-1, "=", ",") {
		e.Offer(0, e.Before(o.First, "7"+e.Sign("-")))
	}
}
