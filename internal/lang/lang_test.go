package lang_test

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

// files are pairs of a name and a text. The first is the program.
type files []string

// write returns the path of the program.
func (f files) write(t *testing.T) string {
	t.Helper()
	dir := t.TempDir()
	for file := range slices.Chunk(f, 2) {
		path := filepath.Join(dir, file[0])
		if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o700),
			os.WriteFile(path, []byte(file[1]), 0o700)); err != nil {
			t.Fatal(err)
		}
	}
	return filepath.Join(dir, f[0])
}

func setting(t *testing.T, s *site.Site) lang.Setting {
	t.Helper()
	scratch, err := lang.NewScratch()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(scratch.Remove)
	return lang.Setting{
		Host: proc.Machine{}, Languages: languages.All(), Site: s, Memory: 256 << 20, Scratch: scratch.Path,
	}
}

func (f files) build(t *testing.T, s *site.Site) (*lang.Program, error) {
	t.Helper()
	path, alone := f.write(t), setting(t, s)
	alone.Reach.Root = ospath.Folder(filepath.Dir(path))
	return lang.FromFile(t.Context(), path, alone)
}

func (f files) mustBuild(t *testing.T, s *site.Site) *lang.Program {
	t.Helper()
	p, err := f.build(t, s)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

func (f files) needTool(t *testing.T) {
	t.Helper()
	testkit.NeedFor(t, f[0])
}

// run gives a program the input "ok".
func run(t *testing.T, p *lang.Program) host.Result {
	t.Helper()
	result, err := p.Run(t.Context(), "ok", host.Limits{Time: time.Minute, Output: 1 << 22})
	if err != nil {
		t.Fatal(err)
	}
	return result
}

func checkPrintsOK(t *testing.T, p *lang.Program) {
	t.Helper()
	if r := run(t, p); strings.TrimSpace(r.Stdout) != "ok" || r.Crashed() {
		t.Errorf("got %+v", r)
	}
}

func checkWarning(t *testing.T, p *lang.Program, id, says string) {
	t.Helper()
	warnings := p.Warnings
	for _, b := range p.Breaches {
		warnings = append(warnings, b.Warning())
	}
	if id == "" && len(warnings) == 0 {
		return
	}
	if len(warnings) != 1 || warnings[0].ID != id || !strings.Contains(warnings[0].Text, says) {
		t.Errorf("got the warnings %v, want %q with %q", warnings, id, says)
	}
}

const (
	mainC       = "\n#include <stdio.h>\nint main() { puts(\"ok\"); }\n"
	usesTmpfile = "#include <stdio.h>\nint main() { char s[3]; FILE *f = tmpfile(); fputs(\"ok\", f); rewind(f); " +
		"puts(fgets(s, 3, f)); }"
	mainJava = "public static void main(String[] args) throws Exception "
)

func TestProgramsThatAJudgeRuns(t *testing.T) {
	const other, several = site.OtherLanguage, site.SeveralFiles
	for name, test := range map[string]struct {
		files         files
		warning, says string
	}{
		"defines": {files: files{"a.c", "#if !ONLINE_JUDGE || !BOJ || ATCODER\n#error\n#endif" + mainC}},
		"deep C": {files: files{"a.c",
			"#include <stdio.h>\nint main() { volatile char a[100 << 20]; a[0] = 0; puts(\"ok\"); }"}},
		"deep Rust": {files: files{"a.rs",
			`fn main() { let a = [1u8; 50 << 20]; std::hint::black_box(&a); println!("ok"); }`}},
		"deep Java": {files: files{"a.java",
			"class Main { static int f(int n) { return n == 0 ? 0 : 1 + f(n - 1); }" + mainJava +
				`{ f(2000000); System.out.print("ok"); } }`}},
		"Shift JIS": {files: files{"a.c", "// \x95\\\r\nint n;\nint *p = &n;" + mainC}},
		"Go":        {files: files{"a_test.go", "package main\nimport \"fmt\"\nfunc main() { fmt.Print(\"ok\") }"}},
		"C++98": {files{"a.cpp",
			"#include <utility>\nint n; std::pair<int, int> p = std::make_pair<int, int>(n, n);" + mainC}, other, "as C++98"},
		"C++14": {files{"a.cpp",
			"#include <atcoder/all>\nusing namespace std; int size; int f() { return size; }" + mainC}, other, "as C++14"},
		"C++20":      {files{"a.cpp", "#include <span>\nstd::span<int> s;" + mainC}, other, "as C++20"},
		"C++ syntax": {files{"a.c", "void f(int &n) {}" + mainC}, other, "only as C++"},
		"old C++ as C": {files{"a.c",
			"#include <vector>\nusing namespace std; int data; int f() { return data; }" + mainC}, other, "as C++14"},
		"Rust 2018": {files{"a.rs", `fn main() { match 1 { 0...5 => println!("ok"), _ => {} } }`}, other,
			"as Rust 2018"},
		"ES module": {files{"a.js",
			`import { readFileSync } from "fs"; console.log(readFileSync("./dev/stdin", "utf8"))`}, other, "ES module"},
		"unused library": {files: files{"a.cpp",
			"#include <atcoder/modint>\n#include <atcoder/dsu>\nusing namespace atcoder; using mint = modint998244353;" +
				mainC}},
		"header": {files{"a.cpp",
			"#include <climits>\n#include \"my.h\"" + mainC, "my.h", "int n;", "climits", "oops"}, several, "my.h"},
		"Rust module": {files{"a.rs", "mod my;\nfn main() { my::f() }", "my.rs", `pub fn f() { println!("ok") }`},
			several, "my.rs"},
		"Java class": {files{"a.java", "class Main {" + mainJava + "{ My.f(); } }", "My.java",
			`class My { static void f() { System.out.print("ok"); } }`}, several, "My.java"},
		"Python module": {files{"a.py", "import copy, my", "my.py", "import random; print('ok')", "copy.py", "oops",
			"random.py", "oops"}, several, "my.py"},
		"Ruby helper": {files{"a.rb", "require_relative 'main'", "main.rb", "puts 'ok'"}, several, "main.rb"},
		"Python package": {files{"a.py", "from p import q", "p/__init__.py", "", "p/q.py", "from . import r", "p/r.py",
			"print('ok')"}, several, "p/q.py"},
		"nested headers": {files{"a.c", `#include "lib/my.h"` + mainC, "lib/my.h", `#include "../deep/more.h"`,
			"deep/more.h", ""}, several, "lib/my.h"},
		"a local header": {files: files{"a.c", "#ifdef LOCAL\n#include \"my.h\"\n#endif" + mainC, "my.h", "oops"}},
		"library beside": {files: files{"a.cpp", "#include <vector>" + mainC, "vector", "oops"}},
		"tmpfile in C":   {files: files{"a.c", usesTmpfile}},
		"tmpfile in C++": {files: files{"a.cpp", "#include <cstdio>\n" + usesTmpfile}},
		"a copied file": {files: files{"a.py",
			"import shutil\nopen('x', 'w').write('ok')\nshutil.copy2('x', 'y')\nprint(open('y').read())"}},
		"optional module": {files: files{"a.py", "try: import debug\nexcept ImportError: print('ok')", "debug.py", ""}},
		"named as module": {files: files{"queue.py", "from queue import Queue; print('ok')"}},
		"declared CP949":  {files: files{"a.py", "# coding: cp949\n# \xc1\xd6\nprint('ok')"}},
		"Node module": {files{"a.js", `require("fs"); require("./my")`, "my.js", `console.log("ok")`,
			"node_modules/fs.js", "oops"}, several, "my.js"},
		"imported module": {files{"a.mjs",
			`import { s } from "./my.mjs"; console.log(s)`, "my.mjs", `export const s = "ok"`}, several, "my.mjs"},
		"stdin as stream": {files: files{"a.js", `require("fs").createReadStream("dev/stdin").pipe(process.stdout)`}},
		"stdin on a judge": {files: files{"a.js",
			`console.log(require("fs").readFileSync(process.platform === "linux" ? "/dev/stdin" : "in.txt") + "")`}},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.OneIn(t, 4)
			t.Parallel()
			test.files.needTool(t)
			p := test.files.mustBuild(t, site.Baekjoon)
			checkPrintsOK(t, p)
			checkWarning(t, p, test.warning, test.says)
			if test.warning == "" {
				return
			}
			again, err := p.Build(t.Context(), p.Text+"\n")
			if err != nil {
				t.Fatal(err)
			}
			checkPrintsOK(t, again)
		})
	}
}

