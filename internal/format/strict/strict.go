// Package strict reads an input in a judge's exact layout: ASCII, single
// spaces, no leading zeros, and LF or CRLF at the end of every line.
package strict

import (
	"bufio"
	"bytes"
	"io"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/internal/format/scan"
)

// lookahead is longer than any value, and enough for a quotation.
const lookahead = 256

// A Reader keeps the first departure from the layout. After it, the input
// seems to have ended.
type Reader struct {
	in    *bufio.Reader
	here  scan.Position
	err   error
	ended bool // A terminal would wait for more if it were read again.
}

// Check runs a format over an input, which must end where the format does.
func Check(in io.Reader, format func(*Reader)) error {
	r := &Reader{in: bufio.NewReader(in), here: scan.Position{Line: 1, Column: 1}}
	format(r)
	if !r.AtEnd() {
		r.Expected("the end of the input")
	}
	return r.err
}

// OK reports whether all has been well so far.
func (r *Reader) OK() bool { return r.err == nil }

// Here returns the position of the next character.
func (r *Reader) Here() scan.Position { return r.here }

// Fail records a departure, unless there was one before.
func (r *Reader) Fail(at scan.Position, found, expected string) {
	if r.err == nil {
		r.err = &input.Error{Line: at.Line, Column: at.Column, Found: found, Expected: expected}
	}
}

// Word returns the next value without reading it. It is empty unless one starts here.
func (r *Reader) Word() string { return string(r.word()) }

// Skip reads the value that [Reader.Word] returned.
func (r *Reader) Skip(word string) { r.skip(len(word)) }

// Space reads the space between two values.
func (r *Reader) Space() {
	if !bytes.HasPrefix(r.peek(), []byte(" ")) {
		r.Expected("a space and another value")
	}
	r.skip(1)
}

// EndLine reads the end of a line.
func (r *Reader) EndLine() {
	next := r.peek()
	if !bytes.HasPrefix(next, []byte("\n")) && !bytes.HasPrefix(next, []byte("\r\n")) {
		r.Expected("the end of the line")
		return
	}
	r.skip(bytes.IndexByte(next, '\n') + 1)
	r.here = scan.Position{Line: r.here.Line + 1, Column: 1}
}

// AtEnd reports whether nothing is left to read.
func (r *Reader) AtEnd() bool { return len(r.peek()) == 0 }

func (r *Reader) skip(size int) {
	if r.OK() {
		n, _ := r.in.Discard(size) // These bytes have been peeked at.
		r.here.Column += int64(n)
	}
}

func (r *Reader) peek() []byte {
	if !r.OK() {
		return nil
	}
	size := lookahead
	if r.ended {
		size = r.in.Buffered()
	}
	next, err := r.in.Peek(size)
	if err == io.EOF {
		r.ended = true
	} else if err != nil {
		r.err = err
	}
	return next
}

func (r *Reader) word() []byte {
	next := r.peek()
	for end, c := range next {
		if c == ' ' || c == '\t' || c == '\r' || c == '\n' {
			return next[:end]
		}
	}
	return next
}

// Expected records that what comes next is not what the format describes.
func (r *Reader) Expected(what string) {
	found := scan.Quote(r.word())
	switch next := r.peek(); {
	case len(next) == 0:
		found = "the end of the input"
	case next[0] == ' ':
		found = "a space"
	case next[0] == '\t':
		found = "a tab"
	case next[0] == '\r' && !bytes.HasPrefix(next, []byte("\r\n")):
		found = "a carriage return on its own"
	case (next[0] == '\n' || next[0] == '\r') && r.here.Column == 1:
		found = "an empty line"
	case next[0] == '\n' || next[0] == '\r':
		found = "the end of the line"
	}
	r.Fail(r.here, found, what)
}
