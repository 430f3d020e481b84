package judge_test

import (
	"context"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A script is a program that gives these results in turn.
type script []host.Result

func (s *script) Run(context.Context, string, host.Limits) (host.Result, error) {
	next := (*s)[0]
	*s = (*s)[1:]
	return next, nil
}

type emptyCase struct{ problem.Case }

func (emptyCase) Input() string  { return "" }
func (emptyCase) Output() string { return "" }

func TestOnlyAnIdleFirstStartIsTriedAgain(t *testing.T) {
	right, idle, looping := host.Result{}, host.Result{TimedOut: true}, host.Result{TimedOut: true, CPU: time.Second}
	for name, test := range map[string]struct {
		results script
		want    []site.Verdict
	}{
		"held up":      {script{idle, right}, []site.Verdict{site.Accepted}},
		"blocked":      {script{idle, idle, idle}, []site.Verdict{site.TimeLimit, site.TimeLimit}},
		"looping":      {script{looping}, []site.Verdict{site.TimeLimit}},
		"later asleep": {script{right, idle}, []site.Verdict{site.Accepted, site.TimeLimit}},
	} {
		runner := judge.Runner{Program: &test.results, Limits: host.Limits{Time: time.Second}}
		for _, want := range test.want {
			run, err := runner.Alone(t.Context(), emptyCase{})
			if err != nil || run.Verdict != want {
				t.Errorf("%s: got %s, %v; want %s", name, run.Verdict, err, want)
			}
		}
		if len(test.results) > 0 {
			t.Errorf("%s: %d runs too few", name, len(test.results))
		}
	}
}
