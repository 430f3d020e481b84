package tester_test

import (
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/report"
)

func TestCorrectPrograms(t *testing.T) {
	files, _ := filepath.Glob("testdata/right/*.*")
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) {
			testkit.OneIn(t, 3)
			r := request(t, filepath.Base(file))
			if r.Problem.Name == "lane" {
				r.Cases = 10
			}
			if found := judged(t, r); found.Verdict != site.Accepted || found.Cases != r.Cases {
				t.Error(textOf(found))
			}
		})
	}
}

func TestVerdicts(t *testing.T) {
	signal := "SIGSEGV"
	if runtime.GOOS == "windows" {
		signal = "exception"
	}
	for _, test := range []struct {
		verdict    site.Verdict
		code, says string
	}{
		{site.Accepted, `for (int i = 0; i < 100000; i++) fputs("noise", stderr);`, "AC"},
		{site.CompileError, "oops", "oops"},
		{site.TimeLimit, "for (volatile int i = 0;;) i = i;", "TLE"},
		{site.MemoryLimit, "for (int i = 0; i < 80 << 8; i++) *(volatile char *)malloc(4096) = 1;",
			"The limits were 1m0s and 32 MB"},
		{site.OutputLimit, `for (;;) puts("\033[2J");`, `\x1b[2J`},
		{site.RuntimeError, `fputs("last words", stderr); return 3;`, "last words"},
		{site.RuntimeError, "*(volatile int *)0 = 1;", signal},
	} {
		t.Run(string(test.verdict), func(t *testing.T) {
			testkit.OneIn(t, 2)
			r := request(t, "lane.c", "char sign;", "char sign;"+test.code)
			if r.Cases, r.MemoryLimit = 3, 32<<20; test.verdict == site.TimeLimit {
				r.TimeLimit = 100 * time.Millisecond
			}
			found := judged(t, r)
			text := textOf(found)
			if found.Verdict != test.verdict || found.Mistakes != nil || !strings.Contains(text, test.says) ||
				strings.Contains(text, "\x1b") {
				t.Error(text)
			}
		})
	}
}

func TestSyntaxErrorsOfScripts(t *testing.T) {
	for _, file := range []string{"stamp.py", "lane.js"} {
		if found := judged(t, request(t, file, "(", "((")); found.Verdict != site.CompileError ||
			!strings.Contains(found.Compiler, "SyntaxError") {
			t.Errorf("%s: %+v", file, found)
		}
	}
}

func TestSameSeedSameReport(t *testing.T) {
	testkit.Slow(t)
	r := request(t, "stamp.cpp", "if (cell == 0)", "if (cell == 0 || cell == 8)")
	first := textOf(judged(t, r))
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(5))
	if second := textOf(judged(t, r)); second != first {
		t.Errorf("%s\nthen\n%s", first, second)
	}
}

func TestTheExampleInTheReadme(t *testing.T) {
	r := request(t, "stamp.py")
	r.Solution, r.Cases = filepath.Join("..", "..", "examples", "stamp.py"), 0
	readme, err := os.ReadFile(filepath.Join("..", "..", "README.md"))
	if err != nil {
		t.Fatal(err)
	}
	r.Explain, r.SearchTime = tester.ShowFix, patient
	const command = "tumble test stamp examples/stamp.py --seed 1"
	text := report.Text(judged(t, r), report.Notes{Program: "examples/stamp.py", Repeat: command}, false)
	if !strings.Contains(string(readme), "$ "+command+"\n"+text+"```") {
		t.Errorf("the README does not quote\n%s", text)
	}
}

func textOf(found *tester.Report) string {
	return report.Text(found, report.Notes{}, false)
}
