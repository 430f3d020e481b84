package problem

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/tumble/tumble/internal/format/form"
)

// However long a suite is, all but these are hard cases and echoes.
const (
	mostTiny    = 30
	mostPlain   = 100 // tiny and small together
	echoEvery   = 5   // of the others, so that a class's 100 cases have about ten
	mostLargest = 5   // Each may cost as much as hundreds of others.
)

// Generated returns the abilities that come of a generator alone.
func Generated(g Generator) Abilities {
	const freshFactor, fewestFresh = 10, 1000 // A suite that the user made short proves too little.
	return Abilities{
		Generator: g,
		Tests:     func(seed uint64, size int) Tests { return Tests{size, Suite(g, seed, size)} },
		Fresh: func(_ context.Context, seed uint64, size int) (Tests, error) {
			fixed, count := min(len(g.Edges()), size), max(fewestFresh, freshFactor*size)
			other := Suite(g, ^seed, fixed+count)
			return Tests{count, func(i int) Test { return other(fixed + i) }}, nil
		},
	}
}

// Suite returns the n tests of a seed: the fixed cases, some tiny and small random
// ones, hard ones among echoes, and a few at the judge's limits. Each is made when asked for.
func Suite(generator Generator, seed uint64, n int) func(i int) Test {
	edges := generator.Edges()
	random := n - len(edges)
	largest := min((random+19)/20, mostLargest)
	return func(i int) Test {
		if i < len(edges) {
			return edges[i]
		}
		rng, done := form.Rand(seed, uint64(i)), i-len(edges)
		switch {
		case done >= random-largest:
			return Test{"random-max", generator.Random(rng, form.Max)}
		case done < min(random/8, mostTiny):
			return randomTest(generator, rng, form.Tiny, i)
		case done < min(random/3, mostPlain):
			return randomTest(generator, rng, form.Small, i)
		case done%echoEvery == 0:
			return Test{"echo", generator.Echo(rng)}
		}
		return Test{"hard", generator.Hard(rng)}
	}
}

// randomTest draws again while the answer is empty or all zeros, since most wrong
// programs give that too. A few stay, to show that a program can give such an answer.
func randomTest(generator Generator, rng *rand.Rand, size form.Size, i int) Test {
	const keepEvery, mostDraws = 20, 20
	c := generator.Random(rng, size)
	for draws := 1; i%keepEvery != 0 && draws < mostDraws && strings.Trim(c.Output(), "0 \n") == ""; draws++ {
		c = generator.Random(rng, size)
	}
	return Test{fmt.Sprint("random-", size), c}
}
