package lang_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/python"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/testkit"
)

// onlyTools leaves nothing on the PATH but shell scripts, which see the real
// PATH. It returns their folder.
func onlyTools(t *testing.T, scripts files) string {
	t.Helper()
	for i := 1; i < len(scripts); i += 2 {
		scripts[i] = "#!/bin/sh\nexport PATH='" + os.Getenv("PATH") + "'\n" + scripts[i] + "\n"
	}
	dir := filepath.Dir(scripts.write(t))
	t.Setenv("PATH", dir)
	return dir
}

func TestABrokenToolIsNotACompileError(t *testing.T) {
	faults := []string{"echo 'no developer tools were found' >&2; exit 1", "exit 0", "kill -KILL $$"}
	for extension, tool := range testkit.Tools {
		for _, fault := range faults {
			t.Run(tool, func(t *testing.T) {
				onlyTools(t, files{tool, fault, "mono", "", "java", "echo 'java.home = /nowhere' >&2"})
				_, err := files{"a" + extension, ""}.build(t, site.Baekjoon)
				if _, ok := errors.AsType[lang.SetupError](err); !ok || !strings.Contains(err.Error(), tool+" does not work") {
					t.Errorf("%q gives %#v", fault, err)
				}
			})
		}
	}
}

func TestAHalfWorkingCompilerIsNotACompileError(t *testing.T) {
	testkit.Need(t, "gcc")
	for name, fault := range map[string]string{
		"no headers": `exec gcc -nostdinc "$@"`,
		"no linker":  `exec gcc -fuse-ld=oops "$@"`,
		"no space":   `exec gcc "$@" -S -o /dev/full`,
	} {
		t.Run(name, func(t *testing.T) {
			onlyTools(t, files{"gcc", fault})
			_, err := files{"a.c", mainC}.build(t, site.Baekjoon)
			if _, ok := errors.AsType[lang.SetupError](err); !ok {
				t.Errorf("got %#v", err)
			}
		})
	}
}

func TestPyPyBehindAStub(t *testing.T) {
	testkit.Need(t, "pypy3")
	onlyTools(t, files{"python3", "exit 49", "pypy3", `exec pypy3 "$@"`})
	p := files{"a.py", "print(input())"}.mustBuild(t, site.AtCoder)
	checkPrintsOK(t, p)
	if p.Runtime != python.PyPy {
		t.Errorf("the runtime is %q", p.Runtime.Name)
	}
}

func TestACompilerLikeApples(t *testing.T) {
	testkit.Slow(t)
	testkit.Need(t, "clang++")
	onlyTools(t, files{"g++", `exec clang++ -stdlib=libc++ "$@"`, "gcc", `exec clang "$@"`})
	for _, program := range []files{
		{"a.cpp", "#include <bits/stdc++.h>\nstd::map<int, std::string> m; long n; int narrow[] = {n};" + mainC},
		{"a.c", "int f() { return; }" + mainC},
	} {
		p := program.mustBuild(t, site.AtCoder)
		checkPrintsOK(t, p)
		checkWarning(t, p, "", "")
	}
	for _, program := range []files{{"a.cpp", `#include "pch.h"`}, {"a.c", `int main() { scanf_s(""); }`}} {
		_, err := program.build(t, site.Baekjoon)
		if failure, ok := errors.AsType[*lang.CompileError](err); !ok || !strings.Contains(failure.Hint, "Visual Studio") {
			t.Errorf("%s gives %#v", program[1], err)
		}
	}
	for _, text := range []string{"#include <ext/pb_ds/assoc_container.hpp>",
		"#include <bits/stdc++.h>\nusing namespace std; int n = __gcd(4, 6);", "int n = __lg(4);"} {
		_, err := files{"a.cpp", text + "\n" + mainC}.build(t, site.Baekjoon)
		if failure, ok := errors.AsType[*lang.CompileError](err); !ok || !strings.Contains(failure.Hint, "GCC on Linux") {
			t.Errorf("%s gives %#v", text, err)
		}
	}
}

func TestACompilerTooOldForTheStandard(t *testing.T) {
	testkit.Need(t, "g++")
	onlyTools(t, files{"g++",
		`case "$2" in *++2?) echo "g++: error: unrecognized command line option '$2'" >&2; exit 1; esac; exec g++ "$@"`})
	p := files{"a.cpp", mainC}.mustBuild(t, site.AtCoder)
	checkPrintsOK(t, p)
	checkWarning(t, p, "", "")
}

func TestAPlainMistakeCostsFewBuilds(t *testing.T) {
	testkit.Need(t, "g++")
	for text, want := range map[string]int{"int main() { return 0 }": 1, "int main() { return oops; }": 3} {
		t.Run(text, func(t *testing.T) {
			dir := onlyTools(t, files{"g++", `printf . >>"$0.log"; exec g++ "$@"`})
			s := setting(t, site.Baekjoon)
			s.Unconfined = true // to keep the log
			_, err := lang.FromFile(t.Context(), files{"a.cpp", text}.write(t), s)
			builds, _ := os.ReadFile(filepath.Join(dir, "g++.log"))
			if _, ok := errors.AsType[*lang.CompileError](err); !ok || len(builds) != want {
				t.Errorf("got %v after %d builds, want %d", err, len(builds), want)
			}
		})
	}
}

func TestSanitizersRunWithTheLargestStack(t *testing.T) {
	program := files{"a.c", mainC}
	program.needTool(t)
	s := setting(t, site.AtCoder)
	s.Memory = 4 << 30
	p, err := lang.FromFile(t.Context(), program.write(t), s)
	if err != nil {
		t.Fatal(err)
	}
	p, err = p.Build(t.Context(), p.Text, "-fsanitize=address,undefined")
	if err != nil {
		t.Fatal(err)
	}
	checkPrintsOK(t, p.With([]string{"ASAN_OPTIONS=detect_leaks=0"}))
}

func TestACommandKeepsItsSurroundings(t *testing.T) {
	script := files{"script", "#!/bin/sh\ncat \"$FILE\"; echo $FORCE_COLOR", "mine", "ok"}.write(t)
	t.Chdir(filepath.Dir(script))
	t.Setenv("FILE", "mine")
	t.Setenv("FORCE_COLOR", "1")
	p, err := lang.FromCommand([]string{"./script"}, setting(t, site.Baekjoon))
	if err != nil {
		t.Fatal(err)
	}
	checkPrintsOK(t, p)
}

func TestTheRuntimeOfACommand(t *testing.T) {
	for _, test := range []struct {
		name, text string
		want       string
	}{
		{"ruby3.1", "", "Ruby"}, {"mono", "", "C#"}, {"dotnet", "", "C#"}, {"pypy3", "", "PyPy"},
		{"solve", "#!/usr/bin/env python3\n", "Python"}, {"solve", "#!/bin/sh\n", ""},
	} {
		p, err := lang.FromCommand([]string{files{test.name, test.text}.write(t)}, setting(t, site.Baekjoon))
		if err != nil || p.Runtime.Name != test.want {
			t.Errorf("%+v gives %+v, %v", test, p, err)
		}
	}
}
