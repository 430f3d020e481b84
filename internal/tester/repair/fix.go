package repair

import (
	"bytes"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

// A Fix is a program before and after a change that was seen to make it right.
type Fix struct{ Before, After string }

// newFix puts back a byte-order mark, so that the diff fits the user's file.
func newFix(p *lang.Program, after string) *Fix {
	const mark = "\ufeff"
	if bytes.HasPrefix(p.Source, []byte(mark)) {
		return &Fix{mark + p.Original(), mark + after}
	}
	return &Fix{p.Original(), after}
}

// Diff returns the fix as a unified diff of a file, with some lines of context.
func (f *Fix) Diff(name string, context int) string {
	return "--- " + name + "\n+++ " + name + "\n" + f.Hunks(context)
}

// Hunks returns that diff without the file's name.
func (f *Fix) Hunks(context int) string {
	diff, _ := udiff.ToUnified("", "", f.Before, udiff.Lines(f.Before, f.After), context) // The edits are its own.
	return strings.TrimPrefix(diff, "--- \n+++ \n")
}

// changedLines returns the first line of each part of a file that a fix changes,
// and apart from those the parts' other lines. Each has the lesson of its rule.
func changedLines(f *source.File, fixed mutant) (first, rest []source.Line) {
	var gaps []source.Line
	for _, e := range fixed {
		parts := merged(udiff.Lines(f.Text, f.Apply(e.Changes...)))
		for _, part := range parts {
			switch lines := codeLines(f, part.Start, part.End); {
			case len(lines) > 0:
				first = append(first, source.Blame(lines[0], "%s", e.Rule.Lesson))
				for _, line := range lines[1:] {
					rest = append(rest, source.Blame(line, "%s", e.Rule.Lesson))
				}
			case isMove(f, part, parts):
				gaps = append(gaps, source.Blame(nextCodeLine(f, part.Start), "The statements here are in the wrong order."))
			case len(parts) == 1:
				missing := missingAt(f, part.Start)
				first = append(first, source.Blame(missing.Line, "%s %s", missing.Why, e.Rule.Lesson))
			case strings.TrimSpace(part.New) != "":
				gaps = append(gaps, missingAt(f, part.Start))
			}
		}
	}
	slices.SortStableFunc(first, func(a, b source.Line) int { return a.Line - b.Line })
	return append(first, gaps...), rest
}

// isMove reports whether an edit takes out what another puts in, or the reverse.
func isMove(f *source.File, e udiff.Edit, all []udiff.Edit) bool {
	same := func(a, b string) bool { return slices.Equal(strings.Fields(a), strings.Fields(b)) }
	return slices.ContainsFunc(all, func(other udiff.Edit) bool {
		return other != e && same(f.Text[e.Start:e.End], other.New) && same(f.Text[other.Start:other.End], e.New)
	})
}

// codeLines returns the lines between two offsets that are neither blank nor comments.
func codeLines(f *source.File, start, end int) []int {
	var lines []int
	for _, token := range f.Tokens {
		if start <= token.Start && token.Start < end {
			lines = append(lines, token.Line)
		}
	}
	return slices.Compact(lines)
}

func nextCodeLine(f *source.File, offset int) int {
	if lines := codeLines(f, offset, len(f.Text)); len(lines) > 0 {
		return lines[0]
	}
	return missingAt(f, offset).Line
}

func missingAt(f *source.File, offset int) source.Line {
	if lines := codeLines(f, 0, offset); len(lines) > 0 {
		return source.Blame(lines[len(lines)-1], "Something is missing after this line.")
	}
	return source.Blame(1, "Something is missing at the start.")
}

// merged joins the edits that touch, such as a deletion and what replaces it.
func merged(edits []udiff.Edit) []udiff.Edit {
	var joined []udiff.Edit
	for _, e := range edits {
		if last := len(joined) - 1; last >= 0 && joined[last].End == e.Start {
			joined[last].End = e.End
			joined[last].New += e.New
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}
