package judge

import (
	"iter"
	"strings"
)

// Lines are those of an output without what judges ignore: the kind of line
// end, spaces at the end of a line, and blank lines at the end.
type Lines struct{ rest string }

// LinesOf copies nothing.
func LinesOf(output string) Lines { return Lines{strings.TrimRight(output, " \t\r\n")} }

// Next takes a line, which has no line end.
func (l *Lines) Next() (line string, ok bool) {
	text, end, size := l.rest, 0, 0
	for ; end < len(text) && text[end] != '\n' && text[end] != '\r'; end++ {
		if text[end] != ' ' && text[end] != '\t' {
			size = end + 1
		}
	}
	l.rest = strings.TrimPrefix(strings.TrimPrefix(text[end:], "\r"), "\n")
	return text[:size], text != ""
}

// All yields the lines that are left, and leaves them.
func (l Lines) All() iter.Seq[string] {
	return func(yield func(string) bool) {
		for rest := l; ; {
			if line, ok := rest.Next(); !ok || !yield(line) {
				return
			}
		}
	}
}

// Tidy returns the [Lines] of an output, each with a line end.
func Tidy(output string) string {
	var tidied strings.Builder
	for line := range LinesOf(output).All() {
		tidied.WriteString(line)
		tidied.WriteByte('\n')
	}
	return tidied.String()
}
