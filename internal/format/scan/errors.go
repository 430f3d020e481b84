package scan

import (
	"bytes"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tumble/tumble/input"
)

// MaxWord is the length of the longest value, and the most characters of the
// input that an error repeats.
const MaxWord = 40

// Expected returns the error for a last word that is not what the format
// describes, or the failed read that kept the word from arriving.
func (s *Scanner) Expected(format string, args ...any) error {
	found := "the end of the input"
	if len(s.typed) > 0 {
		found = Quote(s.typed)
	}
	if !utf8.Valid(s.typed) || bytes.IndexByte(s.typed, 0) >= 0 {
		found += " (is this text saved as UTF-8?)"
	} else if len(s.typed) > 0 && s.atOutputHeading() {
		found += " (the sample's output starts here: leave it out)"
	}
	return s.Fault(s.start, found, fmt.Sprintf(format, args...))
}

// Fault returns an error at any position, or the failed read that caused it.
func (s *Scanner) Fault(at Position, found, expected string) error {
	if s.failed() {
		return s.err
	}
	return &input.Error{Line: at.Line, Column: at.Column, Found: found, Expected: expected}
}

// Quote returns the start of a text in quotation marks, with whatever cannot
// be seen written as a code point or a byte.
func Quote(text []byte) string {
	var quoted strings.Builder
	for shown := 0; len(text) > 0; {
		r, size := utf8.DecodeRune(text)
		char := string(r)
		switch {
		case r == utf8.RuneError && size == 1:
			char = fmt.Sprintf(`\x%02X`, text[0])
		case isInvisible(r):
			char = fmt.Sprintf("<%U>", r)
		}
		if shown += utf8.RuneCountInString(char); shown > MaxWord {
			return `"` + quoted.String() + `"...`
		}
		quoted.WriteString(char)
		text = text[size:]
	}
	return `"` + quoted.String() + `"`
}

func isInvisible(r rune) bool {
	return !unicode.IsPrint(r) || unicode.In(r, unicode.Mn, unicode.Other_Default_Ignorable_Code_Point)
}
