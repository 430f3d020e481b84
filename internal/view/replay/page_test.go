package replay_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/replay"
)

func page(t *testing.T, p *problem.Problem, in string, title replay.Title) string {
	t.Helper()
	return pageOfSome(t, p, in, title, problem.Everything)
}

func pageOfSome(t *testing.T, p *problem.Problem, in string, title replay.Title, steps problem.Selection) string {
	t.Helper()
	var html strings.Builder
	source := func(v problem.Viewer) error { return p.Replay(strings.NewReader(in), steps, v) }
	if err := replay.Page(&html, p, title, source); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func example(t *testing.T, name string) string {
	t.Helper()
	p := puzzles.Named(name)
	return page(t, p, p.Example, replay.Title{})
}

// columnsCases returns an input whose cases each have one link, and so end at step 3.
func columnsCases(n int) string {
	return fmt.Sprint(n, strings.Repeat(strings.Repeat(" ......", 11)+" P..... RR.... GYR 3", n))
}

// stampWalk returns a square board of one value, on which the die goes east and west by turns.
func stampWalk(side int, value string, commands int) string {
	cells := slices.Repeat([]string{value}, side*side)
	cells[side/2*side+side/2] = "0"
	return fmt.Sprintln(side, side, side/2, side/2, commands, strings.Join(cells, " "), strings.Repeat("1 2 ", commands/2))
}

// laneRounds returns an input in which the dice roll in turn, from the last to the first.
func laneRounds(dice, rounds int) string {
	in := fmt.Sprintln(dice, 100, dice*rounds) + strings.Repeat("1 1 2\n", dice)
	for i := range dice * rounds {
		in += fmt.Sprintln(dice-i%dice, "+")
	}
	return in
}

func TestLargestStampPageIsSmall(t *testing.T) {
	p := puzzles.Named("stamp")
	for seed := range uint64(10) {
		if size := len(page(t, p, p.Generator.Random(form.Rand(seed, 0), form.Max).Input(), replay.Title{})); size > 500_000 {
			t.Errorf("seed %d takes %d bytes", seed, size)
		}
	}
}

func TestFullAndEmptyPages(t *testing.T) {
	testkit.Slow(t)
	in := fmt.Sprintf("1 2 0 0 %d 0 7 %s", replay.MaxPageSteps, strings.Repeat("1 2 ", replay.MaxPageSteps/2))
	b := open(t, page(t, puzzles.Named("stamp"), in, replay.Title{}), "#step=49999")
	b.do(press(kb.ArrowRight))
	b.shows("#counter", "step 50000 of 50000")
	b.expect(`(r => r.top > 0 && r.bottom < innerHeight)(document.querySelector("#output [aria-current]").getBoundingClientRect())`, "true")

	open(t, page(t, puzzles.Named("columns"), "0", replay.Title{}), "").shows("#says", "This input has no steps.")
}
