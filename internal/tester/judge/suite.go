package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/tumble/tumble/internal/problem"
)

// A Suite is the cases that a program is judged on, with what else their problem can do.
type Suite struct {
	problem.Abilities
	Seed  uint64
	Cases int                      // that come of the seed
	Test  func(i int) problem.Test // one of those
	Own   []problem.Test           // the user's, which run first
}

// NewSuite asks a problem for some number of cases. One whose cases are all given decides the number itself.
func NewSuite(abilities problem.Abilities, seed uint64, size int) Suite {
	tests := abilities.Tests(seed, size)
	return Suite{Abilities: abilities, Seed: seed, Cases: tests.Count, Test: tests.At}
}

// FreshTests returns other cases than the suite's, or none if the problem cannot make any.
func (s Suite) FreshTests(ctx context.Context) (problem.Tests, error) {
	if s.Fresh == nil {
		return problem.Tests{}, nil
	}
	return s.Fresh(ctx, s.Seed, s.Cases)
}

// ByWeight returns all the seed's cases, the lightest first.
func (s Suite) ByWeight() []problem.Case {
	return slices.SortedStableFunc(s.From(0), func(a, b problem.Case) int { return cmp.Compare(a.Weight(), b.Weight()) })
}

// From yields the seed's cases from an index on.
func (s Suite) From(first int) iter.Seq[problem.Case] {
	return func(yield func(problem.Case) bool) {
		for i := first; i < s.Cases && yield(s.Test(i).Case); {
			i++
		}
	}
}

// Sample returns a few cases: some spread over the suite, and the largest in each dimension.
func (s Suite) Sample() (cases []problem.Case) {
	const spread = 8
	for i := range min(spread, s.Cases) {
		cases = append(cases, s.Test((s.Cases-1)*(i+1)/min(spread, s.Cases)).Case)
	}
	if s.Generator == nil {
		return append(cases, s.ByWeight()[s.Cases-1])
	}
	const lastEdges = 5 // They go from small to large.
	edges := len(s.Generator.Edges())
	for i := max(0, edges-lastEdges); i < min(edges, s.Cases); i++ {
		cases = append(cases, s.Test(i).Case)
	}
	return cases
}

func (s Suite) at(i int) problem.Case {
	if i < len(s.Own) {
		return s.Own[i].Case
	}
	return s.Test(i - len(s.Own)).Case
}
