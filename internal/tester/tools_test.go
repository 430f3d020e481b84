package tester_test

import (
	"cmp"
	"context"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

// A fault is a replacement in a program, and what must then be said of which line.
type fault struct {
	file, old, new string
	line           int
	says           string
}

func (f fault) check(t *testing.T, verdict site.Verdict, limit time.Duration) {
	t.Run(filepath.Base(f.file)+" "+f.says, func(t *testing.T) {
		if extension := filepath.Ext(f.file); extension != ".py" && extension != ".c" {
			testkit.Slow(t)
		}
		r := explaining(t, f.file, noSearch, f.old, f.new)
		r.Cases, r.TimeLimit = 20, limit
		found := judged(t, r)
		if found.Verdict != verdict || len(found.Lines) == 0 || found.Lines[0].Line != f.line ||
			!strings.Contains(found.Lines[0].Why, f.says) {
			t.Fatal(textOf(found))
		}
		fitsTheScreen(t, found)
	})
}

func TestACrashGivesItsLine(t *testing.T) {
	for _, f := range []fault{
		{"right/stamp.py", "print(top)", "print(moves[0])", 26, "a key that does not exist (KeyError: 0)"},
		{"right/lane.java", "int[] top = new int[n]", "int[] top = new int[0]", 13, "index is out of range"},
		{"right/lane.java", "int q = in.nextInt();", `int q = Integer.parseInt("x");`, 8,
			"text to a number (NumberFormatException"},
		{"right/lane.js", "= dice[die - 1];", "= dice[-1].map(Number);", 5, "missing value (TypeError"},
		{"right/lane.go", "dice[i].position", "dice[i+n].position", 17, "index is out of range"},
		{"right/lane.rs", "1..=at(0)", "1..=at(words.len())", 4, "index is out of range"},
		{"right/lane.rb", "number.to_i - 1", "number.to_i", 8, "missing value (undefined method"},
		{"right/lane.cs", "(roll[0]) - 1", "(roll[0])", 13, "index is out of range"},
		{"accepted/stamp-plain.kt", "println(top)", "println(side[5])", 13, "index is out of range"},
		{"right/lane.c", "int old = top[i];", "int old = top[i] / (n - n);", 15, "divided by zero"},
		{"right/stamp.cpp", "if (cell == 0)", "if (face[-100000000 * command] == 0)", 25, "is outside face"},
		{"right/stamp.cpp", "#include <cstdio>\n\nint board[20][20],",
			"#include <cstdio>\n#include <vector>\nstd::vector<std::vector<int>> board; int", 15, "outside its vector"},
	} {
		f.check(t, site.RuntimeError, time.Minute)
	}
}

func TestACrashInAThreadGivesItsLine(t *testing.T) {
	const inThread = "import threading\nthreading.Thread(target=lambda: {}[0]).start()\nraise SystemExit\nimport sys"
	fault{"right/stamp.py", "import sys", inThread, 2, "KeyError"}.check(t, site.WrongAnswer, time.Minute)
}

func TestCSharpUnderDotnet(t *testing.T) {
	testkit.Slow(t)
	dotnet := testkit.Need(t, cmp.Or(os.Getenv("TUMBLE_TEST_DOTNET"), "dotnet"))
	t.Setenv("PATH", filepath.Dir(dotnet)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	// Mono's compiler knows no top-level statements.
	const program = "var faces = new List<int>();\nfor (int i = 0; i < 1; i++)\n    Console.WriteLine(faces[i]);\n"
	path := filepath.Join(t.TempDir(), "my.cs")
	if err := os.WriteFile(path, []byte(program), 0o600); err != nil {
		t.Fatal(err)
	}
	r := tester.Request{
		Problem: puzzles.Named("lane"), Solution: path, Cases: 1, Explain: tester.ShowLine, SearchTime: noSearch,
		Progress: func(string) {},
	}
	if found := judged(t, r); found.Verdict != site.RuntimeError || !pointsAt(found.Lines, 3) {
		t.Error(textOf(found))
	}
}

func TestAHangGivesItsLoop(t *testing.T) {
	testkit.Slow(t)
	const endless = "does not end"
	for _, f := range []fault{
		{"right/stamp.py", "for command in values:",
			"while k:\n    for i in range(99): k += 1\nfor command in values:", 8, endless},
		{"right/lane.c", "for (int i = 1; i <= n; i++) {",
			"for (volatile int i = 1; i <= n; i *= 1) { if (i) continue;", 13, endless},
		{"right/lane.java", "StringBuilder out",
			"while (n > 0) for (int i = 0; i < 9; i++) q++;\nStringBuilder out", 23, endless},
		{"right/lane.rb", "dice.each do", "while n > 0\n  q += 1\nend\ndice.each do", 13, endless},
		{"right/lane.js", "console.log", "while (n) {}\nconsole.log", 8, endless},
		{"right/lane.go", "\tfor _, d := range dice {", "\tfor n > 0 {\n}\n\tfor _, d := range dice {", 27, endless},
		{"right/lane.rs", "    for (position",
			"    'again: loop { if at(0) == 0 { break 'again; } }\n    for (position", 10, endless},
		{"accepted/stamp-plain.kt", "    for (way", "    while (rows > 0) top++\n    for (way", 6, endless},
	} {
		f.check(t, site.TimeLimit, time.Second)
	}
}

// Each fills the memory before the judge's stack, and overflows a small one away from the call.
func TestEndlessRecursionGivesItsCall(t *testing.T) {
	testkit.Slow(t)
	const says = "recursive call repeats"
	for _, f := range []fault{
		{"right/stamp.py", "import sys\n",
			"import sys\nsys.setrecursionlimit(10**8)\ndef fill(r):\n    row = [r] * 500\n    fill(r + 1)\nfill(0)\n", 5, says},
		{"right/lane.js", "console.log",
			"function fill(r) {\nconst row = new Array(500).fill(r);\nfill(r + 1);\nreturn row; }\nfill(0);\nconsole.log", 10,
			says},
		{"right/lane.java", "args) {",
			"args) { fill(0); }\nstatic long[] fill(int r) {\nlong[] row = new long[500];\n" +
				"row[r % 500] = fill(r + 1)[0];\nreturn row; }\nvoid rest() {", 7, says},
		{"right/lane.go", "func main() {",
			"func fill(r int) int {\nvar row [500]int\nrow[r%500] = r\nreturn fill(r+1) + row[3]\n}\nfunc main() { fill(0)", 13,
			says},
		{"right/stamp.cpp", "int main() {",
			"int fill(int r) {\nvolatile char row[500] = {};\nreturn r < 0 ? 0 : fill(r + 1) + row[r % 500]; }\n" +
				"int main() { if (fill(0)) return 0;", 12, says},
	} {
		f.check(t, site.MemoryLimit, time.Minute)
	}
}

// The optimiser makes a loop of the call, and each is slow, so no stack fills.
func TestAnEndlessTailCallGivesItsLine(t *testing.T) {
	testkit.Slow(t)
	if runtime.GOOS != "linux" {
		t.Skip("only Linux sets a stack's size at each run")
	}
	const again = "volatile int cells[500];\nvoid again() {\nfor (int i = 0; i < 3000; i++) cells[i % 500] = i;\n" +
		"if (cells[0]) again(); }\nint main() { again();"
	fault{"right/stamp.cpp", "int main() {", again, 13, "recursive call repeats"}.check(t, site.TimeLimit, time.Second)
}

func TestAFewLargeCallsAreNotCalledEndless(t *testing.T) {
	testkit.Slow(t)
	const slow = "int ways(int n) {\nvolatile char row[40000];\nrow[n] = 1;\n" +
		"return n < 2 ? row[n] : ways(n - 1) ^ ways(n - 2); }\nint main() { if (ways(70) > 1) return 0;"
	r := explaining(t, "right/stamp.cpp", noSearch, "int main() {", slow)
	r.TimeLimit = time.Second / 2
	if found := judged(t, r); found.Verdict != site.TimeLimit || found.Lines != nil {
		t.Error(textOf(found))
	}
}

func TestAnEarlyLineForATimeOut(t *testing.T) {
	testkit.Slow(t)
	statuses := map[string]string{"stamp-endless.py": "line 11: shrinking", "lane-quadratic.py": "line 7: shrinking"}
	for program, want := range statuses {
		r := explaining(t, "slips/examples/"+program, noSearch)
		var shown atomic.Bool
		ctx, stop := context.WithCancel(t.Context())
		r.TimeLimit, r.Progress = 2*time.Second, func(status string) {
			if status == "TLE, perhaps at "+want {
				shown.Store(true)
				stop()
			}
		}
		_, _ = tester.Test(ctx, r) // It is stopped once the line has come.
		if stop(); !shown.Load() {
			t.Errorf("%s never shows %q", program, want)
		}
	}
}

func TestAnOverflowInRustGivesItsLine(t *testing.T) {
	testkit.Slow(t)
	fault{"right/lane.rs", `"{position} {top}"`,
		`"{} {top}", position as u16 * 2 / 2`, 11, "does not fit its type"}.check(t, site.WrongAnswer, time.Minute)

	r := explaining(t, "right/lane.rs", noSearch, "p - 1", "p + usize::MAX", "f, 7 - t", "f, t")
	if found := judged(t, r); found.Verdict != site.WrongAnswer || found.Lines != nil {
		t.Errorf("it wraps round when it is right too, and yet:\n%s", textOf(found))
	}
}

func TestASlowProgramIsNotCalledEndless(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "slips/examples/lane-quadratic.py", patient)
	r.TimeLimit = 3 * time.Second
	found := judged(t, r)
	if found.Verdict != site.TimeLimit || !pointsAt(found.Lines, 7) ||
		strings.Contains(textOf(found), "seems to run forever") {
		t.Fatal(textOf(found))
	}
	fitsTheScreen(t, found)
}

func TestACompilersWarningIsEvidence(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "right/stamp.cpp", noSearch, "if (cell == 0)", "if (cell = 0)")
	if found := judged(t, r); !pointsAt(found.Lines, 25) {
		t.Error(textOf(found))
	}
}

