package diagnose

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/tumble/tumble/internal/tester/judge"
)

// A pattern is what a line of a problem's answer looks like.
type pattern struct {
	width  int             // in values
	shapes map[string]bool // of the values
}

func patternOf(runs []judge.Run) pattern {
	p := pattern{shapes: map[string]bool{}}
	for _, run := range runs {
		for line := range strings.Lines(run.Expected) {
			words := strings.Fields(line)
			p.width = len(words)
			for _, word := range words {
				p.shapes[shape(word)] = true
			}
		}
	}
	return p
}

// shape is the same for all whole numbers, and for words with the same length and case.
func shape(word string) string {
	if strings.Trim(word, "-0123456789") == "" {
		return "0"
	}
	return strings.Map(func(r rune) rune {
		switch {
		case unicode.IsUpper(r):
			return 'A'
		case unicode.IsLower(r):
			return 'a'
		}
		return r
	}, word)
}

// A line is a line of output, taken apart.
type line struct {
	values   []string // the words that have the shape of an answer
	pattern  string   // the text, with a hole for each value
	prompted int      // how many of the values come after the last prompt
}

const hole = "\x00"

func (l line) bare() bool { return strings.Trim(l.pattern, hole+" \t") == "" }

var wordPattern = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`-?\d[\w.]*\w|-?\w+`) })

func (p pattern) parse(output string) (lines []line) {
	for text := range strings.Lines(judge.Tidy(output)) {
		var l line
		l.pattern = wordPattern().ReplaceAllStringFunc(strings.TrimSpace(text), func(word string) string {
			if !p.shapes[shape(word)] {
				return word
			}
			l.values = append(l.values, word)
			return hole
		})
		l.prompted = strings.Count(l.pattern[strings.LastIndexAny(l.pattern, ":=>?")+1:], hole)
		lines = append(lines, l)
	}
	return lines
}
