package cli

import (
	"io"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/replay"
	"github.com/tumble/tumble/internal/report"
)

// A userOutput is what some program printed, for show --against.
type userOutput struct{ name, text string }

// readOutput reads a file, or standard input if the puzzle's input does not come from there.
func readOutput(name string, d *destination, stdinTaken bool) (userOutput, error) {
	switch {
	case name == "":
		return userOutput{}, usagef("--against needs the name of a file")
	case *d.format == "json":
		return userOutput{}, usagef("--against gives text or a page, so it cannot go with --format json")
	case name == "-" && stdinTaken:
		return userOutput{}, usagef("the input and --against cannot both be standard input")
	}
	name, saved, err := readInput(name)
	return userOutput{name, decode(saved)}, err
}

func (o userOutput) show(w io.Writer, d *destination, p *problem.Problem, in *source, selection problem.Selection) error {
	text, err := io.ReadAll(in.r)
	if err != nil {
		return err
	}
	input := string(text)
	c, err := report.Compare(p, input, o.text, selection)
	if err != nil {
		return err
	}
	if *d.format == "html" {
		return c.Page(w, replay.Title{Name: o.name + " for " + in.name, Headings: headings(p, strings.NewReader(input))})
	}
	return c.Text(w, colourFor(*d.output))
}
