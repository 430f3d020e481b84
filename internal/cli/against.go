package cli

import (
	"cmp"
	"io"
	"net"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/replay"
	"github.com/tumble/tumble/internal/view/report"
)

// A userOutput is what some program printed, for show --against.
type userOutput struct{ name, text string }

// readOutput reads a file, or standard input if the puzzle's input does not come from there.
func readOutput(name string, d *destination, stdinTaken bool) (userOutput, error) {
	switch {
	case name == "":
		return userOutput{}, usagef("--against needs the name of a file")
	case *d.format == "json":
		return userOutput{}, usagef("--against writes text or a page, so you cannot use it with --format json")
	case name == "-" && stdinTaken:
		return userOutput{}, usagef("the input and --against cannot both be standard input")
	}
	var text strings.Builder
	text.Grow(maxText)     // Pages that stay untouched cost nothing, and growing would hold the text twice.
	debug.SetGCPercent(20) // Otherwise as much garbage again could pile up beside it.
	w := decoding(&text)
	name, err := copyInput(w, name)
	err = cmp.Or(err, w.Close())
	return userOutput{name, text.String()}, err
}

func (o userOutput) show(
	w io.Writer, d *destination, p *problem.Problem, in *source, selection problem.Selection,
) error {
	input, err := repeatable(in.r)
	if err != nil {
		return err
	}
	c, err := report.Compare(p, input, o.text, selection)
	if err != nil {
		return err
	}
	if *d.format == "html" {
		return c.Page(w, replay.Title{Name: o.name + " for " + in.name, Headings: headings(p, input())})
	}
	return c.Text(w, colourFor(*d.output))
}

// repeatable returns a function that gives the rest of r each time. What can be read again is not held.
func repeatable(r io.Reader) (func() io.Reader, error) {
	if file, ok := r.(io.ReadSeeker); ok {
		start, err := file.Seek(0, io.SeekCurrent)
		return func() io.Reader {
			_, _ = file.Seek(start, io.SeekStart) // It has just been there.
			return file
		}, err
	}
	var pieces [][]byte
	_, err := io.Copy(writerFunc(func(piece []byte) (int, error) {
		pieces = append(pieces, slices.Clone(piece))
		return len(piece), nil
	}), r)
	return func() io.Reader { return new(net.Buffers(slices.Clone(pieces))) }, err
}
