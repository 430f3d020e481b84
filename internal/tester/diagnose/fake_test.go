package diagnose_test

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/testkit"
)

var stamp, lane, columns = puzzles.Named("stamp"), puzzles.Named("lane"), puzzles.Named("columns")

// A fake is a program that runs in the test's process.
type fake struct {
	puzzle *problem.Problem
	answer func(problem.Case, host.Limits) host.Result
}

func (f fake) Run(ctx context.Context, input string, limits host.Limits) (host.Result, error) {
	c, err := f.puzzle.ReadCase(input)
	if err != nil {
		return host.Result{}, err
	}
	result := f.answer(c, limits)
	result.Flooded = len(result.Stdout) > limits.Output
	return result, ctx.Err()
}

func running(p *problem.Problem, run func(problem.Case) host.Result) fake {
	return fake{p, func(c problem.Case, _ host.Limits) host.Result { return run(c) }}
}

func printing(p *problem.Problem, output func(problem.Case) string) fake {
	return running(p, func(c problem.Case) host.Result { return host.Result{Stdout: output(c)} })
}

// acting plays a model. Outside the board it crashes, or else reads zeros.
func acting(p *problem.Problem, model problem.Model, crashes bool) fake {
	return running(p, func(c problem.Case) host.Result {
		prediction := model.Predict(c)
		if prediction.Strays && (crashes || prediction.Guesses == nil) {
			return host.Result{Stdout: prediction.Output, Status: 1}
		}
		if prediction.Strays {
			return host.Result{Stdout: strings.ReplaceAll(prediction.Guesses[0], string(problem.Unknown), "0")}
		}
		return host.Result{Stdout: prediction.Output}
	})
}

// outputOf returns what a program with one mistake prints.
func outputOf(t *testing.T, p *problem.Problem, id string) func(problem.Case) string {
	t.Helper()
	for model := range p.Models(t.Context(), 1, nil) {
		if model.Mistakes[0].ID == id {
			return func(c problem.Case) string { return model.Predict(c).Output }
		}
	}
	t.Fatalf("%s has no mistake %s", p.Name, id)
	return nil
}

func (f fake) request(seed uint64, cases int) diagnose.Request {
	runner := &judge.Runner{Program: f, Limits: host.Limits{Time: time.Minute}}
	return diagnose.Request{Request: judge.Request{
		Suite: judge.NewSuite(f.puzzle.Abilities, seed, cases), Runner: runner, Progress: func(string) {},
	}}
}

// examine expects a failure, and checks what must hold of any findings. Its clock
// runs only while the program sleeps, so that a busy machine cuts nothing short.
func (f fake) examine(t *testing.T, seed uint64, cases int) (found diagnose.Findings) {
	t.Helper()
	var err error
	synctest.Test(t, func(t *testing.T) { found, err = testkit.Examine(t.Context(), f.request(seed, cases)) })
	if err != nil || found.Failure == nil {
		t.Fatalf("seed %d gives %s and error %v", seed, found.Verdict, err)
	}
	f.checkFailure(t, found)
	return found
}

func (f fake) checkFailure(t *testing.T, found diagnose.Findings) {
	t.Helper()
	if found.Verdict == site.Accepted || found.Verdict != found.Failure.Verdict {
		t.Fatalf("the verdict is %s, and that of the failure %q", found.Verdict, found.Failure.Verdict)
	}
	input := found.Failure.Case.Input()
	if err := strict.Check(strings.NewReader(input), f.puzzle.Validate); err != nil {
		t.Fatalf("%v in\n%.500s", err, input)
	}
}

func ids(mistakes []problem.NamedMistake) string {
	var ids []string
	for _, m := range mistakes {
		ids = append(ids, m.ID)
	}
	slices.Sort(ids)
	return strings.Join(ids, " ")
}

func count(c problem.Case, noun string) int {
	dimensions := c.Dimensions()
	return dimensions[slices.IndexFunc(dimensions, func(d problem.Dimension) bool { return d.Noun == noun })].Count
}

// A tally counts the runs on each input.
type tally struct {
	sync.Mutex
	runs map[string]int
}

// add returns the number of earlier runs.
func (t *tally) add(c problem.Case) int {
	t.Lock()
	defer t.Unlock()
	if t.runs == nil {
		t.runs = map[string]int{}
	}
	t.runs[c.Input()]++
	return t.runs[c.Input()] - 1
}

func (t *tally) distinct() int { return len(t.runs) }

// parseStamp takes a valid input of stamp apart.
func parseStamp(input string) (s plain.Stamp) {
	var numbers []int
	for word := range strings.FieldsSeq(input) {
		n, _ := strconv.Atoi(word)
		numbers = append(numbers, n)
	}
	cells := numbers[5:][:numbers[0]*numbers[1]]
	return plain.Stamp{
		Board: slices.Collect(slices.Chunk(cells, numbers[1])), Row: numbers[2], Col: numbers[3],
		Commands: numbers[5+len(cells):],
	}
}
