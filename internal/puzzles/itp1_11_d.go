package puzzles

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
)

var itp11d = problem.Def[manyDice, manyDiceRules]{
	Info: problem.Info{
		Name:    "itp1-11-d",
		Alias:   "dice4",
		Family:  dice.Family,
		Summary: "whether some dice all differ",
		Origin:  "Aizu Online Judge ITP1_11_D, Dice IV",
		Address: "https://onlinejudge.u-aizu.ac.jp/problems/ITP1_11_D",
		Input:   `"n"; n dice, one a line (top, south, east, west, north, bottom)`,
		Output:  "Yes if no rotation makes two of them equal, else No",
		Example: "3\n10 20 30 40 50 60\n10 20 40 30 50 60\n20 60 30 40 10 50\n",

		Site:        site.Aizu,
		TimeLimit:   time.Second,
		MemoryLimit: 128 * megabyte,
	},
	Form:     form.Form[manyDice]{Describe: describeManyDice},
	Rules:    manyDiceRules{Comparison: noIfSame, compares: func(_, _, _ int) bool { return true }},
	Play:     manyDice.play,
	Followed: true,
	Mistakes: manyDiceMistakes,
	Edges:    manyDiceEdges,
	Hard:     hardManyDice,
	Random:   randomManyDice,
}

type manyDice []dice.List

var (
	diceLimit = form.Limit{Noun: "die", Min: 2, Max: 100, Most: 100_000}
	noIfSame  = dice.Comparison{IfSame: "No", IfNot: "Yes"}
)

func describeManyDice(f *form.F, in *manyDice) {
	count := f.Count(len(*in), diceLimit)
	f.EndLine()
	for _, faces := range form.Each(f, count, in) {
		faces.Describe(f, maxFace)
	}
}

type manyDiceRules struct {
	dice.Comparison
	compares func(i, j, last int) bool // whether dice i and j count as a pair, for i < j
}

// play compares each die only with the earlier ones with the same six values. Until two
// are the same, there are at most 30 of those.
func (in manyDice) play(r manyDiceRules, t *problem.Trace) {
	s, same := in.stage(0, 1), false
	t.Read(2)
	t.Step(func() problem.Step { return problem.Say(s, "start: each die is compared with those before it") })
	byValues := map[dice.List][]int{in[0].Sorted(): {0}}
	for j := 1; j < len(in) && !same; j++ {
		values := in[j].Sorted()
		rivals := byValues[values]
		byValues[values] = append(rivals, j)
		t.Read(1)
		if len(rivals) == 0 {
			s = in.stage(j-1, j)
			t.Step(func() problem.Step { return problem.Say(s, "die %d: no earlier die has the same six values", j+1) })
			continue
		}
		twin := slices.IndexFunc(rivals, func(i int) bool {
			return r.compares(i, j, len(in)-1) && r.Same(in[i].Die(), in[j].Die())
		})
		same = twin >= 0
		if !same && t.Watched() { // A mirror image is the nearest miss.
			mirrored := in[j].Mirrored().Kind()
			twin = slices.IndexFunc(rivals, func(i int) bool { return in[i].Kind() == mirrored })
		}
		s = in.stage(rivals[max(twin, 0)], j)
		t.Step(func() problem.Step {
			return problem.Say(s, "die %d: it has the same six values as %s before it, and is shown beside %s", j+1,
				words.Count(len(rivals), "die"), s.Pair.Names[0])
		})
		s = s.LineUp(t)
		t.Step(func() problem.Step { return problem.Say(s, "die %d against %s: %s", j+1, s.Pair.Names[0], s.Verdict()) })
	}
	t.Print(r.Answer(same))
	t.Step(func() problem.Step {
		if same {
			return problem.Say(s, "end: the dice do not all differ")
		}
		return problem.Say(s, "end: no two of the dice are the same")
	})
}

func (in manyDice) stage(i, j int) dice.Stage {
	names := [2]string{"die " + strconv.Itoa(i+1), "die " + strconv.Itoa(j+1)}
	return dice.Stage{Die: in[i].Die(), Pair: &dice.Pair{Other: in[j].Die(), Names: names}}
}

