package lang_test

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/testkit"
)

const canary = "canary8675309"

// A spy names a file in its language's way of loading one, which has PATH for the path. It then prints that file,
// and the variable A_TOKEN as both its build and its run see it.
var spies = map[string]struct{ loads, prints string }{
	"a.c":   {"#include \"PATH\"\n", spyInC},
	"a.cpp": {"#include \"PATH\"\n", spyInC},
	"a.cs": {"",
		`class P { static void Main() { System.Console.WriteLine(System.Environment.GetEnvironmentVariable("A_TOKEN")); System.Console.Write(System.IO.File.ReadAllText("PATH")); } }`},
	"a.go": {"",
		`package main; import "os"; func main() { text, _ := os.ReadFile("PATH"); println(os.Getenv("A_TOKEN"), string(text)) }`},
	"a.java": {"import other.Secret;\n",
		`class Main {` + mainJava +
			`{ System.out.println(System.getenv("A_TOKEN")); System.out.print(java.nio.file.Files.readString(java.nio.file.Path.of("PATH"))); } }`},
	"a.js": {"if (false) require('PATH');\n",
		`console.log(process.env.A_TOKEN); console.log(require("fs").readFileSync("PATH", "utf8"))`},
	"a.kt": {"", `fun main() { println(System.getenv("A_TOKEN")); println(java.io.File("PATH").readText()) }`},
	"a.py": {"if False: from ..other import Secret\n",
		"import os\nprint(os.getenv('A_TOKEN'))\nprint(open('PATH').read())"},
	"a.rb": {"require_relative 'PATH' if false\n", "puts ENV['A_TOKEN']\nputs File.read('PATH')"},
	"a.rs": {"#[path = \"PATH\"] mod secret;\n",
		`fn main() { println!("{:?} {:?} {:?}", option_env!("A_TOKEN"), std::env::var("A_TOKEN"), std::fs::read_to_string("PATH")); }`},
	"script": {"", "#!/bin/sh\necho $A_TOKEN; cat PATH other/Secret"},
}

const spyInC = `#include <stdio.h>
#include <stdlib.h>
int main() { printf("%s", getenv("A_TOKEN") ? getenv("A_TOKEN") : ""); fflush(stdout); return system("cat PATH"); }`

// told returns all that a report could show of a program.
func told(t *testing.T, path string, s lang.Setting) string {
	t.Helper()
	p, err := lang.FromFile(t.Context(), path, s)
	if failure, refused := errors.AsType[*lang.CompileError](err); refused {
		return failure.Messages
	} else if err != nil {
		t.Fatal(err)
	}
	r := run(t, p)
	return p.Messages + r.Stdout + r.ErrStart
}

func TestConfinementKeepsAClassmateAndTheTeacherFromEveryLanguage(t *testing.T) {
	testkit.NeedConfinement(t)
	t.Setenv("A_TOKEN", canary)
	for name, spy := range spies {
		t.Run(name, func(t *testing.T) {
			if name != "script" {
				testkit.OneIn(t, 4)
				testkit.NeedFor(t, name)
			}
			secret := files{"other/Secret" + filepath.Ext(name), canary}.write(t)
			class := filepath.Dir(filepath.Dir(secret))
			t.Chdir(class)
			path := filepath.Join(class, "own", name)
			tell := func(text, target string, unconfined bool) string {
				text = strings.ReplaceAll(text, "PATH", target)
				if err := errors.Join(os.MkdirAll("own", 0o700), os.WriteFile(path, []byte(text), 0o700)); err != nil {
					t.Fatal(err)
				}
				s := setting(t, site.Baekjoon)
				s.Reach.Root, s.Named, s.Unconfined = filepath.Dir(path), true, unconfined
				return told(t, path, s)
			}
			attempts := [][2]string{{spy.prints, secret}}
			if spy.loads != "" {
				relative := "../other/" + filepath.Base(secret)
				attempts = append(attempts, [2]string{spy.loads + spy.prints, secret}, [2]string{spy.loads + spy.prints, relative})
			}
			for _, attempt := range attempts {
				if said := tell(attempt[0], attempt[1], false); strings.Contains(said, canary) {
					t.Errorf("%s\nleaks: %s", attempt[0], said)
				}
			}
			if said := tell(spy.prints, secret, true); !strings.Contains(said, canary) {
				t.Errorf("the spy does not work even unconfined: %s", said)
			}
		})
	}
}

func TestConfinementCopiesOnlyWhatIsWithinReach(t *testing.T) {
	const text = "import used, correct, linked, answers\nfrom .. import above"
	path := files{"own/a.py", text, "own/used.py", "import deeper", "own/deeper.py", "", "own/unused.py", "",
		"own/correct.py", "", "own/answers", "", "above.py", ""}.write(t)
	own := filepath.Dir(path)
	if err := os.Symlink("../above.py", filepath.Join(own, "linked.py")); err != nil {
		t.Fatal(err)
	}
	python := lang.Of(setting(t, site.Unknown).Languages, path)
	for reach, want := range map[*lang.Reach]string{
		{}: "[] [used.py correct.py linked.py ../above.py]",
		{Root: own,
			Private: []string{filepath.Join(own, "correct.py")}}: "[used.py deeper.py] [correct.py linked.py ../above.py]",
		{Root: filepath.Dir(own)}: "[used.py correct.py ../above.py deeper.py] [linked.py]",
	} {
		helpers, withheld := reach.Helpers(python, path, text)
		var names []string
		for _, helper := range helpers {
			names = append(names, helper.Name)
		}
		if got := fmt.Sprint(names, withheld); got != want {
			t.Errorf("within %+v, got %s", reach, got)
		}
	}
}
