package replay_test

import (
	"fmt"
	"testing"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/replay"
)

func TestPanesFollowAJump(t *testing.T) {
	testkit.Slow(t)
	cases := page(t, puzzles.Named("columns"), columnsCases(300), replay.Title{})
	commands := page(t, puzzles.Named("stamp"), stampWalk(20, "7", 5000), replay.Title{})
	for _, size := range []screen{desktop, phone} {
		b := openOn(t, size, cases, "#case=77&step=2")
		for i, number := range []int{77, 290, 5} {
			if i > 0 {
				b.follow(fmt.Sprintf("#case=%d&step=2", number))
			}
			b.shows("#input-group", fmt.Sprint("case ", number))
			b.within("#input [aria-current]", "#input")
			b.expect(`document.querySelector("#output [data-awaited]").dataset.line`, fmt.Sprint(13*number-12))
			b.within("#output [data-awaited]", "#output")
		}
		b.expect(`document.querySelector("#input [aria-current]").previousSibling.previousSibling.textContent`, "case 5")

		b = openOn(t, size, commands, "#step=4000")
		b.within("#input [aria-current]", "#input")
		b.within("#output [aria-current]", "#output")
	}
}

func TestLinksLeadToTheNearestPlace(t *testing.T) {
	b := open(t, page(t, puzzles.Named("columns"), columnsCases(80), replay.Title{}), "")
	for _, c := range []struct{ link, place, notice string }{
		{"#case=77&step=9", "case 77, step 3", "This page has no step 9 in case 77. The nearest is case 77, step 3."},
		{"#case=99&step=1", "case 80, step 1", "This page has no case 99. The nearest is case 80, step 1."},
		{"#step=5000", "case 1, step 3", "This page has no step 5000. The nearest is case 1, step 3."},
		{"#case=2", "case 2, step 0", ""},
		{"#line=2000", "case 80, step 3", "This page has no output line 2000. The nearest is line 1040."},
		{"#die=2", "case 1, step 0", "This page has no #die=2, so this is its first step."},
		{"#line=1000", "case 77, step 3", ""},
	} {
		b.follow(c.link)
		b.shows("#counter, #notice", c.notice+","+c.place+" of 3")
	}
	b.within(`#output [data-sought][data-line="1000"]`, "#output")
}

func TestOneDieIsFollowed(t *testing.T) {
	b := open(t, page(t, puzzles.Named("lane"), laneRounds(50, 3), replay.Title{}), "")
	b.do(click("#next"))
	b.shows("#counter, #input-group", "step 1 of 150,die 50")

	b.set("group", "7", "change")
	for _, step := range []int{44, 94, 144, 144} {
		b.do(click("#next"))
		b.shows("#counter", fmt.Sprintf("die 7, step %d of 150", step))
	}
	b.expect("location.hash", "#die=7&step=144")

	b.set("group", "", "change")
	b.do(click("#next"))
	b.shows("#counter, #input-group", "step 145 of 150,die 6")
}

func TestAnEmptyOutputIsExplained(t *testing.T) {
	some := problem.Selection{From: 10, To: 50, Ranged: true}
	b := open(t, pageOfSome(t, puzzles.Named("lane"), laneRounds(50, 3), replay.Title{}, some), "")
	b.shows("#output", "These steps print nothing. The output comes from steps that this page leaves out.")
}
