package judge

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/tumble/tumble/internal/problem"
)

// A Suite is the cases that a program is judged on.
type Suite struct {
	Generator problem.Generator // or nil if the cases are given
	Seed      uint64
	Cases     int                      // that come of the seed
	Test      func(i int) problem.Test // one of those
	Own       []problem.Test           // the user's, which run first

	// Fresh returns other cases, to check a fix on. It is nil if there are none.
	Fresh func(context.Context) (count int, at func(i int) problem.Case, err error)
}

// NewSuite makes each case when it is asked for.
func NewSuite(g problem.Generator, seed uint64, cases int) Suite {
	const freshFactor, fewestFresh = 10, 1000 // A suite that the user cut short proves too little.
	fresh := func(context.Context) (int, func(int) problem.Case, error) {
		known, count := min(len(g.Edges()), cases), max(fewestFresh, freshFactor*cases)
		other := problem.Suite(g, ^seed, known+count)
		return count, func(i int) problem.Case { return other(known + i).Case }, nil
	}
	return Suite{Generator: g, Seed: seed, Cases: cases, Test: problem.Suite(g, seed, cases), Fresh: fresh}
}

// GivenSuite returns that of a problem of the user's own.
func GivenSuite(given *problem.Given, seed uint64) Suite {
	s := Suite{Seed: seed, Cases: len(given.Tests), Test: func(i int) problem.Test { return given.Tests[i] }}
	if given.Fresh != nil {
		s.Fresh = func(ctx context.Context) (int, func(int) problem.Case, error) {
			cases, err := given.Fresh(ctx)
			return len(cases), func(i int) problem.Case { return cases[i] }, err
		}
	}
	return s
}

// Given reports whether the problem is the user's own, so that its cases are all that there is to draw on.
func (s Suite) Given() bool { return s.Generator == nil }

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
	if s.Given() {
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
