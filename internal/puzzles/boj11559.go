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

var boj11559 = problem.Def[[]string, puyoRules]{
	Info: problem.Info{
		Name:    "boj11559",
		Alias:   "puyo",
		Family:  jewels.Family,
		Summary: "the length of a chain in Puyo Puyo",
		Origin:  "Baekjoon Online Judge 11559, Puyo Puyo",
		Address: "https://www.acmicpc.net/problem/11559",
		Input:   "12 rows of 6 letters (RGBPY, a dot for empty)",
		Output:  "the number of links",
		Example: strings.Repeat("......\n", 8) + "..B...\n.GP..Y\nGPPB.Y\nGGPBBR\n",

		Site:        site.Baekjoon,
		TimeLimit:   time.Second,
		MemoryLimit: 256 * megabyte,
	},
	Form:     puyoForm,
	Rules:    puyoRules{least: 4, most: puyoRows * puyoCols},
	Play:     playPuyo,
	Answer:   answerPuyo,
	Followed: true,
	Mistakes: puyoMistakes,
	Edges:    puyoEdges,
	Hard:     func(rng *rand.Rand) []string { return puyo.HardGroups(rng, puyoColours) },
	Echo:     echoPuyo,
	Random:   randomPuyo,
	Size:     func(rows []string) string { return words.Count(puyo.Count(rows), puyo.Piece) },
}

const (
	puyoRows, puyoCols = jewels.PuyoRows, jewels.PuyoCols
	puyoColours        = "RGBPY"
)

var puyo = &jewels.Game{Piece: "piece", Empty: '.'}

var puyoForm = form.Form[[]string]{
	Describe: func(f *form.F, rows *[]string) { puyo.Pile(f, rows, puyoRows, puyoCols, puyoColours) },
	Legalize: func(rows *[]string) { *rows = puyo.Settled(*rows) },
}

type puyoRules struct {
	jewels.Rules
	least, most  int                   // pieces in a group that vanishes
	unseen       func(match.Cell) bool // the cells that no group reaches, or nil
	oneAtATime   bool                  // only the first group vanishes before a fall
	countsGroups bool
	extra        int // is added to the answer
}

func (r puyoRules) groups(g *jewels.Grid) []jewels.Match {
	if r.unseen != nil {
		g = jewels.Without(g, r.unseen)
	}
	groups := slices.DeleteFunc(g.Groups(r.least), func(m jewels.Match) bool { return len(m.Cells) > r.most })
	if r.oneAtATime {
		return groups[:min(1, len(groups))]
	}
	return groups
}

func playPuyo(rows []string, r puyoRules, t *problem.Trace) {
	g, links := puyo.Grid(rows), 0
	t.Read(puyoRows)
	t.Step(func() problem.Step {
		return problem.Say(puyo.Stage(g, jewels.Start), "start: the board holds %s",
			words.Count(puyo.Count(rows), puyo.Piece)).With("links", links)
	})
	for stage := range puyo.Cascade(g, r.Rules, r.groups) {
		if r.countsGroups {
			links += len(stage.Matches)
		} else {
			links = stage.Link
		}
		t.Step(func() problem.Step { return stage.Step().With("links", links) })
	}
	t.Print(links + r.extra)
	t.Step(func() problem.Step {
		return problem.Say(puyo.Stage(g, jewels.End), "end: no group of four or more is left").With("links", links)
	})
}

func answerPuyo(rows []string) (string, bool) {
	b, err := match.BoardOf(puyo.Grid(rows), []byte(puyoColours)...)
	return fmt.Sprintln(b.Cascade(func() match.Mask { return b.Groups(4) })), err == nil
}

