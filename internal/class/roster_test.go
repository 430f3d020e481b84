package class

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/japanese"
)

type files = map[string]string

func zipOf(t testing.TB, contents files) string {
	var packed bytes.Buffer
	archive := zip.NewWriter(&packed)
	for _, name := range slices.Sorted(maps.Keys(contents)) {
		w, err := archive.Create(name)
		if err != nil {
			t.Fatal(err)
		}
		_, _ = w.Write([]byte(contents[name]))
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return packed.String()
}

// find writes some files in a new current folder.
func find(t *testing.T, contents files, paths ...string) *Roster {
	t.Chdir(t.TempDir())
	for name, content := range contents {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777),
			os.WriteFile(name, []byte(content), 0o777)); err != nil {
			t.Fatal(err)
		}
	}
	return findWith(t, Options{}, paths...)
}

func findWith(t *testing.T, options Options, paths ...string) *Roster {
	t.Helper()
	options.Scratch = t.TempDir()
	found, err := Find(t.Context(), paths, options)
	if err != nil {
		t.Fatal(err)
	}
	return found
}

// check takes the start of each row, as "student: program + helper" or "student: ! error".
func check(t *testing.T, found *Roster, want ...string) {
	t.Helper()
	var rows []string
	for _, entry := range found.Entries {
		row := entry.Student + ": " + strings.Join(append([]string{entry.Within}, entry.Helpers...), " + ")
		if entry.Err != nil {
			row = entry.Student + ": ! " + entry.Err.Error()
		}
		rows = append(rows, row+".")
	}
	if !slices.EqualFunc(rows, want, strings.HasPrefix) {
		t.Errorf("got  %q\nwant %q", rows, want)
	}
}

func TestAFlatFolderHasARowForEachProgram(t *testing.T) {
	found := find(t, files{
		"c/Main.JAVA": "", "c/Main.class": "\xca\xfe\xba\xbe", "c/lee": "#!/bin/sh", "c/notes.txt": "", "c/park.py.txt": "",
		"c/han.hs": "", "c/yu.7z": "",
		"c/.git/x.py": "", "c/__MACOSX/x.py": "", "c/env/pyvenv.cfg": "", "c/env/x.py": "",
	}, "c", "c/lee", "missing")
	check(t, found, "Main: Main.JAVA.", "han: ! tumble does not build", "lee: lee.", "park.py: ! its name ends",
		"yu: ! it is an archive", "missing: !")
	if len(found.PassedOver) != 2 || found.Entries[0].Named {
		t.Errorf("%+v", found)
	}
}

func TestEachProgramHasARow(t *testing.T) {
	found := find(t, files{
		"c/ahn/main.py": "import dice\nif __name__ == '__main__': print(input())", "c/ahn/dice.py": "",
		"c/ahn/test.py":       "import main",
		"c/bae/src/Main.java": "class Main { Dice d; }", "c/bae/src/Dice.java": "class Dice {}", "c/bae/gradlew": "#!/bin/sh",
		"c/bae/lib.jar":    "",
		"c/bae/a.out":      "\x7fELF",
		"c/cho/work.ipynb": "", "c/cho/old.py": "", "c/do/essay.pdf": "", "c/do/code.txt": "", "c/eun/.keep": "",
		"c/go.zip": zipOf(t, files{"in.zip": zipOf(t, files{"a.c": "main"})}), "c/ha.zip": "PK",
		"c/im/a.py": "import b", "c/im/b.py": "import a", "c/im/__init__.py": "",
	}, "c")
	check(t, found, "ahn: main.py + dice.py.", "ahn: test.py.", "bae: src/Main.java + src/Dice.java.",
		"cho: old.py.", "cho: ! it is a notebook", "do: ! it has no program, only code.txt and essay.pdf",
		"eun: ! it is empty", "go: go.zip/in.zip/a.c.", "ha: ! the zip is damaged", "im: a.py.", "im: b.py.")
	if len(found.Builds) != 2 {
		t.Errorf("the builds are %q", found.Builds)
	}
}

func TestAHelperIsAFileThatIsReallyLoaded(t *testing.T) {
	for _, test := range []struct{ extension, loads, onlyNames string }{
		{".c", `#include "B.c"`, `/* #include "B.c" */`},
		{".cpp", `#  include <B.cpp>`, `char *s = "#include <B.cpp>";`},
		{".java", "class A { int n = B.f(); }", "class A { int B; /* new B() */ }"},
		{".js", `require("./B")`, `// require("./B")`},
		{".mjs", `import { f } from "./B.mjs"`, `console.log("./B.mjs")`},
		{".py", "from B import (f, g)", "'import B' # import B"},
		{".rb", `require_relative "B"`, `# require_relative "B"`},
		{".rs", "pub mod B;", "// mod B;"},
	} {
		a, b := "A"+test.extension, "B"+test.extension
		found := find(t, files{"c/kim/" + a: test.loads, "c/kim/" + b: "", "c/lee/" + a: test.onlyNames, "c/lee/" + b: ""},
			"c")
		check(t, found, "kim: "+a+" + "+b+".", "lee: "+a+".", "lee: "+b+".")
	}
}

