package tester_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

func pointsAt(lines []source.Line, wanted ...int) bool {
	return slices.ContainsFunc(lines, func(l source.Line) bool { return slices.Contains(wanted, l.Line) })
}

// BenchmarkSlips measures how often the right line is among those given, and how
// often a fix is found. It fails on a false fix: one that a third suite rejects.
// Tune on the tuning set only, and do not read the held-out one.
func BenchmarkSlips(b *testing.B) {
	for _, set := range []string{"tuning", "heldout"} {
		b.Run(set, func(b *testing.B) {
			var tried, pointed, fixed, misled float64
			var times []float64
			for _, s := range testkit.ReadSlips(b, filepath.Join("testdata", "slips", set)) {
				b.Run(s.Name, func(b *testing.B) {
					start := time.Now()
					found := judged(b, requestFor(b, s.Puzzle, s.File, s.Text))
					times = append(times, time.Since(start).Seconds())
					line, fix := pointsAt(found.Lines, s.Lines...), found.Fix != nil
					tried, pointed, fixed = tried+1, pointed+one(line), fixed+one(fix)
					misled += one(len(found.Lines) > 0 && !line && !fix)
					b.ReportMetric(one(line), "line")
					b.ReportMetric(one(fix), "fix")
					b.ReportMetric(one(found.Verdict == site.Accepted), "missed")
					if fix {
						b.StopTimer()
						confirm(b, s, found.Fix.After)
					}
				})
			}
			if tried > 0 {
				slices.Sort(times)
				fmt.Printf(
					"%s: %.0f slips, the line for %.0f, a fix for %.0f, only other lines for %.0f; median %.1f s, slowest %.1f s\n",
					set, tried, pointed, fixed, misled, times[len(times)/2], times[len(times)-1])
			}
		})
	}
}

func one(condition bool) float64 {
	if condition {
		return 1
	}
	return 0
}

func confirm(tb testing.TB, s testkit.Slip, mended string) {
	tb.Helper()
	r := requestFor(tb, s.Puzzle, s.File, mended)
	r.Seed, r.Explain = 2, tester.NameMistake
	if found := judged(tb, r); found.Verdict != site.Accepted {
		tb.Errorf("a false fix, which gets %s", found.Verdict)
	}
}
