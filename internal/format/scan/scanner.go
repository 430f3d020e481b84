// Package scan turns bytes into the values of a puzzle's input.
//
// A [Scanner] reads one word at a time. It accepts text however it was saved
// or typed, and is the only source of errors. A [Stream] reads the long tail
// of an input: it tidies and decodes ASCII in bulk, on all cores, and leaves the
// rest to the Scanner. So a fault is reported alike whichever way it was reached.
package scan

import (
	"errors"
	"io"
	"slices"
	"unicode/utf8"
)

// MaxCount is the most commands, rolls or cases that a header may announce.
const MaxCount = 1_000_000_000_000_000_000

// readSize is how many bytes of decoded text are asked for at once.
const readSize = 4096

// Errors for a caller who passes nil.
var (
	ErrNilReader = errors.New("the reader is nil")
	ErrNilWriter = errors.New("the writer is nil")
)

// A Position is a place in the input. Both numbers count from 1.
type Position struct{ Line, Column int64 }

// WithCare marks an input of which nothing is to be decoded in bulk. It is what
// the tests compare bulk decoding with.
type WithCare struct{ io.Reader }

// A Scanner splits text into words.
type Scanner struct {
	input  *text
	src    io.Reader // the input, until a Stream stands between
	err    error     // why src ended
	buffer []byte    // the storage of unread
	unread []byte
	noBulk bool

	here    Position // of unread[0]
	afterCR bool     // a line feed here belongs to the line end before it

	start  Position // of the last word
	typed  []byte   // the last word as it was typed
	folded []byte   // the last word with one ASCII byte for each character

	scratch [(MaxWord + 1) * utf8.UTFMax]byte // the storage of typed
}

// New returns a Scanner that reads UTF-8, or UTF-16 with a byte-order mark.
func New(r io.Reader) *Scanner {
	s := &Scanner{here: Position{1, 1}}
	if r == nil {
		s.err = ErrNilReader
		return s
	}
	s.input = newText(r)
	s.src = s.input
	_, s.noBulk = r.(WithCare)
	return s
}

// Word reads the next word and returns it with full-width forms made ASCII
// and each other non-ASCII character replaced by '?'. It is empty at the end
// of the input, and valid until the next read.
func (s *Scanner) Word() []byte {
	s.skipSeparators()
	s.start = s.here
	// In the common case the word is ASCII, and its end is in the buffer.
	for size, c := range s.unread[:min(len(s.unread), MaxWord)] {
		if asciiSeparator[c] {
			s.typed, s.unread, s.afterCR = s.unread[:size], s.unread[size:], false
			s.here.Column += int64(size)
			return s.typed
		} else if c >= utf8.RuneSelf {
			break
		}
	}
	s.typed, s.folded = s.scratch[:0], s.folded[:0]
	// One character too many is enough to refuse a word, however long it is.
	for len(s.folded) <= MaxWord {
		r, size := s.peek(0)
		if size == 0 && s.failed() {
			return nil // The word may have been cut short.
		}
		if size == 0 || isSeparator(r) {
			break
		}
		s.typed = append(s.typed, s.unread[:size]...)
		s.folded = append(s.folded, fold(r))
		s.consume(r, size)
	}
	return s.folded
}

// Int reads the next word, and reports whether it is a number in lo..hi.
// If it is not, [Scanner.Expected] makes the error.
func (s *Scanner) Int(lo, hi int64) (int64, bool) { return ParseInt(s.Word(), lo, hi) }

// Start returns the position of the last word.
func (s *Scanner) Start() Position { return s.start }

// AtLineEnd reports whether no word is left on the current line.
func (s *Scanner) AtLineEnd() bool {
	for {
		r, size := s.peek(0)
		if size == 0 || isLineEnd(r) {
			return true
		}
		if !isSeparator(r) {
			return false
		}
		s.consume(r, size)
	}
}

// AtEnd reports whether the input has ended without a failed read.
func (s *Scanner) AtEnd() bool {
	s.skipSeparators()
	s.skipFence()
	return len(s.unread) == 0 && !s.failed()
}

func (s *Scanner) skipSeparators() {
	s.skipBufferedSpace()
	for len(s.unread) == 0 || s.unread[0] >= utf8.RuneSelf || asciiSeparator[s.unread[0]] {
		r, size := s.peek(0)
		if size == 0 || !isSeparator(r) {
			return
		}
		s.consume(r, size)
	}
}

// skipBufferedSpace skips ASCII separators without reading more.
func (s *Scanner) skipBufferedSpace() {
	for len(s.unread) > 0 && asciiSeparator[s.unread[0]] {
		s.consume(rune(s.unread[0]), 1)
	}
}

// peek returns the character at an offset into the unread text.
// Its size is 0 at the end of the input.
func (s *Scanner) peek(offset int) (r rune, size int) {
	if offset < len(s.unread) && s.unread[offset] < utf8.RuneSelf {
		return rune(s.unread[offset]), 1
	}
	for !utf8.FullRune(s.unread[offset:]) && s.err == nil {
		s.fill()
	}
	return utf8.DecodeRune(s.unread[offset:])
}

func (s *Scanner) consume(r rune, size int) {
	s.unread = s.unread[size:]
	switch {
	case r == '\n' && s.afterCR:
	case isLineEnd(r):
		s.here = Position{s.here.Line + 1, 1}
	default:
		s.here.Column++
	}
	s.afterCR = r == '\r'
}

func (s *Scanner) fill() {
	if len(s.unread) == cap(s.unread) {
		s.buffer = slices.Grow(append(s.buffer[:0], s.unread...), readSize)
		s.unread = s.buffer
	}
	kept := len(s.unread)
	n, err := s.src.Read(s.unread[kept:cap(s.unread)])
	s.unread, s.err = s.unread[:kept+n], err
}

// failed reports whether the text has run out because a read failed.
func (s *Scanner) failed() bool {
	return len(s.unread) == 0 && s.err != nil && s.err != io.EOF
}
