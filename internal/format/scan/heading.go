package scan

import (
	"bytes"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxHeading is the length in bytes past which a line is no heading.
const maxHeading = 1 << 20

// A DataTest reports whether the words of a line look like a format's data, which
// it would be a silent misreading to skip. They are ASCII, as from [Scanner.Word].
// A line that ends in three numbers, or has six in a row, is data under any test, even a nil one.
type DataTest func(words []string) bool

// OnlyOf returns the test for a line that has nothing but some letters, in either case.
func OnlyOf(letters string) DataTest {
	return func(words []string) bool {
		return strings.Trim(strings.ToUpper(strings.Join(words, "")), strings.ToUpper(letters)) == ""
	}
}

// OrCount returns a test that also takes a lone number, for a format whose first line is one.
func (t DataTest) OrCount() DataTest {
	return func(words []string) bool { return len(words) == 1 && IsNumber(words[0]) || t(words) }
}

// SkipHeadings skips the heading lines above the first value.
func (s *Scanner) SkipHeadings(isData DataTest) (lines int) {
	for s.Heading(isData) != "" {
		lines++
	}
	return lines
}

// Heading reads the next line if it is a heading, and else returns "". Of a line
// such as "Input: 3 4", it reads only the label.
func (s *Scanner) Heading(isData DataTest) string {
	s.skipSeparators()
	line := s.restOfLine(maxHeading)
	if len(line) > maxHeading || !startsAsHeading(line) {
		return ""
	}
	if label := labelOf(line, isData); label != nil {
		line = label
	} else if words := foldedWords(line); hasNumbers(words) || len(words) > 0 && isData != nil && isData(words) {
		return ""
	}
	s.unread, s.afterCR = s.unread[len(line):], false
	s.here.Column += int64(utf8.RuneCount(line))
	return string(line)
}

// restOfLine returns the unread part of the line, or a little more than most bytes of it.
func (s *Scanner) restOfLine(most int) []byte {
	end := 0
	for r, size := s.peek(0); size > 0 && !isLineEnd(r) && end <= most; r, size = s.peek(end) {
		end += size
	}
	return s.unread[:end]
}

// The marks that people put round a heading, and those that end a label.
const (
	decorations = "#*=_`~[]<>(){}\"'【】「」『』《》〈〉"
	labelEnds   = ":=]>)】」』》〉"
)

func isAmong(marks string) func(rune) bool {
	return func(r rune) bool { return strings.ContainsRune(marks, r) || strings.IndexByte(marks, fold(r)) >= 0 }
}

func startsAsHeading(line []byte) bool {
	first, _ := utf8.DecodeRune(bytes.TrimLeftFunc(line, func(r rune) bool {
		return isSeparator(r) || isAmong(decorations)(r)
	}))
	return unicode.IsLetter(first) || isFence(line) || bytes.HasPrefix(line, []byte("#")) ||
		bytes.HasPrefix(line, []byte("＃"))
}

// isFence reports whether a line is only a mark that opens or closes a block of code.
func isFence(line []byte) bool {
	line = bytes.TrimFunc(line, isSeparator)
	return len(line) >= 3 && (len(bytes.Trim(line, "`")) == 0 || len(bytes.Trim(line, "~")) == 0)
}

// labelOf returns the start of a line that goes on with nothing but data, or nil.
func labelOf(line []byte, isData DataTest) []byte {
	end := bytes.LastIndexFunc(line, isAmong(labelEnds))
	if end < 0 {
		return nil
	}
	_, size := utf8.DecodeRune(line[end:])
	label, rest := line[:end+size], foldedWords(line[end+size:])
	holds := func(words []string) bool { return len(words) > 0 && isData != nil && isData(words) }
	areValues := len(rest) > 1 && !slices.ContainsFunc(rest, notNumber) || holds(rest)
	if !areValues || holds(foldedWords(label)) {
		return nil
	}
	return label
}

func foldedWords(line []byte) (words []string) {
	for word := range bytes.FieldsFuncSeq(line,
		func(r rune) bool { return isSeparator(r) || isAmong(decorations+":")(r) }) {
		words = append(words, strings.Map(func(r rune) rune { return rune(fold(r)) }, string(word)))
	}
	return words
}

func notNumber(word string) bool { return strings.Trim(word, "0123456789") != "" }

// IsNumber reports whether a word is all digits.
func IsNumber(word string) bool { return !notNumber(word) }

func hasNumbers(words []string) bool {
	const atTheEnd, anywhere = 3, 6
	run := 0
	for _, word := range words {
		if run++; notNumber(word) {
			run = 0
		}
		if run == anywhere {
			return true
		}
	}
	return run >= atTheEnd
}

// skipFence skips the line that closes a pasted block of code.
func (s *Scanner) skipFence() {
	const longest = 20
	if first, _ := s.peek(0); first != '`' && first != '~' {
		return
	}
	if line := s.restOfLine(longest); len(line) <= longest && isFence(line) {
		s.unread, s.afterCR = s.unread[len(line):], false
		s.here.Column += int64(utf8.RuneCount(line))
		s.skipSeparators()
	}
}

// outputWords are what the heading of a sample's output has, in the judges' languages.
var outputWords = []string{"output", "출력", "出力", "输出", "輸出"}

// atOutputHeading reports whether the line from the last word on is such a heading.
func (s *Scanner) atOutputHeading() bool {
	word := string(s.typed)
	line := strings.ToLower(word + string(s.restOfLine(MaxWord)))
	return slices.ContainsFunc(outputWords, func(word string) bool { return strings.Contains(line, word) })
}
