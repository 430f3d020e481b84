package puzzles

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var boj23288 = problem.Def[trip, tripRules]{
	Info: problem.Info{
		Name:    "boj23288",
		Family:  dice.Family,
		Summary: "the score of a die that steers itself over a board",
		Origin:  "Baekjoon Online Judge 23288, 주사위 굴리기 2",
		Address: "https://www.acmicpc.net/problem/23288",
		Input:   `"N M K", then N rows of M numbers from 1 to 9`,
		Output:  "the total score of K moves",
		Example: "3 4 6\n2 3 3 7\n2 2 3 7\n5 2 8 1\n",

		Site:        site.Baekjoon,
		TimeLimit:   2 * time.Second,
		MemoryLimit: 1024 * megabyte,
	},
	Form:     tripForm,
	Rules:    tripRules{count: func(size int) int { return size }},
	Play:     trip.play,
	Followed: true,
	Mistakes: tripMistakes,
	Edges:    tripEdges,
	Hard:     hardTrip,
	Random:   randomTrip,
}

type trip struct {
	board [][]int
	moves int
}

var tripForm = form.Form[trip]{Describe: func(f *form.F, in *trip) {
	rows := f.Count(len(in.board), form.Limit{Noun: "row", Min: 2, Max: 20, Most: 1000})
	cols := f.Count(form.Width(in.board), form.Limit{Noun: "column", Min: 2, Max: 20, Most: 1000})
	f.Amount(&in.moves, form.Limit{Noun: "move", Min: 1, Max: 1000, Most: 10_000_000, None: true})
	f.EndLine()
	for _, row := range form.Each(f, rows, &in.board) {
		for _, cell := range form.Each(f, cols, row) {
			f.Int(cell, "a cell", 1, 9)
		}
		f.EndLine()
	}
}}

type tripRules struct {
	dice.Rules
	dice.Bounds
	dice.Steering
	keepsHeading, rollsAhead bool               // at an edge
	count                    func(size int) int // of a region
}

func (in trip) play(r tripRules, t *problem.Trace) {
	regions := dice.NewRegions(in.board)
	b, d, total := regions.Board(), dice.New(1, 5, 3, 4, 2, 6), 0
	b.Heading = dice.East
	step := func(i int, describe func() problem.Step) {
		if i == in.moves {
			t.Print(total)
		}
		t.Step(func() problem.Step { return describe().With("total", total) })
	}
	t.Read(1 + b.Rows)
	step(0, func() problem.Step {
		return problem.Say(dice.Stage{Die: d, Board: b},
			"start: the die heads east, with 1 on top, 2 to the north and 3 to the east")
	})
	b.Region = func(row, col int) bool { return regions.Joined(row, col, b.Row, b.Col) }
	for i := 1; i <= in.moves; i++ {
		way, bounce := b.Heading, ""
		if r.Blocked(b, way) {
			way, bounce = way.Veer(2), "an edge lies ahead, so the die turns back; "
		}
		b.Move(way)
		d = r.Turn(d, choose(r.rollsAhead, b.Heading, way))
		cell, size := b.Cell(b.Row, b.Col), r.count(regions.Size(b.Row, b.Col))
		total += cell * size
		b.Heading = r.Steer(choose(r.keepsHeading, b.Heading, way), d, cell)
		step(i, func() problem.Step {
			stage := dice.Stage{Die: d, Turn: way, Marked: []die.Side{die.Bottom}, Board: b}
			return problem.Say(stage, "move %d, %v: %sit lands on %d, in a region of %s, and scores %d; %s",
				i, way, bounce, cell, words.Count(size, "cell"), cell*size,
				dice.ExplainHeading(b.Heading, d, cell)).With("score", cell*size)
		})
	}
}

func choose(mistaken bool, wrong, right dice.Turn) dice.Turn {
	if mistaken {
		return wrong
	}
	return right
}

