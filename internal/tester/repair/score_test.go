package repair

import (
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

const memory = 512 << 20

// Each program counts up to its input, in a global that a second case must not inherit.
// HERE stands for one of its twists, which do the same in every language.
var programs = []struct {
	file, tool, text string
	twists           []string
}{
	{"a.py", "python3",
		"import sys\nseen = []\nn = int(open(0).read())\nwhile len(seen) < n:\n    seen.append(1)\n" +
			"    print(len(seen), '', flush=True)\n    HERE\n",
		[]string{"pass", "n = min(n, 2)", "if n > 1: 1 // 0", "while n > 1: pass", "))", "sys.exit(77)",
			"if len(seen) == n: print('more'); exit()"}},
	{"a.js", "node",
		"let seen = 0;\nrequire('readline').createInterface({input: process.stdin}).on('line', " +
			"(n) => { while (seen < n) { console.log(++seen, ''); HERE } })",
		[]string{"", "n = Math.min(n, 2)", "if (n > 1) null.x", "while (n > 1);", "))", "process.exit(77)",
			"if (seen == n) { console.log('more'); process.exit() }"}},
	{"a.c", "gcc",
		"#include <stdio.h>\n#include <stdlib.h>\n#define ONE 1\nenum way { UP }; struct box { int v; } seen;\n" +
			"static int step(void) { return ONE + UP; }\n" +
			"int main() { int n; scanf(\"%d\", &n); while (seen.v < n) { seen.v += step(); printf(\"%d \\n\", seen.v); " +
			"fflush(stdout); HERE } }", nativeTwists},
	{"a.cpp", "g++", "#include <cstdio>\n#include <cstdlib>\nusing namespace std;\nstruct { int v = 0; } seen;\n" +
		"int main() { int n; scanf(\"%d\", &n); while (seen.v < n) { printf(\"%d \\n\", ++seen.v); fflush(stdout); HERE } }",
		nativeTwists},
	{"A.java", "javac",
		"package a.b;\nclass Other {}\npublic class A { static int seen; public static void main(String[] a) {\n" +
			"int n = new java.util.Scanner(System.in).nextInt(); while (seen < n) { System.out.println(++seen + \" \"); " +
			"HERE } } }",
		[]string{"", "n = Math.min(n, 2);", "if (n > 1) n /= 0;", "while (n > 1);", "n = nothing;", "System.exit(77);",
			`if (seen == n) { System.out.println("more"); System.exit(0); }`}},
}

var nativeTwists = []string{"", "if (n > 2) n = 2;", "if (n > 1) abort();",
	"for (volatile int i = n; i > 1;) {}", "n = nothing;", "exit(77);",
	`if (seen.v == n) { puts("more"); exit(0); }`}

func build(t *testing.T, file, text string) *lang.Program {
	t.Helper()
	path := filepath.Join(t.TempDir(), file)
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	p, err := lang.FromFile(t.Context(), path, lang.Setting{
		Host: proc.Machine{}, Languages: languages.All(), Site: site.Baekjoon, Memory: memory, Scratch: t.TempDir(),
	})
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(p.Close)
	return p
}

func runnerOf(t *testing.T, p *lang.Program, strict bool) runner {
	t.Helper()
	batch, err := p.Batch(t.Context(), strict)
	if err != nil {
		t.Fatal(err)
	}
	return runner{batch, memory}
}

func sameOutcome(a, b outcome) bool { return a.Score == b.Score && a.Ending == b.Ending }

func TestEveryRunnerAgrees(t *testing.T) {
	const limit = 300 * time.Millisecond
	cases := []scoredCase{{"1\n", "1\n", limit, 2, math.MinInt32, nil}, {"3\n", "1\n2\n3\n", limit, 4, -1, nil},
		{"1\n", "1\n", limit, 2, 0, nil}}
	want := [][]outcome{
		{{Score: 2}, {Score: 4}, {Score: 2}},
		{{Score: 2}, {Score: 2}, {Score: 2}},
		{{Score: 2}, {Score: 1, Ending: crashed}, {Score: 2}},
		{{Score: 2}, {Ending: stopped}},
		nil,
		{{Score: 1, Ending: probed}, {Score: 1, Ending: probed}},
		{{Score: 1}, {Score: 3}},
	}
	for _, program := range programs {
		t.Run(program.file, func(t *testing.T) {
			t.Parallel()
			if program.tool == "javac" || program.tool == "gcc" {
				testkit.Slow(t)
			}
			testkit.Need(t, program.tool)
			var mutants []string
			for _, twist := range program.twists {
				mutants = append(mutants, strings.Replace(program.text, "HERE", twist, 1))
			}
			p := build(t, program.file, mutants[0])
			runners := []runner{runnerOf(t, p, false)}
			if program.tool == "gcc" {
				runners = append(runners, runnerOf(t, p, true), runner{lang.Plain{Recipe: p.Recipe}, memory})
			}
			for _, runner := range runners {
				got, err := runner.Run(t.Context(), mutants[0], mutants, cases)
				if err != nil {
					t.Fatal(err)
				}
				for i := range want {
					if !slices.EqualFunc(got[i], want[i], sameOutcome) {
						t.Errorf("%T gives %v for %q, want %v", runner.Batch, got[i], program.twists[i], want[i])
					}
				}
			}
		})
	}
}

func TestAMutantThatKillsItsWorkerCostsOnlyItself(t *testing.T) {
	testkit.Need(t, "python3")
	runner := runnerOf(t, build(t, "a.py", "pass"), false)
	got, err := runner.Run(t.Context(), "pass", []string{"print(1)", "import os; os._exit(3)", "print(1)"},
		[]scoredCase{{Expected: "1\n", Time: time.Second}})
	if err != nil || len(got[0]) != 1 || len(got[1]) != 0 || len(got[2]) != 1 || got[2][0].Score != 2 {
		t.Errorf("got %v, %v", got, err)
	}
}

func TestAJavaWorkerKeepsNothingOfItsLastJob(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "javac")
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1)) // so that there is one worker
	program := func(body string) string { return "class A { public static void main(String[] a) { " + body + " } }" }
	right := program("System.out.println(1);")
	runner := runnerOf(t, build(t, "A.java", right), false)
	for _, first := range []string{right, program("nothing();"), program("Runtime.getRuntime().halt(0);"), right} {
		got, err := runner.Run(t.Context(), right, []string{first, right}, []scoredCase{{Expected: "1\n", Time: time.Second}})
		if err != nil || (len(got[0]) == 1) != (first == right) || len(got[1]) != 1 || got[1][0].Score != 2 {
			t.Errorf("with %q first, got %v, %v", first, got, err)
		}
	}
}

func TestAMutantHasAStackToSuitItsInput(t *testing.T) {
	testkit.Slow(t)
	for file, text := range map[string]string{
		"a.js": "const depth = (n) => n === 0 ? 0 : 1 + depth(n - 1); console.log(depth(50000));",
		"A.java": `class A {
			static int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
			public static void main(String[] a) { System.out.println(depth(50000)); }
		}`,
	} {
		t.Run(file, func(t *testing.T) {
			testkit.NeedFor(t, file)
			runner := runnerOf(t, build(t, file, text), false)
			for size, want := range map[int]ending{1: crashed, 50_000: finished} {
				c := scoredCase{Input: strings.Repeat("\n", size), Expected: "50000\n", Time: time.Second}
				got, err := runner.Run(t.Context(), text, []string{text}, []scoredCase{c})
				if err != nil || len(got[0]) != 1 || got[0][0].Ending != want {
					t.Errorf("for %d bytes, got %v, %v", size, got, err)
				}
			}
		})
	}
}
