package main

import (
	"bufio"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/puzzles/columns"
	"github.com/tumble/tumble/internal/puzzles/stamp"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

// These benchmarks time the built command, and report ratios of runs that
// take turns, so that a busy machine slows both sides alike.

func build(b *testing.B, args ...string) string {
	binary := filepath.Join(b.TempDir(), "program.exe")
	cmd := exec.Command("go", append([]string{"build", "-o", binary}, args...)...)
	cmd.Env = append(os.Environ(), "CGO_ENABLED=0")
	if out, err := cmd.CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, out)
	}
	return binary
}

// write makes a file of a header and some copies of a body.
func write(b *testing.B, name, header, body string, copies int) string {
	path := filepath.Join(b.TempDir(), name)
	file, err := os.Create(path)
	if err != nil {
		b.Fatal(err)
	}
	w := bufio.NewWriter(file)
	for _, part := range append([]string{header}, slices.Repeat([]string{body}, copies)...) {
		_, _ = w.WriteString(part)
	}
	if w.Flush() != nil || file.Sync() != nil || file.Close() != nil {
		b.Fatal("cannot write ", path)
	}
	return path
}

// medians runs the commands in turn, and returns the median seconds of each.
func medians(b *testing.B, commands ...func() *exec.Cmd) []float64 {
	times := make([][]float64, len(commands))
	for b.Loop() {
		for i, command := range commands {
			cmd, start := command(), time.Now()
			if err := cmd.Run(); err != nil {
				b.Fatalf("%v: %v", cmd, err)
			}
			times[i] = append(times[i], time.Since(start).Seconds())
		}
	}
	var medians []float64
	for _, t := range times {
		medians = append(medians, median(t))
	}
	b.ReportMetric(0, "ns/op")
	return medians
}

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

func command(args ...string) func() *exec.Cmd {
	return func() *exec.Cmd { return exec.Command(args[0], args[1:]...) }
}

// piped is command with a file coming through a pipe.
func piped(b *testing.B, path string, args ...string) func() *exec.Cmd {
	return func() *exec.Cmd {
		file, err := os.Open(path)
		if err != nil {
			b.Fatal(err)
		}
		b.Cleanup(func() { _ = file.Close() })
		cmd := command(args...)()
		cmd.Stdin = struct{ io.Reader }{file}
		return cmd
	}
}

func BenchmarkStartUp(b *testing.B) {
	empty := build(b, write(b, "empty.go", "package main\nfunc main() {}", "", 0))
	sample := write(b, "in", stamp.Problem.Example, "", 0)
	m := medians(b, command(empty), command(build(b, "."), "run", "stamp", sample))
	b.ReportMetric(m[1]*1000, "ms")
	b.ReportMetric(m[1]/m[0], "x-empty-program")
}

// A workload is a long input: its body holds some records, and is repeated.
type workload struct {
	puzzle, header, body string // The header has a verb for the number of records.
	records, copies      int
	lastFlag             string // selects the last record in show
}

func workloads() []workload {
	rng := form.Rand(1, 0)
	var board, commands, dice, rolls strings.Builder
	for range 20 * 20 {
		fmt.Fprintln(&board, rng.IntN(10))
	}
	for range 100_000 {
		fmt.Fprintln(&dice, 1_000_000+rng.IntN(998_000_000), 1, 2)
	}
	for range 1_000_000 {
		fmt.Fprint(&commands, 1+rng.IntN(4), " ")
		fmt.Fprintln(&rolls, 1+rng.IntN(100_000), form.Pick(rng, "+", "-"))
	}
	var cases strings.Builder
	for range 20 {
		_, body, _ := strings.Cut(columns.Problem.Generator.Random(rng, form.Max).Input(), "\n")
		cases.WriteString(body)
	}
	return []workload{
		{"stamp", "20 20 10 10 %d\n" + board.String(), commands.String(), 1_000_000, 30, "--steps"},
		{"lane", "100000 1000000000 %d\n" + dice.String(), rolls.String(), 1_000_000, 10, "--steps"},
		{"columns", "%d\n", cases.String(), 20_000, 25, "--case"},
	}
}

