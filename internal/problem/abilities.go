package problem

import (
	"context"
	"iter"
)

// Abilities are what the tester may ask of a problem. Only Tests is always there:
// a problem of the user's own may have nothing else. Code asks for the one that it needs.
type Abilities struct {
	// Tests returns the suite of a seed. A problem whose cases are all given ignores the seed and the size.
	Tests func(seed uint64, size int) Tests

	// Fresh returns cases that are not in that suite, to check a fix on.
	Fresh func(ctx context.Context, seed uint64, size int) (Tests, error)

	// Generator makes any number of cases, each at once.
	Generator Generator

	// States returns the states that a right program goes through on a case, in order.
	States func(Case) []State

	// Models yields the models that have exactly that many mistakes: 0, 1 or 2.
	// Of two with the same output, the one to report comes first. A family too
	// large to list is fitted to what the program has been seen to do, which
	// takes long enough to need a context.
	Models func(ctx context.Context, mistakes int, seen []Observation) iter.Seq[Model]
}

// Tests are a list whose items may be made only when they are asked for.
type Tests struct {
	Count int
	At    func(i int) Test
}

// Listed returns tests that are all made already.
func Listed(tests []Test) Tests { return Tests{len(tests), func(i int) Test { return tests[i] }} }

// A [Case] may have any of the next three abilities.

// A Checker is a case that judges an output itself. Any other case takes only its own Output.
type Checker interface {
	// Check returns nil if an output is right.
	Check(ctx context.Context, output string) (*Objection, error)

	// MaxOutput returns how many bytes a program may print.
	MaxOutput() int

	// Excuse says which flag may make a wrong output a right one, or is "".
	Excuse(output string) string
}

// A Candidate is a case that may be illegal, because shrinking made it without knowing the format.
type Candidate interface {
	// Prepare reports whether it is legal. Only then has it an output.
	Prepare(context.Context) (bool, error)
}

// A Named case comes from a file or a program of the user's.
type Named interface{ Name() string }

// An Objection says why an output is wrong.
type Objection struct {
	Checker string // what that says, if there is one

	// Otherwise, the offsets at which the answer and the tidy output first differ.
	Expected, Actual int
}
