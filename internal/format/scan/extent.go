package scan

import "bytes"

// An extent is how far a stretch of ASCII moves the position. It lets the Scanner
// pass text that it never sees.
type extent struct {
	size     int
	lines    int
	lastLine int // the size of what follows the last line end

	// A CRLF may be split between two stretches.
	startsWithLF, endsWithCR bool
}

func extentOf(text []byte, lines int) extent {
	e := extent{size: len(text), lines: lines, lastLine: len(text)}
	if lines > 0 {
		e.lastLine -= bytes.LastIndexAny(text, "\r\n") + 1
		e.startsWithLF, e.endsWithCR = text[0] == '\n', text[len(text)-1] == '\r'
	}
	return e
}

// countLines counts each LF, CRLF and CR.
func countLines(text []byte) int {
	feeds, returns := bytes.Count(text, []byte("\n")), bytes.Count(text, []byte("\r"))
	if feeds == 0 || returns == 0 {
		return feeds + returns
	}
	return feeds + returns - bytes.Count(text, []byte("\r\n"))
}

// pass moves the position past text that is not empty.
func (s *Scanner) pass(e extent) {
	if s.afterCR && e.startsWithLF {
		e.lines--
	}
	if e.lines > 0 {
		s.here = Position{s.here.Line + int64(e.lines), 1}
	}
	s.here.Column += int64(e.lastLine)
	s.afterCR = e.endsWithCR
}
