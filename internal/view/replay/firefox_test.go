package replay_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
)

// firefoxDriver steps through each page in a frame, and posts what went wrong.
// It stands in for a driver, which Debian does not ship.
const firefoxDriver = `<!doctype html><body><script type="module">
const faults = [];
for (const name of %q.split(" ")) {
  const frame = Object.assign(document.createElement("iframe"), { src: "/page/" + name, width: 1200, height: 700 });
  await new Promise((loaded) => document.body.appendChild(frame).onload = loaded);
  frame.contentWindow.onerror = (message) => faults.push(name + ": " + message);
  const find = (selector) => frame.contentDocument.querySelector(selector);
  const counters = new Set();
  for (let i = 0; i <= find("#slider").max; i++) {
    counters.add(find("#counter").textContent);
    if (!(find(".face, .mark")?.getBoundingClientRect().width > 0)) faults.push(name + ": nothing is drawn at " + i);
    find("#next").click();
  }
  if (counters.size < 2 || counters.size <= find("#slider").max)
    faults.push(name + ": it stops at " + [...counters].at(-1));
  if (!find("#output [aria-current]")) faults.push(name + ": no output is marked at the end");
  frame.remove();
}
fetch("/faults", { method: "POST", body: faults.join("\n") });
</script>`

func TestFirefoxStepsEveryPuzzle(t *testing.T) {
	testkit.Slow(t)
	var names []string
	mux := http.NewServeMux()
	for _, p := range puzzles.All {
		names = append(names, p.Name)
		mux.Handle("GET /page/"+p.Name, serveHTML(example(t, p.Name)))
	}
	mux.Handle("GET /driver", serveHTML(fmt.Sprintf(firefoxDriver, strings.Join(names, " "))))
	faults := make(chan string, 1)
	mux.HandleFunc("POST /faults", func(_ http.ResponseWriter, r *http.Request) {
		body, err := io.ReadAll(r.Body)
		if err != nil {
			t.Error(err)
		}
		faults <- string(body)
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)

	testkit.Browse(t, "firefox-esr", server, "/driver")
	select {
	case report := <-faults:
		if report != "" {
			t.Error(report)
		}
	case <-time.After(5 * time.Minute):
		t.Error("Firefox did not get through the pages")
	}
}

func serveHTML(html string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, html) // A page that is cut short fails in the browser.
	}
}
