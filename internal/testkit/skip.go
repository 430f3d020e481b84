package testkit

import (
	"flag"
	"hash/crc32"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/tumble/tumble/internal/run/proc"
)

// Need returns the path of a tool. Without it the test skips, or in CI fails.
func Need(t testing.TB, tool string) string {
	t.Helper()
	path, err := exec.LookPath(tool)
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must have %s: %v", tool, err)
	} else if err != nil {
		t.Skipf("this test needs %s", tool)
	}
	return path
}

// Tools are what programs need, by their files' extensions.
var Tools = map[string]string{
	".c": "gcc", ".cpp": "g++", ".go": "go", ".rs": "rustc", ".py": "python3", ".js": "node", ".mjs": "node",
	".java": "javac", ".kt": "kotlinc",
	".rb": "ruby", ".cs": "mcs",
}

// NeedFor is [Need] for the tool that builds or runs a program.
func NeedFor(t testing.TB, program string) string {
	t.Helper()
	return Need(t, Tools[filepath.Ext(program)])
}

// Thorough reports whether slow tests run: where CI is set, or if they are picked with -run.
func Thorough() bool {
	return os.Getenv("CI") != "" || flag.Lookup("test.run").Value.String() != ""
}

// Slow marks a test that takes seconds.
func Slow(t testing.TB) {
	t.Helper()
	if !Thorough() {
		t.Skip("this test is slow: set CI=true, or pick it with -run")
	}
}

// OneIn marks each of a table of tests as [Slow], but for about one in n. They are always the same.
func OneIn(t testing.TB, n uint32) {
	t.Helper()
	if crc32.ChecksumIEEE([]byte(t.Name()))%n != 0 {
		Slow(t)
	}
}

// NeedConfinement skips a test, or in CI fails it, on a system that cannot confine a program.
func NeedConfinement(t testing.TB) {
	t.Helper()
	err := proc.ProbeConfinement(t.Context(), t.TempDir())
	if err != nil && os.Getenv("CI") != "" {
		t.Fatalf("CI must be able to confine: %v", err)
	} else if err != nil {
		t.Skipf("this test needs confinement: %v", err)
	}
}
