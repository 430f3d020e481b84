package report

import (
	"errors"
	"fmt"

	"github.com/tumble/tumble/internal/base/words"
)

// A tally counts the rows of a class.
type tally struct {
	rows, accepted, notReached int
	cases                      int
	passed                     map[string]bool // by student: whether every row did
	hasHandIns                 bool            // and not only loose files
}

func (t *tally) add(row Row) {
	t.rows++
	t.cases = row.Total
	t.hasHandIns = t.hasHandIns || !row.Loose
	if row.Accepted() {
		t.accepted++
	} else if errors.Is(row.Err, ErrNotReached) {
		t.notReached++
	}
	if t.passed == nil {
		t.passed = map[string]bool{}
	}
	soFar, known := t.passed[row.Student]
	t.passed[row.Student] = row.Accepted() && (soFar || !known)
}

// sentence counts a student as passed only if all of that student's programs did.
func (t *tally) sentence() string {
	cases := words.Count(t.cases, "case")
	if !t.hasHandIns {
		return fmt.Sprintf("%d of %s passed all %s.", t.accepted, words.Count(t.rows, "program"), cases)
	}
	students := 0
	for _, passed := range t.passed {
		if passed {
			students++
		}
	}
	sentence := fmt.Sprintf("%d of %s passed all %s", students, words.Count(len(t.passed), "student"), cases)
	if t.rows == len(t.passed) {
		return sentence + "."
	}
	return fmt.Sprintf("%s with every program. %d of the %d programs passed.", sentence, t.accepted, t.rows)
}

// unfinished says that the run did not reach every row, or is "".
func (t *tally) unfinished() string {
	if t.notReached == 0 {
		return ""
	}
	return fmt.Sprintf("The run was stopped early: it did not judge %d of the %s.",
		t.notReached, words.Count(t.rows, "program"))
}