// file writes the workload, some times as long, in a form.
func (w workload) file(b *testing.B, times int, f testkit.Form) string {
	copies := times * w.copies
	return write(b, "in", f.Replace(fmt.Sprintf(w.header, copies*w.records)), f.Replace(w.body), copies)
}

// BenchmarkUntidy reports the time for each form of an input, over that for the tidy one.
func BenchmarkUntidy(b *testing.B) {
	builds := map[string]string{"default": build(b, "."), "purego": build(b, "-tags=purego", ".")}
	for _, w := range workloads() {
		for name, tumble := range builds {
			b.Run(w.puzzle+"/"+name, func(b *testing.B) {
				var commands []func() *exec.Cmd
				for _, f := range testkit.Forms {
					commands = append(commands, command(tumble, "run", w.puzzle, w.file(b, 1, f)))
				}
				m := medians(b, commands...)
				for i := 1; i < len(m); i++ {
					b.ReportMetric(m[i]/m[0], "x-"+testkit.Forms[i].Name)
				}
			})
		}
	}
}

func BenchmarkLongInput(b *testing.B) {
	tumble := build(b, ".")
	drain := build(b, write(b, "drain.go",
		`package main; import ("io"; "os"); func main() { io.Copy(struct{ io.Writer }{io.Discard}, os.Stdin) }`, "", 0))
	for _, w := range workloads() {
		b.Run(w.puzzle, func(b *testing.B) {
			clean, long := w.file(b, 1, testkit.Forms[0]), w.file(b, 10, testkit.Forms[0])
			m := medians(b,
				command(tumble, "run", w.puzzle, clean), command(tumble, "run", w.puzzle, long),
				piped(b, clean, tumble, "run", w.puzzle), piped(b, clean, drain),
				command(tumble, "show", w.puzzle, clean, w.lastFlag, fmt.Sprint(w.copies*w.records)))
			b.ReportMetric(m[0]*1000, "ms")
			b.ReportMetric(m[1]/m[0], "x-tenfold")
			b.ReportMetric((m[2]-m[0])/m[3], "pipes-added")
			b.ReportMetric(m[4]/m[0], "x-show-last")
			b.ReportMetric(peak(b, tumble, "run", w.puzzle, long), "MB-tenfold")
		})
	}
}

// BenchmarkMemory reports the peaks on inputs that must be held, or that might be.
func BenchmarkMemory(b *testing.B) {
	tumble := build(b, ".")
	const rolls = 32 << 20
	rolling, printed := write(b, "in", fmt.Sprintf("1 2 0 0 %d\n0 0\n", rolls), "1 2 ", rolls/2),
		write(b, "out", "1\n", "0\n", rolls-1)
	for name, args := range map[string][]string{
		"largest output": {tumble, "show", "stamp", rolling, "--against", printed},
		"largest board": {tumble, "run", "stamp",
			write(b, "in", "4096 4096 0 0 0\n", strings.Repeat("0 ", 4095)+"7\n", 4096)},
		"most dice": {tumble, "run", "lane", write(b, "in", "10000000 9 0\n", "5 1 2\n", 10_000_000)},
		"blank lines": {tumble, "show", "lane", "--format", "html",
			write(b, "in", strings.Repeat("\n", 100<<20), "1 9 1\n5 1 2\n1 +\n", 1)},
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(peak(b, args...), "MB")
			}
		})
	}
}

// peak returns the megabytes that a command of tumble needs.
func peak(b *testing.B, args ...string) float64 {
	result, err := proc.Machine{}.Run(b.Context(), host.Job{Args: append(args, "-o", os.DevNull), Time: time.Minute})
	if err != nil || result.Crashed() {
		b.Fatal(err, result.ErrFinal)
	}
	return float64(result.Memory) / (1 << 20)
}
