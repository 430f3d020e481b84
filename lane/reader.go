package lane

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math"

	"github.com/tumble/tumble/internal/format/scan"
)

// Run reads an input in the judge's format and writes the judge's output.
//
// Bad input, or a roll that leaves the lane, gives an *input.Error and no output.
func Run(r io.Reader, w io.Writer) error {
	if w == nil {
		return scan.ErrNilWriter
	}
	reader, err := NewReader(r)
	if err != nil {
		return err
	}
	if err := reader.Skip(math.MaxInt64); err != io.EOF {
		return err
	}
	return reader.lane.write(w)
}

// A Reader plays an input in the judge's format, at the caller's pace.
// The zero Reader is at its end.
type Reader struct {
	lane  *Lane
	rolls *scan.Stream[roll]
}

// NewReader reads the header and the dice. The Reader may read ahead in r
// until it returns an error or is closed.
func NewReader(r io.Reader) (*Reader, error) {
	s := scan.New(r)
	lane, count, err := readLane(s)
	if err != nil {
		return nil, err
	}
	return &Reader{lane, scan.NewStream(s, count, rollFormat(len(lane.bases), count))}, nil
}

// Lane returns the lane that the Reader plays on.
func (r *Reader) Lane() *Lane { return cmp.Or(r.lane, &Lane{}) }

// Count returns the number of rolls that the header announces.
func (r *Reader) Count() int64 { return r.rolls.Count() }

// Next carries out the next roll. After the last it returns [io.EOF].
func (r *Reader) Next() (Step, error) {
	rolls, err := r.roll(1)
	if err != nil {
		return Step{}, err
	}
	number := rolls[0].number()
	return Step{number, rolls[0].sign(), r.lane.Die(number)}, nil
}

// Skip carries out the next n rolls as fast as [Run] does. If there are fewer
// than n, it returns [io.EOF].
func (r *Reader) Skip(n int64) error {
	for n > 0 {
		rolls, err := r.roll(n)
		if err != nil {
			return err
		}
		n -= int64(len(rolls))
	}
	return nil
}

// SkipOthers carries out the rolls that come before the next roll of one die,
// but at most n, and returns how many. It returns [io.EOF] if the input ends first.
func (r *Reader) SkipOthers(number int, n int64) (skipped int64, err error) {
	for skipped < n {
		rolls, err := r.rolls.Peek(n - skipped)
		if err != nil {
			return skipped, err
		}
		others := 0
		for others < len(rolls) && rolls[others].number() != number {
			others++
		}
		if err := r.Skip(int64(others)); err != nil {
			return skipped, err
		}
		if skipped += int64(others); others < len(rolls) {
			break
		}
	}
	return skipped, nil
}

// roll carries out between 1 and most rolls, and returns them.
func (r *Reader) roll(most int64) ([]roll, error) {
	rolls, err := r.rolls.Next(most)
	if err != nil {
		return nil, err
	}
	done := r.lane.rollAll(rolls)
	if done == len(rolls) {
		return rolls, nil
	}
	number, bad := r.rolls.Taken()-int64(len(rolls)-done)+1, rolls[done]
	return nil, r.rolls.Reject(number,
		fmt.Sprintf("roll %d, which takes die %d to position %d", number, bad.number(),
			r.lane.Die(bad.number()).Position+int64(bad.sign())),
		fmt.Sprintf("it to stay on the lane (1 to %d)", r.lane.length))
}

// Close stops reading ahead. It does not close the underlying reader.
func (r *Reader) Close() { r.rolls.Close() }

// MarshalJSON returns an error, since a place in a stream cannot be saved.
func (Reader) MarshalJSON() ([]byte, error) { return nil, errors.New("lane: a Reader has no JSON") }
