package puzzles_test

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
)

func TestFewAnswersOfASuiteAreBlank(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		const cases = 200
		suite, blank := problem.Suite(p.Generator, 1, cases), 0
		for i := range cases {
			if strings.Trim(suite(i).Case.Output(), "0 \n") == "" {
				blank++
			}
		}
		if blank > cases/8 {
			t.Errorf("%d of %d answers are empty or all zeros", blank, cases)
		}
	})
}

func TestEchoesAreLegalAndTiny(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		rng := form.Rand(1, 0)
		for range 200 {
			input := p.Generator.Echo(rng).Input()
			if err := strict.Check(strings.NewReader(input), p.Validate); err != nil || len(input) > 400 {
				t.Fatalf("%v in\n%s", err, input)
			}
		}
	})
}

func BenchmarkHard(b *testing.B) {
	for _, p := range puzzles.All {
		b.Run(p.Name, func(b *testing.B) {
			rng := form.Rand(1, 0)
			for b.Loop() {
				c := p.Generator.Hard(rng)
				b.SetBytes(int64(len(c.Input()) + len(c.Output())))
			}
		})
	}
}
