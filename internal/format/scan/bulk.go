package scan

import "encoding/binary"

// Bulk offers decode the text that has been read so far, from the next word on.
// decode returns the length of the numbers that it took with [BulkInt].
func (s *Scanner) Bulk(decode func(text []byte) int) {
	if s.noBulk {
		return
	}
	s.skipBufferedSpace()
	if size := decode(s.unread); size > 0 {
		taken := s.unread[:size]
		s.pass(extentOf(taken, countLines(taken)))
		s.unread = s.unread[size:]
	}
}

// BulkInt decodes a number at an offset, and the common separators after it.
// If anything else is there, the number is negative.
func BulkInt(text []byte, start int) (n int64, end int) {
	const mostDigits = 18 // so that n cannot overflow
	end = start
	if len(text)-start >= 8 {
		if word := binary.LittleEndian.Uint64(text[start:]); LeadingDigits(word) == 8 {
			n, end = int64(ValueOf(word, 8)), start+8
		}
	}
	for ; end < len(text) && isDigit(text[end]); end++ {
		n = n*10 + int64(text[end]-'0')
	}
	digits := end - start
	end = afterGaps(text, end)
	if digits == 0 || digits > mostDigits || end == start+digits {
		return -1, start
	}
	return n, end
}