func TestHints(t *testing.T) {
	for name, test := range map[string]struct {
		site  *site.Site
		files files
		hint  string
	}{
		"stdafx.h": {site.Baekjoon, files{"a.cpp", `#include "StdAfx.h"` + mainC},
			"StdAfx.h is specific to Visual Studio, so Baekjoon rejects it too"},
		"void main": {site.Unknown, files{"a.cpp", "void main() {}"},
			"void main is specific to Visual Studio, so the judge rejects it too"},
		"__int64":   {site.AtCoder, files{"a.cpp", "__int64 n;" + mainC}, "long long"},
		"freopen_s": {site.Baekjoon, files{"a.cpp", "void f() { freopen_s(0); }" + mainC}, "freopen_s is specific"},
		"no include": {site.Baekjoon, files{"a.cpp", "void f(char *p) { memset(p, 0, 1); }" + mainC},
			"#include <cstring>"},
		"library": {site.AtCoder, files{"a.cpp", "#include <atcoder/all>\natcoder::dsu d(3);" + mainC},
			"atcoder. AtCoder has it"},
		"aliased library": {site.AtCoder, files{"a.cpp",
			"#include <atcoder/all>\nusing mint = atcoder::modint; mint m = 1;" + mainC}, "atcoder. AtCoder has it"},
		"another's library": {site.Baekjoon, files{"a.rs", "use proconio::input;\nfn main() {}"},
			"proconio, which is not part of Rust"},
		"proconio":          {site.AtCoder, files{"a.rs", "fn main() { proconio::input! { n: i32 } }"}, "cargo"},
		"Python's library":  {site.AtCoder, files{"a.py", "from atcoder.dsu import DSU"}, "pip"},
		"no-break spaces":   {site.Baekjoon, files{"a.py", "if 1:\n\u00a0 pass"}, "no-break spaces, from line 2"},
		"a gutter above":    {site.Baekjoon, files{"a.cpp", "C++17\n1\n2\n3\n#include <iostream>" + mainC}, "line numbers"},
		"a gutter beside":   {site.Baekjoon, files{"a.py", "01 import sys\n02\n03 print(1)"}, "line numbers"},
		"a gutter between":  {site.Baekjoon, files{"a.c", "1\n#include <stdio.h>\n2\nint main() {}"}, "line numbers"},
		"one line":          {site.Baekjoon, files{"a.c", "#include<stdio.h>#include<math.h>int main(){}"}, "on one line"},
		"a table":           {site.Baekjoon, files{"a.c", "int a[] = {\n1,\n2,\noops};" + mainC}, ""},
		"Python 2":          {site.Baekjoon, files{"a.py", "print 1"}, "Python 2"},
		"CP949 in Python":   {site.Baekjoon, files{"a.py", "print(1)\n# \xc1\xd6\n"}, "Save it as UTF-8"},
		"CP949 in Java":     {site.Baekjoon, files{"a.java", "// \xc1\xd6\nclass A {}"}, "Save it as UTF-8"},
		"CP949 in Rust":     {site.Baekjoon, files{"a.rs", "// \xc1\xd6\nfn main() {}"}, "Save it as UTF-8"},
		"a slip":            {site.AtCoder, files{"a.cpp", "#include <atcoder/all>\nint n = oops; // scanf_s" + mainC}, ""},
		"its own itoa":      {site.AtCoder, files{"a.c", "void itoa(int); void f() { itoa(); }" + mainC}, ""},
		"a misspelt header": {site.AtCoder, files{"a.c", "#include <stdoi.h>"}, ""},
		"a slip in Go":      {site.AtCoder, files{"a.go", "package main\nfunc main() { oops }"}, ""},
	} {
		t.Run(name, func(t *testing.T) {
			testkit.OneIn(t, 4)
			t.Parallel()
			test.files.needTool(t)
			_, err := test.files.build(t, test.site)
			failure, ok := errors.AsType[*lang.CompileError](err)
			if !ok {
				t.Fatalf("got %v", err)
			}
			if !strings.Contains(failure.Hint, test.hint) || test.hint == "" && failure.Hint != "" {
				t.Errorf("got the hint %q for\n%s", failure.Hint, failure.Messages)
			}
			if !strings.Contains(failure.Messages, test.files[0]) {
				t.Errorf("the messages do not name the user's file:\n%s", failure.Messages)
			}
		})
	}
}

