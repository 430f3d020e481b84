package repair

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// alternatives returns the other places where a fix would do.
func (s *search) alternatives() (lines []source.Line) {
	const muchLessLikely = 4 // in points of cost
	for _, v := range s.passing[1:] {
		if len(v) == 1 && v.cost() < s.passing[0].cost()+muchLessLikely {
			lines = append(lines, source.Blame(s.lineOf(v),
				"You could change this line instead. A change here also fixes all the small test cases."))
		}
	}
	return lines
}

func (s *search) lineOf(v mutant) int {
	c := v[0].Changes[0]
	replaced := s.file.Text[c.Start:c.End]
	return s.file.LineAt(c.Start + len(replaced) - len(strings.TrimLeft(replaced, " \t\r\n")))
}

// helpfulEdits returns the lines where an edit fixes a good share of the cases, and breaks none.
// Among thousands of edits, some fix a few by accident.
func (s *search) helpfulEdits() []source.Line {
	if len(s.bases) == 0 {
		return nil
	}
	failing := 0
	for _, t := range s.tests {
		if t.fails() {
			failing++
		}
	}
	helpful := slices.DeleteFunc(slices.Clone(s.bases[1:]), func(b *base) bool {
		const fewest = 3
		aThird, most := (failing+2)/3, failing/2+1
		enough := max(fewest, aThird)
		if s.fixesOneAnswer(b) {
			enough = max(enough, most)
		}
		return len(b.mutant) > 1 || b.broken > 0 || b.fixed < enough
	})
	slices.SortStableFunc(helpful, func(a, b *base) int { return cmp.Compare(b.worth(), a.worth()) })
	var suspects []source.Line
	for _, b := range helpful {
		why := fmt.Sprintf("A small change here fixes %d of %d failing cases that tumble tried. It breaks no passing case.",
			b.fixed, failing)
		suspects = append(suspects, source.Blame(s.lineOf(b.mutant), "%s", why))
	}
	return suspects
}

// fixesOneAnswer reports whether the cases that a base fixes all have the same
// answer, as where it only says "No" more often.
func (s *search) fixesOneAnswer(b *base) bool {
	answers := map[string]bool{}
	for i, score := range b.scores {
		if t := s.tests[i]; t.fails() && score == t.Full() {
			answers[t.Expected] = true
		}
	}
	return len(answers) == 1
}

// tellingStretch returns the code that every failing case runs and few passing ones do, if there is any.
func (s *search) tellingStretch() []source.Line {
	const fewest = 5
	var failing []bool
	for _, t := range s.tests[:len(s.scores())] {
		failing = append(failing, t.fails())
	}
	var best *source.Statement
	var counts spectrum
	for _, statement := range s.file.Statements {
		if s.coverage.reached[statement] == nil {
			continue
		}
		n := s.coverage.spectrum(statement, failing)
		enoughCases := n.failing >= fewest && n.passing >= fewest
		fewPassingRunIt := n.passingRun <= n.passing/4
		telling := enoughCases && n.failingRun == n.failing && fewPassingRunIt
		if telling && (best == nil || n.passingRun < counts.passingRun) {
			best, counts = statement, n
		}
	}
	if best == nil {
		return nil
	}
	why := fmt.Sprintf("Check the code that starts here. It runs in all %d failing cases that tumble traced, "+
		"but in only %d of %d passing cases.", counts.failing, counts.passingRun, counts.passing)
	return []source.Line{source.Blame(s.file.Tokens[best.First].Line, "%s", why)}
}
