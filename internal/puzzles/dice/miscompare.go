package dice

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/problem"
)

type miscomparison = problem.Mistake[Comparison]

const tryPoses = "turn one die through all its 24 poses (orientations) with rolls and spins. " +
	"Compare all six faces in each pose."

// Mistakes are the ways in which people miswrite the comparison.
func (c Comparison) Mistakes() []problem.Mistake[Comparison] {
	all := []miscomparison{{
		ID:    "accepts-mirror",
		Stage: problem.Comparing,
		Summary: "The program treats a die and its mirror image as the same. " +
			"This happens if it compares only the pairs of opposite faces. " +
			"No rotation swaps two opposite faces and leaves the other four in place.",
		Instead: "This way of comparing cannot tell a die from its mirror image, so " + tryPoses,
		Apply:   comparing(func(a, b Die) bool { return slices.Equal(axles(a), axles(b)) }),
	}, {
		ID:    "ignores-arrangement",
		Stage: problem.Comparing,
		Summary: "The program treats any two dice with the same six values as the same. " +
			"Two dice are the same only if a rotation makes all six faces match.",
		Instead: "The six values alone do not show how the faces are arranged, so " + tryPoses,
		Apply:   comparing(func(a, b Die) bool { return ListOf(a).Sorted() == ListOf(b).Sorted() }),
	}}
	return slices.Concat(c.wrongAnswers(), all, missedPoses(), lineUpsByValue())
}

func comparing(same func(a, b Die) bool) func(*Comparison) {
	return func(c *Comparison) { c.same = same }
}

// eitherWay adds a wrong comparison twice, since a program may turn either die.
func eitherWay(family []miscomparison, m miscomparison, detail string, same func(a, b Die) bool) []miscomparison {
	return append(family,
		m.Member(detail, comparing(same)),
		m.Member(detail, comparing(func(a, b Die) bool { return same(b, a) })))
}

func (c Comparison) wrongAnswers() []miscomparison {
	answering := func(ifSame, ifNot string) func(*Comparison) {
		return func(c *Comparison) { c.IfSame, c.IfNot = ifSame, ifNot }
	}
	rule := fmt.Sprintf("It should print %s if two dice are the same, and otherwise %s.", c.IfSame, c.IfNot)
	constant := miscomparison{
		ID: "one-answer", Stage: problem.Comparing, Summary: "The program prints the same answer for all dice. " + rule,
	}
	all := []miscomparison{
		constant.Member("It always prints "+c.IfSame+", as it would if it compared a die with itself.",
			answering(c.IfSame, c.IfSame)),
		constant.Member("It always prints "+c.IfNot+".", answering(c.IfNot, c.IfNot)),
		{
			ID: "answers-exchanged", Stage: problem.Printing, Summary: "The program swaps the two answers. " + rule,
			Apply: answering(c.IfNot, c.IfSame),
		},
	}
	words := miscomparison{
		ID: "wrong-words", Stage: problem.Printing,
		Summary: "The program decides correctly, but prints the wrong words. " + rule + " Upper and lower case must match.",
	}
	for _, pair := range []string{"Yes No", "YES NO", "yes no", "True False", "TRUE FALSE", "true false", "1 0"} {
		ifSame, ifNot, _ := strings.Cut(pair, " ")
		if c.IfSame == "No" { // The question is whether the dice differ.
			ifSame, ifNot = ifNot, ifSame
		}
		if ifSame != c.IfSame {
			all = append(all, words.Member(fmt.Sprintf("It prints %s and %s.", ifSame, ifNot), answering(ifSame, ifNot)))
		}
	}
	return all
}

func missedPoses() (family []miscomparison) {
	m := miscomparison{
		ID:    "misses-poses",
		Stage: problem.Comparing,
		Summary: "The program misses that two dice are the same when they are turned in certain ways. " +
			"A die has 24 poses (orientations). Any of six faces can be on top, with four quarter turns for each.",
	}
	for _, tried := range partialSearches() {
		poses := slices.DeleteFunc(slices.Clone(Poses()), func(p *Pose) bool { return !tried(p.moves) })
		detail := fmt.Sprintf("It finds the match in %d of the poses.", len(poses))
		family = eitherWay(family, m, detail, func(a, b Die) bool { return matchesIn(poses, a, b) })
	}
	return family
}

// partialSearches returns tests for the poses that a faulty search reaches.
func partialSearches() (searches []func(shuffle) bool) {
	searches = append(searches, func(s shuffle) bool { return s == shuffleOf(0) })
	// A table lacks a row.
	for _, p := range Poses() {
		searches = append(searches, func(s shuffle) bool { return s != p.moves })
	}
	// Only some faces are ever brought to the side that the die then spins about.
	for _, side := range []die.Side{die.Top, die.South, die.East} {
		for faces := 1; faces < 1<<6-1; faces++ {
			searches = append(searches, func(s shuffle) bool { return faces>>s[side]&1 == 1 })
		}
	}
	// Loops of four turns follow each other, where they should be nested.
	for _, loops := range [][]Turn{{North, East}, {North, Right}, {East, Right}, {North, East, Right}} {
		var reached []*Pose
		for _, t := range loops {
			reached = append(reached, PosesBy(t)...)
		}
		searches = append(searches, func(s shuffle) bool {
			return slices.ContainsFunc(reached, func(p *Pose) bool { return p.moves == s })
		})
	}
	return searches
}

func lineUpsByValue() (family []miscomparison) {
	m := miscomparison{
		ID:      "lines-up-by-value",
		Instead: "A value that is on several faces does not tell how to turn a die, so " + tryPoses,
		Stage:   problem.Comparing,
		Summary: "The program looks for a value to decide how to turn a die, and tries only one face that has it. " +
			"Values may repeat, so try all 24 poses and compare all six faces in each.",
	}
	for _, order := range [][6]int{{0, 1, 2, 3, 4, 5}, {1, 2, 3, 4, 5, 0}, {5, 4, 3, 2, 1, 0}} {
		for _, spin := range []Turn{0, Right, Left} {
			family = eitherWay(family, m, "", byValue{order, spin, false}.same)
			family = eitherWay(family, m,
				"It also never checks that the top faces match. The die that it turns may not have that value at all.",
				byValue{order, spin, true}.same)
		}
	}
	return family
}

// A byValue rolls up the first face that has the other die's top value, and then spins.
type byValue struct {
	order     [6]int // in which it looks through a [List]
	spin      Turn   // until the south faces agree; with none, it tries all four
	trustsTop bool   // and never compares it
}

func (v byValue) same(a, b Die) bool {
	faces := ListOf(a)
	if i := slices.IndexFunc(v.order[:], func(face int) bool { return faces[face] == b.Top }); i >= 0 {
		for _, roll := range [6][]Turn{{}, {North}, {West}, {East}, {South}, {North, North}}[v.order[i]] {
			a = roll.Of(a)
		}
	}
	if v.trustsTop {
		a.Top = b.Top
	}
	if v.spin == 0 {
		return a == b || a.Spin(1) == b || a.Spin(2) == b || a.Spin(3) == b
	}
	for spins := 0; spins < 3 && a.South != b.South; spins++ {
		a = v.spin.Of(a)
	}
	return a == b
}