func puyoMistakes() []problem.Mistake[puyoRules] {
	type mistake = problem.Mistake[puyoRules]
	size := mistake{
		ID: "wrong-group-size", Stage: problem.Vanishing,
		Summary: "The program clears groups of the wrong sizes. A group should vanish if it has four pieces or more.",
	}
	all := []mistake{
		{
			ID: "counts-groups", Stage: problem.Scoring,
			Summary: "The program counts a link for each group. All the groups that vanish at the same time are one link.",
			Apply:   func(r *puyoRules) { r.countsGroups = true },
		},
		{
			ID: "one-group-a-link", Stage: problem.Vanishing,
			Summary: "The program lets the pieces fall, and counts a link, as soon as one group has vanished. " +
				"It should first clear every group on the board.", Apply: func(r *puyoRules) { r.oneAtATime = true },
		},
		{
			ID: "count-off-by-one", Stage: problem.Scoring,
			Summary: "The program prints one more than the number of links. Nothing vanishes in the last round, " +
				"so do not count that round.", Apply: func(r *puyoRules) { r.extra = 1 },
		},
		size.Member("It clears only groups of exactly four.", func(r *puyoRules) { r.most = 4 }),
		size.Member("It needs five or more.", func(r *puyoRules) { r.least = 5 }),
		size.Member("It also clears groups of three.", func(r *puyoRules) { r.least = 3 }),
		size.Member("It also clears groups of two and three.", func(r *puyoRules) { r.least = 2 }),
		size.Member("It clears every group, however small.", func(r *puyoRules) { r.least = 1 }),
	}
	edge := mistake{
		ID: "skips-edge", Stage: problem.Vanishing,
		Summary: "The program skips an outer row or column when it finds groups. Check the bounds of its loops, " +
			"and the bounds check for a neighbour.",
	}
	for _, e := range jewels.Edges(puyoRows, puyoCols) {
		all = append(all, edge.Member("It misses the "+e.Name+".", func(r *puyoRules) { r.unseen = e.Has }))
	}
	return append(problem.Within(func(r *puyoRules) *jewels.Rules { return &r.Rules }, puyo.Mistakes()), all...)
}

func randomPuyo(rng *rand.Rand, size form.Size) []string {
	g := puyo.Grid(puyoBoard())
	groups := [...]int{form.Tiny: 1 + rng.IntN(3), form.Small: 2 + rng.IntN(12), form.Max: 18}[size]
	colours := puyoColours[:2+rng.IntN(4)]
	if size != form.Tiny && rng.IntN(4) == 0 {
		jewels.Scatter(rng, g, colours, 4*groups)
		return puyo.Rows(g)
	}
	g = jewels.PlantChain(rng, g, colours, groups, func(g *jewels.Grid) []jewels.Match { return g.Groups(4) })
	jewels.Scatter(rng, g, puyoColours, rng.IntN(2*groups))
	return puyo.Rows(g)
}

func echoPuyo(rng *rand.Rand) []string {
	return puyo.Rows(jewels.Echo{
		Rows: puyoRows, Cols: puyoCols, Heights: jewels.LowPiles(rng, puyoCols, 2, 5), Colours: puyoColours,
		Find: func(b *match.Board) match.Mask { return b.Groups(4) },
	}.Search(rng))
}

// puyoBoard returns a board with some rows at the bottom.
func puyoBoard(rows ...string) []string {
	return append(slices.Repeat([]string{"......"}, puyoRows-len(rows)), rows...)
}

func puyoEdges(add func(string, []string)) {
	add("group-of-four", puyoBoard("RR....", "RR...."))
	add("empty", puyoBoard())
	add("group-of-three", puyoBoard("...GGG"))
	add("group-of-five", puyoBoard(".BBBBB"))
	add("corners-do-not-join", puyoBoard("YPYP..", "PYPY.."))
	add("sides-do-not-join", puyoBoard("R....R", "R....R"))
	add("two-groups-one-link", puyoBoard("RR..GG", "RR..GG"))
	add("two-links", puyoBoard("G.....", "RG....", "RG....", "RRG..."))
	add("long-fall", puyoBoard("B.....", "B.....", "Y.....", "Y.....", "Y.....", "YBB..."))
	add("two-gaps", puyoBoard("P.....", "RRRR..", "PGBG..", "YYYY..", "PPGB.."))
	add("falls-past-two-gaps-of-one-group", puyoBoard(".G....", "RR....", "RGG...", "RRG..."))
	add("group-on-a-group", puyoBoard("B.....", "B.....", "B.....", "B.....", "PPPP.."))
	add("group-lands-in-a-group", puyoBoard("B.....", "YBBB..", "YYYY.."))
	add("top-row", append([]string{"RRRR.."}, slices.Repeat([]string{"GBGB..", "BGBG.."}, 6)[1:]...))
	add("full-without-a-group", slices.Repeat([]string{"RGBPYR", "BPYRGB"}, 6))
	add("full-of-one-colour", slices.Repeat([]string{"YYYYYY"}, 12))
	add("longest-chain",
		strings.Fields("GGGPGR PBRPGR PRRYGB BYGYBB RYPRYP RPYYYG YPBRBB YRBRBP RPPGRP PBPGGP BRGRRB BPBYYB"))
}
