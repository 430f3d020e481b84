package puzzles

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var itp11c = problem.Def[twoDice, dice.Comparison]{
	Info: problem.Info{
		Name:    "itp1-11-c",
		Alias:   "dice3",
		Family:  dice.Family,
		Summary: "whether two dice are the same",
		Origin:  "Aizu Online Judge ITP1_11_C, Dice III",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/ITP1_11_C",
		Input:   "two dice, one a line (top, south, east, west, north, bottom)",
		Output:  "Yes if a rotation makes them equal, else No",
		Example: "10 20 30 40 50 60\n40 60 50 20 10 30\n",

		Site:        site.Aizu,
		TimeLimit:   time.Second,
		MemoryLimit: 128 * megabyte,
	},
	Form:     form.Form[twoDice]{Describe: describeTwoDice},
	Rules:    yesIfSame,
	Play:     twoDice.play,
	Followed: true,
	Mistakes: yesIfSame.Mistakes,
	Edges:    twoDiceEdges,
	Hard:     hardTwoDice,
	Random:   randomTwoDice,
	Size:     func(twoDice) string { return "2 dice" },
}

type twoDice [2]dice.List

var yesIfSame = dice.Comparison{IfSame: "Yes", IfNot: "No"}

func describeTwoDice(f *form.F, in *twoDice) {
	in[0].Describe(f, maxFace)
	in[1].Describe(f, maxFace)
}

func (in twoDice) play(r dice.Comparison, t *problem.Trace) {
	t.Read(2)
	r.Play(t, dice.Stage{Die: in[0].Die(), Pair: &dice.Pair{Other: in[1].Die(), Names: [2]string{"die 1", "die 2"}}})
}

func randomTwoDice(rng *rand.Rand, size form.Size) twoDice {
	most := maxFace
	if size == form.Tiny {
		most = 9
	}
	first := dice.RandomList(rng, most)
	return twoDice{first, first.Lookalike(rng)}
}

func twoDiceEdges(add func(string, twoDice)) {
	for i, pose := range dice.Poses() {
		add(fmt.Sprint("pose-", i+1), twoDice{plainDie, plainDie.Posed(pose)})
		add(fmt.Sprint("mirrored-pose-", i+1), twoDice{plainDie, plainDie.Mirrored().Posed(pose)})
	}
	nearMissEdges(add)
	repeatedValueEdges(add)
}

// nearMissEdges are the pairs that differ in one face, or by an exchange of two.
func nearMissEdges(add func(string, twoDice)) {
	for i, side := range dice.Listed {
		other := plainDie
		other[i] = maxFace
		add(fmt.Sprint("other-", side), twoDice{plainDie, other})
		for j, earlier := range dice.Listed[:i] {
			if earlier != side.Opposite() { // That gives a mirror image.
				add(fmt.Sprint(earlier, "-for-", side), twoDice{plainDie, plainDie.Swapped(i, j)})
			}
		}
	}
}

// repeatedValueEdges are the pairs in which a value does not tell which face is meant.
func repeatedValueEdges(add func(string, twoDice)) {
	add("all-faces-equal", twoDice{})
	add("each-of-one-value", twoDice{{1, 1, 1, 1, 1, 1}, {2, 2, 2, 2, 2, 2}})
	add("top-value-repeats", twoDice{{1, 1, 2, 3, 4, 5}, {1, 5, 2, 3, 1, 4}})
	add("south-value-repeats", twoDice{{1, 2, 2, 3, 4, 5}, {1, 2, 4, 2, 3, 5}})
	add("own-mirror-image", twoDice{{1, 2, 3, 4, 5, 1}, {1, 2, 4, 3, 5, 1}})
	add("mirror-image-of-pairs", twoDice{{1, 2, 3, 1, 3, 2}, {1, 2, 1, 3, 3, 2}})
	add("corner-or-band", twoDice{{1, 1, 1, 2, 2, 2}, {1, 1, 2, 2, 1, 2}})
	add("digits-run-together", twoDice{{1, 11, 1, 1, 1, 11}, {11, 1, 1, 1, 1, 11}})
}

// hardTwoDice is a die and either itself or a near miss, in any pose.
func hardTwoDice(rng *rand.Rand) twoDice {
	first := dice.RandomList(rng, maxFace)
	if rng.IntN(3) == 0 {
		return twoDice{first, first.Tossed(rng)}
	}
	return twoDice{first, first.NearMiss(rng, maxFace)}
}