func TestTheUsersSurroundingsChangeNothing(t *testing.T) {
	home := filepath.Dir(files{"copy.py", "oops", "input.txt", "mine"}.write(t))
	t.Chdir(home)
	for name, value := range map[string]string{
		"LC_ALL": "C", "FORCE_COLOR": "1", "TMPDIR": ".", "PYTHONPATH": home, "PYTHONOPTIMIZE": "1",
		"NODE_OPTIONS": "--oops", "JAVA_TOOL_OPTIONS": "-oops",
	} {
		t.Setenv(name, value)
	}
	for _, program := range []files{
		{"a.py", "import copy, os\nassert print('ok'[:2 * (not os.listdir())]) is None\nopen('input.txt', 'w')"},
		{"a.js", `console.log(require("util").format("%O", 1) === "1" && !process.env.FORCE_COLOR ? "ok" : "colour")`},
		{"주사위.java",
			"\uFEFFpackage 백준; public class 주사위 {" + mainJava +
				`{ if (System.getProperty("BOJ") != null) System.out.print("ok"); } }`},
	} {
		t.Run(program[0], func(t *testing.T) {
			program.needTool(t)
			p := program.mustBuild(t, site.Baekjoon)
			checkPrintsOK(t, p)
			checkPrintsOK(t, p)
		})
	}
	if text, _ := os.ReadFile("input.txt"); string(text) != "mine" {
		t.Errorf("the user's file now holds %q", text)
	}
}

