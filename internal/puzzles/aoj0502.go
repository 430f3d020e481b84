package puzzles

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var aoj0502 = problem.Def[turnLists, topSumRules]{
	Info: problem.Info{
		Name:    "aoj0502",
		Family:  dice.Family,
		Summary: "the sum of a die's tops as it rolls and spins",
		Origin:  "Aizu Online Judge 0502, Dice",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/0502",
		Input:   `cases, each "n" and n lines of North, East, South, West, Right or Left; then "0"`,
		Output:  "each case's sum of the top faces",
		Example: "3\nEast\nRight\nNorth\n2\nLeft\nWest\n0\n",

		Site:         site.Aizu,
		TimeLimit:    time.Second,
		MemoryLimit:  128 * megabyte,
		Group:        "case",
		StepsRestart: true,
	},
	Form:     form.Form[turnLists]{Describe: describeTurnLists},
	Rules:    topSumRules{start: die.Standard(), firstTop: 1},
	Play:     turnLists.play,
	Followed: true,
	Mistakes: topSumMistakes,
	Edges:    topSumEdges,
	Hard:     hardTurnLists,
}

// turnLists holds the turns of each case.
type turnLists [][]string

var (
	turnListLimit = form.Limit{Noun: "case", Min: 1, Max: 5, Most: 1_000_000, None: true}
	turnLimit     = form.Limit{Noun: "turn", Min: 1, Max: 10_000, Most: 1_000_000}
	turnWords     = []string{"North", "East", "South", "West", "Right", "Left"}
)

func describeTurnLists(f *form.F, lists *turnLists) {
	for _, list := range form.UntilZero(f, turnListLimit, lists) {
		turns := f.Count(len(*list), turnLimit)
		f.EndLine()
		for _, turn := range form.Each(f, turns, list) {
			f.Word(turn, "a turn", turnWords)
			f.EndLine()
		}
	}
}

type topSumRules struct {
	dice.Rules
	start                dice.Die
	firstTop             int  // what the total starts at
	skipsSpins           bool // they add nothing
	keepsDie, keepsTotal bool // from one case to the next
}

func (lists turnLists) play(r topSumRules, t *problem.Trace) {
	d, total := r.start, r.firstTop
	for _, list := range lists {
		if !r.keepsDie {
			d = r.start
		}
		if !r.keepsTotal {
			total = r.firstTop
		}
		t.Begin()
		t.Read(1)
		t.Step(func() problem.Step {
			return problem.Say(dice.Stage{Die: d},
				"start: a new die has 1 on top, 2 to the south and 3 to the east; its top counts too").With("total", total)
		})
		for i, word := range list {
			turn := dice.Named(word[0])
			d = r.Turn(d, turn)
			if !r.skipsSpins || slices.Contains(dice.Rolls, turn) {
				total += r.Top(d)
			}
			t.Read(1)
			if i == len(list)-1 {
				t.Print(total)
			}
			t.Step(func() problem.Step {
				return problem.Say(dice.Stage{Die: d, Turn: turn},
					"turn %d, %v: %s; adding %d makes %d", i+1, turn, turn.Explain(d), d.Top, total).With("total", total)
			})
		}
	}
}

func topSumMistakes() []problem.Mistake[topSumRules] {
	type mistake = problem.Mistake[topSumRules]
	stale := mistake{
		ID: "stale-state", Stage: problem.Starting,
		Summary: "The program does not reset something between test cases. Every case starts with a total of 1, " +
			"and with 1 on top, 2 to the south and 3 to the east.",
	}
	mirror := mistake{
		ID: "mirrored-die", Stage: problem.Starting,
		Summary: "The program's die behaves like a mirror image of the correct die. It should start with 1 on top, " +
			"2 to the south and 3 to the east.",
	}
	own := []mistake{
		{
			ID: "count-off-by-one", Stage: problem.Scoring,
			Summary: "The program's totals are one too low. " +
				"A total starts at 1, for the face that is on top before the first turn.", Apply: func(r *topSumRules) {
				r.firstTop = 0
			},
		},
		{
			ID: "spins-add-nothing", Stage: problem.Scoring,
			Summary: "The program adds nothing after Right and Left. Add the top face after every turn, " +
				"even if the top does not change.", Apply: func(r *topSumRules) { r.skipsSpins = true },
		},
		stale.Member("It does not reset the die.", func(r *topSumRules) { r.keepsDie = true }),
		stale.Member("It does not reset the total.", func(r *topSumRules) { r.keepsTotal = true }),
		stale.Member("It does not reset the die or the total.", func(r *topSumRules) {
			r.keepsDie, r.keepsTotal = true, true
		}),
		mirror.Member("It starts with 2 and 5 swapped, or it reverses North, South and both spins.", func(r *topSumRules) {
			r.start = dice.New(1, 5, 3, 4, 2, 6)
		}),
		mirror.Member("It starts with 3 and 4 swapped, or it reverses East, West and both spins.", func(r *topSumRules) {
			r.start = dice.New(1, 2, 4, 3, 5, 6)
		}),
	}
	shared := func(r *topSumRules) *dice.Rules { return &r.Rules }
	return append(own, problem.Within(shared, slices.Concat(dice.WrongFaces(), dice.WrongSpins(), dice.WrongRolls()))...)
}

func topSumEdges(add func(string, turnLists)) {
	add("one-roll", turnLists{{"North"}})
	add("one-spin", turnLists{{"Right"}})
	// A roll brings up a side face, so the four of them show where a turn has put each.
	for _, first := range turnWords {
		var lists turnLists
		for _, roll := range turnWords[:4] {
			lists = append(lists, []string{first, roll})
		}
		add("each-roll-after-"+dice.Named(first[0]).String(), lists)
	}
	add("count-of-two-digits", turnLists{slices.Repeat([]string{"East", "Left"}, 5)})
	add("most-cases", slices.Repeat(turnLists{{"South", "Left", "West"}}, turnListLimit.Max))
	var triples []string
	for i := range 6 * 6 * 6 {
		triples = append(triples, turnWords[i/36], turnWords[i/6%6], turnWords[i%6])
	}
	add("every-three-turns", turnLists{triples})
	// The 6 comes up and stays, so the total passes what 16 signed bits hold.
	add("largest-total",
		turnLists{append([]string{"North", "North"}, slices.Repeat([]string{"Left"}, turnLimit.Max-2)...)})
}

func hardTurnLists(rng *rand.Rand) turnLists {
	lists := make(turnLists, turnListLimit.Max)
	for i := range lists {
		lists[i] = dice.Streaks(rng, 1+rng.IntN(100), turnWords...)
	}
	return lists
}
