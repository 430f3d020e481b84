package replay_test

import (
	"fmt"
	"testing"

	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/replay"
)

func TestPlayerFitsHoldsStillAndIsLegible(t *testing.T) {
	testkit.Slow(t)
	for _, p := range puzzles.All {
		t.Run(p.Name, func(t *testing.T) {
			b := open(t, example(t, p.Name), "")
			for _, size := range []screen{phone, landscape, desktop} {
				b.resize(size)
				b.expect("document.documentElement.scrollWidth <= innerWidth", "true")
				b.expect(`["says", "last"].filter(id => (r => r.bottom > innerHeight || r.right > innerWidth)(document.getElementById(id).getBoundingClientRect()))`, "")
				b.expect(atEveryStep(`document.getElementById("play").getBoundingClientRect().top`)+".size", "1")
				b.expect("[..."+atEveryStep(illegible)+"]", "")
			}
		})
	}
}

// illegible is an expression for the texts that appear under 11 pixels high, or that overflow their cell.
const illegible = `[...document.querySelectorAll("#player *, .pane-head *")].flatMap(e => {
	const text = e.dataset.jewel ?? [...e.childNodes].map(n => n.data ?? "").join("").trim();
	if (!text || !e.checkVisibility({visibilityProperty: true})) return [];
	const style = getComputedStyle(e, e.dataset.jewel ? "::after" : null);
	const slant = e.closest(".world") ? new DOMMatrix(getComputedStyle(e.closest(".world")).transform).m33 : 1;
	const size = parseFloat(style.fontSize) * slant * (parseFloat(getComputedStyle(e).scale) || 1);
	const overflows = e.matches(":is(.tile, .face, .net) span") && e.scrollWidth > e.parentElement.offsetWidth + 1;
	return size < 11 || overflows ? [text + " at " + size] : [];
})`

func TestLongNumbersGetFewerCells(t *testing.T) {
	testkit.Slow(t)
	for name, in := range map[string]string{
		"stamp": stampWalk(9, "1234567890", 6),
		"lane":  "1 1000000000000000000 1\n999999999999999990 1 2\n1 +\n",
	} {
		b := open(t, page(t, puzzles.Named(name), in, replay.Title{}), "")
		const tiles = `document.querySelectorAll(".tile").length`
		b.resize(screen{1920, 1080})
		onDesktop := b.eval(tiles)
		for _, size := range []screen{phone, landscape} {
			b.resize(size)
			b.expect("[..."+atEveryStep(illegible)+"]", "")
			b.expect(fmt.Sprintf("%s > 1 && %[1]s < %s", tiles, onDesktop), "true")
		}
	}
}

// atEveryStep returns an expression for the set of values that another takes on the way through a page.
func atEveryStep(expression string) string {
	return fmt.Sprintf(`new Set(Array.from({length: Number(document.getElementById("slider").max) + 1}, (_, i) => {
		document.getElementById(i ? "next" : "first").click();
		for (const animation of document.getAnimations()) animation.cancel();
		return %s;
	}).flat())`, expression)
}

func TestPanesHoldTheirLines(t *testing.T) {
	testkit.Slow(t)
	for name, in := range map[string]string{
		"stamp": stampWalk(20, "7", 100),
		"lane":  "1 1000000000000000000 1\n999999999999999998 1 2\n1 +\n",
	} {
		b := open(t, page(t, puzzles.Named(name), in, replay.Title{}), "")
		for _, size := range []screen{desktop, phone} {
			b.resize(size)
			b.eval(`document.getElementById("output").scrollIntoView()`)
			b.expect(`[...document.querySelectorAll(".text")].filter(e => e.scrollWidth > e.clientWidth).map(e => e.id)`, "")
		}
	}
}

func TestForcedColoursKeepShapesAndMarks(t *testing.T) {
	b := open(t, example(t, "columns"), "#step=2")
	const look = `[".jewel", ".vanishing"].map(s => getComputedStyle(document.querySelector(s))).map(s => [s.background, s.boxShadow])`
	usual := b.eval(look)
	b.prefer("forced-colors", "active")
	b.expect(`matchMedia("(forced-colors: active)").matches`, "true")
	b.expect(look, usual)
	b.expect(`getComputedStyle(document.querySelector("#input [aria-current]")).outlineStyle`, "solid")
}
