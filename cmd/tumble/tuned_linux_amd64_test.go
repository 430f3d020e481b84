package main

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"testing"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tumble/tumble/internal/testkit"
)

// BenchmarkTuned reports how many times as fast as the C++ in testdata/tuned
// the command is, by the best time of each. Run it with -benchtime 9x.
func BenchmarkTuned(b *testing.B) {
	tumble, portable, generator := build(b, "."), build(b, "-tags=purego", "."), compile(b, "workloads")
	for _, workload := range []struct {
		name, puzzle string
		records      int
	}{{"stamp", "stamp", 30_000_000}, {"stamp-fenced", "stamp", 30_000_000}, {"lane", "lane", 10_000_000},
		{"columns", "columns", 500_000}} {
		b.Run(workload.name, func(b *testing.B) {
			text, err := exec.Command(generator, workload.puzzle, fmt.Sprint(workload.records)).Output()
			if err != nil {
				b.Fatal(err)
			}
			if workload.name == "stamp-fenced" {
				fence(text)
			}
			input := write(b, "in", string(text), "", 0)
			tuned := &entrant{cores: 2, args: []string{compile(b, workload.puzzle)}}
			twoCores := &entrant{cores: 2, args: []string{tumble, "run", workload.puzzle}}
			oneCore := &entrant{cores: 1, args: twoCores.args}
			pureGo := &entrant{cores: 2, args: []string{portable, "run", workload.puzzle}}

			race(b, input, tuned, twoCores, oneCore, pureGo)

			b.ReportMetric(0, "ns/op")
			b.ReportMetric(twoCores.best()*1000, "ms")
			b.ReportMetric(tuned.best()/twoCores.best(), "x-two-cores")
			b.ReportMetric(tuned.best()/oneCore.best(), "x-one-core")
			b.ReportMetric(tuned.best()/pureGo.best(), "x-purego")
		})
	}
}

// fence keeps the workload's die out of the last column, so that no number takes over the board.
func fence(text []byte) {
	const east, west, lastColumn = '1', '2', 19
	commands, column := text[bytes.LastIndexByte(text[:len(text)-1], '\n'):], 10
	for i, c := range commands {
		if c == east && column+1 == lastColumn {
			c, commands[i] = west, west
		}
		if c == east {
			column++
		} else if c == west && column > 0 {
			column--
		}
	}
}

// compile builds one of the C++ programs.
func compile(b *testing.B, name string) string {
	binary, source := filepath.Join(b.TempDir(), name), filepath.Join("testdata", "tuned", name+".cpp")
	cmd := exec.Command(testkit.Need(b, "g++"), "-O2", "-std=c++17", "-march=native", "-o", binary, source)
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// race checks that the entrants print the same, and then times them in turn.
func race(b *testing.B, input string, entrants ...*entrant) {
	var want bytes.Buffer
	entrants[0].run(b, input, &want)
	for _, e := range entrants[1:] {
		var got bytes.Buffer
		e.run(b, input, &got)
		if !bytes.Equal(got.Bytes(), want.Bytes()) {
			b.Fatalf("%v and %v print different answers", e.args, entrants[0].args)
		}
	}
	for b.Loop() {
		for _, e := range entrants {
			e.times = append(e.times, e.run(b, input, nil))
		}
	}
}

// An entrant is a command that may use some number of cores.
type entrant struct {
	cores int
	args  []string
	times []time.Duration
}

func (e *entrant) best() float64 { return slices.Min(e.times).Seconds() }

// run times the command with a file as standard input. A nil output is /dev/null.
func (e *entrant) run(b *testing.B, input string, output io.Writer) time.Duration {
	file, err := os.Open(input)
	if err != nil {
		b.Fatal(err)
	}
	defer func() { _ = file.Close() }()
	cmd := exec.Command(e.args[0], e.args[1:]...)
	cmd.Stdin, cmd.Stdout = file, output

	defer confine(b, e.cores)()
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%v: %v", cmd, err)
	}
	return time.Since(start)
}

// confine keeps this goroutine, and the processes it starts, to some cores.
func confine(b *testing.B, cores int) (release func()) {
	runtime.LockOSThread()
	var all, some unix.CPUSet
	if err := unix.SchedGetaffinity(0, &all); err != nil {
		b.Fatal(err)
	}
	if all.Count() < cores {
		b.Skipf("this benchmark needs %d cores", cores)
	}
	for core := 0; some.Count() < cores; core++ {
		if all.IsSet(core) {
			some.Set(core)
		}
	}
	if err := unix.SchedSetaffinity(0, &some); err != nil {
		b.Fatal(err)
	}
	return func() {
		_ = unix.SchedSetaffinity(0, &all) // It is the set that the thread had.
		runtime.UnlockOSThread()
	}
}
