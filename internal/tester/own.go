package tester

import (
	"context"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// An OwnInput is a case of the user's. The program gets it in the judge's exact
// layout, so that it is not blamed for how the file was saved.
type OwnInput struct {
	problem.Test
	saved string
}

// ReadOwn makes a case of the bytes of a user's file.
func ReadOwn(p *problem.Problem, name, saved string) (OwnInput, error) {
	if err := p.Run(strings.NewReader(saved), io.Discard); err != nil {
		return OwnInput{}, fmt.Errorf("%s is not a valid input for %s: %w", name, p.Name, err)
	}
	c, err := p.ReadCase(saved)
	if err != nil {
		return OwnInput{}, fmt.Errorf("%s is outside the judge's limits: %w", name, err)
	}
	return OwnInput{problem.Test{Name: name, Case: c}, saved}, nil
}

// An asSaved is a case whose input is a file's own bytes.
type asSaved struct {
	problem.Case
	saved string
}

func (c asSaved) Input() string { return c.saved }

// tryAsSaved warns of the first input whose file, as it is, gives another verdict:
// that is the one which the user sees on running the program by hand.
func (r Request) tryAsSaved(ctx context.Context, report *Report, program host.Program) error {
	runner := &judge.Runner{Program: program, Limits: report.Limits}
	for i, own := range r.Own[:min(len(r.Own), report.pastRetry())] {
		if own.saved == own.Case.Input() {
			continue
		}
		run, err := runner.Alone(ctx, asSaved{own.Case, own.saved})
		if err != nil {
			return err
		}
		passed := report.Failure == nil || i+1 < report.pastRetry()
		if passed != (run.Verdict == site.Accepted) {
			report.Warnings = append(report.Warnings, site.Warning{ID: site.AsSaved, Text: fmt.Sprintf(
				"The file %s is saved %s. On that exact file, the program gets %s. On the same input in the judge's format, "+
					"the program %s. Only the judge's format counts.",
				own.Name, savedHow(own.saved), run.Verdict, map[bool]string{true: "passes", false: "fails"}[passed])})
			return nil
		}
	}
	return nil
}

func savedHow(saved string) string {
	switch {
	case strings.HasPrefix(saved, "\ufeff") || !utf8.ValidString(saved):
		return "with a byte-order mark or in another encoding"
	case strings.Contains(saved, "\r"):
		return "with carriage returns"
	case !strings.HasSuffix(saved, "\n"):
		return "with no newline at the end"
	}
	return "with different spacing or with headings"
}

// ownRemarks say what became of the user's inputs.
func (r Request) ownRemarks(report *Report) []string {
	switch reached := report.Cases; {
	case report.StillFails || len(r.Own) == 0:
		return nil
	case report.Failure != nil && reached <= len(r.Own):
		return []string{fmt.Sprintf("Case %d is your input %s.", report.Cases, r.Own[reached-1].Name)}
	}
	return []string{fmt.Sprintf("The program passed %s of your own.", words.Count(len(r.Own), "input"))}
}

// folderRemarks say what a problem from the user's files was taken to be, and which of its cases is shown.
func (t *trial) folderRemarks() []string {
	report, suite := &t.report, t.judging.Suite
	if t.Problem.Understood == "" {
		return nil
	}
	remarks := []string{t.Problem.Understood}
	if report.Failure == nil && suite.Fresh == nil {
		return append(remarks, fmt.Sprintf("Only %s ran, so the program may still fail on other inputs. "+
			"To test more inputs, add --generator and --reference.", words.Count(suite.Cases, "fixed case")))
	} else if report.Failure == nil {
		return remarks
	}
	if shown, ok := report.Failure.Case.(problem.Named); ok {
		remarks = append(remarks, fmt.Sprintf("The input shown is %s.", shown.Name()))
	}
	if first := suite.Test(report.Cases - 1); !report.StillFails && first.Case != report.First {
		remarks = append(remarks, fmt.Sprintf("Case %d, which failed first, is %s.", report.Cases, first.Name))
	}
	return remarks
}

// excuse returns a note on a flag that may make a wrong answer right, if there is one.
func (r *Report) excuse() []string {
	if r.Verdict != site.WrongAnswer || r.Fix != nil {
		return nil
	}
	if checker, ok := r.Failure.Case.(problem.Checker); ok {
		if note := checker.Excuse(r.Failure.Stdout); note != "" {
			return []string{note}
		}
	}
	return nil
}