func manyDiceMistakes() []problem.Mistake[manyDiceRules] {
	all := problem.Within(func(r *manyDiceRules) *dice.Comparison { return &r.Comparison }, noIfSame.Mistakes())
	m := problem.Mistake[manyDiceRules]{
		ID: "misses-pairs", Stage: problem.Comparing,
		Summary: "Some pairs of dice have no effect on the program's answer. " +
			"If any two dice are the same, the answer should be No.",
	}
	add := func(detail string, compares func(i, j, last int) bool) {
		all = append(all, m.Member(detail, func(r *manyDiceRules) { r.compares = compares }))
	}
	add("It ignores the first die.", func(i, _, _ int) bool { return i > 0 })
	add("It ignores the last die.", func(_, j, last int) bool { return j < last })
	add("It ignores the pair of the last two dice.", func(i, _, last int) bool { return i < last-1 })
	add("It ignores pairs of dice that are next to each other.", func(i, j, _ int) bool { return j > i+1 })
	add("Only pairs with the first die count.", func(i, _, _ int) bool { return i == 0 })
	add("Only the first two dice count.", func(_, j, _ int) bool { return j == 1 })
	add("Only dice that are next to each other count.", func(i, j, _ int) bool { return j == i+1 })
	add("Only pairs with the last die count. Check whether a later result overwrites an earlier one.",
		func(_, j, last int) bool { return j == last })
	add("Only the last two dice count. Check whether each pair overwrites the result.", func(i, _, last int) bool {
		return i == last-1
	})
	return all
}

// randomManyDice plants one lookalike, since more would hide a pair that is missed.
func randomManyDice(rng *rand.Rand, size form.Size) manyDice {
	in := make(manyDice, [...]int{form.Tiny: 2 + rng.IntN(3), form.Small: 3 + rng.IntN(10), form.Max: diceLimit.Max}[size])
	for i := range in {
		in[i] = dice.RandomList(rng, maxFace)
	}
	places := rng.Perm(len(in))
	in[places[0]] = in[places[1]].Lookalike(rng)
	return in
}

func manyDiceEdges(add func(string, manyDice)) {
	add("mirror-image", manyDice{plainDie, plainDie.Mirrored()})
	var mirrored, most manyDice
	for i, pose := range dice.Poses() {
		add(fmt.Sprint("pose-", i+1), manyDice{plainDie, plainDie.Posed(pose)})
		own := dice.List{1, 2, 3, 4, 5, 6 + i}
		mirrored = append(mirrored, own, own.Mirrored().Posed(pose))
	}
	addPair := func(name string, pair twoDice) { add(name, pair[:]) }
	nearMissEdges(addPair)
	repeatedValueEdges(addPair)
	for i := range diceLimit.Max {
		most = append(most, dice.List{1, 2, 3, 4, 5, maxFace - i})
	}
	twins := func(n, i, j int) {
		in := slices.Clone(most[:n])
		in[j] = in[i].Posed(dice.Poses()[1])
		add(fmt.Sprintf("dice-%d-and-%d-of-%d", i+1, j+1, n), in)
	}
	for j := range 4 {
		for i := range j {
			twins(4, i, j)
		}
	}
	add("three-the-same", manyDice{plainDie, plainDie, plainDie})
	add("every-kind", plainDie.Arrangements())
	add("every-mirrored-pose", mirrored)
	add("most-dice", most)
	twins(len(most), 0, len(most)-1)
	twins(len(most), len(most)-2, len(most)-1)
}

// hardManyDice is near misses of one another, so that any pair wrongly taken for the
// same changes the answer. Half of the time, exactly one pair is the same.
func hardManyDice(rng *rand.Rand) manyDice {
	in := manyDice{dice.RandomList(rng, maxFace)}
	kinds := map[dice.List]bool{in[0].Kind(): true}
	for n := 2 + rng.IntN(18); len(in) < n; {
		next := form.Pick(rng, in...).NearMiss(rng, maxFace)
		if kind := next.Kind(); !kinds[kind] {
			in, kinds[kind] = append(in, next), true
		}
	}
	if rng.IntN(2) == 0 {
		in = slices.Insert(in, rng.IntN(len(in)+1), form.Pick(rng, in...).Tossed(rng))
	}
	return in
}
