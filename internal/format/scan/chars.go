package scan

import (
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"
)

var asciiSeparator = [256]bool{
	' ': true, '\t': true, '\n': true, '\v': true, '\f': true, '\r': true, ',': true, ';': true,
}

func isSeparator(r rune) bool {
	if r < utf8.RuneSelf {
		return asciiSeparator[byte(r)]
	}
	// The ideographic comma is what the comma key types in Japanese.
	return unicode.IsSpace(r) || r == '、' || asciiSeparator[fold(r)]
}

func isLineEnd(r rune) bool {
	return '\n' <= r && r <= '\r' || r == '\u0085' || r == '\u2028' || r == '\u2029'
}

func isDigit(c byte) bool { return c-'0' <= 9 }

// fold returns the ASCII character that r stands for, or '?' if there is none.
func fold(r rune) byte {
	if r < utf8.RuneSelf {
		return byte(r)
	}
	if r == '−' {
		return '-'
	}
	if narrow := width.LookupRune(r).Narrow(); 0 < narrow && narrow < utf8.RuneSelf {
		return byte(narrow)
	}
	return '?'
}

// ParseInt reports whether a word is a decimal number in lo..hi, which must
// lie within 0..[MaxCount].
func ParseInt(word []byte, lo, hi int64) (n int64, ok bool) {
	if len(word) == 0 || len(word) > MaxWord {
		return 0, false
	}
	for _, c := range word {
		if !isDigit(c) || n > MaxCount/10 {
			return 0, false
		}
		n = n*10 + int64(c-'0')
	}
	return n, lo <= n && n <= hi
}
