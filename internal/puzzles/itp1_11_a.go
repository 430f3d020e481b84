package puzzles

import (
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var itp11a = problem.Def[rolledDie, dice.Rules]{
	Info: problem.Info{
		Name:    "itp1-11-a",
		Alias:   "dice1",
		Family:  dice.Family,
		Summary: "the top of a given die after some rolls",
		Origin:  "Aizu Online Judge ITP1_11_A, Dice I",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/ITP1_11_A",
		Input:   "a die (top, south, east, west, north, bottom); a word of rolls (NESW)",
		Output:  "the last top face",
		Example: "10 20 30 40 50 60\nNEES\n",

		Site:        site.Aizu,
		TimeLimit:   time.Second,
		MemoryLimit: 128 * megabyte,
	},
	Form:     form.Form[rolledDie]{Describe: describeRolledDie},
	Play:     rolledDie.play,
	Followed: true,
	Mistakes: func() []dice.Mistake { return slices.Concat(dice.WrongFaces(), dice.WrongRolls()) },
	Edges:    rolledDieEdges,
	Hard:     hardRolledDie,
}

// maxFace is the highest value on a die in the four problems of ITP1_11.
const maxFace = 100

// plainDie has six different values, none of which is the number of its face.
// They are in no order, and opposite ones have no common sum.
var plainDie = dice.List{30, 10, 60, 20, 40, 50}

type rolledDie struct {
	faces dice.List
	rolls string
}

var wordLimit = form.Limit{Noun: "roll", Min: 1, Max: 100, Most: 10_000_000, None: true}

func describeRolledDie(f *form.F, in *rolledDie) {
	in.faces.Describe(f, maxFace)
	f.Text(&in.rolls, wordLimit, "NESW")
	f.EndLine()
}

func (in rolledDie) play(r dice.Rules, t *problem.Trace) {
	d := in.faces.Die()
	t.Read(2)
	t.Step(func() problem.Step {
		return problem.Say(dice.Stage{Die: d}, "start: the faces are given as top, south, east, west, north and bottom")
	})
	for i := range len(in.rolls) {
		roll := dice.Named(in.rolls[i])
		d = r.Turn(d, roll)
		t.Step(func() problem.Step {
			return problem.Say(dice.Stage{Die: d, Turn: roll}, "roll %d, %v: %s", i+1, roll, roll.Explain(d))
		})
	}
	t.Print(r.Top(d))
	t.Step(func() problem.Step { return problem.Say(dice.Stage{Die: d}, "end: %d is on top", d.Top) })
}

func rolledDieEdges(add func(string, rolledDie)) {
	var words []string
	for _, pose := range dice.PosesBy(dice.Rolls...)[1:] {
		var word []byte
		for _, roll := range pose.Route {
			word = append(word, roll.String()[0])
		}
		words = append(words, strings.ToUpper(string(word)))
	}
	// A second roll brings up each face that the first has placed on a side,
	// and a third the bottom.
	for _, first := range "NESW" {
		for _, rest := range []string{"N", "E", "S", "W", "NN", "EE"} {
			if word := string(first) + rest; !slices.Contains(words, word) {
				words = append(words, word)
			}
		}
	}
	for _, word := range words {
		add("rolls-"+word, rolledDie{plainDie, word})
	}
	add("repeated-values", rolledDie{dice.List{7, 7, 9, 7, 9, 8}, "ESWWN"})
	add("lowest-face", rolledDie{dice.List{1, 0, 2, 3, 4, 5}, "N"})
	add("highest-face", rolledDie{dice.List{1, 2, 3, maxFace, 4, 5}, "E"})
	add("longest-word", rolledDie{plainDie, strings.Repeat("NEESW", wordLimit.Max/5)})
}

// hardRolledDie has six different values, so that no wrong face passes for the right one.
func hardRolledDie(rng *rand.Rand) rolledDie {
	rolls := dice.Streaks(rng, 1+rng.IntN(wordLimit.Max), "N", "E", "S", "W")
	return rolledDie{dice.List(rng.Perm(maxFace + 1)), strings.Join(rolls, "")}
}
