package main

import (
	"encoding/json"
	"flag"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/testkit"
)

var built = flag.String("site", "", "a folder that has the site already")

func siteFolder(t testing.TB) string {
	if *built != "" {
		return *built
	}
	testkit.Need(t, "npm")
	dir := t.TempDir()
	if err := build(dir); err != nil {
		t.Fatal(err)
	}
	return dir
}

// A visitor has the site open in a browser, and tells testdata/driver.js what to do.
type visitor struct {
	testing.TB
	orders   chan []string
	seen     chan string
	canary   string // an address that no program may reach
	touched  *atomic.Bool
	noPython *atomic.Bool // its files do not arrive
}

func visit(t testing.TB, browser, dir string) visitor {
	v := visitor{
		TB: t, orders: make(chan []string), seen: make(chan string, 1), touched: new(atomic.Bool), noPython: new(atomic.Bool),
	}
	mux, files := http.NewServeMux(), http.StripPrefix("/some/folder/", http.FileServer(http.Dir(dir)))
	mux.HandleFunc("/some/folder/", func(w http.ResponseWriter, r *http.Request) {
		for strings.Contains(r.URL.Path, "pyodide") && v.noPython.Load() && t.Context().Err() == nil {
			time.Sleep(10 * time.Millisecond)
		}
		files.ServeHTTP(w, r)
	})
	mux.HandleFunc("/canary", func(http.ResponseWriter, *http.Request) { v.touched.Store(true) })
	mux.HandleFunc("/driver", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, "<!doctype html><body><script>"+read(t, "testdata/driver.js")+"</script>")
	})
	mux.HandleFunc("/next", func(w http.ResponseWriter, r *http.Request) {
		var seen string
		_ = json.NewDecoder(r.Body).Decode(&seen) // Nothing is as wrong as anything.
		v.seen <- seen
		select {
		case order := <-v.orders:
			_ = json.NewEncoder(w).Encode(order)
		case <-t.Context().Done():
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	v.canary = server.URL + "/canary"
	testkit.Browse(t, browser, server, "/driver")
	v.await("the browser to start")
	return v
}

func (v visitor) await(what any) string {
	v.Helper()
	select {
	case seen := <-v.seen:
		return seen
	case <-time.After(6 * time.Minute):
		v.Fatalf("still waiting for %.80q", what)
		return ""
	}
}

func (v visitor) do(order ...string) string {
	v.Helper()
	v.orders <- order
	return v.await(order)
}

func (v visitor) start(problem, name, program string) {
	v.do("choose", problem)
	v.do("drop", name, program)
	v.do("click", "#test")
}

func (v visitor) test(problem, name, program string) string {
	v.Helper()
	v.start(problem, name, program)
	return v.do("report")
}

func (v visitor) expect(seen string, wanted ...string) {
	v.Helper()
	for _, want := range wanted {
		if !strings.Contains(seen, want) {
			v.Errorf("want %q in:\n%s", want, seen)
		}
	}
}

func read(t testing.TB, path string) string {
	text, err := os.ReadFile(path)
	if err != nil {
		t.Error(err)
	}
	return string(text)
}

func TestTheSite(t *testing.T) {
	testkit.Slow(t)
	dir, size := siteFolder(t), int64(0)
	err := filepath.Walk(dir, func(_ string, info fs.FileInfo, err error) error {
		size += info.Size()
		return err
	})
	if err != nil || size >= 30e6 {
		t.Errorf("it has %d bytes (%v)", size, err)
	}
	if build(dir) == nil {
		t.Error("it was built over a folder's files")
	}
	for _, browser := range []string{"chromium", "firefox-esr"} {
		t.Run(browser, func(t *testing.T) {
			v := visit(t, browser, dir)
			v.replayBeforePython()
			v.mend()
			v.beRefused()
			v.misbehave()
		})
	}
}

func (v visitor) replayBeforePython() {
	v.noPython.Store(true)
	defer v.noPython.Store(false)
	v.do("load")
	v.expect(v.do("choose", "lane"), "A lane has the positions")
	v.expect(v.do("show", "1 9 1\n5 1 2\n1 +\n"), "6 5")
	v.expect(v.do("show", "1 9 1\n5 1 2\n1 <b>\n"), `3:3: found "<b>"`)
}

func (v visitor) mend() {
	v.expect(v.test("stamp", "a.py", read(v, "../../examples/stamp.py")),
		"Done.", "WA: wrong answer.", "never-stamps", "Your `board` in the trade", "The fix",
		"marked: die[BOTTOM]", "width: true")
	v.do("click", "#apply")
	v.expect(v.do("report"), "Right on all 600 cases")
	v.expect(v.do("load"), "board[row][col] = die[BOTTOM]")

	const script = "const [die, ways] = require('fs').readFileSync('/dev/stdin').toString().split('\\n');\n" +
		"let faces = die.split(' ');\n" +
		"const order = { N: '152304', S: '402351', E: '310542', W: '215043' };\n" +
		"for (const way of ways) faces = [...order[way]].map((i) => faces[i]);\nconsole.log(faces[1]);\n"
	v.expect(v.test("itp1-11-a", "a.js", script), "+console.log(faces[0]);")
	v.start("stamp", "a.js", "const n = 1;\nn.x.y;\n")
	v.expect(v.do("verdict"), "RE: ")
	v.expect(v.do("report"), "Line 2")
}

func (v visitor) beRefused() {
	v.expect(v.do("drop", "a.cpp", "int main() {}"), "use the command")
	v.expect(v.test("stamp", "a.py", "#include <cstdio>\n"), "use the command")
	v.expect(v.test("stamp", "a.py", "print(\n"), "CE: ", "never closed")
	v.expect(v.test("lane", "a.py", "import numpy\n"), "Not judged", "numpy")
}

func (v visitor) misbehave() {
	for _, program := range []struct{ name, text, verdict string }{
		{"a.py", "while True:\n    print('x' * 1000)\n", "OLE"},
		{"a.py", "big = bytearray(1500 << 20)\n", "RE"},
		{"a.js", "for (;;) console.log('x');\n", "OLE"},
		// Each browser ends it in its own way.,
		{"a.js", "const all = [];\nfor (;;) all.push(new Array(1e6).fill(0.5));\n", ""},
		{"a.py", "while True:\n    pass\n", "does not end"},
	} {
		v.start("stamp", program.name, program.text)
		v.expect(v.do("verdict"), program.verdict)
		v.do("stop")
		v.expect(v.do("show", "1 2 0 0 1\n0 7\n1\n"), "The answer0")
	}
	v.expect(v.do("report"), "Stopped.", "does not end")

	const spy = `const found = [];
for (const reach of [
  () => { const request = new XMLHttpRequest(); request.open("GET", "CANARY", false); request.send(); },
  () => importScripts("CANARY"), () => indexedDB.open("x"),
  () => localStorage.length, () => document.title, () => origin.match(/http/).length,
]) try { reach(); found.push(String(reach)); } catch {}
console.log("reached " + found.length);`
	v.expect(v.test("itp1-11-a", "a.js", strings.ReplaceAll(spy, "CANARY", v.canary)), "your programreached 0")
	if v.touched.Load() {
		v.Error("a program reached the network")
	}
}
