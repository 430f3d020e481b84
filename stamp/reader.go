package stamp

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"

	"github.com/tumble/tumble/internal/format/scan"
)

// Run reads an input in the judge's format and writes the judge's output.
//
// Bad input gives an *input.Error, after the output for all the commands
// before the fault.
func Run(r io.Reader, w io.Writer) error {
	if w == nil {
		return scan.ErrNilWriter
	}
	reader, err := NewReader(r)
	if err != nil {
		return err
	}
	defer reader.Close()
	out := bufio.NewWriterSize(w, 64<<10)
	appendRolls := reader.game.appendRolls
	for walking := false; ; {
		commands, err := reader.commands.Next(batchSize)
		if err == io.EOF {
			return out.Flush()
		} else if err != nil {
			return cmp.Or(out.Flush(), err)
		}
		// Text that outgrew the buffer would be allocated, and then copied.
		if out.Available() < 3*batchSize {
			if err := out.Flush(); err != nil {
				return err
			}
		}
		if _, err := out.Write(appendRolls(out.AvailableBuffer(), commands)); err != nil {
			return err
		}
		if !walking && len(commands) == batchSize && reader.game.canWalk() {
			walking, appendRolls = true, newWalk(reader.game).appendRolls
		}
	}
}

// A Reader plays an input in the judge's format, at the caller's pace.
// The zero Reader is at its end.
type Reader struct {
	game     *Game
	commands *scan.Stream[Command]
}

// NewReader reads the header and the board. The Reader may read ahead in r
// until it returns an error or is closed.
func NewReader(r io.Reader) (*Reader, error) {
	s := scan.New(r)
	game, count, err := readGame(s)
	if err != nil {
		return nil, err
	}
	return &Reader{game: game, commands: scan.NewStream(s, count, commandFormat(count))}, nil
}

// Game returns the game that the Reader plays on.
func (r *Reader) Game() *Game { return cmp.Or(r.game, &Game{}) }

// Count returns the number of commands that the header announces.
func (r *Reader) Count() int64 { return r.commands.Count() }

// Next carries out the next command. After the last it returns [io.EOF].
func (r *Reader) Next() (Step, error) {
	commands, err := r.commands.Next(1)
	if err != nil {
		return Step{}, err
	}
	return r.game.Roll(commands[0]), nil
}

// Skip carries out the next n commands in bulk, and returns how
// many were not ignored. If there are fewer than n, it returns [io.EOF].
func (r *Reader) Skip(n int64) (rolls int64, err error) {
	var lines []byte
	for n > 0 {
		commands, err := r.commands.Next(min(n, batchSize))
		if err != nil {
			return rolls, err
		}
		lines = r.game.appendRolls(lines[:0], commands)
		rolls += int64(bytes.Count(lines, []byte{'\n'}))
		n -= int64(len(commands))
	}
	return rolls, nil
}

// Close stops reading ahead. It does not close the underlying reader.
func (r *Reader) Close() { r.commands.Close() }

// MarshalJSON returns an error, since a place in a stream cannot be saved.
func (Reader) MarshalJSON() ([]byte, error) { return nil, errors.New("stamp: a Reader has no JSON") }
