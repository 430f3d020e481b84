package report

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/repair"
)

// A sized case has only its words and its weight.
type sized struct {
	problem.Case
	words  string
	weight int64
}

func (s sized) String() string { return s.words }
func (s sized) Weight() int64  { return s.weight }

func TestShrunkIsSaidOnlyOfASmallerInput(t *testing.T) {
	first := sized{words: "1,000 pieces", weight: 50}
	for c, want := range map[sized]bool{
		{words: "4 pieces", weight: 9}:     true,
		{words: "1,200 pieces", weight: 9}: false,
		{words: "1,000 pieces", weight: 9}: false,
		{words: "4 pieces", weight: 60}:    false,
	} {
		r := &tester.Report{}
		r.First, r.Failure = first, &judge.Run{Case: c}
		if title := inputTitle(r); strings.Contains(title, "shrunk") != want {
			t.Errorf("weight %d: %s", c.weight, title)
		}
	}
}

func TestASearchIsCalledCompleteOnlyIfItWas(t *testing.T) {
	for _, test := range []struct {
		result         repair.Result
		medium         medium
		says, neverSay string
	}{
		{repair.Result{Edits: 1200}, terminal, "1,200", "--search-time"},
		{repair.Result{Edits: 1200, OutOfTime: true}, terminal, "--search-time", "No fix"},
		{repair.Result{OutOfTime: true}, terminal, "--search-time", " 0 "},
		{repair.Result{Edits: 1200, OutOfTime: true}, browser, "ran out", "--"},
		{repair.Result{TooFew: 2}, terminal, "so few", "No fix"},
	} {
		got := searchOf(&tester.Report{Result: test.result}, test.medium)
		if !strings.Contains(got, test.says) || strings.Contains(got, test.neverSay) {
			t.Errorf("%+v: %s", test.result, got)
		}
	}
}

func TestOnlyAFailureWithNoFixHasANextStep(t *testing.T) {
	r := &tester.Report{Problem: &problem.Problem{}}
	if r.Verdict = site.Accepted; nextStep(r, terminal) != "" {
		t.Error("an accepted program has one")
	}
	r.Verdict, r.Failure = site.WrongAnswer, &judge.Run{}
	if next := nextStep(r, terminal); next == "" || strings.Contains(next, "tumble show") {
		t.Errorf("a problem with no replay has %q", next)
	}
	if r.Fix = (&repair.Fix{}); nextStep(r, terminal) != "" {
		t.Error("a program with a fix has one")
	}
}
