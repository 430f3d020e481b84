package replay_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/repair"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/replay"
	"github.com/tumble/tumble/internal/view/report"
)

func failure(verdict site.Verdict, c problem.Case, result host.Result) *tester.Report {
	run := &judge.Run{Case: c, Expected: c.Output(), Verdict: verdict, Result: result}
	return &tester.Report{Findings: diagnose.Findings{Judgment: judge.Judgment{Verdict: verdict, Cases: 4, Failure: run}}}
}

func failurePage(t *testing.T, p *problem.Problem, r *tester.Report) string {
	t.Helper()
	var html strings.Builder
	r.Problem = p
	if err := report.FailurePage(&html, r, "my.py", "case.in"); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func comparisonPage(t *testing.T, name, in, output string) string {
	t.Helper()
	c, err := report.Compare(puzzles.Named(name), func() io.Reader { return strings.NewReader(in) }, output,
		problem.Everything)
	if err != nil {
		t.Fatal(err)
	}
	var html strings.Builder
	if err := c.Page(&html, replay.Title{}); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

// namedFailure returns that of a program with a mistake which first shows after the start.
func namedFailure(t *testing.T, p *problem.Problem) (*tester.Report, problem.Divergence) {
	t.Helper()
	for model := range p.Models(t.Context(), 1, nil) {
		for seed := range uint64(20) {
			c := p.Generator.Random(form.Rand(seed, 0), form.Small)
			output := model.Predict(c).Output
			if divergence, ok := model.Divergence(c); ok && divergence.Number > 0 && output != c.Output() {
				r := failure(site.WrongAnswer, c, host.Result{Stdout: output})
				r.Diagnosis = diagnose.Diagnosis{Mistakes: model.Mistakes, Model: &model}
				return r, divergence
			}
		}
	}
	t.Fatal("no mistake shows after the start")
	return nil, problem.Divergence{}
}

func TestFailurePageOpensWhereTheRulesPart(t *testing.T) {
	testkit.Slow(t)
	for _, p := range puzzles.All {
		t.Run(p.Name, func(t *testing.T) {
			r, divergence := namedFailure(t, p)
			b := open(t, failurePage(t, p, r), "")
			b.shows("#verdict h2", "WA: wrong answer.")
			b.shows("#verdict p:first-of-type", fmt.Sprintf("%s [%s]", r.Mistakes[0].Explanation(), r.Mistakes[0].ID))
			b.expect(`new URLSearchParams(location.hash.slice(1)).get("step")`, fmt.Sprint(divergence.Number))
			if p.Group != "" {
				b.shows("#input-group", fmt.Sprint(p.Group, " ", divergence.Group))
			}
			b.expect(`document.querySelectorAll(".finding mark").length > 0`, "true")
			b.shows("figcaption", "the right rules,a model of your program")
			b.shows("figure + figure pre", strings.ReplaceAll(divergence.Model.Text(false), "\n", ""))
			b.do(click(`#verdict a[href^="#line"]`))
			b.within("#output .first[aria-current]", "#output")
		})
	}
}

func TestFailurePageKeepsSourceAndOutputAsText(t *testing.T) {
	const markup = `</script><img src=x onerror=console.log(1)>{{data}}`
	p := puzzles.Named("stamp")
	r := failure(site.WrongAnswer, testkit.Case(t, p, p.Example),
		host.Result{Stdout: "0\r\n0\r\n" + markup + "\x1b\u202e\xff\r\n"})
	b := open(t, failurePage(t, p, r), "")
	b.shows("#counter", "step 3 of 12")
	b.shows("#output .first span", "5,"+markup+`\x1b\u202e\xff`)
	b.shows(".finding h2", "Next")

	r.Source = "a\n" + markup + "\nb\n"
	r.Lines = []source.Line{{Line: 2, Why: "It says " + markup}}
	r.Fix = &repair.Fix{Before: r.Source, After: "a\n<b>\nb\n"}
	b = open(t, failurePage(t, p, r), "")
	b.shows(".finding h2", "Line 2,The fix")
	b.shows(".suspect, .removed, .added", ">    2 | "+markup+",-"+markup+",+<b>")
}

func TestFailurePageTellsOfACrashOrATimeOut(t *testing.T) {
	p := puzzles.Named("stamp")
	c := testkit.Case(t, p, p.Example)
	crash := failure(site.RuntimeError, c, host.Result{Stdout: "0\n0\n5\n", Status: 1, ErrFinal: "IndexError"})
	b := open(t, failurePage(t, p, crash), "")
	b.shows("#verdict h2, pre", "RE: runtime error. The program ended with exit status 1.,  IndexError")
	b.shows("#counter, #output .first span", "step 5 of 12,0,(nothing)")

	b = open(t, failurePage(t, p, failure(site.TimeLimit, c, host.Result{CPU: time.Second})), "")
	b.shows("#verdict h2", "TLE: time limit exceeded.")
}

func TestComparisonMarksWhatDiffers(t *testing.T) {
	lane := puzzles.Named("lane").Example
	b := open(t, comparisonPage(t, "lane", lane, "5 6\n5 2\nextra\n"), "")
	b.shows("#verdict h2", "The output is wrong: it differs from the answer in 2 lines.")
	b.shows(".columns span, #output span", "expected,your program,5 6,5 6,5 1,5 2,(nothing),extra")
	b.shows("#counter, .differs mark", "die 2, step 7 of 7,2,extra")

	b = open(t, comparisonPage(t, "lane", lane, "5 6\n5 1"), "")
	b.shows("#verdict.passed h2, .differs", "The output is right: 2 lines, as expected.")
}

func TestLongComparisonKeepsToTheDifference(t *testing.T) {
	const commands = replay.MaxPageSteps + 100
	b := open(t, comparisonPage(t, "stamp", stampWalk(3, "0", commands), strings.Repeat("0\n", commands-1)+"7\n"), "")
	b.shows("#counter, #output .first span", fmt.Sprintf("step %d of %[1]d,0,7", commands))
}
