package replay_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/internal/puzzle/columnspuzzle"
	"github.com/tumble/tumble/internal/puzzle/lanepuzzle"
	"github.com/tumble/tumble/internal/puzzle/stamppuzzle"
	"github.com/tumble/tumble/internal/puzzletest"
	"github.com/tumble/tumble/internal/replay"
)

func page(t *testing.T, p *puzzle.Puzzle, in string, title replay.Title) string {
	t.Helper()
	var html strings.Builder
	if err := replay.Page(&html, p, title, func(v puzzle.Viewer) error { return p.Replay(strings.NewReader(in), puzzle.Everything, v) }); err != nil {
		t.Fatal(err)
	}
	return html.String()
}

func TestLargestStampPageIsSmall(t *testing.T) {
	p := stamppuzzle.Puzzle
	for seed := range uint64(10) {
		if size := len(page(t, p, p.Lab.Random(puzzle.Rand(seed, 0), puzzle.Max).Input(), replay.Title{})); size > 500_000 {
			t.Errorf("seed %d takes %d bytes", seed, size)
		}
	}
}

// A tab is a page open in Chromium. The test fails if the page logs anything
// or asks for anything but itself.
type tab struct {
	*testing.T
	ctx context.Context
}

func open(t *testing.T, html, fragment string) tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(puzzletest.Need(t, "chromium")),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.WindowSize(1280, 800))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()

	ctx, stopWaiting := context.WithTimeout(context.Background(), 3*time.Minute)
	ctx, closeBrowser := chromedp.NewExecAllocator(ctx, options...)
	ctx, closeTab := chromedp.NewContext(ctx)
	var mu sync.Mutex
	var complaints []string
	t.Cleanup(func() {
		closeTab()
		closeBrowser()
		stopWaiting()
		mu.Lock()
		defer mu.Unlock()
		for _, complaint := range complaints {
			t.Error(complaint)
		}
	})
	if err := chromedp.Listen(ctx, func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			complaints = append(complaints, e.ExceptionDetails.Exception.Description)
		case *runtime.EventConsoleAPICalled:
			complaints = append(complaints, fmt.Sprint("console.", e.Type))
		case *log.EventEntryAdded:
			complaints = append(complaints, e.Entry.Text)
		case *network.EventRequestWillBeSent:
			if e.Request.URL != address && e.Request.URL != "data:," {
				complaints = append(complaints, "a request for "+e.Request.URL)
			}
		}
	}); err != nil {
		t.Fatal(err)
	}
	b := tab{t, ctx}
	b.do(chromedp.Navigate(address + fragment))
	return b
}

func (b tab) do(actions ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	if err := chromedp.Do(b.ctx, actions...); err != nil {
		b.Fatal(err)
	}
}

func (b tab) eval(expression string) string {
	b.Helper()
	got, err := chromedp.Run(b.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	if err != nil {
		b.Fatalf("%s: %v", expression, err)
	}
	return got
}

// expect waits for an expression to have a value.
func (b tab) expect(expression, want string) {
	b.Helper()
	for deadline := time.Now().Add(30 * time.Second); b.eval(expression) != want; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("%s is %q, want %q", expression, b.eval(expression), want)
		}
	}
}

// shows checks the text of the elements that a selector finds, joined by commas.
func (b tab) shows(selector, want string) {
	b.Helper()
	b.expect(fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.textContent)", selector), want)
}

func (b tab) set(id, value, event string) {
	b.Helper()
	b.eval(fmt.Sprintf("(e => { e.value = %q; e.dispatchEvent(new Event(%q)); })(document.getElementById(%q))", value, event, id))
}

func (b tab) prefer(feature, value string) {
	b.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}); err != nil {
		b.Fatal(err)
	}
}

// moves takes a step forward and reports whether anything is animated.
func (b tab) moves() bool {
	return b.eval(`(document.getElementById("next").click(), document.getAnimations().length > 0)`) == "true"
}

func TestControls(t *testing.T) {
	p := stamppuzzle.Puzzle
	b := open(t, page(t, p, p.Example, replay.Title{}), "#step=3")
	at := func(step int, actions ...chromedp.Action[chromedp.Void]) {
		t.Helper()
		b.do(actions...)
		b.shows("#counter", fmt.Sprintf("step %d of 12", step))
		b.expect("location.hash", fmt.Sprint("#step=", step))
	}
	at(3)
	at(4, click("#next"))
	at(2, chromedp.KeyEvent(kb.ArrowLeft), click("#back"))
	at(3, chromedp.KeyEvent(kb.ArrowRight))
	at(12, chromedp.KeyEvent(kb.End))
	at(0, click("#first"))
	at(7, click(`#output [data-line="6"]`))
	b.set("slider", "9", "input")
	at(9)
	b.eval(`location.hash = "#1"`)
	b.shows("#counter", "step 1 of 12")

	const playLabel = `document.getElementById("play").ariaLabel`
	b.set("speed", "0.25", "change")
	b.do(chromedp.KeyEvent(" "))
	b.expect(playLabel, "Pause")
	b.do(click("#play"))
	b.expect(playLabel, "Play")
	b.set("speed", "16", "change")
	at(12, chromedp.KeyEvent(" "))
	b.expect(playLabel, "Play")
	b.expect(`[...document.querySelectorAll("button, input, select")].filter(e => !e.ariaLabel && !e.labels.length).length`, "0")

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

func TestStampStage(t *testing.T) {
	p := stamppuzzle.Puzzle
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
	b := open(t, page(t, lanepuzzle.Puzzle, "2 1000000000000000000 2\n999999999999999998 1 2\n5 3 1\n1 +\n2 -\n", replay.Title{Name: markup, Headings: []string{markup}}), "")
	b.shows("#name, #input .gap", markup+","+markup)
	b.expect("document.title", "lane: "+markup+" · tumble")
	b.do(click(`#output [data-line="1"]`))
	b.shows(".cube .face", "5,2,,,1,6")
	b.shows(".facts dd, #input [aria-current], #output [aria-current]", "1,999999999999999999,1 +,999999999999999999 5")
	b.set("group", "2", "change")
	b.shows("#counter", "die 2, step 0")
}

func TestColumnsStage(t *testing.T) {
	empty := strings.Repeat("...... ", 11)
	b := open(t, page(t, columnspuzzle.Puzzle, "2 "+empty+"...... ...... BOG 1 "+empty+"P..... RR.... GYR 3", replay.Title{}), "#case=2&step=2")
	jewels := func(selector, want string) {
		t.Helper()
		b.expect(fmt.Sprintf("[...document.querySelectorAll(%q)].map(e => e.dataset).map(d => d.jewel + d.row + '.' + d.column)", selector), want)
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

func TestFullAndEmptyPages(t *testing.T) {
	in := fmt.Sprintf("1 2 0 0 %d 0 7 %s", replay.MaxPageSteps, strings.Repeat("1 2 ", replay.MaxPageSteps/2))
	b := open(t, page(t, stamppuzzle.Puzzle, in, replay.Title{}), "#step=49999")
	b.do(chromedp.KeyEvent(kb.ArrowRight))
	b.shows("#counter", "step 50000 of 50000")
	b.expect(`(r => r.top > 0 && r.bottom < innerHeight)(document.querySelector("#output [aria-current]").getBoundingClientRect())`, "true")

	open(t, page(t, columnspuzzle.Puzzle, "0", replay.Title{}), "").shows("#says", "This input has no steps.")
}

func click(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }
