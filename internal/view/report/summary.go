package report

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/repair"
)

// This file turns a tester's report into findings. The terminal, JSON, CSV, the pages and the site only draw those.

// A medium is where a report is read. It decides the wording, so that no sentence is changed after it is made.
type medium int

const (
	terminal medium = iota
	page            // has one input, so the case's number in the suite means nothing
	browser         // has no flags, and its times and memory are not the judge's
)

// A finding is one thing that a report says.
type finding struct {
	id   string // that is promised to users, or ""
	text string // whole sentences, which may hold a user's text
	line int    // of the program, or 0
}

// A summary is all that a report says in words.
type summary struct {
	verdict, verdictDetail string

	input     string // the failing input's size
	inputNote string

	mistakes  []finding
	notes     []string // on the failure; they name no mistake
	inside    finding  // on how far the program's own data is right
	agreement string   // on how well the mistakes explain the output
	noCause   string   // if nothing else explains it

	change *change // or nil

	search  string // on a search that found no fix
	remarks []string
	next    string
}

// A change is a fix, or a part of one.
type change struct {
	*repair.Fix
	title, says string
}

// summarize takes a report that may still be growing. Until it is finished, nothing is said to be missing.
func summarize(r *tester.Report, m medium, finished bool) summary {
	s := summary{notes: slices.Clone(r.Notes), inside: insideFinding(r), change: changeOf(r)}
	s.verdict, s.verdictDetail = verdictOf(r, m)
	if r.Failure != nil {
		s.input = inputTitle(r)
	}
	if r.CutShort {
		s.inputNote = "tumble ran out of time while making this input smaller. A smaller input may fail too."
	}
	for _, mistake := range r.Mistakes {
		s.mistakes = append(s.mistakes, finding{id: mistake.ID, text: mistake.Explanation()})
	}
	if r.Cause != "" && (m != browser || r.Verdict != site.TimeLimit) {
		s.notes = append(s.notes, r.Cause)
	}
	if r.Threshold != "" {
		s.notes = append(s.notes, fmt.Sprintf("The program starts to fail when the input has %s.", r.Threshold))
	}
	if r.Tried > 0 {
		s.agreement = fmt.Sprintf("This explains the program's output on all %d test cases that tumble compared.", r.Tried)
	}
	if !finished {
		return s
	}
	hasCause := s.mistakes != nil || len(s.notes) > 0 || s.inside.text != "" || len(r.Lines) > 0
	if !hasCause && !r.Verdict.OverLimit() && !r.Interrupted && r.Problem.Models != nil {
		s.noCause = "None of the mistakes that tumble knows explains this program's output."
	}
	s.search, s.remarks, s.next = searchOf(r, m), r.Remarks, nextStep(r, m)
	return s
}

// sentences returns the notes for JSON and CSV. The other findings have their own keys there.
func (s summary) sentences() []string {
	all := slices.Concat(s.notes, []string{s.inside.text, s.search}, s.remarks, []string{s.inputNote})
	return slices.DeleteFunc(all, func(sentence string) bool { return sentence == "" })
}

func inputTitle(r *tester.Report) string {
	c := r.Failure.Case
	if r.First != nil && isSmaller(c, r.First) {
		return fmt.Sprintf("Input: %v, shrunk from %v", c, r.First)
	}
	return fmt.Sprint("Input: ", c)
}

// isSmaller also compares the first number in each case's description. A case with a lower weight may have
// more pieces in fewer colours, and a reader would not call that smaller.
func isSmaller(c, other problem.Case) bool {
	var size, otherSize int
	_, _ = fmt.Sscan(strings.ReplaceAll(c.String(), ",", ""), &size) // With no number, the weight decides.
	_, _ = fmt.Sscan(strings.ReplaceAll(other.String(), ",", ""), &otherSize)
	return c.Weight() < other.Weight() && size <= otherSize && c.String() != other.String()
}

func changeOf(r *tester.Report) *change {
	switch {
	case r.Fix != nil:
		return &change{r.Fix, "The fix", evidence(r.Evidence) + ":"}
	case r.Partial != nil:
		return &change{r.Partial.Fix, "One bug of several",
			"This change fixes one bug, but the program still fails. " + r.Partial.Fixes}
	}
	return nil
}

// evidence says what a fix has passed.
func evidence(e *repair.Evidence) string {
	const passes = "With this change the program passes "
	if e == nil {
		return passes + "all the test cases, and ten times as many new ones"
	}
	all := "all " + words.Count(e.Cases, "case")
	if e.Cases == 1 {
		all = "the only case"
	}
	if e.Fresh > 0 {
		all += fmt.Sprintf(", and %s from the generator", words.Count(e.Fresh, "new one"))
	}
	if e.OnlyPrinting {
		return "This change affects only what is printed. With it, the program passes " + all
	}
	return passes + all
}

// searchOf says what became of a search that found no fix, or is "".
func searchOf(r *tester.Report, m medium) string {
	moreTime := " A longer --search-time may find a fix."
	if m == browser {
		moreTime = ""
	}
	edits := words.Grouped(int64(r.Edits))
	switch {
	case r.TooFew > 0:
		return fmt.Sprintf(
			"The program fails only %s. With so few, tumble cannot tell a real fix from an edit that passes by luck. "+
				"To get a fix, add test cases that the program fails. tumble needs %d failing cases, "+
				"or failing cases with %d different answers. "+
				"--generator and --reference can make test cases for you.",
			words.Count(r.TooFew, "case"), repair.EnoughFailures, repair.EnoughAnswers)
	case r.OutOfTime && r.Edits == 0:
		return "The search for a fix ran out of time before it tried any edit." + moreTime
	case r.OutOfTime:
		return "The search for a fix ran out of time after " + edits + " small edits." + moreTime
	case r.Edits > 0 && r.Partial == nil:
		return "No fix was found among " + edits + " small edits."
	}
	return ""
}
