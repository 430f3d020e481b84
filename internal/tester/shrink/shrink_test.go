package shrink_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/shrink"
)

var dieGame = puzzles.Named("uva10409")

// A wrongIf is a program that is right, except on the inputs that it picks.
type wrongIf func(input string) bool

func (wrong wrongIf) Run(_ context.Context, input string, _ host.Limits) (host.Result, error) {
	if wrong(input) {
		return host.Result{Stdout: "7\n"}, nil
	}
	var out strings.Builder
	err := dieGame.Run(strings.NewReader(input), &out)
	return host.Result{Stdout: out.String()}, err
}

func shrunk(t *testing.T, program wrongIf, rolls string) *shrink.Shrinker {
	t.Helper()
	c, err := dieGame.ReadCase(fmt.Sprintln(len(strings.Fields(rolls)), rolls, 0))
	if err != nil {
		t.Fatal(err)
	}
	runner := &judge.Runner{Program: program, Limits: host.Limits{Time: time.Minute}}
	failure, err := runner.Alone(t.Context(), c)
	if err != nil {
		t.Fatal(err)
	}
	s := &shrink.Shrinker{
		Failure: &failure, Runner: runner, Generator: dieGame.Generator, Largest: problem.Sizes{},
		Passes: func(run judge.Run) bool { return run.Verdict == site.Accepted },
	}
	if err := s.Shrink(t.Context(), false); err != nil {
		t.Fatal(err)
	}
	return s
}

func TestOnlyWhatFailsIsLeft(t *testing.T) {
	twoWests := func(input string) bool { return strings.Contains(input, "west\nwest") }
	s := shrunk(t, twoWests, strings.Repeat("north east south ", 9)+"west west east")
	if got := s.Failure.Case.Input(); got != "2\nwest\nwest\n0\n" || s.Threshold != "" {
		t.Errorf("got %q, with the threshold %q", got, s.Threshold)
	}
}

func TestTheSizeThatFailsIsNamed(t *testing.T) {
	const linesOf100Rolls = 102
	long := func(input string) bool { return strings.Count(input, "\n") >= linesOf100Rolls }
	if s := shrunk(t, long, strings.Repeat("east ", 300)); s.Threshold != "100 rolls" {
		t.Errorf("the threshold is %q, on %v", s.Threshold, s.Failure.Case)
	}
}