func TestNoEvidenceGivesNoLine(t *testing.T) {
	r := explaining(t, "right/stamp.cpp", noSearch, "face[0]);", "face[1]);")
	if found := judged(t, r); found.Verdict != site.WrongAnswer || found.Lines != nil {
		t.Error(textOf(found))
	}
}

func TestUndefinedBehaviourOfAnAcceptedProgram(t *testing.T) {
	for _, test := range []struct {
		request tester.Request
		line    int
	}{
		{explaining(t, "right/stamp.cpp", noSearch), 0},
		{explaining(t, "explained/stamp-reads-outside.cpp", noSearch), 9},
		{explaining(t, "right/stamp.cpp", noSearch, "int board",
			"struct { int at[999], spare; } kept;\nint board", "int r =", "kept.at[k] = 1; int r ="), 18},
	} {
		test.request.Cases = 0
		found := judged(t, test.request)
		line := 0
		for _, w := range found.Warnings {
			if w.ID == site.UndefinedBehaviour {
				line = w.Line
			}
		}
		if found.Verdict != site.Accepted || line != test.line {
			t.Error(textOf(found))
		}
	}
}

func TestReadingAFileOfItsOwn(t *testing.T) {
	testkit.Slow(t)
	for line, r := range map[int]tester.Request{
		2: explaining(t, "explained/stamp-opens-file.py", noSearch),
		4: explaining(t, "explained/stamp-freopen.cpp", noSearch),
		3: explaining(t, "right/stamp.py", noSearch, "import sys\n\n",
			"import sys\n\nname = 'C:/boj/in.txt'\nsys.stdin = open(name)\n"),
		0: explaining(t, "right/stamp.cpp", noSearch, "    const int dr",
			"#ifndef ONLINE_JUDGE\nfreopen(\"in.txt\", \"r\", stdin);\n#endif\nconst int dr", "face[0]);", "face[1]);"),
	} {
		found := judged(t, r)
		named := len(found.Mistakes) == 1 && found.Mistakes[0].ID == "reads-file"
		if named != (line > 0) || named && !pointsAt(found.Lines, line) {
			t.Error(textOf(found))
		}
	}
}

