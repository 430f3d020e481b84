package repair

import (
	"context"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/lang/python"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// The problem here is to print a number. Small cases are below 1000.
type generator struct{ problem.Generator }

func (generator) Edges() []problem.Test { return nil }

func (generator) Random(rng *rand.Rand, _ form.Size) problem.Case { return number{n: rng.IntN(1000)} }

type number struct {
	problem.Case
	n int
}

func (c number) Input() string                    { return fmt.Sprintln(c.n) }
func (c number) Output() string                   { return fmt.Sprintln(c.n) }
func (c number) Vary(rng *rand.Rand) problem.Case { return generator{}.Random(rng, form.Tiny) }
func (number) Dimensions() []problem.Dimension    { return nil }

// needs is a program's stand-in: it is wrong on the multiples of a key unless its text has that key's line.
type needs map[int]string

func (needs) Size() int { return 50 }
func (needs) Stop()     {}

func (lines needs) right(text string, n int) bool {
	for divisor, line := range lines {
		if n > 0 && n%divisor == 0 && !strings.Contains(text, line+"\n") {
			return false
		}
	}
	return true
}

func (lines needs) Try(ctx context.Context, base string, mutants []string, try func(int, host.Program) error) error {
	return plodding{lines, 1, 0}.Try(ctx, base, mutants, try)
}

// search returns the fixed text, or else the line that is suspected.
func (lines needs) search(
	t *testing.T, program string, batch host.Batch, budget time.Duration,
) (fixed string, suspect int) {
	t.Helper()
	s := &search{
		file: source.Parse(python.Syntax, program), dialect: python.Dialect, rules: rules.All(),
		exit: python.Language().Probes.Exit, suite: judge.Suite{Abilities: problem.Generated(generator{})},
		failure: number{n: 2}, runners: []runner{{Batch: batch}}, progress: func(string) {},
		mayTry: func(edit.Edit) bool { return true },
	}
	s.verify = func(_ context.Context, v mutant) (bool, problem.Case, error) {
		for n, text := 0, s.text(v); n < 10_000; n++ {
			if !lines.right(text, n) {
				return false, number{n: n}, nil
			}
		}
		return true, nil, nil
	}
	v, err := s.find(t.Context(), budget)
	if err != nil {
		t.Fatal(err)
	}
	if v == nil {
		return "", firstLine(s.helpfulEdits())
	}
	return s.text(v), 0
}

func TestSearch(t *testing.T) {
	const program = "a = 1\nb = 3\nc = 5\n"
	for name, test := range map[string]struct {
		needs   needs
		fixed   string
		suspect int
	}{
		"one edit":                         {needs{2: "b = 4"}, "a = 1\nb = 4\nc = 5\n", 0},
		"three edits":                      {needs{2: "a = 0", 3: "b = 4", 5: "c = 6"}, "a = 0\nb = 4\nc = 6\n", 0},
		"a second fault that is rare":      {needs{2: "a = 0", 151: "c = 6"}, "a = 0\nb = 3\nc = 6\n", 0},
		"one that only a large case has":   {needs{2: "a = 0", 1009: "c = 6"}, "a = 0\nb = 3\nc = 6\n", 0},
		"one that is large and too hard":   {needs{2: "b = 4", 1009: "rewritten"}, "", 2},
		"an edit that helps only a little": {needs{2: "rewritten", 11: "b = 4"}, "", 0},
		"a fault that no edit even helps":  {needs{2: "rewritten"}, "", 0},
	} {
		if fixed, suspect := test.needs.search(t, program, test.needs, time.Minute); fixed != test.fixed ||
			suspect != test.suspect {
			t.Errorf("%s: got %q and line %d", name, fixed, suspect)
		}
	}
}

// plodding is a runner on which any mutant takes long over the multiples of a number.
type plodding struct {
	needs
	divisor int
	takes   time.Duration
}

func (p plodding) Try(_ context.Context, _ string, mutants []string, try func(int, host.Program) error) (err error) {
	for i := 0; i < len(mutants) && err == nil; i++ {
		err = try(i, host.Func(func(_ context.Context, input string, limits host.Limits) (r host.Result, _ error) {
			n, _ := strconv.Atoi(strings.TrimSpace(input))
			if n%p.divisor == 0 {
				r.CPU, r.TimedOut = min(p.takes, limits.Time), p.takes > limits.Time
			}
			if p.right(mutants[i], n) {
				r.Stdout = input
			}
			return r, nil
		}))
	}
	return err
}

func TestAShortCaseThatTakesLongHidesNoFix(t *testing.T) {
	fault := needs{2: "a = 2"}
	for _, divisor := range []int{5, 13, 97} {
		for _, takes := range []time.Duration{30 * time.Millisecond, 500 * time.Millisecond} {
			if fixed, _ := fault.search(t, "a = 1\n", plodding{fault, divisor, takes}, time.Minute); fixed != "a = 2\n" {
				t.Errorf("with %v for the multiples of %d, got %q", takes, divisor, fixed)
			}
		}
	}
}

// stalling is a runner that measures the program, and then takes all the time that there is.
type stalling struct{ needs }

func (s stalling) Try(ctx context.Context, base string, mutants []string, try func(int, host.Program) error) error {
	if len(mutants) == 1 {
		return s.needs.Try(ctx, base, mutants, try)
	}
	<-ctx.Done()
	return ctx.Err()
}

func TestRunningOutOfTimeIsNoError(t *testing.T) {
	fault := needs{2: "a = 2"}
	if fixed, _ := fault.search(t, "a = 1\n", stalling{fault}, 50*time.Millisecond); fixed != "" {
		t.Errorf("got %q", fixed)
	}
}