func TestEndlessRecursionInJavaIsAnOverflow(t *testing.T) {
	program := files{"a.java", "class A { static int f() { return 1 + f(); }" + mainJava + "{ f(); } }"}
	program.needTool(t)
	s := setting(t, site.Baekjoon)
	s.Memory = 64 << 20
	p, err := lang.FromFile(t.Context(), program.write(t), s)
	if err != nil {
		t.Fatal(err)
	}
	if r := run(t, p); !strings.Contains(r.ErrStart, "StackOverflowError") || r.Memory > 3*s.Memory {
		t.Errorf("it used %d MB, and said %.100q", r.Memory>>20, r.ErrStart)
	}
}

func TestARebuildsFlagsOverride(t *testing.T) {
	program := files{"a.c", mainC}
	program.needTool(t)
	_, err := program.mustBuild(t, site.Baekjoon).Build(t.Context(),
		"#if __OPTIMIZE__ || !BOJ\n#error\n#endif", "-O0", "-fsyntax-only")
	if err != nil {
		t.Error(err)
	}
}

func TestNodeLosesNoOutputAtExit(t *testing.T) {
	program := files{"a.js", `console.log("x".repeat(2e6)); process.exit()`}
	program.needTool(t)
	if r := run(t, program.mustBuild(t, site.AtCoder)); len(r.Stdout) != 2e6+1 {
		t.Errorf("got %d bytes", len(r.Stdout))
	}
}

func TestCSharpBuildsForAJudgeThatDefinesNothing(t *testing.T) {
	program := files{"a.cs", `class P { static void Main() { System.Console.Write("ok"); } }`}
	program.needTool(t)
	checkPrintsOK(t, program.mustBuild(t, site.Kattis))
}

func TestTheHelpersOfAnESModuleAreModules(t *testing.T) {
	program := files{"a.js", `import { s } from "./my.js"; console.log(s)`, "my.js", `export const s = "ok"`}
	program.needTool(t)
	checkPrintsOK(t, program.mustBuild(t, site.Baekjoon))
}
