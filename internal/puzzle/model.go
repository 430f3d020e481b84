package puzzle

import (
	"iter"
	"strings"

	"github.com/tumble/tumble/internal/picture"
)

// A Mistake is one way of getting the rules wrong.
type Mistake struct {
	ID      string
	Summary string // a sentence true of every program with this mistake, and any advice
	Detail  string // true of one member of a family, or ""
}

// Explanation returns the fault, then its detail, and then the right rule.
func (m Mistake) Explanation() string {
	fault, rule, _ := strings.Cut(m.Summary+" ", ". ")
	return strings.Join(strings.Fields(fault+". "+m.Detail+" "+rule), " ")
}

// An Observation is what a program did with a case.
type Observation struct {
	Case    Case
	Output  string
	Crashed bool
}

// A Prediction is what a model does with a case.
type Prediction struct {
	Output string

	// Strays is set if the model indexes outside the board. A real program may
	// then do anything after the first Certain bytes of its output, though it
	// most likely crashes or prints as many lines as Output has. If even that
	// is unknown, Blind is set too.
	Strays, Blind bool
	Certain       int
}

// A Parting is the first step at which a model differs from the right rules.
type Parting struct {
	Step         string
	Right, Model picture.Picture
}

// Rules are a puzzle's plain rules as a table of small steps, any of which a
// mistake may replace.
type Rules interface {
	Predict(Case) Prediction
	Parting(Case) (Parting, bool)
}

// A Model is the rules as a program with some mistakes plays them.
type Model struct {
	Rules
	Mistakes []Mistake
}

// A Variant is a mistake with all its parameters chosen.
type Variant[R Rules] struct {
	Mistake
	Family bool
	Apply  func(*R)
}

// Compose returns the model that has the given mistakes.
func Compose[R Rules](right R, variants ...Variant[R]) Model {
	var mistakes []Mistake
	for _, v := range variants {
		v.Apply(&right)
		mistakes = append(mistakes, v.Mistake)
	}
	return Model{right, mistakes}
}

// Combinations yields each choice of n different mistakes, for n up to 2, of
// which at most one is a family.
func Combinations[R Rules](variants []Variant[R], n int) iter.Seq[[]Variant[R]] {
	return func(yield func([]Variant[R]) bool) {
		if n == 0 {
			yield(nil)
			return
		}
		for i, a := range variants {
			if n == 1 && !yield([]Variant[R]{a}) {
				return
			}
			for j := 0; n == 2 && !a.Family && j < len(variants); j++ {
				if b := variants[j]; b.ID != a.ID && (b.Family || j > i) && !yield([]Variant[R]{a, b}) {
					return
				}
			}
		}
	}
}

// Models yields the model of each of the [Combinations].
func Models[R Rules](right R, variants []Variant[R], n int) iter.Seq[Model] {
	return func(yield func(Model) bool) {
		for chosen := range Combinations(variants, n) {
			if !yield(Compose(right, chosen...)) {
				return
			}
		}
	}
}

// List joins words as in "a, b and c", with any conjunction.
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	return strings.Join(words[:len(words)-1], ", ") + " " + conjunction + " " + words[len(words)-1]
}