// Where a section is taken for one student, the whole program is a classmate's.
func TestAWholeProgramIsNobodysHelper(t *testing.T) {
	for _, test := range []struct {
		extension, loads, text string
		isHelper               bool
	}{
		{".py", "import B", "print(input())", false},
		{".py", "import B", "def f():\n    print(input())\nf()", false},
		{".py", "import B", "def f():\n    print(input())\nif __name__ == '__main__':\n    pass", true},
		{".py", "import B",
			"import sys\nsys.setrecursionlimit(99)\ninput = sys.stdin.readline\ndef f():\n    print(input())", true},
		{".py", "import B", "def f():\n    return 1\nif __name__ == '__main__':\n    print(f())", true},
		{".js", "require('./B')", "process.stdin.on('data', text => { console.log(text) })", false},
		{".js", "require('./B')", "exports.f = () => { console.log(process.stdin) }", true},
		{".rb", "require_relative 'B'", "puts gets", false},
		{".c", `#include "B.c"`, "int main() {}", false},
		{".java", "class A { B b; }", "class B { void main() { System.in.read(); } }", false},
		{".rs", "mod B;", "fn main() { std::io::stdin(); }", false},
	} {
		a, b := "A"+test.extension, "B"+test.extension
		rows := []string{"x: " + a + ".", "x: " + b + ".", "y: !"}
		if test.isHelper {
			rows = []string{"x: " + a + " + " + b + ".", "y: !"}
		}
		check(t, find(t, files{"c/x/" + a: test.loads, "c/x/" + b: test.text, "c/y/.keep": ""}, "c"), rows...)
	}
}

func TestOnly(t *testing.T) {
	find(t, files{"c/kim/14499/a.py": "", "c/kim/b.py": "", "c/lee/b.py": "", "c/p14499.py": "", "c/yu.py": ""})
	found := findWith(t, Options{Only: []string{"*14499*"}}, "c")
	check(t, found, "kim: 14499/a.py.", "lee: ! none of its programs matches", "p14499:")
	if len(found.Unwanted) != 1 {
		t.Errorf("it left out %q", found.Unwanted)
	}
	check(t, findWith(t, Options{Only: []string{"kim/*.py", "yu.py"}}, "c"), "kim: b.py.", "lee: !", "yu:")
}

func TestNamesakesInTwoFoldersStayApart(t *testing.T) {
	found := find(t, files{"a/t1/x.py": "", "a/t2/x.py": "", "b/t1/x.py": "", "b/t3/x.py": ""}, "a", "b")
	check(t, found, "a/t1:", "t2:", "b/t1:", "t3:")
}

func TestZipNames(t *testing.T) {
	// The second byte of the first letter is a backslash.
	found := find(t, files{"c.zip": zipOf(t, files{"\x95\x5c/a.py": "", "김/a.py": ""})}, "c.zip")
	if !slices.Equal(found.Undecoded, []string{"c.zip"}) {
		t.Errorf("got %q", found.Undecoded)
	}
	check(t, findWith(t, Options{ZipNames: japanese.ShiftJIS}, "c.zip"), "表: a.py.", "김: a.py.")
}

