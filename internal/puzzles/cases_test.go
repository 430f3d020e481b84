// These tests hold for every problem in the list, and a new one adds no code to them.
package puzzles_test

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
)

func eachPuzzle(t *testing.T, test func(*testing.T, *problem.Problem)) {
	for _, p := range puzzles.All {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func checkCase(t *testing.T, p *problem.Problem, c problem.Case) {
	t.Helper()
	in := c.Input()
	var out strings.Builder
	if err := errors.Join(strict.Check(strings.NewReader(in), p.Validate),
		p.Run(strings.NewReader(in), &out)); err != nil || out.String() != c.Output() {
		t.Fatalf("error %v, or another answer, for\n%.500s", err, in)
	}
}

func TestGeneratedAndShrunkCasesAreValid(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		testkit.OneIn(t, 3)
		suite := problem.Suite(p.Generator, 1, 60)
		for i := range 60 {
			checkCase(t, p, suite(i).Case)
		}
		for i := range 60 {
			rng := form.Rand(2, uint64(i))
			checkCase(t, p, p.Generator.Hard(rng))
			c, tried := p.Generator.Random(rng, form.Size(i%2)), 0
			for simpler := range c.Simpler {
				tried++
				if tried%(1+20*(i%2)) == 0 {
					checkCase(t, p, simpler)
				}
			}
			for _, d := range c.Dimensions() {
				checkCase(t, p, d.Cut(1+rng.IntN(d.Count)))
			}
			for range 10 {
				c = c.Vary(rng)
				checkCase(t, p, c)
			}
		}
	})
}

// What gen --seed --size gives is promised, on every platform and with every version of Go.
func TestSeedsAreStable(t *testing.T) {
	for name, want := range map[string]string{
		"stamp": "70b032163740", "lane": "64052701f7cd", "columns": "36f591193364", "itp1-11-a": "d6b6aceb73d0",
		"itp1-11-b": "3ce87e27591c",
		"itp1-11-c": "256b7a8839bb", "itp1-11-d": "83e392f79688", "uva253": "0fe605bc0db1", "aoj0502": "ba226405525d",
		"uva10409": "30bb32ee1f38",
		"boj23288": "5283eaeb49e1", "boj11559": "56429b8bcd83", "aoj1193": "a3a654d0fbf4",
	} {
		hash := sha256.New()
		for i := range uint64(9) {
			_, _ = io.WriteString(hash, puzzles.Named(name).Generator.Random(form.Rand(1+i/3, 0), form.Size(i%3)).Input())
		}
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:6]); got != want {
			t.Errorf("the digest of the random cases of %s is %s, want %s", name, got, want)
		}
	}
}

func TestAConstantProgramFailsAtOnce(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		answers := map[string]bool{}
		for _, test := range p.Generator.Edges()[:3] {
			answers[test.Case.Output()] = true
		}
		if len(answers) < 2 {
			t.Error("the first three cases have the same answer")
		}
	})
}

func TestCasesSayHowLargeTheyAre(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		if p.Generator.Edges()[0].Case.String() == "" {
			t.Error("a form without counts needs a Size")
		}
	})
}

func TestTheManualHasEveryProblemAndMistake(t *testing.T) {
	read := func(name string) string {
		text, err := os.ReadFile(filepath.Join("..", "..", "docs", name))
		if err != nil {
			t.Fatal(err)
		}
		return string(text)
	}
	puzzles, mistakes := read("puzzles.md"), read("mistakes.md")
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		if !strings.Contains(puzzles, "## "+p.Name+"\n") {
			t.Error("puzzles.md has no section on it")
		}
		for id := range modelsByID(t, p) {
			if !strings.Contains(mistakes, "`"+id+"`") {
				t.Errorf("mistakes.md lacks %s", id)
			}
		}
	})
}
