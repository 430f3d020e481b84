package problem

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/view/picture"
)

// A NamedMistake is a mistake as a report gives it.
type NamedMistake struct {
	ID      string
	Stage   RuleStage
	Summary string // a sentence true of every program with this mistake, and any advice
	Detail  string // true of one member of a family, or ""
	Instead string // for a wrong method, a sentence on what to do instead
}

// Explanation returns the fault, then its detail, and then the right rule.
func (m NamedMistake) Explanation() string {
	fault, rule, _ := strings.Cut(m.Summary+" ", ". ")
	return strings.Join(strings.Fields(fault+". "+m.Detail+" "+rule), " ")
}

// An Observation is what a program did with a case.
type Observation struct {
	Case    Case
	Values  string // its output, with nothing but white space between the values
	Crashed bool
}

// Unknown stands in a predicted output for one value, which may be any.
const Unknown = '?'

// A Prediction is what a model does with a case.
type Prediction struct {
	Output string

	// Strays is set if the model indexes outside the board. Output then ends at
	// that point, since what a real program does next depends on its language.
	Strays bool

	// Guesses are the whole output of a model that strays, under each hypothesis
	// about what lies outside. There are none if nothing sensible can be assumed.
	Guesses []string
}

// Equal reports whether two predictions are the same.
func (p Prediction) Equal(q Prediction) bool {
	return p.Output == q.Output && p.Strays == q.Strays && slices.Equal(p.Guesses, q.Guesses)
}

// A Divergence is the first step at which a model differs from the right rules.
type Divergence struct {
	Step          string
	Number, Group int64 // the step's [Scene.Place]
	Right, Model  picture.Picture
}

// A Player plays a problem under some rules.
type Player interface {
	Predict(Case) Prediction
	Divergence(Case) (Divergence, bool)
	States(Case) []State
}

// A Model is the rules as a program with some mistakes plays them.
type Model struct {
	Player
	Mistakes []NamedMistake

	// Without returns the rules with one of the mistakes fixed.
	Without func(mistake int) Player
}
