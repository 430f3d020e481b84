package scan

import (
	"io"
	"io/fs"

	"github.com/tumble/tumble/internal/base/words"
)

// A Stream reads a given number of records, and then the end of the input.
// A nil Stream is at its end.
type Stream[T any] struct {
	scanner *Scanner
	format  Format[T]
	blocks  *blockReader[T]
	count   int64 // records announced
	taken   int64 // records returned
	err     error

	pending []T       // records read and not yet returned
	source  *block[T] // where they came from, unless from Format.Read
	single  [1]T
}

// NewStream takes over the rest of a Scanner's input.
func NewStream[T any](s *Scanner, count int64, format Format[T]) *Stream[T] {
	s.skipBufferedSpace()
	blocks := &blockReader[T]{
		format: format, input: s.input, src: s.src, err: s.err, carried: s.unread, current: new(block[T]),
	}
	s.src, s.err, s.buffer, s.unread = blocks, nil, nil, nil
	return &Stream[T]{scanner: s, format: format, blocks: blocks, count: count}
}

// Count returns the number of records announced.
func (st *Stream[T]) Count() int64 {
	if st == nil {
		return 0
	}
	return st.count
}

// Taken returns the number of records returned so far.
func (st *Stream[T]) Taken() int64 { return st.taken }

// Next returns between 1 and most records, which are valid until the next
// call. After the last it returns [io.EOF], if the input ends there.
func (st *Stream[T]) Next(most int64) ([]T, error) {
	records, err := st.Peek(most)
	if err == nil {
		st.pending = st.pending[len(records):]
		st.taken += int64(len(records))
	}
	return records, err
}

// Peek returns what Next would, and stays where it is.
func (st *Stream[T]) Peek(most int64) ([]T, error) {
	if st == nil {
		return nil, io.EOF
	}
	if len(st.pending) == 0 && st.err == nil {
		if err := st.refill(); err != nil {
			st.stop(err)
		}
	}
	if st.err != nil {
		return nil, st.err
	}
	return st.pending[:min(most, int64(len(st.pending)))], nil
}

func (st *Stream[T]) refill() (err error) {
	s := st.scanner
	if st.source != nil {
		s.pass(st.source.decoded)
		st.blocks.used, st.source = st.source.decoded.size, nil
	}
	if st.taken == st.count {
		if s.AtEnd() {
			return io.EOF
		}
		s.Word()
		return s.Expected("the end of the input after %s", words.Count(st.count, st.format.Noun))
	}
	s.skipBufferedSpace() // After the last record of a block, this reaches the next block.
	if len(s.unread) == 0 && s.err == nil && st.blocks.betweenBlocks() {
		b := st.blocks.next()
		if n := int64(len(b.records)); 0 < n && n <= st.count-st.taken && !s.noBulk {
			st.pending, st.source = b.records, b
			return nil
		}
	}
	st.single[0], err = st.format.Read(s, st.taken+1)
	st.pending = st.single[:]
	return err
}

// Reject ends the stream with an error at the last word of the record with
// the given number, which the latest call of Next must have returned.
func (st *Stream[T]) Reject(number int64, found, expected string) error {
	if st.source != nil {
		// The Scanner is still at the start of the block: walk it to the record.
		last := st.taken + int64(len(st.pending))
		for n := last - int64(len(st.source.records)) + 1; n <= number; n++ {
			_, _ = st.format.Read(st.scanner, n) // Decode has vouched for these.
		}
	}
	st.stop(st.scanner.Fault(st.scanner.start, found, expected))
	return st.err
}

// Close ends the stream. When it returns, nothing reads the input any more.
func (st *Stream[T]) Close() {
	if st != nil {
		st.stop(fs.ErrClosed)
	}
}

func (st *Stream[T]) stop(err error) {
	if st.err == nil {
		st.err = err
	}
	st.blocks.stop()
}
