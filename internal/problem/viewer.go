package problem

import (
	"fmt"
	"io"
	"math"

	"github.com/tumble/tumble/internal/view/picture"
)

// A Viewer presents a replay. It must be done with a Scene when Show returns.
type Viewer interface {
	Begin(Intro)
	Show(Scene) error

	// Conclude gives a line of output that no single step prints.
	Conclude(Result) error
}

// An Intro describes an input as a whole.
type Intro struct {
	Summary  string
	Header   string // the input that comes before the first Excerpt
	Excerpts int64  // how many the whole input has
	Footer   string // the input that comes after the last

	// Output that is not a judge's has a title of its own, and a line that heads its columns.
	OutputTitle, OutputColumns string
}

// A Scene is the state after one step, in each form that a replay can take.
type Scene interface {
	// Place returns the step's number and its case or die, or 0.
	Place() (step, group int64)

	// Sentence says what happened and why.
	Sentence() string

	Picture() picture.Picture

	// Record returns the step's line of JSON. Its keys are promised to users.
	Record() any

	// State returns what the problem's script needs to draw the step.
	State() any

	// Read returns the input behind the step, ending with the part it carries out.
	Read() []Excerpt

	// Printed returns the output of the step.
	Printed() []Line
}

// An Excerpt is a part of an input, in the judge's layout.
type Excerpt struct {
	Number int64 // from 1, in the order of the input
	Text   string
	Inline bool // it shares a line with its neighbours
}

// A Line is a line of output.
type Line struct {
	Number int64
	Text   string
}

// A Result is a line of output that comes of all the steps of a group.
type Result struct {
	Line
	Group    int64
	Sentence string // of several lines, only the last has one
}

// A Selection narrows a replay. A step is shown if it meets every condition.
type Selection struct {
	From, To int64 // the first and last step
	Ranged   bool  // those were asked for, so they decide where the way to Line starts
	Group    int64 // the case or die, or 0 for all
	Line     int64 // the output line that the steps lead to, or 0 for all
}

// Everything selects every step.
var Everything = Selection{To: math.MaxInt64}

// A MissingError says that a selection asks for something the input lacks.
type MissingError string

func (e MissingError) Error() string { return string(e) }

// Missing returns the error for a number that is past the last of its kind.
func Missing(noun string, number, last int64) error {
	if last == 0 && noun != "step" {
		return MissingError(fmt.Sprintf("there is no %s %d: this input has none", noun, number))
	}
	return MissingError(fmt.Sprintf("there is no %s %d: the last is %d", noun, number, last))
}

// Ended turns the error that ended an input into the result of a replay.
func Ended(err error) error {
	if err == io.EOF {
		return nil
	}
	return err
}

// Window returns the first of size numbers that lie within lo..hi and have at
// as near their middle as that allows. There must be that many.
func Window[N int | int64](at, size, lo, hi N) N {
	return max(lo, min(at-size/2, hi-size+1))
}
