package judge_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A steady program always gives the same result.
type steady struct {
	host.Result
	err error
}

func (s steady) Run(context.Context, string, host.Limits) (host.Result, error) {
	return s.Result, s.err
}

type largeCase struct{ emptyCase }

func (largeCase) Input() string { return strings.Repeat("1 ", 10_000) }

func TestWhichWarmRunsCount(t *testing.T) {
	const megabyte = 1 << 20
	quick, wrong := host.Result{Time: 20 * time.Millisecond, Memory: 10 * megabyte}, host.Result{Stdout: "1"}
	for name, test := range map[string]struct {
		ordinary host.Result
		warm     steady
		c        problem.Case
		trust    judge.Trust
		counts   bool
	}{
		"a pass":                {quick, steady{Result: quick}, emptyCase{}, judge.TrustPasses, true},
		"no trust":              {quick, steady{}, emptyCase{}, judge.TrustNone, false},
		"a failure":             {quick, steady{Result: wrong}, emptyCase{}, judge.TrustPasses, false},
		"a failure in a search": {quick, steady{Result: wrong}, emptyCase{}, judge.TrustAll, true},
		"a large case":          {quick, steady{}, largeCase{}, judge.TrustAll, false},
		"a lost server":         {quick, steady{err: errors.New("lost")}, emptyCase{}, judge.TrustAll, false},
		"slower than any run": {quick, steady{Result: host.Result{Time: 21 * time.Millisecond}}, emptyCase{},
			judge.TrustAll, false},
		"larger than any run": {quick, steady{Result: host.Result{Memory: 30 * megabyte}}, emptyCase{},
			judge.TrustAll, false},
		"near the time limit":   {host.Result{Time: time.Second / 2}, steady{}, emptyCase{}, judge.TrustAll, false},
		"near the memory limit": {host.Result{Time: 1, Memory: 60 * megabyte}, steady{}, emptyCase{}, judge.TrustAll, false},
	} {
		runner := judge.Runner{
			Program: steady{Result: test.ordinary}, Warm: test.warm,
			Limits: host.Limits{Time: time.Second, Memory: 128 * megabyte},
		}
		if first, err := runner.Alone(t.Context(), emptyCase{}); err != nil || first.Warm {
			t.Fatalf("%s: the first run is %+v, %v", name, first, err)
		}
		want := test.ordinary
		if test.counts {
			want = host.Result{Stdout: test.warm.Stdout}
		}
		for run, err := range runner.Each(t.Context(), slices.Values([]problem.Case{test.c}), test.trust) {
			if err != nil || run.Warm != test.counts || run.Result != want {
				t.Errorf("%s: got %+v, %v", name, run, err)
			}
		}
	}
}

func TestATallyCountsWarmFailuresOnlyIfTheyAreBorneOut(t *testing.T) {
	const cases = 200
	wrong := steady{Result: host.Result{Stdout: "1"}}
	tally := func(passesAfter int32) (passed int, ordinaryRuns int32) {
		var runs atomic.Int32
		ordinary := host.Func(func(context.Context, string, host.Limits) (host.Result, error) {
			if runs.Add(1) > passesAfter {
				return host.Result{Time: time.Millisecond}, nil
			}
			return host.Result{Time: time.Millisecond, Stdout: "1"}, nil
		})
		j, err := judge.Judge(t.Context(), judge.Request{
			Suite:  judge.Suite{Cases: cases, Test: func(int) problem.Test { return problem.Test{Case: emptyCase{}} }},
			Runner: &judge.Runner{Program: ordinary, Warm: wrong, Limits: host.Limits{Time: time.Second}}, Tally: true,
			Progress: func(string) {},
		})
		if err != nil || j.Failure.Warm {
			t.Fatalf("%+v, %v", j, err)
		}
		return j.Passed, runs.Load()
	}
	if passed, runs := tally(cases); passed != 0 || runs == cases {
		t.Errorf("a program that always fails passes %d cases, in %d ordinary runs", passed, runs)
	}
	if passed, _ := tally(1); passed != cases-1 {
		t.Errorf("a program that fails once, and always when warm, passes %d cases", passed)
	}
}
