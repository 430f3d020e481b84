// Package problem says what the tools need from a problem, and derives it from a [Def].
// The tools know no problem by name.
//
// A definition states the input once, as a [form.Form], and the rules once, as a
// function that plays an input and tells a [Trace] what it does. The answer, the
// replay, the prediction of a mistake and the step at which that first shows are
// all ways of watching that function.
package problem

import (
	"io"
	"time"

	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem/site"
)

// Info is what is stated of a problem.
type Info struct {
	Name, Alias     string
	Family          *Family
	Summary         string
	Origin, Address string // the judge's name for it, and its page if it has one
	Input, Output   string // the formats, in a line each
	Example         string // an input

	// The judge, and its limits on a program.
	Site        *site.Site
	TimeLimit   time.Duration
	MemoryLimit int64 // in bytes

	// Group is what the steps belong to, such as "case", if anything.
	// With StepsRestart, each group counts its steps from 0.
	Group        string
	StepsRestart bool

	// Board is set if each case's answer is a board.
	Board Board

	// These are for a problem that was read from the user's files.
	Understood string   // a sentence on what was taken from where
	Varies     string   // a generator that gives another input for the same seed, or ""
	Private    []string // the paths of its own programs, which no solution may load
}

// A Family is the problems that share a stage.
type Family struct {
	Name   string
	Script string // draws the states of scenes on the replay page
	Expert any    // a probe.Expert on its programs; that package imports this one
}

// A Problem is all that the tools can ask of one. Its functions are nil if tumble does not know its rules.
type Problem struct {
	Info

	// IsData tells the first line of an input from a heading above it.
	IsData scan.DataTest

	// Run writes the judge's output.
	Run func(io.Reader, io.Writer) error

	// Replay shows the selected steps, and checks the whole input.
	Replay func(io.Reader, Selection, Viewer) error

	// Validate checks an input against the judge's limits and exact layout.
	Validate func(*strict.Reader)

	// ReadCase reads an input as Run does, but checks it against the judge's limits.
	ReadCase func(text string) (Case, error)

	Abilities
}

// A Board says how an input and its answer are laid out as boards.
type Board struct {
	Rows    int
	Empty   string // the letter of an empty cell
	Heading int    // lines of the input before its first case
}
