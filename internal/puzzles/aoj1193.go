package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/match"
)

var aoj1193 = problem.Def[stoneBoards, stoneRules]{
	Info: problem.Info{
		Name:    "aoj1193",
		Family:  jewels.Family,
		Summary: "the sum of the digits that vanish in a chain",
		Origin:  "Aizu Online Judge 1193, Chain Disappearance Puzzle",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/1193",
		Input:   `cases, each "H" and H rows of five digits from 1 to 9; then "0"`,
		Output:  "each case's sum of the digits that vanish",
		Example: "3\n4 7 7 2 5\n1 3 3 3 8\n7 6 6 6 2\n1\n5 5 8 5 5\n0\n",

		Site:         site.Aizu,
		TimeLimit:    8 * time.Second,
		MemoryLimit:  128 * megabyte,
		Group:        "case",
		StepsRestart: true,
	},
	Form:     stoneForm,
	Play:     stoneBoards.play,
	Answer:   stoneBoards.answer,
	Followed: true,
	Mistakes: stoneMistakes,
	Edges:    stoneEdges,
	Hard:     hardStones,
	Echo:     echoStones,
	Random:   randomStones,
}

// stoneBoards holds the rows of each case, the top one first.
type stoneBoards [][][]int

const stoneCols = 5

var stones = &jewels.Game{Piece: "stone", Runs: true, Empty: '.'}

var stoneForm = form.Form[stoneBoards]{Describe: func(f *form.F, boards *stoneBoards) {
	for _, board := range form.UntilZero(f, form.Limit{Noun: "case", Min: 1, Max: 100, Most: 10_000, None: true}, boards) {
		rows := f.Count(len(*board), form.Limit{Noun: "row", Min: 1, Max: 10, Most: 30})
		f.EndLine()
		for _, row := range form.Each(f, rows, board) {
			for _, stone := range form.Each(f, form.Fixed(stoneCols), row) {
				f.Int(stone, "a stone", 1, 9)
			}
			f.EndLine()
		}
	}
}}

type stoneRules struct {
	jewels.Rules
	runs       jewels.RunRule
	keepsScore bool // from one case to the next
}

func (boards stoneBoards) play(r stoneRules, t *problem.Trace) {
	score := 0
	for _, board := range boards {
		if !r.keepsScore {
			score = 0
		}
		g := jewels.FromDigits(board)
		t.Begin()
		t.Read(1 + len(board))
		t.Step(func() problem.Step {
			return problem.Say(stones.Stage(g, jewels.Start), "start: the board has %s",
				words.Count(len(board), "row")).With("score", score)
		})
		for stage := range stones.Cascade(g, r.Rules, r.runs.Find) {
			score += stage.Worth()
			t.Step(func() problem.Step {
				if stage.Event == jewels.Clear {
					return stage.Step().And(", which adds %d", stage.Worth()).With("score", score)
				}
				return stage.Step().With("score", score)
			})
		}
		t.Print(score)
		t.Step(func() problem.Step {
			return problem.Say(stones.Stage(g, jewels.End),
				"end: no row has three equal stones side by side").With("score", score)
		})
	}
}

// answer declines more rows than a Board has, which the judge never gives.
func (boards stoneBoards) answer() (string, bool) {
	var output []byte
	for _, rows := range boards {
		b, err := match.NewBoard(len(rows), stoneCols)
		if err != nil {
			return "", false
		}
		for r, row := range rows {
			for c, stone := range row {
				_ = b.Set(match.Cell{Row: r, Column: c}, stone) // The form has checked both.
			}
		}
		score := 0
		b.Cascade(func() match.Mask {
			runs := b.Runs(3, match.Across)
			for cell := range runs.All() {
				score += b.At(cell)
			}
			return runs
		})
		output = fmt.Appendln(output, score)
	}
	return string(output), true
}

func stoneMistakes() []problem.Mistake[stoneRules] {
	return slices.Concat(
		problem.Within(func(r *stoneRules) *jewels.Rules { return &r.Rules }, stones.Mistakes()),
		problem.Within(func(r *stoneRules) *jewels.RunRule { return &r.runs }, jewels.WrongRuns()),
		[]problem.Mistake[stoneRules]{{
			ID:      "stale-state",
			Stage:   problem.Starting,
			Summary: "The program does not reset the score between test cases. Every case starts at 0.",
			Apply:   func(r *stoneRules) { r.keepsScore = true },
		}})
}

func randomStones(rng *rand.Rand, size form.Size) stoneBoards {
	boards := stoneForm.Generate(rng, size)
	for i, board := range boards {
		if rng.IntN(3) > 0 {
			empty := stones.Grid(slices.Repeat([]string{"....."}, len(board)))
			boards[i] = jewels.Digits(jewels.PlantRuns(rng, empty, "123456789", 1+rng.IntN(len(board))))
		}
	}
	return boards
}

func stoneEdges(add func(string, stoneBoards)) {
	board := func(rows string) [][]int { return jewels.Digits(stones.Grid(strings.Fields(rows))) }
	add("run-of-three", stoneBoards{board("12223")})
	add("no-run", stoneBoards{board("44544")})
	add("run-to-the-edge", stoneBoards{board("12777")})
	add("long-runs", stoneBoards{board("66661"), board("18888"), board("99999")})
	add("runs-only-go-across", stoneBoards{board("12345 13254 14325"), board("12344 44567")})
	add("two-links", stoneBoards{board("15523 72228 34655"), board("12553 44487 67125"), board("34551 16662 25378")})
	add("long-fall", stoneBoards{board("77123 44456 55564 66645 12789")})
	add("two-gaps", stoneBoards{board("77123 44456 12389 55564 23798"), board("88123 44456 77389 55564 23798")})
	add("all-vanish-before-any-fall",
		stoneBoards{board("33312 45556 12789"), board("12345 16667 88812 23456"), board("12456 33378 12555 67789")})
	var rows stoneBoards
	for i := range 3 * 3 * 3 * 3 {
		rows = append(rows, [][]int{{1, 1 + i/27, 1 + i/9%3, 1 + i/3%3, 1 + i%3}})
	}
	add("every-kind-of-row", rows)
	add("largest-score", stoneBoards{board(strings.Repeat("99999 ", 10))})
	add("longest-chain", stoneBoards{board("91744 26592 68271 79759 37574 42154 67445 91665 26994 14449")})
}

// hardStones has boards of few digits, on which many runs vanish in each link, and
// boards with a long chain. Heights vary, to show what one case leaves for the next.
func hardStones(rng *rand.Rand) stoneBoards {
	boards := make(stoneBoards, 8)
	for i := range boards {
		rows, links := form.Pick(rng, 10, 10, 1+rng.IntN(10)), 0
		digits := "12345678912345"[rng.IntN(9):][:2+rng.IntN(4)]
		if i == 0 {
			links = rows
		}
		empty := stones.Grid(slices.Repeat([]string{"....."}, rows))
		boards[i] = jewels.Digits(jewels.PlantRuns(rng, empty, digits, links))
	}
	return boards
}

// echoStones gives the same board twice, so that a case also lands on the one before.
func echoStones(rng *rand.Rand) stoneBoards {
	rows := 3 + rng.IntN(3)
	board := jewels.Digits(jewels.Echo{
		Rows: rows, Cols: stoneCols, Heights: slices.Repeat([]int{rows}, stoneCols), Colours: "123456789",
		Find: func(b *match.Board) match.Mask { return b.Runs(3, match.Across) },
	}.Search(rng))
	return stoneBoards{board, board}
}