func TestFindingCanBeStopped(t *testing.T) {
	find(t, files{"c.zip": zipOf(t, files{"kim/a.py": ""})})
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	scratch := t.TempDir()
	_, err := Find(ctx, []string{"c.zip"}, Options{Scratch: scratch})
	if !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func BenchmarkALargeHandIn(b *testing.B) {
	for _, size := range []int{400, 4000} {
		contents := files{"lee/a.py": ""}
		for i := range size {
			contents[fmt.Sprintf("kim/f%d.py", i)] = "import os\nprint(input())\n"
		}
		path := filepath.Join(b.TempDir(), "c.zip")
		if err := os.WriteFile(path, []byte(zipOf(b, contents)), 0o600); err != nil {
			b.Fatal(err)
		}
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			for b.Loop() {
				if _, err := Find(b.Context(), []string{path}, Options{Scratch: b.TempDir()}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestTheExportsOfPlatforms(t *testing.T) {
	for _, export := range []struct {
		files
		rows []string
	}{
		{files{"Kim_1_assignsubmission_file_/a.py": "", "Kim_1_assignsubmission_onlinetext_/x.html": "",
			"Kim_2_assignsubmission_file_b.py": ""}, []string{"Kim 1: a.py.", "Kim 2: b.py."}},
		{files{"Kim_1_assignsubmission_file/a.py": ""}, []string{"Kim: a.py."}},
		{files{"kim_LATE_123_456_Main-1.java": "main", "lee_124_457_my_work.py": "", "lee_124_458_a.pdf": ""},
			[]string{"kim: Main.java.", "lee: my_work.py."}},
		{files{"Default group_assignsubmission_file/a.py": ""}, []string{"Default group: a.py."}},
		{files{"LATE_anon_Zx9Qe_2_a.py": "import b", "LATE_anon_Zx9Qe_3_b.py": ""}, []string{"anon_Zx9Qe: a.py + b.py."}},
		{files{"team_a_7_5_p-1.py": "", "team_a_7_6_p-2.py": "", "김_8_text.html": ""},
			[]string{"team_a: p-1.py.", "team_a: p-2.py.", "김: ! it has no"}},
		{files{"hw1_14499_1_a.py": "", "hw2_14499_2_b.py": ""}, []string{"hw1_14499_1_a:", "hw2_14499_2_b:"}},
		{files{"hw_14499_1_a.py": "", "hw_11559_2_b.py": ""}, []string{"hw_11559_2_b:", "hw_14499_1_a:"}},
		{files{"HW_1_1_a.py": "", "hw_2_2_b.py": "", "hw_3_3_c.py": ""}, []string{"HW_1_1_a:", "hw_2_2_b:", "hw_3_3_c:"}},
		{files{
			"Dice_k1_attempt_2026-03-04-10-11-12.txt": "", "Dice_k1_attempt_2026-03-04-10-11-12_a.py": "import b",
			"Dice_k1_attempt_2026-03-04-10-11-12_b.py": "", "Dice_k1_attempt_2026-03-05-10-11-12_a.py": "",
		}, []string{"k1: a.py + b.py.", "k1: a.py."}},
		{files{"Kim - Dice.py": "", "Lee - Dice.py": ""}, []string{"Kim - Dice:", "Lee - Dice:"}},
		{files{"hw/kim.py": "import lee", "hw/lee.py": "", "README.txt": ""}, []string{"kim: kim.py.", "lee: lee.py."}},
		{files{"boj_14499_2024001_kim.py": "", "boj_14499_2024002_lee.py": ""},
			[]string{"boj_14499_2024001_kim:", "boj_14499_2024002_lee:"}},
		{files{"kim.py": "", "lee.pdf": ""}, []string{"kim: kim.py.", "lee: ! it is not a program"}},
		{files{"\xb1\xe8/a.py": "", "\x95\x5c/a.py": "", `win\src\a.py`: ""},
			[]string{"%95%5C: a.py.", "%B1%E8: a.py.", "win: src/a.py."}},
	} {
		check(t, find(t, files{"c.zip": zipOf(t, export.files)}, "c.zip"), export.rows...)
	}
}

func TestAHostileZipCostsOnlyItsOwnRow(t *testing.T) {
	nested, flood := zipOf(t, files{"a.py": ""}), files{}
	for range maxNesting {
		nested = zipOf(t, files{"in.zip": nested})
	}
	for i := range 65 {
		flood[fmt.Sprint(i, ".py")] = strings.Repeat(" ", megabyte)
	}
	export := zipOf(t, files{
		"deep.zip": nested, "flood.zip": zipOf(t, flood), "long/a.py": strings.Repeat(" ", megabyte+1), "../../out/a.py": "",
		"/root/a.py": "",
	})
	check(t, find(t, files{"c.zip": export}, "c.zip"), "deep: ! it is nested inside 3 other zips",
		"flood: ! the zip is too large", "long: ! it is over 1 MB", "out: a.py.", "root: a.py.")
}

func TestALinkInAHandInIsNotFollowed(t *testing.T) {
	find(t, files{"c/kim/a.py": "", "c/lee/notes.txt": ""})
	if err := os.Symlink("../kim/a.py", "c/lee/a.py"); err != nil {
		t.Skip("this system has no links:", err)
	}
	check(t, findWith(t, Options{}, "c"), "kim: a.py.", "lee: ! it has no program")
}

func FuzzUnpack(f *testing.F) {
	f.Add(zipOf(f, files{"../a.py": "x", "b": "", "b/c.zip": zipOf(f, files{`..\..\d.c`: ""})}))
	f.Fuzz(func(t *testing.T, archive string) {
		outer := t.TempDir()
		path, scratch := filepath.Join(outer, "c.zip"), filepath.Join(outer, "scratch")
		if err := errors.Join(os.WriteFile(path, []byte(archive), 0o600), os.Mkdir(scratch, 0o700)); err != nil {
			t.Fatal(err)
		}
		if _, err := Find(t.Context(), []string{path}, Options{Scratch: scratch}); err != nil {
			t.Fatal(err)
		}
		if made, _ := fs.Glob(os.DirFS(outer), "*"); len(made) != 2 {
			t.Errorf("it wrote outside its folder: %q", made)
		}
	})
}
