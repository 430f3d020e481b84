package replay_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/view/replay"
)

func pageFor(t *testing.T, name, input string) string {
	t.Helper()
	p := puzzles.Named(name)
	var html strings.Builder
	err := replay.Page(&html, p, replay.Title{}, func(v problem.Viewer) error {
		return p.Replay(strings.NewReader(input), problem.Everything, v)
	})
	if err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestNumbersAsPeopleTypeThem(t *testing.T) {
	b := open(t, pageFor(t, "lane", "1000 9 1\n"+strings.Repeat("5 1 2\n", 1000)+"7 +\n"), "")
	b.set("line", "1,000", "change")
	b.shows("#counter", "die 1000, step 0 of 1")
	b.set("group", "All", "change")
	b.shows("#notice", "")
	b.follow("#die=7&step=1")
	b.expect(`document.getElementById("says").textContent.endsWith("output line 7.")`, "true")
}

func TestCopyGivesTheWholeInput(t *testing.T) {
	const input = "1 2 0 0 3\n0 7\n1 2 1\n"
	b := open(t, pageFor(t, "stamp", input), "")
	b.eval(`(window.copied = "", DataTransfer.prototype.setData = (_, text) => copied = text)`)
	b.do(click("#copy-input"))
	b.expect("copied", input)
}

func TestATapOnAPhoneBringsTheStepIntoView(t *testing.T) {
	b := openOn(t, phone, example(t, "stamp"), "")
	b.eval("scrollTo(0, 9999)")
	b.do(click(chromedp.CSS("#output a:last-child")))
	b.expect(`document.getElementById("stage").getBoundingClientRect().top >= 0`, "true")
}

func TestWhatIsOutOfViewIsSaidOrBroughtIn(t *testing.T) {
	b := open(t, pageFor(t, "boj23288", "20 20 1\n"+strings.Repeat(strings.Repeat("3 ", 20)+"\n", 20)), "#step=1")
	b.shows(".cut-sign:not([hidden])", "The region goes on out of view.")

	wide := "3 20 1 9 10\n" + strings.Repeat(strings.Repeat("2000000000 ", 20)+"\n", 3) + strings.Repeat("1 2 ", 5)
	b = open(t, pageFor(t, "stamp", wide), "#step=10")
	b.within("#input [aria-current]", "#input")
	b.resize(screen{360, 560})
	b.expect(`document.querySelectorAll(".tile").length >= 4`, "true")
}

func TestSentencesThatExplain(t *testing.T) {
	for name, test := range map[string][2]string{
		"itp1-11-d": {"3\n1 2 3 4 6 5\n1 2 3 4 5 6\n1 2 4 3 5 6\n",
			"die 3 against die 2: none of the 24 poses matches: the two are mirror images"},
		"aoj1193": {"1\n4 4 4 1 2\n0\n", "which adds 12"},
	} {
		if !strings.Contains(pageFor(t, name, test[0]), test[1]) {
			t.Errorf("the page of %s lacks %q", name, test[1])
		}
	}
}
