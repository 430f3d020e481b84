package puzzles_test

import (
	"context"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/report"
)

// Each problem has programs in testdata/NAME: right.EXT, and others that are
// named for the mistake that they make, or wrong.EXT if it has no name. The core
// problems' right programs are with the tests of package trial, which run them.
func TestRealPrograms(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		files, _ := filepath.Glob(filepath.Join("testdata", p.Name, "*.*"))
		right, _ := filepath.Glob(filepath.Join("testdata", p.Name, "right.*"))
		elsewhere, _ := filepath.Glob(filepath.Join("..", "tester", "testdata", "right", p.Name+".*"))
		if len(right)+len(elsewhere) == 0 || len(files) == len(right) {
			t.Fatalf("testdata/%s needs a right program and a wrong one", p.Name)
		}
		for _, file := range files {
			t.Run(filepath.Base(file), func(t *testing.T) { checkProgram(t, p, file) })
		}
	})
}

func checkProgram(t *testing.T, p *problem.Problem, file string) {
	testkit.OneIn(t, 16)
	name, _, _ := strings.Cut(filepath.Base(file), ".")
	testkit.NeedFor(t, file)
	// The time limit is generous, because other tests share the machine.
	found, err := tester.Test(t.Context(), tester.Request{
		Problem: p, Solution: file, Seed: 1, Cases: len(p.Generator.Edges()) + 20, TimeLimit: time.Minute,
		Progress: func(string) {},
	})
	if err != nil {
		t.Fatal(err)
	}
	got := "wrong"
	if found.Verdict == site.Accepted {
		got = "right"
	} else if len(found.Mistakes) > 0 {
		got = found.Mistakes[0].ID
	}
	if got != name || found.Verdict == site.CompileError {
		t.Error(report.Text(found, report.Notes{}, false))
	}
}

func modelsByID(t *testing.T, p *problem.Problem) map[string][]problem.Model {
	families := map[string][]problem.Model{}
	for model := range p.Models(t.Context(), 1, nil) {
		id := model.Mistakes[0].ID
		if model.Mistakes[0].Stage == "" {
			t.Errorf("%s declares no stage", id)
		}
		families[id] = append(families[id], model)
	}
	return families
}

// An actor is a program that does as a model does. Outside the board it reads
// zeros or, if the model has no guess at what follows, crashes.
type actor struct {
	puzzle *problem.Problem
	model  problem.Model
}

func (a actor) Run(ctx context.Context, input string, _ host.Limits) (host.Result, error) {
	c, err := a.puzzle.ReadCase(input)
	if err != nil {
		return host.Result{}, err
	}
	prediction := a.model.Predict(c)
	result := host.Result{Stdout: prediction.Output}
	if len(prediction.Guesses) > 0 {
		result.Stdout = strings.ReplaceAll(prediction.Guesses[0], string(problem.Unknown), "0")
	} else if prediction.Strays {
		result.Status = 1
	}
	return result, ctx.Err()
}

// One member of a family is enough: another may have the output of a second
// mistake, or of none.
func TestEveryMistakeCanBeNamedAndShown(t *testing.T) {
	testkit.Slow(t)
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		named := func(model problem.Model) bool {
			runner := &judge.Runner{Program: actor{p, model}, Limits: host.Limits{Time: time.Minute}}
			found, err := testkit.Examine(t.Context(), diagnose.Request{Request: judge.Request{
				Suite: judge.NewSuite(p.Abilities, 1, 100), Runner: runner, Progress: func(string) {},
			}})
			if err != nil || found.Model == nil || found.Mistakes[0].ID != model.Mistakes[0].ID {
				return false
			}
			_, parts := found.Model.Divergence(found.Failure.Case)
			return parts || found.Verdict == site.RuntimeError
		}
		for id, family := range modelsByID(t, p) {
			if !slices.ContainsFunc(family[:min(len(family), 5)], named) {
				t.Errorf("%s is not named, or has no step at which it shows", id)
			}
		}
	})
}
