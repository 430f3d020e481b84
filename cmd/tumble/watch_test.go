package main

import (
	"bufio"
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/testkit"
)

func TestWatchSaysWhatEachSaveChanged(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "python3")
	right, err := os.ReadFile("../../internal/tester/testdata/right/stamp.py")
	if err != nil {
		t.Fatal(err)
	}
	path := filepath.Join(t.TempDir(), "my.py")
	save := func(slips ...string) { // as an editor does that replaces the file
		text := strings.NewReplacer(slips...).Replace(string(right))
		if err := errors.Join(os.WriteFile(path+"~", []byte(text), 0o600), os.Rename(path+"~", path)); err != nil {
			t.Fatal(err)
		}
	}
	save("print(top)", "print(top, 'x')")
	expect := watching(t, "stamp", path, "--seed", "1", "--cases", "60")
	expect("WA: ")
	save("print(top)", "print(top")
	expect("CE: ")
	save("print(top)", "print(top, 'why')")
	expect("still fails")
	save("print(top)", "print(top % 9)")
	expect("passes now. The report above shows the next")
	save()
	expect("passes now. All the other test cases pass")
}

func TestWatchSeesNewCases(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "python3")
	t.Chdir(t.TempDir())
	save := func(name, text string) {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	save("1.in", "1")
	save("1.out", "2")
	save("my.py", "print(2)")
	expect := watching(t, ".", "my.py")
	expect("AC: accepted on 1 case.")
	save("2.in", "2")
	expect("2.in has no answer")
	save("2.out", "4")
	expect("WA: wrong answer on case 2.")
	save("my.py", "print(2 * int(input()))")
	expect("AC: accepted on 2 cases.")
}

// watching starts tumble test --watch, and returns a function that checks its next report.
func watching(t *testing.T, args ...string) (expect func(want string)) {
	ctx, cancel := context.WithTimeout(t.Context(), 3*time.Minute)
	args = append([]string{"test", "--watch", "--explain", "mistake", "--time-limit", "60s"}, args...)
	cmd := exec.CommandContext(ctx, "tumble", args...)
	cmd.Env = append(os.Environ(), "TMPDIR="+t.TempDir())
	out, err := cmd.StdoutPipe()
	cmd.Stderr = cmd.Stdout
	if err := errors.Join(err, cmd.Start()); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		cancel()
		_ = cmd.Wait()
	})
	lines := bufio.NewScanner(out)
	return func(want string) {
		t.Helper()
		var report string
		for lines.Scan() && !strings.Contains(lines.Text(), "press Ctrl-C to stop") {
			report += lines.Text() + "\n"
		}
		if !strings.Contains(report, want) {
			t.Fatalf("want %q in\n%s", want, report)
		}
	}
}
