package tester_test

import (
	"context"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/testkit"
)

var (
	mutants    = flag.Int("mutants", 6, "how many mutants of each right program are diagnosed")
	mutantSeed = flag.Uint64("mutant-seed", 1, "the seed of the mutations")
)

// mutantLimit is ample for any case, and short for a mutant that never ends.
const mutantLimit = 2 * time.Second

func TestADiagnosisIsTrueOrAbsent(t *testing.T) {
	testkit.Slow(t)
	var named atomic.Int32
	t.Cleanup(func() {
		if named.Load() == 0 && !t.Skipped() {
			t.Error("no mutant got a name, so none was checked")
		}
	})
	for _, file := range []string{"stamp.cpp", "lane.c", "columns.cpp"} {
		compiler := testkit.NeedFor(t, file)
		for i := range uint64(*mutants) {
			t.Run(fmt.Sprint(file, "/", i), func(t *testing.T) {
				t.Parallel()
				r, rng := request(t, file), form.Rand(*mutantSeed, i)
				binary := buildMutant(t, compiler, r.Solution, rng)
				r.Solution, r.Command, r.TimeLimit, r.Cases = "", []string{binary}, mutantLimit, 21
				found := judged(t, r)
				t.Log(found.Verdict, " ", ids(found.Mistakes))
				if len(found.Mistakes) == 0 {
					return
				}
				named.Add(1)
				for i := range 100 {
					c := r.Problem.Generator.Random(rng, form.Size(i%2))
					output, crashed := runMutant(t, binary, c)
					if !isTrue(found, c, output, crashed) {
						t.Fatalf("%s\nis false on\n%s\nwhere the output is\n%s", explanation(found.Mistakes), c.Input(), output)
					}
				}
			})
		}
	}
}

// isTrue reports whether a diagnosis holds on a case that it was not made from.
func isTrue(found *tester.Report, c problem.Case, output string, crashed bool) bool {
	if found.Model == nil {
		sameOutput := output == judge.Tidy(found.Failure.Stdout)
		return found.Sieve != nil && found.Tried == 0 || sameOutput
	}
	if found.Sieve != nil {
		output = found.Sieve(output)
	}
	p := found.Model.Predict(c)
	if p.Strays && crashed {
		return true
	}
	gap, end := `[\s,]*`, "$"
	if found.Sieve != nil {
		gap = `\s*(?:\S+\s+)*`
	}
	if p.Strays {
		end = ""
	}
	pattern := strings.ReplaceAll(strings.Join(strings.Fields(p.Output), gap), string(problem.Unknown), `\S+`)
	return regexp.MustCompile("^" + gap + pattern + gap + end).MatchString(output)
}

// buildMutant makes one or two edits to a source file, again until it compiles.
func buildMutant(t *testing.T, compiler, path string, rng *rand.Rand) (binary string) {
	t.Helper()
	right, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	binary = filepath.Join(t.TempDir(), "mutant.exe")
	for range 50 {
		lines := strings.Split(string(right), "\n")
		var edited []string
		for range form.Pick(rng, 1, 1, 2) {
			edited = append(edited, mutate(lines, rng))
		}
		if err := os.WriteFile(path, []byte(strings.Join(lines, "\n")), 0o600); err != nil {
			t.Fatal(err)
		}
		if exec.CommandContext(t.Context(), compiler, "-w", "-o", binary, path).Run() == nil {
			t.Logf("edited: %q", edited)
			return binary
		}
	}
	t.Fatal("no mutant compiles")
	return ""
}

// mutate replaces one token with another of its kind, and returns the new line.
func mutate(lines []string, rng *rand.Rand) string {
	token := regexp.MustCompile(`\w+|[<>=!]=|&&|\|\||\+\+|--|<<|>>|\+=|\S`)
	kinds := [][]string{
		{"<", "<=", ">", ">=", "==", "!="}, {"+", "-"}, {"&&", "||"}, {"continue", "break", ""}, {"while", "if"},
		{"r", "c", "row", "col"}, {"n", "m"}, {"dr", "dc"}, {"H", "W"}, {"a", "b", "c", "d"}, {"top", "front"},
		{"true", "false"},
	}
	for {
		line := &lines[rng.IntN(len(lines))]
		places := token.FindAllStringIndex(*line, -1)
		if len(places) == 0 || strings.HasPrefix(*line, "#") {
			continue
		}
		at := form.Pick(rng, places...)
		old, choices := (*line)[at[0]:at[1]], []string{}
		if n, err := strconv.Atoi(old); err == nil {
			choices = []string{fmt.Sprint(n + 1), fmt.Sprint("(", n-1, ")"), fmt.Sprint(rng.IntN(6))}
		}
		for _, kind := range kinds {
			if slices.Contains(kind, old) {
				choices = append(choices, kind...)
			}
		}
		choices = slices.DeleteFunc(choices, func(choice string) bool { return choice == old })
		if len(choices) > 0 {
			*line = (*line)[:at[0]] + form.Pick(rng, choices...) + (*line)[at[1]:]
			return strings.TrimSpace(*line)
		}
	}
}

func runMutant(t *testing.T, binary string, c problem.Case) (output string, crashed bool) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 5*mutantLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, binary)
	cmd.Stdin = strings.NewReader(c.Input())
	out, err := cmd.Output()
	return judge.Tidy(string(out)), err != nil
}
