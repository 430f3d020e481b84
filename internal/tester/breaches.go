package tester

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/locate"
)

// checkJudgeRules adds the breaches that still apply to a report, in the order in which the judge would find them.
func (r Request) checkJudgeRules(ctx context.Context, report *Report, s locate.Subject) error {
	breaches := slices.Clone(s.Program.Breaches)
	if r.Problem.Site.Exact && report.Untidy != nil {
		breaches = append(breaches, untidiness(r.Problem.Site.Name, report.Untidy.Stdout))
	}
	order := []site.Verdict{site.CompileError, site.RuntimeError, site.WrongAnswer}
	slices.SortStableFunc(breaches, func(a, b site.Breach) int {
		return slices.Index(order, a.Verdict) - slices.Index(order, b.Verdict)
	})
	for _, b := range breaches {
		shown, stands, err := show(ctx, report, s, b)
		switch {
		case err != nil:
			return err
		case !stands || r.relaxed():
			report.Warnings = append(report.Warnings, b.Warning())
		case report.Breaches == nil:
			report.Breaches, report.breached = []site.Breach{b}, shown
		default:
			report.Breaches = append(report.Breaches, b)
		}
	}
	return nil
}

// show returns a run as the judge would see it, if a breach lets the program run.
func show(
	ctx context.Context, report *Report, s locate.Subject, b site.Breach,
) (shown *judge.Run, stands bool, err error) {
	first := s.Suite.Test(0).Case
	switch {
	case b.Verdict == site.CompileError:
		return nil, true, nil
	case b.Verdict == site.WrongAnswer:
		return report.Untidy, true, nil
	case b.Proof == nil:
		return &judge.Run{Case: first, Expected: first.Output(), Verdict: b.Verdict}, true, nil
	}
	runner := &judge.Runner{Program: b.Proof, Limits: report.Limits}
	for i := range min(3, s.Suite.Cases) {
		run, err := runner.Alone(ctx, s.Suite.Test(i).Case)
		if err != nil || s.Program.ReadCrash(run.Result).Cause == lang.NoModule {
			return &run, true, err
		}
	}
	return nil, false, nil
}

func untidiness(judgeName, output string) site.Breach {
	fault, remedy := "has a space or a carriage return at the end of a line",
		"Print nothing after the last value of a line."
	switch {
	case !strings.HasSuffix(output, "\n"):
		fault, remedy = "has no newline after its last line", "End every line with a newline, including the last line."
	case strings.HasSuffix(output, "\n\n"), output == "\n":
		fault, remedy = "ends with a blank line", "Print exactly one newline after the last line."
	}
	return site.Breach{ID: site.ExactOutput, Verdict: site.WrongAnswer, Remedy: remedy,
		Fault: fmt.Sprintf("The output %s, and %s compares every byte.", fault, judgeName)}
}
