package report

import (
	"bytes"
	"slices"

	"github.com/tumble/tumble/internal/tester/judge"
)

// An excerpt is the lines of a text that lie near the first difference.
type excerpt struct {
	count int // of all its lines
	from  int
	lines []string
}

func (e excerpt) at(i int) string { return e.lines[i-e.from] }

// A comparer finds the difference as the answer is written to it. Both texts
// may have millions of lines, so it keeps few of them.
type comparer struct {
	output  string
	reach   int // how many lines to keep on each side of the difference
	unread  judge.Lines
	partial []byte // the start of a line of the answer

	lines, same int      // of the answer
	later       []string // its lines from the first that differs
	first       int
}

func newComparer(output string, boardRows int) *comparer {
	const context = 2
	return &comparer{output: output, reach: max(context, boardRows), unread: judge.LinesOf(output)}
}

func (c *comparer) Write(text []byte) (int, error) {
	for line := range bytes.Lines(text) {
		if len(c.partial) > 0 {
			line, c.partial = append(c.partial, line...), nil
		}
		if whole, ok := bytes.CutSuffix(line, []byte("\n")); ok {
			c.compare(whole)
		} else {
			c.partial = slices.Clone(line)
		}
	}
	return len(text), nil
}

func (c *comparer) compare(expected []byte) {
	if actual, ok := c.unread.Next(); ok && actual == string(expected) {
		c.same++
	}
	c.lines++
	if c.same == c.lines {
		c.first++
	} else if len(c.later) <= c.reach {
		c.later = append(c.later, string(expected))
	}
}

// difference is for when all the answer has been written, with its last line end.
func (c *comparer) difference() difference {
	actual := excerpt{from: max(0, c.first-c.reach)}
	for line := range judge.LinesOf(c.output).All() {
		if actual.from <= actual.count && actual.count <= c.first+c.reach {
			actual.lines = append(actual.lines, line)
		}
		actual.count++
	}
	expected := excerpt{c.lines, actual.from, slices.Concat(actual.lines[:c.first-actual.from], c.later)}
	wrong := max(expected.count, actual.count) - c.same
	return difference{expected: expected, actual: actual, first: c.first, wrong: wrong, shown: wrong > 0}
}
