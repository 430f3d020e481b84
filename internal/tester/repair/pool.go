package repair

import (
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

// pool returns the failure and then small cases: some like it, the fixed ones and random ones.
func (s *search) pool() []test {
	if s.suite.Generator == nil {
		return s.givenPool()
	}
	rng := form.Rand(s.suite.Seed, poolStream)
	tests, seen := []test{newTest(s.failure)}, map[string]bool{s.failure.Input(): true}
	edges := s.suite.Generator.Edges()
	for i := 0; len(tests) < poolSize && i < 4*poolSize; i++ {
		var c problem.Case
		switch {
		case i%6 == 0 && i < observedSize && len(tests[0].Input) <= smallInput:
			c = s.failure.Vary(rng)
		case i%6 == 1 && i/6 < len(edges):
			c = edges[i/6].Case
		case i%6 < 4:
			c = s.suite.Generator.Random(rng, form.Tiny)
		default:
			c = s.suite.Generator.Random(rng, form.Small)
		}
		if input := c.Input(); len(input) <= smallInput && !seen[input] {
			seen[input] = true
			tests = append(tests, newTest(c))
		}
	}
	return tests
}

// givenPool returns the failure and the suite's small cases.
func (s *search) givenPool() []test {
	const enough, largest = 8, 10 * smallInput
	tests := []test{newTest(s.failure)}
	for _, c := range s.suite.ByWeight() {
		size := len(c.Input())
		if len(tests) == poolSize || size > largest || size > smallInput && len(tests) >= enough {
			break
		}
		if c != s.failure {
			tests = append(tests, newTest(c))
		}
	}
	return tests
}