func tripMistakes() []problem.Mistake[tripRules] {
	type mistake = problem.Mistake[tripRules]
	region := mistake{
		ID: "wrong-region-size", Stage: problem.Scoring,
		Summary: "The program miscounts the cells of the region that scores. Count the cell under the die once. " +
			"Also count, once each, the equal cells that are connected to it up, down, left or right.",
	}
	own := []mistake{
		{
			ID: "keeps-heading", Stage: problem.Moving,
			Summary: "At an edge the program moves the die back, but keeps its old direction. " +
				"The direction itself should be reversed.", Apply: func(r *tripRules) { r.keepsHeading = true },
		},
		{
			ID: "rolls-before-reversing", Stage: problem.Rolling,
			Summary: "At an edge the program moves the die back, but turns its faces as if it had moved forward. " +
				"The faces should turn in the direction that the die moves.", Apply: func(r *tripRules) { r.rollsAhead = true },
		},
		region.Member("Every count is 1.", func(r *tripRules) { r.count = func(int) int { return 1 } }),
		region.Member("Every count is one too low.", func(r *tripRules) { r.count = func(n int) int { return n - 1 } }),
		region.Member("Every count is one too high.", func(r *tripRules) { r.count = func(n int) int { return n + 1 } }),
		region.Member("It counts one too many, except in a region of one cell. "+
			"Check that the search marks its first cell as visited.", func(r *tripRules) {
			r.count = func(n int) int { return n + min(n-1, 1) }
		}),
		region.Member("It counts 0 for a region of one cell.", func(r *tripRules) {
			r.count = func(n int) int { return n * min(n-1, 1) }
		}),
	}
	return slices.Concat(own,
		problem.Within(func(r *tripRules) *dice.Steering { return &r.Steering }, dice.WrongSteering()),
		problem.Within(func(r *tripRules) *dice.Bounds { return &r.Bounds }, dice.WrongBounds()),
		problem.Within(func(r *tripRules) *dice.Rules { return &r.Rules }, dice.WrongRolls()))
}

// randomTrip lengthens the small trips, since a wrong face shows only when it changes the way.
func randomTrip(rng *rand.Rand, size form.Size) trip {
	in := tripForm.Generate(rng, size)
	in.moves += [...]int{form.Tiny: rng.IntN(8), form.Small: rng.IntN(200), form.Max: 0}[size]
	return in
}

func tripEdges(add func(string, trip)) {
	// The first roll brings 3 to the bottom.
	for i, name := range []string{"greater", "equal", "less"} {
		add("bottom-is-"+name, trip{[][]int{{1, 2 + i, 7}, {5, 9, 9}}, 3})
	}
	add("one-move", trip{[][]int{{1, 2}, {3, 4}}, 1})
	add("corners-do-not-join", trip{[][]int{{1, 2, 1}, {2, 1, 2}, {1, 2, 1}}, 12})
	add("sides-do-not-join", trip{[][]int{{5, 2, 5}, {5, 1, 5}, {5, 2, 5}}, 12})
	// Over cells that equal its bottom face, the die goes straight on. A 1 turns it south.
	east, south := [4]int{6, 3, 1, 4}, [4]int{4, 5, 3, 2}
	add("wide", trip{dice.Fill(2, 20, func(_, col int) int { return east[col%4] }), 50})
	tall := dice.Fill(20, 2, func(row, _ int) int { return [4]int{3, 5, 4, 2}[row%4] })
	tall[0][1] = 1
	add("tall", trip{tall, 50})
	far := dice.Fill(20, 20, func(row, col int) int { return [2]int{east[col%4], south[row%4]}[min(row, 1)] })
	far[0][19] = 1
	add("far-corner", trip{far, 1000})
	winding := dice.Fill(20, 20, func(row, _ int) int { return 2 + 3*(row%2) })
	for row := 1; row < 20; row += 2 {
		winding[row][19*(row/2%2)] = 2
	}
	add("winding-region", trip{winding, 1000})
	add("largest-total", trip{dice.Fill(20, 20, func(_, _ int) int { return 9 }), 1000})
}

// hardTrip has two to four values, so that regions are large, branched and ringed.
// One is above and one below most faces, which keeps the die from going in circles.
func hardTrip(rng *rand.Rand) trip {
	side := func() int { return form.Pick(rng, 20, 2+rng.IntN(19), 2+rng.IntN(7)) }
	values := []int{1 + rng.IntN(3), 4 + rng.IntN(6), 1 + rng.IntN(6), 1 + rng.IntN(9)}[:2+rng.IntN(3)]
	board := dice.Fill(side(), side(), func(_, _ int) int { return form.Pick(rng, values...) })
	return trip{board, 30 + rng.IntN(120)}
}
