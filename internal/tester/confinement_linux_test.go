package tester_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/testkit"
)

// The fix is to wake the code that does the harm, so the search is sure to run it.
func TestConfinementOfTheSearch(t *testing.T) {
	testkit.NeedConfinement(t)
	for _, program := range [][3]string{
		{"right/stamp.py", "print(top)",
			"if False:\n        try: open(%q, 'w')\n        except OSError: pass\n        print(top)"},
		{"right/stamp.cpp", `printf("%d\n", face[0]);`, `if (false) { fopen(%q, "w"); printf("%%d\n", face[0]); }`},
		{"right/lane.java", "System.out.print(out);", "if (false) { new java.io.File(%q).delete(); System.out.print(out); }"},
	} {
		t.Run(program[0], func(t *testing.T) {
			testkit.Slow(t)
			canaries := testkit.NewCanaries(t)
			r := explaining(t, program[0], patient, program[1], fmt.Sprintf(program[2], canaries.Path("canary")))
			if found := judged(t, r); found.Fix == nil || !found.Confined {
				t.Error(textOf(found))
			}
			canaries.CheckUntouched()
		})
	}
}

func TestConfinementIsNamedWithItsLine(t *testing.T) {
	testkit.NeedConfinement(t)
	canaries := testkit.NewCanaries(t)
	for _, f := range []fault{
		{"right/stamp.py", "import sys\n", "import sys\nopen(%q, 'w')\n", 2, "not allowed"},
		{"right/stamp.py", "import sys\n", "import socket, sys\nsocket.socket() # %q\n", 2, "not allowed"},
		{"right/lane.js", "console.log", "require('fs').writeFileSync(%q, '');\nconsole.log", 8, "not allowed"},
		{"right/lane.java", "args) {", "args) throws Exception { new java.io.FileWriter(%q);", 4, "not allowed"},
		{"right/stamp.cpp", "int main() {",
			"int main() {\nFILE *log = fopen(%q, \"w\");\nfprintf(log, \"start\");", 11, "not allowed"},
	} {
		t.Run(f.file, func(t *testing.T) {
			testkit.OneIn(t, 2)
			r := explaining(t, f.file, noSearch, f.old, fmt.Sprintf(f.new, canaries.Path("canary")))
			found := judged(t, r)
			text := textOf(found)
			if found.Verdict != site.RuntimeError || !strings.Contains(text, "The sandbox blocked") ||
				!pointsAt(found.Lines[:1], f.line) || !strings.Contains(found.Lines[0].Why, f.says) {
				t.Error(text)
			}
		})
	}
	canaries.CheckUntouched()
}

func TestConfinementCaps(t *testing.T) {
	const hog = "import os, time\nfor _ in range(%d):\n    if os.fork() == 0:\n        held = b'x' * %d\n" +
		"        time.sleep(1)\n        os._exit(0)\ntime.sleep(1)\n"
	for name, test := range map[string]struct {
		code    string
		verdict site.Verdict
		says    string
	}{
		"one file": {"open('log', 'w').write('x' * 40**5)\n", site.OutputLimit, "more than 64 MB to files"},
		"many files": {"for i in range(99): open(str(i), 'w').write('x' * 10**6)\n", site.OutputLimit,
			"more than 64 MB to files"},
		"empty files": {"for i in range(20000): open(str(i), 'w').close()\n", site.OutputLimit,
			"more than 64 MB to files"},
		"deleted files": {"import tempfile, time\nall = [tempfile.TemporaryFile() for _ in range(99)]\n" +
			"for f in all: f.write(bytes(10**6))\ntime.sleep(1)\n", site.OutputLimit, "to files"},
		"an honest log":  {"open('log', 'w').write('x' * 10**7)\n", site.Accepted, "AC"},
		"processes":      {fmt.Sprintf(hog, 99, 1), site.RuntimeError, "more than 64 processes"},
		"large children": {fmt.Sprintf(hog, 4, 100<<20), site.MemoryLimit, "MLE"},
		"shared memory":  {"shared = b'x' * 10**8\n" + fmt.Sprintf(hog, 4, 1), site.Accepted, "AC"},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.Slow(t)
			r := request(t, "stamp.py", "import sys\n", "import sys\n"+test.code)
			r.Cases, r.MemoryLimit, r.TimeLimit = 1, 300<<20, time.Minute
			if found := judged(t, r); found.Verdict != test.verdict || !strings.Contains(textOf(found), test.says) {
				t.Error(textOf(found))
			}
		})
	}
}
