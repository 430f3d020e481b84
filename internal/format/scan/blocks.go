package scan

import (
	"io"
	"runtime"
	"slices"

	"github.com/tumble/tumble/internal/format/mapped"
)

// aheadAfter is how much is read on demand before reading ahead starts: a
// small input needs no goroutines, and a typed one must not wait for a block
// to fill.
const aheadAfter = 64 << 10

// A blockReader cuts the input into blocks and decodes them. As an [io.Reader]
// it gives the Scanner the text that the Stream has not taken as records.
type blockReader[T any] struct {
	format Format[T]
	input  *text

	// These belong to whichever goroutine is reading.
	src       io.Reader
	err       error
	carried   []byte // the text after the last cut
	inMapping bool

	current  *block[T] // the block that was returned last
	used     int       // how much of its text has been taken
	onDemand int       // bytes read before reading ahead starts
	ahead    *readAhead[T]
	mapping  *mapped.File
}

func (r *blockReader[T]) Read(p []byte) (n int, err error) {
	if r.betweenBlocks() {
		if b := r.next(); b.err != nil {
			return 0, b.err
		}
	}
	b := r.current
	if b.mapped {
		n, err = r.mapping.CopyAt(p[:min(len(p), len(b.text)-r.used)], b.offset+r.used)
	} else {
		n = copy(p, b.text[r.used:])
	}
	r.used += n
	return n, err
}

func (r *blockReader[T]) betweenBlocks() bool { return r.used == len(r.current.text) }

// next returns the next block, and reuses the one before it.
func (r *blockReader[T]) next() *block[T] {
	r.used = 0
	if r.onDemand < aheadAfter {
		r.read(r.current, 1, readSize)
		r.decode(r.current)
		r.onDemand += len(r.current.text)
		return r.current
	}
	if r.ahead == nil {
		r.startAhead()
	}
	r.current = r.ahead.next()
	if r.current.mapped {
		r.mapping.FreeBefore(r.current.offset)
	}
	return r.current
}

func (r *blockReader[T]) startAhead() {
	r.src = r.input.rest()
	if r.err == nil {
		r.mapping = r.input.mapRest(len(r.carried))
	}
	if r.mapping != nil {
		r.src, r.carried, r.inMapping = r.input.source, nil, true
		runtime.AddCleanup(r, (*mapped.File).Close, r.mapping) // The caller may never stop.
	}
	r.ahead = newReadAhead(r.fill, r.decode)
}

// stop returns when nothing reads the input any more.
func (r *blockReader[T]) stop() {
	if r.ahead != nil {
		r.ahead.stop()
	}
	if r.mapping != nil {
		r.mapping.Close()
	}
}

// fill gives b about a block's worth of text.
func (r *blockReader[T]) fill(b *block[T]) {
	if r.inMapping {
		b.text, b.offset = r.mapping.Next(r.format.cut)
		r.inMapping = b.text != nil
	}
	b.mapped = r.inMapping
	if !b.mapped {
		r.read(b, blockSize/2, blockSize)
	}
}

// read fills b with the carried text and, unless that has whole records of its
// own, between least and most new bytes. It carries over the last partial record.
func (r *blockReader[T]) read(b *block[T], least, most int) {
	text := b.buffer[:0]
	text = append(text, r.carried...)
	if kept := len(text); r.format.cut(text) == 0 {
		text = slices.Grow(text, most+readSize)
		// Not io.ReadAtLeast, which would hide an io.ErrUnexpectedEOF of src.
		for r.err == nil && len(text)-kept < least {
			var n int
			n, r.err = r.src.Read(text[len(text) : kept+most])
			text = text[:len(text)+n]
		}
	}
	end := r.format.cut(text)
	if end == 0 {
		end = len(text)
	}
	b.buffer, b.text, b.err = text, text[:end], nil
	r.carried = append(r.carried[:0], text[end:]...)
	if end == 0 {
		b.err = r.err
	}
}

func (r *blockReader[T]) decode(b *block[T]) {
	if !b.mapped {
		b.decode(&r.format)
	} else if !mapped.Survives(func() { b.decode(&r.format) }) {
		b.records = nil // The Scanner will find that the text is gone.
	}
}
