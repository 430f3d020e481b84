package tester_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

const someCases = 40

// These are search times: other tests share the machine, and some need no search.
const (
	patient  = 5 * time.Minute
	noSearch = time.Nanosecond
)

// inPlace asks for a few cases of a program among its neighbours. Its name starts with its puzzle's.
func inPlace(t *testing.T, path string) tester.Request {
	t.Helper()
	testkit.NeedFor(t, path)
	name := filepath.Base(path)
	p := puzzles.All[slices.IndexFunc(puzzles.All,
		func(p *problem.Problem) bool { return strings.HasPrefix(name, p.Name) })]
	// The time limit is generous, because other tests share the machine.
	return tester.Request{Problem: p, Solution: path, Seed: 1, Cases: 4, TimeLimit: time.Minute, Progress: func(string) {}}
}

// request asks about a copy of a right program, in which the first of each old text is replaced by the new one
// after it.
func request(t *testing.T, file string, edits ...string) tester.Request {
	t.Helper()
	return edited(t, filepath.Join("right", file), 1, edits)
}

// explaining asks for the line and the fix of any program in testdata. Its edits replace every old text.
func explaining(t *testing.T, file string, search time.Duration, edits ...string) tester.Request {
	t.Helper()
	r := edited(t, file, -1, edits)
	r.Explain, r.SearchTime = tester.ShowFix, search
	return r
}

func edited(t *testing.T, file string, replacements int, edits []string) tester.Request {
	t.Helper()
	r := inPlace(t, filepath.Join("testdata", file))
	data, err := os.ReadFile(r.Solution)
	if err != nil {
		t.Fatal(err)
	}
	text := string(data)
	for edit := range slices.Chunk(edits, 2) {
		if !strings.Contains(text, edit[0]) {
			t.Fatalf("%s has no %q", file, edit[0])
		}
		text = strings.Replace(text, edit[0], edit[1], replacements)
	}
	r.Solution, r.Cases = saved(t, "my solution"+filepath.Ext(file), text), someCases
	return r
}

// requestFor asks what a user who gives no flag would get for a text.
func requestFor(tb testing.TB, puzzle, name, text string) tester.Request {
	tb.Helper()
	testkit.NeedFor(tb, name)
	return tester.Request{
		Problem: puzzles.Named(puzzle), Solution: saved(tb, name, text), Seed: 1, Explain: tester.ShowFix,
		Progress: func(string) {},
	}
}

// saved returns the path of a new file.
func saved(tb testing.TB, name, text string) string {
	tb.Helper()
	path := filepath.Join(tb.TempDir(), name)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		tb.Fatal(err)
	}
	return path
}

func judged(tb testing.TB, r tester.Request) *tester.Report {
	tb.Helper()
	found, err := tester.Test(tb.Context(), r)
	if err != nil {
		tb.Fatal(err)
	}
	return found
}
