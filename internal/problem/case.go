package problem

import (
	"math/rand/v2"

	"github.com/tumble/tumble/internal/format/form"
)

// A Generator makes a problem's test cases.
type Generator interface {
	// Edges returns the fixed cases, roughly from small to large. The list is shared.
	Edges() []Test

	Random(*rand.Rand, form.Size) Case

	// Hard returns a case of middling size, made so that a rare fault is met and reaches the answer.
	Hard(*rand.Rand) Case

	// Echo returns a tiny case in which a step lands exactly on what the one before left behind.
	Echo(*rand.Rand) Case
}

// A Case is an input within the judge's limits. It is never changed.
type Case interface {
	Input() string
	Output() string

	// String gives the size in words.
	String() string

	// Weight is what shrinking lowers.
	Weight() int64

	// Simpler yields cases that may weigh less, the boldest cuts first.
	Simpler(yield func(Case) bool)

	// Vary returns a similar case, to try when cutting has stalled.
	Vary(*rand.Rand) Case

	// Dimensions returns the ways in which the case is large.
	Dimensions() []Dimension
}

// A Dimension is something that a case has a number of.
type Dimension struct {
	Noun  string // in the singular
	Count int

	// Cut returns a valid case that is like this one, but has only count of
	// them, which is from 1 to Count.
	Cut func(count int) Case
}

// Sizes has the most of each noun in some cases.
type Sizes map[string]int

// Include takes in one more case.
func (s Sizes) Include(c Case) {
	for _, d := range c.Dimensions() {
		s[d.Noun] = max(s[d.Noun], d.Count)
	}
}

// A Test is a case with a name that is fit for a file.
type Test struct {
	Name string
	Case Case
}
