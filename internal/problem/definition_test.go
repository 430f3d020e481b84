package problem_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

// The problem of these tests prints the running total of some numbers.
type sumRules struct{ start, cap int }

type total int

func (total) Picture() picture.Picture { return picture.Picture{} }
func (t total) State() any             { return t }
func (total) Fields() problem.Fields   { return nil }

func playSums(numbers []int, r sumRules, t *problem.Trace) {
	sum := r.start
	t.Read(1)
	t.Step(func() problem.Step { return problem.Say(total(sum), "start: nothing yet") })
	for _, n := range numbers {
		sum += min(n, r.cap)
		t.Read(1)
		t.Print(sum)
		t.Step(func() problem.Step { return problem.Say(total(sum), "add: %d", sum) })
	}
}

var sums = (&problem.Def[[]int, sumRules]{
	Form: form.Form[[]int]{Describe: func(f *form.F, numbers *[]int) {
		count := f.Count(len(*numbers), form.Limit{Noun: "number", Min: 1, Max: 5, Most: 100})
		f.EndLine()
		for _, n := range form.Each(f, count, numbers) {
			f.Int(n, "a number", 0, 9)
			f.EndLine()
		}
	}},
	Rules: sumRules{cap: 9},
	Play:  playSums,
	Mistakes: func() []problem.Mistake[sumRules] {
		return []problem.Mistake[sumRules]{
			problem.Simple("from-one", problem.Starting, "", func(r *sumRules) { r.start = 1 }),
			problem.Simple("capped", problem.Scoring, "", func(r *sumRules) { r.cap = 5 }),
		}
	},
	Edges: func(add func(string, []int)) { add("zero", []int{0}) },
	Hard:  func(rng *rand.Rand) []int { return []int{rng.IntN(10), rng.IntN(10)} },
}).Problem()

const threeNumbers = "3\n2\n7\n1\n"

func TestOnlyACaseIsKeptWithinTheJudgesLimits(t *testing.T) {
	const six = "6 1 1 1 1 1 1"
	var out strings.Builder
	if err := sums.Run(strings.NewReader(six), &out); err != nil || out.String() != "1\n2\n3\n4\n5\n6\n" {
		t.Errorf("Run gives %q, %v", &out, err)
	}
	if c, err := sums.ReadCase(six); err == nil {
		t.Errorf("ReadCase takes %v", c)
	}
}

func TestModelsPredictEachSetOfMistakes(t *testing.T) {
	c, err := sums.ReadCase(threeNumbers)
	if err != nil {
		t.Fatal(err)
	}
	for mistakes, want := range [][]string{{"2\n9\n10\n"}, {"3\n10\n11\n", "2\n7\n8\n"}, {"3\n8\n9\n"}} {
		var got []string
		for model := range sums.Models(t.Context(), mistakes, nil) {
			got = append(got, model.Predict(c).Output)
		}
		if !slices.Equal(got, want) {
			t.Errorf("%d mistakes predict %q, want %q", mistakes, got, want)
		}
	}
}

type stepList []int64

func (*stepList) Begin(problem.Intro)           {}
func (*stepList) Conclude(problem.Result) error { return nil }
func (l *stepList) Show(s problem.Scene) error {
	step, _ := s.Place()
	*l = append(*l, step)
	return nil
}

func TestASelectionShowsItsStepsOrSaysWhatIsMissing(t *testing.T) {
	for _, test := range []struct {
		selection problem.Selection
		want      stepList // or nil, if the input lacks them
	}{
		{problem.Everything, stepList{0, 1, 2, 3}},
		{problem.Selection{From: 1, To: 2, Ranged: true}, stepList{1, 2}},
		{problem.Selection{To: 99, Line: 2}, stepList{0, 1, 2}},
		{problem.Selection{From: 4, To: 5, Ranged: true}, nil},
		{problem.Selection{From: 3, To: 3, Ranged: true, Line: 1}, nil},
	} {
		var got stepList
		err := sums.Replay(strings.NewReader(threeNumbers), test.selection, &got)
		_, missing := errors.AsType[problem.MissingError](err)
		if !slices.Equal(got, test.want) || missing != (test.want == nil) {
			t.Errorf("%+v shows %v, with error %v", test.selection, got, err)
		}
	}
}
