package tester_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/report"
)

// Each of these programs says in its first line which stage goes wrong, in which variable, and from which line to
// which.
func insidePrograms() []string {
	paths, _ := filepath.Glob(filepath.Join("testdata", "inside", "*"))
	return paths
}

func TestTheProgramsOwnDataIsSeenToGoWrong(t *testing.T) {
	for _, path := range insidePrograms() {
		t.Run(filepath.Base(path), func(t *testing.T) {
			if filepath.Ext(path) != ".py" {
				testkit.Slow(t)
			}
			r := inPlace(t, path)
			r.Cases, r.Explain, r.SearchTime = 200, tester.ShowLine, noSearch
			found := judged(t, r)
			record := report.JSON(found, report.Notes{})
			heading, _, _ := strings.Cut(found.Source, "\n")
			if s := record.Stage; s == nil ||
				!strings.HasSuffix(heading, fmt.Sprintf(" %s %s %d %d", s.Name, s.Variable, s.From, s.To)) || record.Next == "" {
				t.Fatal(textOf(found))
			}
			var page strings.Builder
			if err := report.FailurePage(&page, found, "my", "my.in"); err != nil ||
				!strings.Contains(page.String(), "is right until the") {
				t.Errorf("the page lacks the stage: %v", err)
			}
		})
	}
}

func TestAWholeFallIsWrittenAnew(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "inside/boj11559-one-gap.js", patient)
	found := judged(t, r)
	if found.Fix == nil || found.Lines[0].Line < found.Stage.From || found.Lines[0].Line > found.Stage.To {
		t.Error(textOf(found))
	}
}

func TestRightDataPointsToTheCounting(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "inside/boj11559-shifts-too-soon.py", noSearch, "c in cells:", "c in sorted(cells):",
		"print(chain)", "print(chain * chain)")
	found := judged(t, r)
	if record := report.JSON(found, report.Notes{}); record.Stage != nil || !found.Watched.Right ||
		!strings.Contains(record.Next, "counts") {
		t.Error(textOf(found))
	}
}

func TestOneFaultOfSeveralIsOnlyPartial(t *testing.T) {
	testkit.Slow(t)
	// No edit undoes the second fault.
	r := explaining(t, "right/stamp.py", 20*time.Second, "moves = ", "print(board)\nmoves = ", "print(top)",
		"print(round(top ** 0.9))")
	r.Cases = 20
	found := judged(t, r)
	record := report.JSON(found, report.Notes{})
	if record.Fix != nil || record.Partial == nil || strings.Contains(record.Partial.Source, "print(board)") ||
		record.Partial.Mends == "" || record.Next == "" {
		t.Error(textOf(found))
	}
}

// BenchmarkInside measures how soon the faulty stage of each program is known, and whether it is fixed.
func BenchmarkInside(b *testing.B) {
	for _, path := range insidePrograms() {
		b.Run(filepath.Base(path), func(b *testing.B) {
			text, err := os.ReadFile(path)
			if err != nil {
				b.Fatal(err)
			}
			name, _, _ := strings.Cut(filepath.Base(path), "-")
			r, start := requestFor(b, name, "my"+filepath.Ext(path), string(text)), time.Now()
			var place time.Duration
			r.Progress = func(status string) {
				if place == 0 && strings.Contains(status, "perhaps at line") {
					place = time.Since(start)
				}
			}
			b.ReportMetric(one(judged(b, r).Fix != nil), "fix")
			b.ReportMetric(place.Seconds(), "s/place")
		})
	}
}

func TestTooFewPosesAreCounted(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "inside/itp1-11-c-one-turn-wrong.py", noSearch, "a[2], a[3], a[4], a[1]", "a[2], a[4], a[1], a[3]",
		"SSSSSTSSSSTTSSSS", "SSSS")
	if text := textOf(judged(t, r)); !strings.Contains(strings.Join(strings.Fields(text), " "),
		"at most 16 of the 24 poses") {
		t.Error(text)
	}
}

func TestAMistakeIsNamedThoughAnotherFaultHidesIt(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "right/stamp.py", noSearch, "board[row][col] = 0", "pass", "print(top)", "print(round(top ** 0.9))")
	if found := judged(t, r); len(found.Mistakes) != 1 || found.Mistakes[0].ID != "never-clears" {
		t.Error(textOf(found))
	}
}

func TestAMistakeThatASecondBugHidesIsNamed(t *testing.T) {
	testkit.Slow(t)
	text, err := os.ReadFile(filepath.Join("..", "..", "examples", "stamp.py"))
	if err != nil {
		t.Fatal(err)
	}
	garbled := strings.Replace(string(text), "print(die[TOP])", "print(round(die[TOP] ** 0.9))", 1)
	r := requestFor(t, "stamp", "my.py", garbled)
	r.Explain, r.SearchTime = tester.ShowLine, noSearch
	if found := judged(t, r); found.Tried > 0 || len(found.Mistakes) != 1 || found.Mistakes[0].ID != "never-stamps" {
		t.Error(textOf(found))
	}
}
