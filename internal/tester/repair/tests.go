package repair

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
)

// A mutant meets three tiers of cases. Most stop in the screen, having done no
// better than their base. The measured cases tell how much better the others
// do, and only one that is right on all of those goes on to the rest.
const (
	screenSize   = 6
	measuredSize = 40
	observedSize = 120 // that the program itself is run on, to choose those from
	poolSize     = 400

	smallInput = 1500 // bytes

	unmeasured = -1
	poolStream = 1<<63 + 1<<62 // apart from the suite's and the diagnosis's
)

// A test is a case, and the program's own score on it.
type test struct {
	scoredCase
	score    int
	crashes  bool
	promoted bool // it was not measured, and the score is taken to be 0
}

func newTest(c problem.Case) test {
	t := test{scoredCase: newScoredCase(c), score: unmeasured}
	t.Time = host.Tick() + 6*time.Millisecond + 3*time.Microsecond*time.Duration(len(t.Input))
	return t
}

func (t test) fails() bool { return t.score != unmeasured && !t.promoted && t.score < t.Full() }

// merit is 1 for a right answer, and up to a half for a right beginning.
func (t test) merit(score int) float64 {
	if score == t.Full() {
		return 1
	}
	return float64(score) / float64(t.Full()) / 2
}

// observe runs the program itself, with the first runner that shows its
// failure, and puts the tests in their order.
func (s *search) observe(ctx context.Context) error {
	for _, runner := range s.runners {
		tests := s.pool()
		s.coverage = coverage{}
		_, slow := runner.Batch.(lang.Plain)
		if slow {
			tests = tests[:min(len(tests), 3*screenSize)]
		}
		var covering errgroup.Group
		if !slow {
			covering.Go(func() (err error) {
				s.coverage, err = s.cover(ctx, runner, tests)
				return err
			})
		}
		scores, err := measure(ctx, runner, s.file.Text, slices.Clone(tests))
		if err := errors.Join(err, covering.Wait()); err != nil {
			return err
		}
		if len(scores) > 0 && scores[0].fails() && (slow || s.faithful(ctx, scores)) {
			s.runner, s.tests = runner, ordered(scores)
			s.coverage.align(s.tests)
			return nil
		}
	}
	return nil
}

// faithful reports whether the program got anywhere in a batch. One that works
// only as a process of its own, as with threads, would seem to print nothing.
func (s *search) faithful(ctx context.Context, tests []test) bool {
	if slices.ContainsFunc(tests, func(t test) bool { return t.score > 1 }) {
		return true
	}
	alone, err := measure(ctx, s.runners[len(s.runners)-1], s.file.Text, slices.Clone(tests[:min(len(tests), screenSize)]))
	return err != nil || !slices.ContainsFunc(alone, func(t test) bool { return t.score > 1 })
}

// measure fills in the program's scores, and lengthens the time limits to suit it.
// It returns nothing if the program did not run.
func measure(ctx context.Context, runner runner, text string, tests []test) ([]test, error) {
	const mostHangs = 10
	cases := make([]scoredCase, min(len(tests), observedSize))
	for i := range cases {
		cases[i] = tests[i].scoredCase
		cases[i].Time *= 8
		cases[i].Baseline, cases[i].LeastBalance = -1, i-3*mostHangs
	}
	outcomes, err := runner.Run(ctx, text, []string{text}, cases)
	if err != nil || len(outcomes[0]) == 0 {
		return nil, err
	}
	hangs := outcomes[0][0].Ending == stopped
	var times []time.Duration
	for i, o := range outcomes[0] {
		if o.Ending == stopped {
			// Unless hanging is the fault, a right program may be as slow on this case.
			if hangs {
				tests[i].score = o.Score
			}
			continue
		}
		tests[i].score, tests[i].crashes = o.Score, o.Ending == crashed
		times = append(times, o.Time)
		if i > 0 { // The first run also warms the runner.
			tests[i].Time = max(tests[i].Time, 2*o.Time)
		}
	}
	if len(times) > 0 {
		slices.Sort(times)
		usual := times[len(times)*3/4]
		for i := range tests {
			tests[i].Time += 6 * usual
		}
	}
	return tests, nil
}

// ordered puts the tests in their tiers.
func ordered(tests []test) []test {
	var failing, passing, rest []test
	for _, t := range tests[1:] {
		switch {
		case t.score == unmeasured:
			rest = append(rest, t)
		case t.fails():
			failing = append(failing, t)
		default:
			passing = append(passing, t)
		}
	}
	take := func(from *[]test, count int) []test {
		count = max(0, min(count, len(*from)))
		taken := (*from)[:count]
		*from = (*from)[count:]
		return taken
	}
	// The passing cases with most in them are the quickest to reject a harmful edit.
	slices.SortStableFunc(passing, func(a, b test) int { return cmp.Compare(variety(b.Expected), variety(a.Expected)) })
	screen := slices.Concat(tests[:1], take(&passing, 2), take(&failing, screenSize-3))
	screen = append(screen, take(&failing, screenSize-len(screen))...)
	if len(tests[0].Input) > smallInput {
		screen = append(screen[1:], tests[0])
	}
	measured := slices.Concat(screen, take(&failing, (measuredSize-screenSize)*2/3))
	slices.Reverse(passing)
	measured = append(measured, take(&passing, measuredSize-len(measured))...)
	rest = slices.Concat(failing, passing, rest)
	for i := range rest {
		rest[i].score = unmeasured
	}
	return append(measured, rest...)
}

func variety(text string) int {
	return len(slices.Compact(slices.Sorted(strings.Lines(text))))
}

// scores returns the program's own scores on the measured tests.
func (s *search) scores() []int {
	var scores []int
	for _, t := range s.tests {
		if t.score != unmeasured {
			scores = append(scores, t.score)
		}
	}
	return scores
}

// casesAgainst returns the tests as a mutant must meet them to beat a base's
// scores. With no scores, it must be right on all.
func (s *search) casesAgainst(scores []int) []scoredCase {
	cases := make([]scoredCase, len(s.tests))
	// The screen must hold a case that the base fails, or nothing could pass it.
	screenEnd := max(min(screenSize, len(scores))-1, firstFailure(s.tests, scores))
	failures := 0
	for i, t := range s.tests {
		c := t.scoredCase
		if i < len(scores) && scores[i] < c.Full() {
			failures++
		}
		switch {
		case i >= len(scores):
			c.Baseline, c.LeastBalance = c.Full(), failures
		case i == len(scores)-1:
			c.Baseline, c.LeastBalance = scores[i], failures
		case i == screenEnd:
			c.Baseline, c.LeastBalance = scores[i], 1
		case i < screenEnd:
			c.Baseline, c.LeastBalance = scores[i], -1
		default:
			c.Baseline, c.LeastBalance = scores[i], 0
		}
		cases[i] = c
	}
	return cases
}

func firstFailure(tests []test, scores []int) int {
	for i, score := range scores {
		if score < tests[i].Full() {
			return i
		}
	}
	return 0
}
