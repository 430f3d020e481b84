package diagnose_test

import (
	"context"
	"errors"
	"fmt"
	"go/build"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

// nines is wrong in a way that no model knows.
func nines(c problem.Case) string { return strings.ReplaceAll(c.Output(), "9", "8") }

func TestFlakyPrograms(t *testing.T) {
	for name, test := range map[string]struct {
		output func(c problem.Case, earlier int) string
		flaky  bool
	}{
		"steady":              {func(c problem.Case, _ int) string { return nines(c) }, false},
		"other wrong answers": {func(_ problem.Case, earlier int) string { return fmt.Sprint(earlier + 1) }, true},
		"right at last": {func(c problem.Case, earlier int) string {
			if earlier == 3 {
				return c.Output()
			}
			return nines(c)
		}, true},
	} {
		var runs tally
		found := printing(stamp, func(c problem.Case) string { return test.output(c, runs.add(c)) }).examine(t, 1, 30)
		if found.Flaky != test.flaky {
			t.Errorf("%s: flaky is %v", name, found.Flaky)
		}
	}
}

func TestThresholds(t *testing.T) {
	testkit.Slow(t)
	for _, test := range []struct {
		puzzle *problem.Problem
		fails  func(problem.Case) bool
		want   string
	}{
		{lane, func(c problem.Case) bool { return count(c, "die") > 100_005 }, "100,006 dice"},
		{stamp, func(c problem.Case) bool { return count(c, "row") == 20 }, "20 rows"},
		{columns, func(c problem.Case) bool { return count(c, "case") > 100 }, "101 cases"},
		// Larger cases pass, so size is not the reason.
		{stamp, func(c problem.Case) bool { return count(c, "command") >= 30 && count(c, "row") == 1 }, ""},
	} {
		t.Run(test.want, func(t *testing.T) {
			t.Parallel()
			program := running(test.puzzle, func(c problem.Case) host.Result {
				if test.fails(c) {
					return host.Result{Signal: "SIGSEGV"}
				}
				return host.Result{Stdout: c.Output()}
			})
			if found := program.examine(t, 1, 30); found.Threshold != test.want || found.CutShort {
				t.Errorf("got %q on %v; cut short: %v", found.Threshold, found.Failure.Case, found.CutShort)
			}
		})
	}
}

func TestTheClockCutsShrinkingShort(t *testing.T) {
	for _, delay := range []time.Duration{0, time.Second} {
		program := printing(stamp, func(c problem.Case) string {
			time.Sleep(delay)
			return nines(c)
		})
		if found := program.examine(t, 1, 30); found.CutShort != (delay > 0) {
			t.Errorf("at %v a run, cut short is %v", delay, found.CutShort)
		}
	}
}

func TestASlowCrashEndsTheProbes(t *testing.T) {
	for cpu, slow := range map[time.Duration]bool{time.Second / 4: false, 2 * time.Second: true} {
		request := running(stamp, func(problem.Case) host.Result { return host.Result{Status: 1, CPU: cpu} }).request(1, 30)
		probes := 0
		request.Progress = func(status string) { probes += strings.Count(status, "looking for the mistake") }
		found, err := testkit.Examine(t.Context(), request)
		if err != nil || found.Mistakes != nil || (probes < 10) != slow {
			t.Errorf("at %v a crash, got %v and %v after %d probes", cpu, found.Mistakes, err, probes)
		}
	}
}

func TestAHangIsShrunkUnderAShortLimit(t *testing.T) {
	var longWaits atomic.Int32
	program := fake{stamp, func(c problem.Case, limits host.Limits) host.Result {
		if !strings.Contains(c.Output(), "7") {
			return host.Result{Stdout: c.Output()}
		}
		if limits.Time == time.Minute {
			longWaits.Add(1)
		}
		return host.Result{TimedOut: true, Time: limits.Time, CPU: limits.Time}
	}}
	request := program.request(1, 30)
	request.Progress = func(status string) {
		if status == "shrinking" {
			longWaits.Store(0)
		}
	}
	found, err := testkit.Examine(t.Context(), request)
	if err != nil {
		t.Fatal(err)
	}
	if found.Failure.Time != time.Minute || count(found.Failure.Case, "command") > 8 {
		t.Errorf("the failure is %v, and took %v", found.Failure.Case, found.Failure.Time)
	}
	if n := longWaits.Load(); n != 1 {
		t.Errorf("shrinking waited for the whole limit %d times", n)
	}
}

func TestAnInterruptionKeepsTheFailure(t *testing.T) {
	neverClears := outputOf(t, stamp, "never-clears")
	for _, test := range []struct {
		output func(problem.Case) string
		ids    []string
	}{
		{nines, []string{""}},
		{neverClears, []string{"", "never-clears"}},
		{func(c problem.Case) string { return "debug\n" + neverClears(c) },
			[]string{"", "extra-output", "extra-output never-clears"}},
	} {
		for _, lastRun := range []int32{25, 60, 72, 77} {
			ctx, cancel := context.WithCancel(t.Context())
			var runs atomic.Int32
			program := printing(stamp, func(c problem.Case) string {
				if runs.Add(1) == lastRun {
					cancel()
				}
				return test.output(c)
			})
			found, err := testkit.Examine(ctx, program.request(1, 12))
			if !errors.Is(err, context.Canceled) {
				t.Errorf("after %d runs, the error is %v", lastRun, err)
			}
			cancel()
			program.checkFailure(t, found)
			if !slices.Contains(test.ids, ids(found.Mistakes)) {
				t.Errorf("after %d runs, got %v", lastRun, found.Mistakes)
			}
		}
	}
}

func TestNoImportCallsTheSystem(t *testing.T) {
	const module = "github.com/tumble/tumble/"
	system := []string{"os", "syscall", "net", "plugin", "log", "path/filepath", "io/ioutil", "golang.org/x/sys",
		"golang.org/x/term", "C"}
	// The first's interface is the way to the system. The second acts only on a file that it is handed.
	ways := []string{"internal/run/host", "internal/format/mapped"}
	// The first only asks the processor. The second writes where the command has told it to.
	harmless := []string{"golang.org/x/sys/cpu", "log/slog"}
	for queue := []string{"internal/tester/diagnose"}; len(queue) > 0; queue = queue[1:] {
		// Read the files for all systems.
		files := build.Context{UseAllFiles: true, CgoEnabled: true, Compiler: "gc"}
		pkg, err := files.ImportDir(filepath.Join("..", "..", "..", queue[0]), 0)
		if err != nil {
			t.Fatal(err)
		}
		for _, path := range pkg.Imports {
			isSystem := slices.ContainsFunc(system, func(root string) bool { return strings.HasPrefix(path+"/", root+"/") })
			if isSystem && !slices.Contains(harmless, path) {
				t.Errorf("%s imports %s", queue[0], path)
			}
			if folder, ours := strings.CutPrefix(path, module); ours && !slices.Contains(ways, folder) {
				queue = append(queue, folder)
			}
		}
	}
}
