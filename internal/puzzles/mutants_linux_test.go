package puzzles_test

import (
	"context"
	_ "embed"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/aymanbagabas/go-udiff"
	"golang.org/x/sync/errgroup"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

var (
	mutantsEach = flag.Int("mutants", 150, "how many mutants to make of each program")
	mutantSeed  = flag.Uint64("mutant-seed", 1, "which mutants those are")
	suiteSize   = flag.Int("cases", tester.DefaultCases, "the size of the suite that must catch them")
)

//go:embed testdata/harness.c
var harness string

const (
	suiteSeeds       = 10
	independentCases = 100_000
)

// A pack is cases with their answers, as the harness reads them.
type pack struct{ strings.Builder }

func (p *pack) add(input, answer string) { p.WriteString(input + "\x00" + answer + "\x00") }

func independentPack(tb testing.TB, p *problem.Problem, cases int) string {
	var all pack
	rng := testkit.Rand(1)
	for range cases {
		s := &scribe{Rand: rng}
		independent[p.Name](s)
		var answer strings.Builder
		if err := errors.Join(strict.Check(strings.NewReader(s.String()), p.Validate),
			p.Run(strings.NewReader(s.String()), &answer)); err != nil {
			tb.Fatalf("%v in\n%s", err, s)
		}
		all.add(s.String(), answer.String())
	}
	return all.String()
}

func suitePack(p *problem.Problem, seed uint64, cases int) string {
	var all pack
	suite := problem.Suite(p.Generator, seed, cases)
	for i := range cases {
		c := suite(i).Case
		all.add(c.Input(), c.Output())
	}
	return all.String()
}

// styles returns the right programs of a problem.
func styles(tb testing.TB, p *problem.Problem) (programs []*lang.Program) {
	testkit.Need(tb, "gcc")
	paths, _ := filepath.Glob(filepath.Join("testdata", "styles", p.Name+".*.c"))
	if len(paths) < 2 {
		tb.Fatalf("testdata/styles needs two programs for %s", p.Name)
	}
	for _, path := range paths {
		// Only the compiler and the harness run, so a system that cannot confine will do.
		program, err := lang.FromFile(tb.Context(), path, lang.Setting{
			Host: proc.Machine{}, Languages: languages.All(), Site: site.Unknown, Memory: 64 << 20, Scratch: tb.TempDir(),
			Unconfined: true,
		})
		if err != nil {
			tb.Fatal(err)
		}
		programs = append(programs, program)
	}
	return programs
}

// harnessed builds a text so that an index out of range is a crash, and an unset variable is not 0 by luck.
func harnessed(ctx context.Context, right *lang.Program, text string) (*lang.Program, error) {
	return right.Build(ctx, "#define main subject\n"+text+harness,
		"-O1", "-w", "-fsanitize=bounds", "-fsanitize-undefined-trap-on-error", "-ftrivial-auto-var-init=pattern")
}

func passes(ctx context.Context, program *lang.Program, cases string) (bool, error) {
	result, err := program.Run(ctx, cases, host.Limits{Time: 10 * time.Minute, Memory: 2 << 30})
	return !result.Crashed(), err
}

func TestTheStylesAreRight(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		testkit.Slow(t)
		cases := suitePack(p, 1, 200) + independentPack(t, p, 200)
		for _, right := range styles(t, p) {
			program, err := harnessed(t.Context(), right, right.Text)
			if err != nil {
				t.Fatal(err)
			}
			for cases, want := range map[string]bool{cases: true, p.Example + "\x00other\x00": false} {
				if got, err := passes(t.Context(), program, cases); got != want || err != nil {
					t.Errorf("%s passes: %v, with the error %v", right.File, got, err)
				}
			}
		}
	})
}

// A mutant is a right program with one edit.
type mutant struct {
	right  *lang.Program
	text   string
	wrong  bool // some input breaks it
	caught [suiteSeeds]bool
}

func mutantsOf(right *lang.Program) (mutants []*mutant) {
	f := source.Parse(c.Syntax, right.Text)
	all := edit.Propose(f, c.Dialect, rules.All(), edit.Hints{})
	order := form.Rand(*mutantSeed, 0).Perm(len(all))
	for _, i := range order[:min(len(order), *mutantsEach)] {
		mutants = append(mutants, &mutant{right: right, text: f.Apply(all[i].Changes...)})
	}
	for _, change := range staleStates(f) {
		mutants = append(mutants, &mutant{right: right, text: f.Apply(change)})
	}
	return mutants
}

