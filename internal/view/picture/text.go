package picture

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Wrap breaks a paragraph into lines that fit, and indents all but the first.
func Wrap(text, indent string) string {
	var wrapped strings.Builder
	width := 0
	for word := range strings.FieldsSeq(text) {
		size := utf8.RuneCountInString(word)
		switch {
		case width == 0:
		case width+1+size > Columns:
			wrapped.WriteString("\n" + indent)
			width = len(indent)
		default:
			wrapped.WriteByte(' ')
			width++
		}
		wrapped.WriteString(word)
		width += size
	}
	return wrapped.String()
}

// Escape makes a user's text safe for a terminal, by writing control
// characters, invisible ones and stray bytes as Go escapes.
func Escape(text string) string {
	var escaped strings.Builder
	for len(text) > 0 {
		r, size := utf8.DecodeRuneInString(text)
		char := text[:size]
		if !unicode.IsGraphic(r) || r == utf8.RuneError {
			char = strings.Trim(strconv.Quote(char), `"`)
		}
		escaped.WriteString(char)
		text = text[size:]
	}
	return escaped.String()
}
