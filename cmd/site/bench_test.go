package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

// BenchmarkColdStart measures from the first request of a new browser to a verdict on the screen.
func BenchmarkColdStart(b *testing.B) {
	v, start := visit(b, "chromium", siteFolder(b)), time.Now()
	v.do("load")
	v.start("stamp", "a.py", read(b, "../../examples/stamp.py"))
	v.expect(v.do("verdict"), "WA")
	b.ReportMetric(time.Since(start).Seconds(), "s")
}

// BenchmarkSlips has the site and the command take turns at the held-out bugs in Python.
func BenchmarkSlips(b *testing.B) {
	v := visit(b, "chromium", siteFolder(b))
	v.do("load")
	var tried, bySite, byCommand int
	var onSite, onCommand time.Duration
	for _, slip := range testkit.ReadSlips(b, "../../internal/tester/testdata/slips/heldout") {
		if slip.File != "my.py" {
			continue
		}
		b.Run(slip.Name, func(b *testing.B) {
			start := time.Now()
			if strings.Contains(v.test(slip.Puzzle, slip.File, slip.Text), "The fix") {
				bySite++
			}
			middle, path := time.Now(), filepath.Join(b.TempDir(), slip.File)
			if err := os.WriteFile(path, []byte(slip.Text), 0o600); err != nil {
				b.Fatal(err)
			}
			found, err := tester.Test(b.Context(), tester.Request{
				Problem: puzzles.Named(slip.Puzzle), Solution: path, Seed: 1, Explain: tester.ShowFix, Progress: func(string) {},
			})
			if err != nil {
				b.Fatal(err)
			}
			if found.Fix != nil {
				byCommand++
			}
			tried, onSite, onCommand = tried+1, onSite+middle.Sub(start), onCommand+time.Since(middle)
			fmt.Printf("of %d slips, the site has mended %d in %.0f s, and the command %d in %.0f s\n", tried, bySite,
				onSite.Seconds(), byCommand, onCommand.Seconds())
		})
	}
}
