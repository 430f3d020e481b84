package replay_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/search"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	columnsproblem "github.com/tumble/tumble/internal/puzzles/columns"
	"github.com/tumble/tumble/internal/view/replay"
)

func TestStampStage(t *testing.T) {
	p := puzzles.Named("stamp")
	b := open(t, page(t, p, p.Example, replay.Title{}), "#step=1")
	b.do(click("#next"))
	// In the order top, bottom, north, south, east, west.
	b.shows(".cube .face", "0,3,0,0,0,5")
	b.shows(".net span", "0,3,0,0,0,5")
	b.shows(".tile", "2,0,7,1,0,0,0,0,4,0,9,6")
	b.do(click("#next"))
	b.shows("#output [aria-current]", "5")
	b.do(click("#next"))
	b.shows("#input [aria-current], #output [aria-current], .wall", "×,1")
}

func TestLaneStageKeepsDigitsAndText(t *testing.T) {
	const markup = `</script></title><img src=x onerror="console.log(1)"><!--{{data}}`
	b := open(t, page(t, puzzles.Named("lane"), "2 1000000000000000000 2\n999999999999999998 1 2\n5 3 1\n1 +\n2 -\n",
		replay.Title{Name: markup, Headings: []string{markup}}), "")
	b.shows("#name, #input .gap", markup+","+markup)
	b.expect("document.title", "lane: "+markup+" · tumble")
	b.do(click(`#output [data-line="1"]`))
	b.shows(".cube .face", "5,2,,,1,6")
	b.shows(".facts dd, #input [aria-current], #output [aria-current]", "1,999999999999999999,1 +,999999999999999999 5")
	b.set("group", "2", "change")
	b.shows("#counter", "die 2, step 0 of 2")
}

func TestColumnsStage(t *testing.T) {
	empty := strings.Repeat("...... ", 11)
	b := open(t, page(t, puzzles.Named("columns"), "2 "+empty+"...... ...... BOG 1 "+empty+"P..... RR.... GYR 3",
		replay.Title{}), "#case=2&step=2")
	jewels := func(selector, want string) {
		t.Helper()
		b.expect(fmt.Sprintf(
			"[...document.querySelectorAll(%q)].map(e => e.dataset).map(d => d.jewel + d.row + '.' + d.column)", selector), want)
	}
	jewels(".vanishing .jewel", "R13.1,R13.2,R13.3")
	if !b.moves() {
		t.Error("a fall is not animated")
	}
	jewels(".jewel", "G12.3,P13.1,Y13.3")
	b.expect(`document.querySelectorAll("#output [aria-current]").length`, "13")
	b.set("group", "1", "change")
	jewels(".jewel", "B-2.1,O-1.1,G0.1")
	b.expect(`new Set([...document.querySelectorAll(".jewel")].map(e => getComputedStyle(e).clipPath)).size`, "3")
}

func TestStampSaysWhichFaceComesUp(t *testing.T) {
	b := open(t, example(t, "stamp"), "#step=3")
	b.shows("#says",
		"roll 3, east, onto 0: the west face, 5, comes up; the cell takes the bottom face, 0; prints 5 as output line 3.")
}

func TestDieHidesNothingToItsNorth(t *testing.T) {
	b := open(t, page(t, puzzles.Named("stamp"), "2 1 1 0 2  7 0  3 3", replay.Title{}), "")
	const onTop = `(e => (r => e.contains(document.elementFromPoint(r.x + r.width / 2, r.y + r.height * 0.7)))(e.firstChild.getBoundingClientRect()))(document.querySelector(%q))`
	b.expect(fmt.Sprintf(onTop, ".tile"), "true")
	b.follow("#step=2")
	b.expect(fmt.Sprintf(onTop, ".wall"), "true")
}

func TestRunsAreToldApart(t *testing.T) {
	in := "1" + strings.Repeat(" ......", 10) + " R.R... G.G... R.R... RRR 2"
	b := open(t, page(t, puzzles.Named("columns"), in, replay.Title{}), "#step=2")
	b.shows(".matches li", `3 red across from row 11, column 1,3 red on a \ diagonal from row 11, column 1,`+
		"3 red down from row 11, column 2,3 red on a / diagonal from row 11, column 3,3 red across from row 13, column 1")
	b.expect(`[...document.querySelectorAll(".run")].map(e => Math.round(parseFloat(e.style.rotate) * 180 / Math.PI))`,
		"0,45,90,135,0")
}

func TestRowsAboveTheRimAreDarkAndNumbered(t *testing.T) {
	b := open(t, example(t, "columns"), "")
	b.prefer("prefers-color-scheme", "light")
	b.expect(`[...document.querySelectorAll(".well .mark")].slice(0, 4).map(e => e.textContent)`, "-2,-1,0,1")
	b.expect(`(s => parseFloat(s.height) > 0 && s.backgroundColor.match(/\d+/g).every(n => n > 0 && n < 128))(getComputedStyle(document.querySelector(".well"), "::after"))`, "true")
}

func TestPlanShowsWhatEachMoveScores(t *testing.T) {
	board, pieces, err := columns.ReadPosition(strings.NewReader(columnsproblem.PlanExample))
	if err != nil {
		t.Fatal(err)
	}
	plan, err := search.Best(t.Context(), board, pieces, search.Options{Goal: search.Score})
	if err != nil {
		t.Fatal(err)
	}
	p := *puzzles.Named("columns")
	p.Group = "move"
	var html strings.Builder
	source := func(v problem.Viewer) error { return columnsproblem.ReplayPlan(board, pieces, plan, "", v) }
	if err := replay.Page(&html, &p, replay.Title{}, source); err != nil {
		t.Fatal(err)
	}
	b := open(t, html.String(), "#move=5")
	b.shows("#says", "move 5, start: cycle GYR twice, to YRG, and hold it over column 2.")
	b.follow("#move=5&step=4")
	b.expect(`document.getElementById("says").textContent.endsWith(", for 60 points.")`, "true")
	b.shows(".facts dd", "90 points,2 links,90,6,2")
	b.do(click("#last"))
	b.shows("#output-title, .columns, #output [aria-current]",
		"Plan,piece col cleared chain points total,YRG     2      25     7   1140  1140")
}
