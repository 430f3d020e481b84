package problem

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"
	"sync"

	"github.com/tumble/tumble/internal/format/form"
)

// A generator is the [Generator] of a problem.
type generator[In, Rules any] struct {
	def      *Def[In, Rules]
	edges    func() []Test
	mistakes func() []Mistake[Rules]
}

func newGenerator[In, Rules any](d *Def[In, Rules]) *generator[In, Rules] {
	edges := func() (tests []Test) {
		d.Edges(func(name string, in In) { tests = append(tests, Test{Name: name, Case: d.newCase(in)}) })
		return tests
	}
	return &generator[In, Rules]{d, sync.OnceValue(edges), sync.OnceValue(d.Mistakes)}
}

func (g *generator[In, Rules]) abilities() Abilities {
	a := Generated(g)
	a.Models = g.Models
	if g.def.Followed {
		a.States = func(c Case) []State { return g.def.states(c, g.def.Rules) }
	}
	return a
}

func (g *generator[In, Rules]) Edges() []Test { return g.edges() }

func (g *generator[In, Rules]) Random(rng *rand.Rand, size form.Size) Case {
	if g.def.Random != nil {
		return g.def.newCase(g.def.Random(rng, size))
	}
	return g.def.newCase(g.def.Form.Generate(rng, size))
}

func (g *generator[In, Rules]) Hard(rng *rand.Rand) Case {
	return g.def.newCase(g.def.Hard(rng))
}

func (g *generator[In, Rules]) Echo(rng *rand.Rand) Case {
	if g.def.Echo != nil {
		return g.def.newCase(g.def.Echo(rng))
	}
	return g.def.newCase(g.def.Form.Echo(rng))
}

func (g *generator[In, Rules]) Models(ctx context.Context, mistakes int, seen []Observation) iter.Seq[Model] {
	return func(yield func(Model) bool) {
		for chosen := range combinations(g.mistakes(), mistakes) {
			if !yield(g.def.compose(chosen)) {
				return
			}
		}
		if mistakes == 0 {
			return
		}
		for chosen := range g.fitted(ctx, mistakes-1, seen) {
			if !yield(g.def.compose(chosen)) {
				return
			}
		}
	}
}

// A Fit returns the members of a family that may explain what was seen, given
// the program's other rules.
type Fit[In, Rules any] func(ctx context.Context, others Rules, seen []Seen[In]) []Mistake[Rules]

// A Seen is an [Observation] with the input itself.
type Seen[In any] struct {
	In      In
	Values  string // its output, with nothing but white space between the values
	Crashed bool
}

// fitted yields each choice of n mistakes that are of no family, with one that is fitted to them.
func (g *generator[In, Rules]) fitted(ctx context.Context, n int, seen []Observation) iter.Seq[[]Mistake[Rules]] {
	simple := slices.DeleteFunc(slices.Clone(g.mistakes()), func(m Mistake[Rules]) bool { return m.Family })
	observations := make([]Seen[In], len(seen))
	for i, o := range seen {
		observations[i] = Seen[In]{o.Case.(*testCase[In, Rules]).in, o.Values, o.Crashed}
	}
	return func(yield func([]Mistake[Rules]) bool) {
		for _, fit := range g.def.Fits {
			for others := range combinations(simple, n) {
				for _, m := range fit(ctx, Apply(g.def.Rules, others...), observations) {
					if !yield(append(slices.Clip(others), m)) {
						return
					}
				}
			}
		}
	}
}
