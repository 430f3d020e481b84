package replay_test

import (
	"fmt"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/view/replay"
)

func TestControls(t *testing.T) {
	p := puzzles.Named("stamp")
	b := open(t, page(t, p, p.Example, replay.Title{}), "#step=3")
	at := func(step int, actions ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		b.do(actions...)
		b.shows("#counter", fmt.Sprintf("step %d of 12", step))
		b.expect("location.hash", fmt.Sprint("#step=", step))
	}
	at(3)
	at(4, click("#next"))
	at(2, press(kb.ArrowLeft), click("#back"))
	at(3, press(kb.ArrowRight))
	at(12, press(kb.End))
	at(0, click("#first"))
	at(7, click(`#output [data-line="6"]`))
	b.set("slider", "9", "input")
	at(9)
	b.eval(`location.hash = "#1"`)
	b.shows("#counter", "step 1 of 12")

	const playLabel = `document.getElementById("play").ariaLabel`
	b.set("speed", "0.25", "change")
	b.do(press(" "))
	b.expect(playLabel, "Pause")
	b.do(click("#play"))
	b.expect(playLabel, "Play")
	b.set("speed", "16", "change")
	b.focus("speed")
	at(12, press(" "))
	b.expect(playLabel, "Play")
	b.expect(
		`[...document.querySelectorAll("button, input, select")].filter(e => !e.ariaLabel && !e.labels.length).length`, "0")

	b.do(click("#first"))
	if !b.moves() {
		t.Error("a roll is not animated")
	}
	if b.prefer("prefers-reduced-motion", "reduce"); b.moves() {
		t.Error("a roll is animated in spite of reduced motion")
	}
	const background = "getComputedStyle(document.body).backgroundColor"
	b.prefer("prefers-color-scheme", "light")
	light := b.eval(background)
	if b.prefer("prefers-color-scheme", "dark"); b.eval(background) == light {
		t.Error("the dark page is as light as the light one")
	}
	b.do(chromedp.EmulateViewport(360, 700))
	b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
}

func TestSpacePressesTheButtonInFocus(t *testing.T) {
	b := open(t, example(t, "stamp"), "#step=3")
	b.focus("back")
	b.do(press(" "))
	b.shows("#counter", "step 2 of 12")
	b.shows("#play.playing", "")
}

func TestKeysWorkAfterAPicker(t *testing.T) {
	b := open(t, page(t, puzzles.Named("columns"), columnsCases(3), replay.Title{}), "")
	b.focus("group")
	b.do(press(kb.ArrowDown), press(kb.ArrowRight))
	b.shows("#counter", "case 2, step 1 of 3")

	b.focus("line")
	b.do(press("30"), press(kb.Enter), press(kb.ArrowLeft))
	b.shows("#counter", "case 3, step 2 of 3")

	b.do(click(`#output [data-line="27"]`), press(kb.ArrowLeft), press(kb.ArrowLeft))
	b.shows("#counter", "case 3, step 1 of 3")
}

func TestKeysScrollThePaneInFocus(t *testing.T) {
	b := open(t, page(t, puzzles.Named("stamp"), stampWalk(60, "123", 400), replay.Title{}), "#step=3")
	b.focus("input")
	b.do(press(kb.ArrowRight))
	b.expect(`document.getElementById("input").scrollLeft > 0`, "true")
	b.focus("output")
	b.do(press(kb.End))
	b.within(`#output [data-line="400"]`, "#output")
	b.shows("#counter", "step 3 of 400")
}

func TestPlayingLeavesTheFieldAlone(t *testing.T) {
	b := open(t, page(t, puzzles.Named("columns"), columnsCases(501), replay.Title{}), "")
	b.set("speed", "16", "change")
	b.do(click("#play"))
	b.eval(`document.getElementById("group").select()`)
	b.focus("group")
	b.do(press("40"))
	before := b.eval(`document.getElementById("input-group").textContent`)
	b.expect(fmt.Sprintf(`document.getElementById("input-group").textContent !== %q`, before), "true")
	b.do(press("7"), press(kb.Enter))
	b.shows("#counter", "case 407, step 0 of 3")
}
