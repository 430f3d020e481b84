package repair

import (
	"cmp"
	"context"
	"slices"
	"time"
)

// A time limit follows the length of an input, but a short input can be much work. So
// a few mutants of each wave, if they were right until a time limit ran out, get more time.
const (
	mostRetries = 4
	extraTime   = time.Second
)

// retryStopped runs the mutants at some indexes again. It replaces the outcomes
// of those that only needed more time, and lengthens the time limits to suit them.
func (s *search) retryStopped(
	ctx context.Context, b *base, mutants []mutant, outcomes [][]outcome, indexes []int,
) error {
	if len(indexes) == 0 {
		return nil
	}
	var retried []mutant
	for _, i := range indexes {
		retried = append(retried, mutants[i])
	}
	cases := s.casesAgainst(nil)
	for i := range cases {
		cases[i].Time += extraTime
	}
	again, err := s.runAll(ctx, b.mutant, retried, cases)
	for j, i := range indexes {
		passed := passedOf(again[j], cases)
		if passed < len(b.scores) {
			continue // These outcomes end too soon to score a base by.
		}
		outcomes[i] = again[j]
		for k, o := range again[j][:passed] {
			s.tests[k].Time = max(s.tests[k].Time, 2*o.Time)
		}
	}
	return err
}

// furthestStopped returns the few mutants that got furthest past the screen before a time limit stopped them.
func furthestStopped(outcomes [][]outcome, cases []scoredCase) []int {
	var indexes []int
	for i, row := range outcomes {
		if passed := passedOf(row, cases); screenSize <= passed && passed < len(row) && row[passed].Ending == stopped {
			indexes = append(indexes, i)
		}
	}
	slices.SortStableFunc(indexes, func(a, b int) int {
		return cmp.Compare(passedOf(outcomes[b], cases), passedOf(outcomes[a], cases))
	})
	return indexes[:min(len(indexes), mostRetries)]
}
