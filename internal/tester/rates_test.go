package tester_test

import (
	"path"
	"path/filepath"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/testkit"
)

// A changed cost or threshold can lose fixes that no other test asks for. The bound is a count
// of edits and not the clock, so that a slow machine gives the same result.
func TestTheFirstBugOfEachProgramGetsItsLineAndFix(t *testing.T) {
	testkit.Slow(t)
	const mostEdits = 1500
	leftOut := map[string]bool{"lane-count": true} // That one takes minutes without a clock.
	for _, s := range testkit.ReadSlips(t, filepath.Join("testdata", "slips", "tuning")) {
		program := path.Dir(s.Name)
		if leftOut[program] {
			continue
		}
		leftOut[program] = true
		t.Run(program, func(t *testing.T) {
			r := requestFor(t, s.Puzzle, s.File, s.Text)
			r.Cases, r.MostEdits, r.SearchTime = 100, mostEdits, time.Hour
			if found := judged(t, r); found.Fix == nil || !pointsAt(found.Lines, s.Lines...) {
				t.Errorf("%s, at lines %v:\n%s", s.Name, s.Lines, textOf(found))
			}
		})
	}
}
