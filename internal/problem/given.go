package problem

import "context"

// Given are the cases of a problem of the user's own. tumble knows no rules of it,
// so such a [Problem] has nothing but these and its Info.
type Given struct {
	Tests []Test

	Understood string // a sentence on what was taken from where
	Varies     string // a generator that gives another input for the same seed, or ""

	// Private are the paths of the problem's own programs, which no solution may load.
	Private []string

	// Fresh returns cases that are not among the tests. It is nil if there is no generator.
	Fresh func(context.Context) ([]Case, error)
}

// A GivenCase is one that the user's own programs decide about.
type GivenCase interface {
	Case

	// Name is its file's, or else says where it came from.
	Name() string

	// MaxOutput returns how many bytes a program may print.
	MaxOutput() int

	// Excuse says which flag may make a wrong output a right one, or is "".
	Excuse(output string) string

	// Prepare reports whether a case that shrinking has made is legal. Only then has it an output.
	Prepare(context.Context) (bool, error)

	// Check returns nil if an output is right.
	Check(ctx context.Context, output string) (*Objection, error)
}

// An Objection says why an output is wrong.
type Objection struct {
	Checker string // what that says, if there is one

	// Otherwise, the offsets at which the answer and the tidy output part.
	Expected, Actual int
}
