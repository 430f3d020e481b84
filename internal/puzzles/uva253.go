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

var uva253 = problem.Def[cubePairs, cubeRules]{
	Info: problem.Info{
		Name:    "uva253",
		Family:  dice.Family,
		Summary: "whether two painted cubes are the same",
		Origin:  "UVa Online Judge 253, Cube Painting",
		Address: "https://onlinejudge.org/external/2/253.pdf",
		Input:   "lines of 12 letters (rgb): the faces of two cubes",
		Output:  "TRUE or FALSE for each line",
		Example: "rrgbbbbrgbbr\nrgbrbgrgrbbg\n",

		Site:         site.UVa,
		TimeLimit:    3 * time.Second,
		MemoryLimit:  128 * megabyte,
		Group:        "case",
		StepsRestart: true,
	},
	Form:     form.Form[cubePairs]{Describe: describeCubePairs},
	Rules:    cubeRules{Comparison: trueIfSame},
	Play:     cubePairs.play,
	Followed: true,
	Mistakes: cubeMistakes,
	Edges:    cubeEdges,
	Hard:     hardCubePairs,
	Random:   randomCubePairs,
}

// cubePairs holds the lines of the input.
type cubePairs []string

const paints = "rgb"

var (
	pairLimit  = form.Limit{Noun: "pair", Min: 1, Max: 1000, Most: 400_000}
	trueIfSame = dice.Comparison{IfSame: "TRUE", IfNot: "FALSE"}
)

func describeCubePairs(f *form.F, lines *cubePairs) {
	for _, line := range form.UntilEnd(f, pairLimit, lines) {
		f.Letters(line, "the faces of two cubes", 12, paints)
		f.EndLine()
	}
}

// cube returns the faces that the first six letters give.
func cube(letters string) (faces dice.List) {
	for i := range faces {
		faces[i] = int(letters[i])
	}
	return faces
}

func cubeLine(a, b dice.List) string {
	var line []byte
	for _, letter := range append(a[:], b[:]...) {
		line = append(line, byte(letter))
	}
	return string(line)
}

type cubeRules struct {
	dice.Comparison
	extra func(last string) string // the line that is answered after the last, or nil
}

func (lines cubePairs) play(r cubeRules, t *problem.Trace) {
	if r.extra != nil {
		lines = append(slices.Clip(lines), r.extra(lines[len(lines)-1]))
	}
	for _, line := range lines {
		t.Begin()
		t.Read(1)
		other := &dice.Pair{Other: cube(line[6:]).Die(), Names: [2]string{"cube 1", "cube 2"}}
		r.Play(t, dice.Stage{Die: cube(line).Die(), Letters: true, Pair: other})
	}
}

func cubeMistakes() []problem.Mistake[cubeRules] {
	all := problem.Within(func(r *cubeRules) *dice.Comparison { return &r.Comparison }, trueIfSame.Mistakes())
	m := problem.Mistake[cubeRules]{
		ID: "answers-past-end", Stage: problem.Reading,
		Summary: "The program prints one extra answer. Stop the loop as soon as a read fails. " +
			"The end of the file (EOF) is not detected until a read fails.",
	}
	add := func(detail string, extra func(string) string) {
		all = append(all, m.Member(detail, func(r *cubeRules) { r.extra = extra }))
	}
	add("It repeats the last answer.", func(last string) string { return last })
	add("The extra answer is always TRUE.", func(string) string { return "rrrrrrrrrrrr" })
	add("The extra answer is always FALSE.", func(string) string { return "rrrrrrgggggg" })
	return all
}

// chiral is one of the only two kinds of cube that differ from their mirror images.
const chiral = "rgbrbg"

// painting returns one of the 729 ways to paint a cube.
func painting(n int) (faces dice.List) {
	for i := range faces {
		faces[i] = int(paints[n%len(paints)])
		n /= len(paints)
	}
	return faces
}

const paintings = 3 * 3 * 3 * 3 * 3 * 3

func randomCubePairs(rng *rand.Rand, size form.Size) cubePairs {
	lines := make(cubePairs,
		[...]int{form.Tiny: 1 + rng.IntN(3), form.Small: 4 + rng.IntN(27), form.Max: pairLimit.Max}[size])
	for i := range lines {
		first := painting(rng.IntN(paintings))
		if rng.IntN(4) == 0 {
			first = cube(chiral).Tossed(rng)
		}
		lines[i] = cubeLine(first, first.Lookalike(rng))
	}
	return lines
}

func cubeEdges(add func(string, cubePairs)) {
	add("one-colour", cubePairs{"rrrrrrrrrrrr"})
	add("other-colours", cubePairs{"ggggggbbbbbb"})
	add("true-after-false", cubePairs{"rrrgggrrggrg", "grrrrrrrrrrg"})
	// This cube looks different in each of its poses.
	lopsided := cube("rrgbbb")
	var poses, mirrored, turned, rearranged cubePairs
	for _, pose := range dice.Poses() {
		poses = append(poses, cubeLine(lopsided, lopsided.Posed(pose)))
		mirrored = append(mirrored, cubeLine(cube(chiral), cube(chiral).Mirrored().Posed(pose)))
	}
	for n := range paintings {
		faces := painting(n)
		turned = append(turned, cubeLine(faces, faces.Kind()))
		if faces != faces.Sorted() {
			continue
		}
		kinds := faces.Arrangements()
		for _, a := range kinds {
			for _, b := range kinds {
				rearranged = append(rearranged, cubeLine(a, b))
			}
		}
	}
	add("every-pose", poses)
	add("every-mirrored-pose", mirrored)
	add("all-kinds-with-the-same-colours", rearranged)
	add("every-painting", turned)
}

// hardCubePairs has the same six colours on both cubes, in any order.
func hardCubePairs(rng *rand.Rand) cubePairs {
	lines := make(cubePairs, 30)
	for i := range lines {
		first := painting(rng.IntN(paintings))
		second := first
		rng.Shuffle(len(second), func(i, j int) { second = second.Swapped(i, j) })
		lines[i] = cubeLine(first, second)
	}
	return lines
}
