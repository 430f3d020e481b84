package puzzles

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var uva10409 = problem.Def[dieGames, dieGameRules]{
	Info: problem.Info{
		Name:    "uva10409",
		Family:  dice.Family,
		Summary: "the top of a die after some rolls",
		Origin:  "UVa Online Judge 10409, Die Game",
		Address: "https://onlinejudge.org/external/104/10409.pdf",
		Input:   `games, each "n" and n lines of north, east, south or west; then "0"`,
		Output:  "each game's last top face",
		Example: "3\neast\nnorth\nnorth\n2\nwest\nsouth\n0\n",

		Site:         site.UVa,
		TimeLimit:    3 * time.Second,
		MemoryLimit:  128 * megabyte,
		Group:        "case",
		StepsRestart: true,
	},
	Form:     form.Form[dieGames]{Describe: describeDieGames},
	Play:     dieGames.play,
	Followed: true,
	Mistakes: dieGameMistakes,
	Edges:    dieGameEdges,
	Hard:     hardDieGames,
}

// dieGames holds the rolls of each game.
type dieGames [][]string

var (
	gameLimit = form.Limit{Noun: "game", Min: 1, Max: 64, Most: 1_000_000, None: true}
	rollLimit = form.Limit{Noun: "roll", Min: 1, Max: 1024, Most: 1_000_000}
	compass   = []string{"north", "east", "south", "west"}
)

func describeDieGames(f *form.F, games *dieGames) {
	for _, game := range form.UntilZero(f, gameLimit, games) {
		rolls := f.Count(len(*game), rollLimit)
		f.EndLine()
		for _, roll := range form.Each(f, rolls, game) {
			f.Word(roll, "a direction", compass)
			f.EndLine()
		}
	}
}

type dieGameRules struct {
	dice.Rules
	keepsDie bool // from one game to the next
}

func (games dieGames) play(r dieGameRules, t *problem.Trace) {
	start := dice.New(1, 5, 4, 3, 2, 6)
	d := start
	for _, game := range games {
		if !r.keepsDie {
			d = start
		}
		t.Begin()
		t.Read(1)
		t.Step(func() problem.Step {
			return problem.Say(dice.Stage{Die: d}, "start: a new die has 1 on top, 2 to the north and 3 to the west")
		})
		for i, word := range game {
			roll := dice.Named(word[0])
			d = r.Turn(d, roll)
			t.Read(1)
			if i == len(game)-1 {
				t.Print(r.Top(d))
			}
			t.Step(func() problem.Step {
				return problem.Say(dice.Stage{Die: d, Turn: roll}, "roll %d, %v: %s", i+1, roll, roll.Explain(d))
			})
		}
	}
}

func dieGameMistakes() []problem.Mistake[dieGameRules] {
	shared := func(r *dieGameRules) *dice.Rules { return &r.Rules }
	return append(problem.Within(shared, slices.Concat(dice.WrongFaces(), dice.WrongRolls())),
		problem.Mistake[dieGameRules]{
			ID:    "stale-state",
			Stage: problem.Starting,
			Summary: "The program does not reset the die between games. Every game starts with 1 on top, " +
				"2 to the north and 3 to the west.",
			Apply: func(r *dieGameRules) { r.keepsDie = true },
		})
}

func dieGameEdges(add func(string, dieGames)) {
	for _, direction := range compass {
		add("one-roll-"+direction, dieGames{{direction}})
	}
	// The middle roll moves any face that the first has placed, and the last brings it up.
	var walks dieGames
	for i := range 4 * 4 * 4 {
		walks = append(walks, []string{compass[i/16], compass[i/4%4], compass[i%4]})
	}
	add("every-three-rolls", walks)
	add("longest-game", dieGames{slices.Repeat([]string{"north", "east", "east", "south"}, rollLimit.Max/4)})
}

// hardDieGames has many games, since a wrong die has the right top one time in six.
func hardDieGames(rng *rand.Rand) dieGames {
	games := make(dieGames, 16)
	for i := range games {
		games[i] = dice.Streaks(rng, 1+rng.IntN(40), compass...)
	}
	return games
}
