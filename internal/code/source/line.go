package source

import (
	"fmt"
	"slices"
)

// A Line of a program, and why it is suspected.
type Line struct {
	Line int    `json:"line"`
	Why  string `json:"why"`
}

// Blame returns a line with a sentence.
func Blame(line int, format string, args ...any) Line {
	return Line{line, fmt.Sprintf(format, args...)}
}

// MaxLines is the most that a report gives.
const MaxLines = 3

// Best returns the first few distinct lines.
func Best(lists ...[]Line) []Line {
	var lines []Line
	for _, line := range slices.Concat(lists...) {
		known := slices.ContainsFunc(lines, func(other Line) bool { return other.Line == line.Line })
		if !known && len(lines) < MaxLines {
			lines = append(lines, line)
		}
	}
	return lines
}
