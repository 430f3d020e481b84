package repair

import (
	"context"
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
)

// coveredSize is how many of the first tests have their coverage taken.
const coveredSize = 36

// coverage tells which statements each of some cases runs.
type coverage struct {
	reached map[*source.Statement]map[string]bool // by input, for each statement that starts a stretch of code
	inputs  []string                              // of the tests
}

// cover runs a mutant for each stretch of code, which exits on reaching it.
func (s *search) cover(ctx context.Context, runner runner, tests []test) (coverage, error) {
	f, probe := s.file, fmt.Sprintf(s.exit, probeStatus)
	var starts []*source.Statement
	var texts []string
	for _, start := range f.Statements {
		if startsStretch(f, start) && len(starts) < runner.Size() {
			starts, texts = append(starts, start), append(texts, f.Apply(f.Precede(start, probe)...))
		}
	}
	var cases []scoredCase
	for _, t := range tests[:min(len(tests), coveredSize)] {
		if len(t.Input) <= smallInput {
			t.Baseline, t.LeastBalance = -1, len(cases)-3*2 // It stops at the third hang.
			cases = append(cases, t.scoredCase)
		}
	}
	c := coverage{reached: map[*source.Statement]map[string]bool{}}
	if len(texts) == 0 || len(cases) == 0 {
		return c, nil
	}
	outcomes, err := runner.Run(ctx, f.Text, texts, cases)
	for i, row := range outcomes {
		c.reached[starts[i]] = map[string]bool{}
		for j, o := range row {
			c.reached[starts[i]][cases[j].Input] = o.Ending == probed
		}
	}
	return c, err
}

// startsStretch reports whether a statement may run when the one before it does not, or the reverse.
func startsStretch(f *source.File, s *source.Statement) bool {
	if !f.Runs(s) || f.Continues(s) || s.Kind == source.Label || s.Kind == source.Directive || s.Parent == f.Top {
		return false
	}
	before := s.Sibling(-1)
	return before == nil || before.Kind == source.Label ||
		before.Kind == source.Branch && f.Mentions(before.Span, "continue", "break", "return")
}

func (c *coverage) align(tests []test) {
	c.inputs = nil
	for _, t := range tests {
		c.inputs = append(c.inputs, t.Input)
	}
}

// A spectrum counts the cases that run a statement, among those whose coverage is known.
type spectrum struct {
	failing, failingRun, passing, passingRun int
}

func (c coverage) spectrum(s *source.Statement, failing []bool) spectrum {
	for s != nil && c.reached[s] == nil {
		s = s.Sibling(-1)
	}
	var counts spectrum
	for i, fails := range failing {
		reached, known := c.reached[s][c.inputs[i]]
		total, run := &counts.passing, &counts.passingRun
		if fails {
			total, run = &counts.failing, &counts.failingRun
		}
		if known {
			*total++
		}
		if reached {
			*run++
		}
	}
	return counts
}

// suspiciousness is above 0 for a statement that the failing cases run and passing cases do not, and below 0 for one
// that failing cases do not run. It is in the points of an edit's cost: each about doubles the odds.
func (c coverage) suspiciousness(s *source.Statement, failing []bool) float64 {
	const (
		neverRun      = -6 // not ruled out: coverage is taken on few cases
		sometimesRun  = -2 // and as much again for the share of failures that miss it; a second bug may cause those
		onlyInFailing = 2
		enoughPassing = 4 // cases for the full weight
	)
	n := c.spectrum(s, failing)
	switch {
	case n.failing == 0:
		return 0
	case n.failingRun == 0:
		return neverRun
	case n.failingRun < n.failing:
		return sometimesRun * (1 + shareMissing(n.failingRun, n.failing))
	case n.passing == 0:
		return 0
	}
	return onlyInFailing * shareMissing(n.passingRun, n.passing) * min(1, float64(n.passing)/enoughPassing)
}

func shareMissing(run, cases int) float64 { return 1 - float64(run)/float64(cases) }
