package shrink

import (
	"context"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
)

// leastThreshold is the count below which a failure is small enough to read.
const leastThreshold = 10

// findThreshold bisects each dimension of a large failure. It claims a threshold
// only if a case with one fewer has passed, and none with as many or more.
func (s *Shrinker) findThreshold(ctx context.Context) error {
	for i := range s.Failure.Case.Dimensions() {
		d := s.Failure.Case.Dimensions()[i]
		// A bulky case is worth cutting even if larger ones have passed.
		mayMatter := d.Count > s.Largest[d.Noun] || Bulky(s.Failure.Case)
		if d.Count < leastThreshold || !mayMatter {
			continue
		}
		least, err := s.bisect(ctx, d)
		if err != nil {
			return err
		}
		if s.Threshold == "" && least >= leastThreshold && s.Largest[d.Noun] == least-1 {
			s.Threshold = counted(least, d.Noun)
		}
	}
	return nil
}

// bisect returns a count at which the case fails, and passes with one fewer.
func (s *Shrinker) bisect(ctx context.Context, d problem.Dimension) (int, error) {
	passing, failing := 0, d.Count
	for failing-passing > 1 {
		middle := (passing + failing) / 2
		run, err := s.Runner.Alone(ctx, d.Cut(middle))
		if err != nil {
			return 0, err
		}
		s.consider(run)
		if s.Passes(run) {
			passing = middle
		} else {
			failing = middle
		}
	}
	return failing, nil
}

// counted returns a number with its noun, as in "100,006 dice".
func counted(n int, noun string) string {
	return words.Grouped(int64(n)) + strings.TrimPrefix(words.Count(n, noun), strconv.Itoa(n))
}
