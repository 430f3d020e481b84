package tester_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/report"
)

// These are right for uva10409.
const (
	gamePython = `while True:
    n = int(input())
    if n == 0:
        break
    t, north, west = 1, 2, 3
    for _ in range(n):
        t,north,west = dict(n=(7-north,t,west), s=(north,7-t,west), w=(7-west,north,t), e=(west,north,7-t))[input()[0]]
    print(t)
`
	gameC = `#include <stdio.h>
int main(void) {
    int n, t, north, west, was;
    char way[9];
    while (scanf("%d", &n) == 1 && n) {
        for (t = 1, north = 2, west = 3; n--;) {
            scanf("%s", way);
            was = t;
            if (*way == 'n') t = 7 - north, north = was;
            if (*way == 's') t = north, north = 7 - was;
            if (*way == 'w') t = 7 - west, west = was;
            if (*way == 'e') t = west, west = 7 - was;
        }
        printf("%d\n", t);
    }
    return 0;
}
`
	gameJava = `public class Main {
    public static void main(String[] args) {
        java.util.Scanner in = new java.util.Scanner(System.in);
        for (int n = in.nextInt(); n > 0; n = in.nextInt()) {
            int t = 1, north = 2, west = 3;
            while (n-- > 0) {
                int way = in.next().charAt(0), was = t;
                if (way == 'n') { t = 7 - north; north = was; }
                if (way == 's') { t = north; north = 7 - was; }
                if (way == 'w') { t = 7 - west; west = was; }
                if (way == 'e') { t = west; west = 7 - was; }
            }
            System.out.println(t);
        }
    }
}
`
)

func game(t *testing.T, name, text, old, changed string) tester.Request {
	t.Helper()
	if !strings.Contains(text, old) {
		t.Fatalf("%s has no %q", name, old)
	}
	r := requestFor(t, "uva10409", name, strings.Replace(text, old, changed, 1))
	r.Cases, r.TimeLimit, r.Explain = 8, time.Minute, tester.NameMistake
	return r
}

// checkBreach holds a program with right logic to a verdict, and sees that Relaxed excuses it.
func checkBreach(t *testing.T, r tester.Request, verdict site.Verdict, id string, line int) {
	t.Helper()
	found := judged(t, r)
	record := report.JSON(found, report.Notes{})
	if verdict == site.Accepted {
		if record.Verdict != verdict || len(found.Breaches) > 0 {
			t.Error(textOf(found))
		}
		return
	}
	if record.Verdict != verdict || record.Logic != site.Accepted || record.Mistakes[0].ID != id ||
		found.Breaches[0].Line != line ||
		(record.Counterexample == nil) != (verdict == site.CompileError) || found.Score() > 0 ||
		!strings.Contains(textOf(found), "With that fixed, the program passes every test case") {
		t.Errorf("%+v\n%s", record, textOf(found))
	}
	r.Relaxed = true
	found = judged(t, r)
	if found.Outcome() != site.Accepted ||
		!slices.ContainsFunc(found.Warnings, func(w site.Warning) bool { return w.ID == id }) {
		t.Errorf("relaxed:\n%s", textOf(found))
	}
}

func TestTheJudgesOwnRules(t *testing.T) {
	const ac, wa, re, ce = site.Accepted, site.WrongAnswer, site.RuntimeError, site.CompileError
	texts := map[string]string{".py": gamePython, ".c": gameC, ".cpp": gameC, ".java": gameJava}
	for name, test := range map[string]struct {
		old, changed string
		verdict      site.Verdict
		id           string
		line         int
	}{
		"right.py":     {"", "", ac, "", 0},
		"right.c":      {"int main", "int getline, inline;\nint main", ac, "", 0},
		"right.java":   {"", "", ac, "", 0},
		"space.py":     {"print(t)", `print(t, "")`, wa, site.ExactOutput, 0},
		"blank line.c": {"return 0", `puts(""); return 0`, wa, site.ExactOutput, 0},
		"no line end.c": {`printf("%d\n", t)`,
			`{ static int more; printf(more++ ? "\n%d" : "%d", t); }`, wa, site.ExactOutput, 0},
		"comment.c":        {"was = t;", "was = t; // the old top", ce, site.OtherLanguage, 8},
		"c++14.cpp":        {"int main", "auto f() { return 1; }\nint main", ce, site.OtherLanguage, 2},
		"c++17.cpp":        {"char way[9];", "char way[9]; int pair[2] = {}; auto [a, b] = pair;", ce, site.OtherLanguage, 4},
		"f-string.py":      {"print(t)", `print(f"{t}")`, ce, site.OtherLanguage, 8},
		"var.java":         {"java.util.Scanner in", "var in", ce, site.OtherLanguage, 3},
		"package.java":     {"public class", "\npackage week\n.three; public class", re, "java-package", 2},
		"public.java":      {"class Main", "class Dice", ce, "java-class", 1},
		"not public.java":  {"public class Main", "class Dice", re, "java-class", 1},
		"other main.java":  {"public class Main", "class Main {}\nclass Dice", re, "java-class", 2},
		"public help.java": {"public class Main", "public class Help {}\nclass Main", ce, "java-class", 1},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.OneIn(t, 5)
			checkBreach(t, game(t, name, texts[filepath.Ext(name)], test.old, test.changed), test.verdict, test.id, test.line)
		})
	}
}

