//go:build unix

package main

import (
	"bytes"
	"cmp"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/creack/pty"

	"github.com/tumble/tumble/internal/testkit"
)

const programs = "../../internal/tester/testdata"

var slips = flag.String("slips", programs+"/slips/examples", "a folder of wrong programs, each named PUZZLE-anything")

// BenchmarkAgainstOJ passes a right program on the same 100 cases as online-judge-tools does.
func BenchmarkAgainstOJ(b *testing.B) {
	oj, tumble, cases := testkit.Need(b, "oj"), build(b, "."), b.TempDir()
	// A version manager's wrapper would cost oj far more than Python does.
	python, err := exec.Command(testkit.Need(b, "python3"), "-c", "import sys; print(sys.executable, end='')").Output()
	if err != nil {
		b.Fatal(err)
	}
	if out, err := exec.Command(tumble, "gen", "stamp", "--seed", "1", "--cases", "100", "--dir",
		cases).CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	b.Setenv("PATH", filepath.Dir(string(python))+":"+os.Getenv("PATH"))
	program := programs + "/right/stamp.py"
	m := medians(b,
		command(tumble, "test", "stamp", program, "--seed", "1", "--cases", "100"),
		command(oj, "test", "-j", "2", "-d", cases, "-c", "python3 "+program))
	b.ReportMetric(m[0], "s")
	b.ReportMetric(m[1]/m[0], "x-oj")
}

// BenchmarkTimeToTheLine compares the waits at a terminal, for a line and for the
// whole report with its fix, to the wait for a report that gives neither.
func BenchmarkTimeToTheLine(b *testing.B) {
	tumble := build(b, ".")
	paths, err := filepath.Glob(filepath.Join(*slips, "*-*"))
	if len(paths) == 0 {
		b.Fatal("no programs in ", *slips, err)
	}
	var before, toLine, toFix []float64
	for b.Loop() {
		for _, path := range paths {
			_, bare := waits(b, tumble, path, "mistake")
			line, whole := waits(b, tumble, path, "fix")
			b.Logf("%s: %.1f s to a line, %.1f s in all, against %.1f s", filepath.Base(path), line, whole, bare)
			before, toLine, toFix = append(before, bare), append(toLine, line), append(toFix, whole)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(toLine), "s-to-line")
	b.ReportMetric(median(toFix), "s-to-fix")
	b.ReportMetric(median(toLine)/median(before), "x-to-line")
	b.ReportMetric(median(toFix)/median(before), "x-to-fix")
}

// waits returns the seconds until a line is suspected, or else the report ends, and until that ends.
func waits(b *testing.B, tumble, program, depth string) (line, whole float64) {
	puzzle, _, _ := strings.Cut(filepath.Base(program), "-")
	cmd, start := exec.Command(tumble, "test", puzzle, program, "--seed", "1", "--explain", depth), time.Now()
	cmd.Env = append(os.Environ(), "TMPDIR="+b.TempDir())
	terminal, err := pty.Start(cmd)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = terminal.Close() }()
	var screen []byte
	for chunk := make([]byte, 4096); err == nil; {
		var n int
		n, err = terminal.Read(chunk)
		screen = append(screen, chunk[:n]...)
		whole = time.Since(start).Seconds()
		if line == 0 && bytes.Contains(screen, []byte("perhaps at line")) {
			line = whole
		}
	}
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() > 1 {
		b.Fatalf("%v: %s", err, screen)
	}
	return cmp.Or(line, whole), whole
}

// BenchmarkAClass judges 100 hand-ins in Python, of which three in five are wrong, on all cores and on one.
func BenchmarkAClass(b *testing.B) {
	tumble, class := build(b, "."), b.TempDir()
	right, err := os.ReadFile(programs + "/right/stamp.py")
	if err != nil {
		b.Fatal(err)
	}
	for i := range 100 {
		slip := [][2]string{{}, {}, {"== 0", "!= 0"}, {"r >= n", "r > n"}, {"print(top)", "print(bottom)"}}[i%5]
		text := strings.Replace(string(right), slip[0], slip[1], 1)
		if err := os.WriteFile(filepath.Join(class, fmt.Sprint(i, ".py")), []byte(text), 0o600); err != nil {
			b.Fatal(err)
		}
	}
	seconds := func(env ...string) float64 {
		cmd, start := exec.Command(tumble, "test", "stamp", class, "--seed", "1"), time.Now()
		cmd.Env = append(os.Environ(), env...)
		if out, _ := cmd.Output(); !bytes.Contains(out, []byte("40 of 100 programs passed")) {
			b.Fatalf("%s", out)
		}
		return time.Since(start).Seconds()
	}
	for b.Loop() {
		all := seconds()
		b.ReportMetric(all, "s")
		b.ReportMetric(seconds("GOMAXPROCS=1")/all, "x-one-core")
	}
}
