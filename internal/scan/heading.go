package scan

import (
	"bytes"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxHeading is the length in bytes past which a line is no heading.
const maxHeading = 1 << 20

// SkipHeadings skips the heading lines above the first value.
func (s *Scanner) SkipHeadings() (lines int) {
	for s.Heading() != "" {
		lines++
	}
	return lines
}

// Heading reads the next line if it is a heading, and else returns "".
func (s *Scanner) Heading() string {
	s.skipSeparators()
	if r, _ := s.peek(0); !unicode.IsLetter(r) && fold(r) != '#' {
		return ""
	}
	end := 0
	for r, size := s.peek(0); size > 0 && !isLineEnd(r); r, size = s.peek(end) {
		if end += size; end > maxHeading {
			return ""
		}
	}
	line := s.unread[:end]
	if holdsValues(line) {
		return ""
	}
	s.unread, s.afterCR = s.unread[end:], false
	s.here.Column += int64(utf8.RuneCount(line))
	return string(line)
}

// holdsValues reports whether a line looks like data, which it would be a
// silent misreading to skip: a row of a board, or three numbers at its end.
func holdsValues(line []byte) bool {
	finalNumbers, onlyBoardLetters := 0, true
	for word := range bytes.FieldsFuncSeq(line, isSeparator) {
		folded := strings.Map(func(r rune) rune { return rune(fold(r)) }, string(word))
		finalNumbers++
		if strings.Trim(folded, "0123456789") != "" {
			finalNumbers = 0
		}
		if strings.Trim(folded, "BROYGPWbroygpw.") != "" {
			onlyBoardLetters = false
		}
	}
	return finalNumbers >= 3 || onlyBoardLetters
}