// staleStates returns changes after which something is not reset: each time but the first, or only the second time.
func staleStates(f *source.File) (changes []source.Change) {
	for _, s := range f.Statements {
		if s.Kind != source.Simple || !f.Runs(s) {
			continue
		}
		value := f.At(f.Code(s).Last)
		setsConstant := f.Is(f.Code(s).Last-1, "=") && (value.Kind == source.Number || value.Kind == source.String)
		switch {
		case slices.Contains(source.PlainTypes, f.At(s.First).Text):
			changes = append(changes, f.Before(s.First, "static "))
		case setsConstant || f.Is(s.First, "memset"):
			for _, test := range []string{"== 1", "!= 2"} {
				changes = append(changes, f.Replace(s.Span, "{ static int times; if (++times "+test+") "+f.Of(s.Span)+" }"))
			}
		}
	}
	return changes
}

// The marks of the groups that vanish are not cleared for the next link, and only keep a search from starting there.
func TestEchoesCatchMarksThatSurviveALink(t *testing.T) {
	testkit.Slow(t)
	p := puzzles.All[slices.IndexFunc(puzzles.All, func(p *problem.Problem) bool { return p.Name == "boj11559" })]
	programs := styles(t, p)
	right := programs[slices.IndexFunc(programs, func(p *lang.Program) bool { return strings.Contains(p.File, "queue") })]
	stale, err := harnessed(t.Context(), right, strings.NewReplacer(
		"int seen[12][6],", "int gone[12][6], stale[12][6], seen[12][6],",
		"field[qy[i]][qx[i]] = '.';", "field[qy[i]][qx[i]] = '.', gone[qy[i]][qx[i]] = 1;",
		"    if (tail < 4) return 0;", "    if (tail < 4) return 0;\n    memset(gone, 0, sizeof gone);",
		"int popped = 0;", "int popped = 0; memcpy(stale, gone, sizeof gone);",
		"&& !seen[y][x])", "&& !seen[y][x] && !stale[y][x])",
	).Replace(right.Text))
	if err != nil {
		t.Fatal(err)
	}
	for seed := range uint64(suiteSeeds) {
		var echoes pack
		suite := problem.Suite(p.Generator, seed, tester.DefaultSlowCases)
		for i := range tester.DefaultSlowCases {
			if test := suite(i); test.Name == "echo" {
				echoes.add(test.Case.Input(), test.Case.Output())
			}
		}
		if passed, err := passes(t.Context(), stale, echoes.String()); passed || err != nil {
			t.Errorf("seed %d: it passes the echoes, or fails with %v", seed, err)
		}
	}
}

// try gives a mutant the fixed cases, each seed's suite, and then if need be the independent cases.
func (m *mutant) try(ctx context.Context, fixed string, suites []string, others string) error {
	program, err := harnessed(ctx, m.right, m.text)
	if _, refused := errors.AsType[*lang.CompileError](err); refused {
		return nil
	} else if err != nil {
		return err
	}
	defer program.Remove()
	passesFixed, err := passes(ctx, program, fixed)
	for seed := 0; seed < suiteSeeds && err == nil; seed++ {
		passed := false
		if passesFixed {
			passed, err = passes(ctx, program, strings.TrimPrefix(suites[seed], fixed))
		}
		m.caught[seed] = !passed
	}
	if m.wrong = slices.Contains(m.caught[:], true); m.wrong || err != nil {
		return err
	}
	passed, err := passes(ctx, program, others)
	m.wrong = !passed
	return err
}

// BenchmarkMutants reports the share of the wrong mutants that the suite catches on its worst seed.
func BenchmarkMutants(b *testing.B) {
	for _, p := range puzzles.All {
		b.Run(p.Name, func(b *testing.B) {
			var mutants []*mutant
			for _, right := range styles(b, p) {
				mutants = append(mutants, mutantsOf(right)...)
			}
			var suites []string
			for seed := range uint64(suiteSeeds) {
				suites = append(suites, suitePack(p, 1+seed, *suiteSize))
			}
			fixed, others := suitePack(p, 1, len(p.Generator.Edges())), independentPack(b, p, independentCases)
			for b.Loop() {
				var work errgroup.Group
				work.SetLimit(runtime.GOMAXPROCS(0))
				for _, m := range mutants {
					work.Go(func() error { return m.try(b.Context(), fixed, suites, others) })
				}
				if err := work.Wait(); err != nil {
					b.Fatal(err)
				}
			}
			reportMutants(b, slices.DeleteFunc(mutants, func(m *mutant) bool { return !m.wrong }))
		})
	}
}

func reportMutants(b *testing.B, wrong []*mutant) {
	var caught [suiteSeeds]int
	for _, m := range wrong {
		for seed := range caught {
			if m.caught[seed] {
				caught[seed]++
			}
		}
		if slices.Contains(m.caught[:], false) && testing.Verbose() {
			diff, _ := udiff.ToUnified("right", "mutant", m.right.Text, udiff.Lines(m.right.Text, m.text), 0)
			_, _ = os.Stdout.WriteString(filepath.Base(m.right.File) + " escapes on some seed:\n" + diff)
			b.Log(m.caught)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(len(wrong)), "wrong")
	b.ReportMetric(100*float64(slices.Min(caught[:]))/float64(len(wrong)), "%caught")
}
