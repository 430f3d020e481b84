package replay_test

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"github.com/tumble/tumble/internal/testkit"
)

// A tab is a page open in Chromium. The test fails if the page logs anything
// or asks for anything but itself.
type tab struct {
	*testing.T
	ctx context.Context
}

// browser is the Chromium that all the tests share. The first to need it starts it.
var browser struct {
	once  sync.Once
	ctx   context.Context
	close func()
	err   error
}

func TestMain(m *testing.M) {
	m.Run()
	if browser.close != nil {
		browser.close()
	}
}

func startBrowser(path string) {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox)
	}
	ctx, endProcess := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, closeWindow := chromedp.NewContext(ctx)
	browser.ctx = ctx
	browser.close = func() {
		closeWindow()
		endProcess()
	}
	browser.err = chromedp.Do(ctx, chromedp.Navigate("about:blank"))
}

// A screen is a width and a height.
type screen [2]int64

var (
	desktop   = screen{1280, 800}
	phone     = screen{360, 640}
	landscape = screen{640, 360}
)

func open(t *testing.T, html, fragment string) tab {
	t.Helper()
	return openOn(t, desktop, html, fragment)
}

func openOn(t *testing.T, size screen, html, fragment string) tab {
	t.Helper()
	chromium := testkit.Need(t, "chromium")
	browser.once.Do(func() { startBrowser(chromium) })
	if browser.err != nil {
		t.Fatal(browser.err)
	}
	path := filepath.Join(t.TempDir(), "page.html")
	if err := os.WriteFile(path, []byte(html), 0o600); err != nil {
		t.Fatal(err)
	}
	address := (&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()

	ctx, stopWaiting := context.WithTimeout(browser.ctx, 5*time.Minute)
	ctx, closeTab := chromedp.NewContext(ctx)
	var mu sync.Mutex
	var complaints []string
	t.Cleanup(func() {
		closeTab()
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
	b.do(chromedp.EmulateViewport(size[0], size[1]), chromedp.Navigate(address+fragment))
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
	b.eval(fmt.Sprintf("(e => { e.value = %q; e.dispatchEvent(new Event(%q)); })(document.getElementById(%q))",
		value, event, id))
}

func (b tab) prefer(feature, value string) {
	b.Helper()
	if _, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia,
		emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}); err != nil {
		b.Fatal(err)
	}
}

// moves takes a step forward and reports whether anything is animated.
func (b tab) moves() bool {
	return b.eval(`(document.getElementById("next").click(), document.getAnimations().length > 0)`) == "true"
}

// follow goes to a link within the page. Unlike a click, it returns once the player has moved.
func (b tab) follow(link string) {
	b.Helper()
	b.eval(fmt.Sprintf(`(history.replaceState(null, "", %q), dispatchEvent(new Event("hashchange")))`, link))
}

// resize waits until the page has seen its new size.
func (b tab) resize(size screen) {
	b.Helper()
	b.do(chromedp.EmulateViewport(size[0], size[1]))
	b.expect("[innerWidth, innerHeight]", fmt.Sprint(size[0], ",", size[1]))
	b.eval(`dispatchEvent(new Event("resize"))`)
}

// within checks that an element lies wholly inside the first that another selector finds.
func (b tab) within(selector, outer string) {
	b.Helper()
	b.expect(fmt.Sprintf(
		`((a, b) => a.top >= b.top - 1 && a.bottom <= b.bottom + 1 && a.left >= b.left - 1 && a.right <= b.right + 1)(
		...[%q, %q].map(s => document.querySelector(s).getBoundingClientRect()))`, selector, outer), "true")
}

func (b tab) focus(id string) {
	b.Helper()
	b.eval(fmt.Sprintf("document.getElementById(%q).focus()", id))
}

func press(keys string) chromedp.Action[chromedp.Void] { return chromedp.KeyEvent(keys) }

func click(selector chromedp.CSS) chromedp.Action[chromedp.Void] { return chromedp.Click(selector) }
