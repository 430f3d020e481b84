package columns

import (
	"bufio"
	"cmp"
	"errors"
	"io"
	"math"
	"slices"

	"github.com/tumble/tumble/internal/format/scan"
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
	answers, err := openCases(r, decodeAnswers, func(answer *boardText, _ *Case, after *Board) { answer.set(after) })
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
		if _, err := out.Write(textOf(boards)); err != nil {
			return err
		}
	}
}

// Cases are independent, so decoding drops their pieces too, on all cores.
func decodeAnswers(answers []boardText, text []byte) ([]boardText, int) {
	cases := casesIn(text)
	answers = slices.Grow(answers, len(cases)+1)
	n := answerAll(answers[len(answers):cap(answers)], cases)
	return answers[:len(answers)+n], n * caseSize
}

func decodeCases(valid []caseText, text []byte) (_ []caseText, size int) {
	var answers [batchSize + 1]boardText
	for batch := range slices.Chunk(casesIn(text), batchSize) {
		n := answerBatch(answers[:], batch)
		valid, size = append(valid, batch[:n]...), size+n*caseSize
		if n < len(batch) {
			break
		}
	}
	return valid, size
}

// openCases reads the header. Of a case that decode leaves, keep makes the record.
func openCases[T any](
	r io.Reader, decode func([]T, []byte) ([]T, int), keep func(record *T, c *Case, after *Board),
) (*scan.Stream[T], error) {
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
		Decode: decode,
	}), nil
}

// A Reader reads the cases of an input in the judge's format, at the caller's
// pace. The zero Reader is at its end.
type Reader struct {
	cases *scan.Stream[caseText]
}

// NewReader reads the header. The Reader may read ahead in r until it returns
// an error or is closed.
func NewReader(r io.Reader) (*Reader, error) {
	cases, err := openCases(r, decodeCases, func(text *caseText, c *Case, _ *Board) { text.set(c) })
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
	var c Case
	cases[0].decode(&c)
	return c, nil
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
