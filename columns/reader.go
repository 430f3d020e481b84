package columns

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"
	"unsafe"

	"github.com/tumble/tumble/internal/scan"
)

// A Case is one problem of the judge's input.
type Case struct {
	Board  Board
	Piece  Piece
	Column int
}

// Run reads an input in the judge's format and writes the judge's output.
//
// Bad input, or a jewel left above the rim, gives an *input.Error, after the
// output for all the cases before it.
func Run(r io.Reader, w io.Writer) error {
	if w == nil {
		return scan.ErrNilWriter
	}
	answers, err := openCases(r, func(answer *boardText, _ *Case, after *Board) { answer.set(after) })
	if err != nil {
		return err
	}
	defer answers.Close()
	out := bufio.NewWriter(w)
	for {
		boards, err := answers.Next(math.MaxInt64)
		if err == io.EOF {
			return out.Flush()
		} else if err != nil {
			return cmp.Or(out.Flush(), err)
		}
		// Byte arrays lie end to end, so the boards are the output as they stand.
		if _, err := out.Write(unsafe.Slice(&boards[0][0], len(boards)*boardSize)); err != nil {
			return err
		}
	}
}

// openCases reads the header, and returns a stream of what keep makes of each
// case and its final board. Cases are independent, so all cores drop them.
func openCases[T any](r io.Reader, keep func(record *T, c *Case, after *Board)) (*scan.Stream[T], error) {
	s := scan.New(r)
	s.SkipHeadings(scan.OnlyOf(rowLetters).OrCount())
	count, ok := s.Int(0, scan.MaxCount)
	if !ok {
		return nil, s.Expected("the number of cases (0 to 10^18)")
	}
	return scan.NewStream(s, count, scan.Format[T]{
		Noun: "case", Last: "123456", Layout: scan.Layout{LineEnd: '\n'}, Lines: Height + len(Piece{}) + 1,
		Read: func(s *scan.Scanner, number int64) (record T, err error) {
			c, after, err := readCase(s, number)
			keep(&record, &c, &after)
			return record, err
		},
		Decode: func(records []T, text []byte) ([]T, int) {
			records = slices.Grow(records, len(text)/boardSize)
			var c Case
			var after Board
			for at := 0; ; {
				size := decodeCase(&c, text[at:])
				if size == 0 {
					return records, at
				}
				after = c.Board
				if _, err := after.drop(c.Piece, c.Column, nil); err != nil {
					return records, at
				}
				records, at = records[:len(records)+1], at+size
				keep(&records[len(records)-1], &c, &after)
			}
		},
	}), nil
}

// A Reader reads the cases of an input in the judge's format, at the caller's
// pace. The zero Reader is at its end.
type Reader struct {
	cases *scan.Stream[Case]
}

// NewReader reads the header. The Reader may read ahead in r until it returns
// an error or is closed.
func NewReader(r io.Reader) (*Reader, error) {
	cases, err := openCases(r, func(record, c *Case, _ *Board) { *record = *c })
	if err != nil {
		return nil, err
	}
	return &Reader{cases}, nil
}

// Count returns the number of cases that the header announces.
func (r *Reader) Count() int64 { return r.cases.Count() }

// Next returns the next case, or [io.EOF] after the last. It refuses what
// [Run] refuses, so the drop of a case that it returns succeeds.
func (r *Reader) Next() (Case, error) {
	cases, err := r.cases.Next(1)
	if err != nil {
		return Case{}, err
	}
	return cases[0], nil
}

// Skip checks the next n cases as fast as [Run] does. If there are fewer than
// n, it returns [io.EOF].
func (r *Reader) Skip(n int64) error {
	for n > 0 {
		cases, err := r.cases.Next(n)
		if err != nil {
			return err
		}
		n -= int64(len(cases))
	}
	return nil
}

// Close stops reading ahead. It does not close the underlying reader.
func (r *Reader) Close() { r.cases.Close() }

// MarshalJSON returns an error, since a place in a stream cannot be saved.
func (Reader) MarshalJSON() ([]byte, error) { return nil, errors.New("columns: a Reader has no JSON") }
