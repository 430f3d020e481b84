package locate

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
)

// This file finds conditions that were pasted and then not edited.
// Few languages' own tools look for them.

// repeatsIn returns the lines where a condition says something twice.
func repeatsIn(f *source.File) []source.Line {
	var lines []source.Line
	for _, s := range f.Statements {
		test := f.Condition(s)
		if test.Empty() || mayAct(f, test) {
			continue
		}
		lines = append(lines, repeatsWithin(f, test)...)
		for later := s; f.Is(later.First, "else", "elif") && later.Index > 0; later = later.Sibling(-1) {
			earlier := later.Sibling(-1)
			if other := f.Condition(earlier); earlier.Kind == source.Branch && !other.Empty() && f.Same(test, other) {
				why := fmt.Sprintf("This condition repeats the one on line %d, so its branch never runs.", f.At(other.First).Line)
				lines = append(lines, source.Blame(f.At(test.First).Line, "%s", why))
			}
		}
	}
	return lines
}

// mayAct reports whether an expression might give another value the second time.
func mayAct(f *source.File, s source.Span) bool {
	for i := range s.All() {
		if f.Is(i, "++", "--", "=", ":=", ">>") || f.Is(i, "(") && f.EndsOperand(i-1) {
			return true
		}
	}
	return false
}

func repeatsWithin(f *source.File, test source.Span) []source.Line {
	for _, joints := range [][]string{{"||", "or"}, {"&&", "and"}} {
		if parts := f.Split(test, joints...); len(parts) > 1 {
			return repeatsAmong(f, parts)
		}
	}
	if f.Is(test.First, "!", "not") {
		test.First++
	}
	if f.Is(test.First, "(") && f.At(test.First).Partner == test.Last {
		return repeatsWithin(f, f.Inside(test.First))
	}
	if sides := f.Split(test, "==", "!=", "===", "!==", "<", "<=", ">", ">="); len(sides) == 2 &&
		f.Same(sides[0], sides[1]) {
		return []source.Line{source.Blame(f.At(test.First).Line, "This condition compares %s with itself.", f.Of(sides[0]))}
	}
	return nil
}

func repeatsAmong(f *source.File, parts []source.Span) []source.Line {
	var lines []source.Line
	for i, part := range parts {
		lines = append(lines, repeatsWithin(f, part)...)
		for _, earlier := range parts[:i] {
			if f.Same(earlier, part) {
				lines = append(lines, source.Blame(f.At(part.First).Line, "This condition checks %s twice.", f.Of(part)))
			}
		}
	}
	return lines
}