func TestASecondFileCountsOnlyIfItIsLoaded(t *testing.T) {
	testkit.Slow(t)
	for _, test := range []struct {
		file, old, changed, helper string
		verdict                    site.Verdict
	}{
		{"stamp.py", "import sys", "import sys, helper", "helper.py", site.RuntimeError},
		{"stamp.py", "import sys", "import sys\nif len(sys.argv) > 1: import helper", "helper.py", site.Accepted},
		{"lane.js", "", `require("./helper");` + "\n", "helper.js", site.RuntimeError},
		{"lane.js", "", `if (process.env.DEBUG) require("./helper");` + "\n", "helper.js", site.Accepted},
		{"lane.c", "", `#include "helper.h"` + "\n", "helper.h", site.CompileError},
	} {
		r := request(t, test.file, test.old, test.changed)
		r.Cases = 4
		if err := os.WriteFile(filepath.Join(filepath.Dir(r.Solution), test.helper), nil, 0o600); err != nil {
			t.Fatal(err)
		}
		checkBreach(t, r, test.verdict, site.SeveralFiles, 1)
	}
}

func TestAModuleThatOnlyThisMachineHas(t *testing.T) {
	testkit.Slow(t)
	base := t.TempDir()
	t.Setenv("PYTHONUSERBASE", base)
	script := `import os, site; os.makedirs(site.USER_SITE); open(site.USER_SITE + "/mine.py", "w")`
	if out, err := exec.Command(testkit.Need(t, "python3"), "-c", script).CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	r := request(t, "stamp.py", "import sys", "import sys, mine")
	r.Cases = 4
	checkBreach(t, r, site.RuntimeError, site.LocalLibrary, 1)

	r = game(t, "a.py", gamePython, "", "import mine\n")
	if found := judged(t, r); found.Outcome() != site.Accepted || len(found.Warnings) != 1 ||
		found.Warnings[0].ID != site.LocalLibrary {
		t.Errorf("UVa's libraries are not known, and yet:\n%s", textOf(found))
	}
}

func TestAFixMendsThePackageLineToo(t *testing.T) {
	testkit.Slow(t)
	r := game(t, "a.java", "package week3;\n"+gameJava, "north = 2", "north = 5")
	r.Explain, r.SearchTime = tester.ShowFix, patient
	found := judged(t, r)
	if found.Outcome() != site.RuntimeError || found.Verdict != site.WrongAnswer || found.Fix == nil ||
		found.Fix.After != "\n"+gameJava || found.Lines[0].Line != 6 {
		t.Error(textOf(found))
	}
}

func TestAProgramInANSICIsMended(t *testing.T) {
	testkit.Slow(t)
	r := game(t, "a.c", gameC, "west = 3", "west = 4")
	r.Explain, r.SearchTime = tester.ShowFix, patient
	if found := judged(t, r); found.Fix == nil || found.Fix.After != gameC {
		t.Error(textOf(found))
	}
}

func TestAFileAsSavedIsTriedToo(t *testing.T) {
	for saved, warns := range map[string]bool{"1\r\nnorth\r\n0\r\n": true, "1\nnorth\n0": false} {
		r := game(t, "a.py", gamePython, "while True:",
			"import sys\ninput = lambda: sys.stdin.buffer.readline().decode().rstrip('\\n').replace('\\r', '?')\nwhile True:")
		own, err := tester.ReadOwn(r.Problem, "mine", saved)
		if err != nil {
			t.Fatal(err)
		}
		r.Own = []tester.OwnInput{own}
		found := judged(t, r)
		if found.Outcome() != site.Accepted || strings.Contains(textOf(found), "with carriage returns") != warns {
			t.Error(textOf(found))
		}
	}
}

// It closes the holes group by group, which few boards show.
func TestARareFaultIsCaughtOnEverySeed(t *testing.T) {
	testkit.Slow(t)
	r := inPlace(t, "testdata/refused/boj11559-rare-fall.py")
	r.Cases = tester.DefaultSlowCases
	for r.Seed = 1; r.Seed <= 5; r.Seed++ {
		if found := judged(t, r); found.Verdict != site.WrongAnswer {
			t.Errorf("seed %d gives %s", r.Seed, found.Verdict)
		}
	}
}