func TestSanitizersThatHangAreLeftOut(t *testing.T) {
	testkit.Slow(t)
	const hang = "#ifdef __SANITIZE_ADDRESS__\n" +
		"__attribute__((constructor(101))) void hang() { for (volatile int i = 0;; i = 1) {} }\n#endif\n"
	r := explaining(t, "right/stamp.cpp", noSearch, "int board", hang+"int board")
	if found := judged(t, r); found.Verdict != site.Accepted ||
		!strings.Contains(strings.Join(found.Remarks, " "), "no working sanitizers") {
		t.Error(textOf(found))
	}
}

func TestJavasShortFormIsMended(t *testing.T) {
	testkit.Slow(t)
	javac := testkit.Need(t, cmp.Or(os.Getenv("TUMBLE_TEST_JAVAC25"), "javac25"))
	t.Setenv("PATH", filepath.Dir(javac)+string(filepath.ListSeparator)+os.Getenv("PATH"))
	const program = `void main() {
    var die = new ArrayList<>(List.of(IO.readln().split(" ")));
    for (char way : IO.readln().toCharArray()) {
        if (way == 'N') roll(die, 1, 4);
        if (way == 'S') roll(die, 4, 1);
        if (way == 'W') roll(die, 2, 3);
        if (way == 'E') roll(die, 3, 2);
    }
    IO.println(die.get(0));
}

void roll(List<String> die, int rises, int sinks) {
    Collections.swap(die, 0, rises);
    Collections.swap(die, rises, 5);
    Collections.swap(die, 5, sinks);
}
`
	path := filepath.Join(t.TempDir(), "my.java")
	if err := os.WriteFile(path, []byte(strings.Replace(program, "get(0)", "get(1)", 1)), 0o600); err != nil {
		t.Fatal(err)
	}
	r := tester.Request{
		Problem: puzzles.Named("itp1-11-a"), Solution: path, Cases: 20, Explain: tester.ShowFix, SearchTime: patient,
		Progress: func(string) {},
	}
	if found := judged(t, r); found.Fix == nil || found.Fix.After != program || !pointsAt(found.Lines, 9) {
		t.Error(textOf(found))
	}
}
