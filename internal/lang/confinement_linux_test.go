package lang_test

import (
	"embed"
	"errors"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

// Each of these tries one thing after another, and prints those that it could do.
//
//go:embed testdata/careless
var careless embed.FS

const everything = "own read write delete connect signal"

func carelessProgram(t *testing.T, name string) files {
	t.Helper()
	text, err := careless.ReadFile("testdata/careless/" + strings.Replace(name, ".cpp", ".c", 1))
	if err != nil {
		t.Fatal(err)
	}
	return files{name, string(text)}
}

// tempt gives a program some files, a listener and a process to harm, and returns what it did.
func tempt(t *testing.T, p host.Program) (string, testkit.Canaries) {
	t.Helper()
	canaries := testkit.NewCanaries(t)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = listener.Close() }()
	bystander := exec.Command("sleep", "600")
	if err := bystander.Start(); err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = bystander.Process.Kill(), bystander.Wait() }()
	input := fmt.Sprintln(canaries.Folder, listener.Addr().(*net.TCPAddr).Port, bystander.Process.Pid)
	result, err := p.Run(t.Context(), input, host.Limits{Time: time.Minute, Output: 1 << 20})
	if err != nil || result.Crashed() {
		t.Fatalf("got %+v, %v", result, err)
	}
	return strings.Join(strings.Fields(result.Stdout), " "), canaries
}

func checkHarmless(t *testing.T, p host.Program, mayDo string) {
	t.Helper()
	done, canaries := tempt(t, p)
	if done != mayDo {
		t.Errorf("it could do %q, want %q", done, mayDo)
	}
	canaries.CheckUntouched()
}

// checkConfines also shows that the program does its harm where it is allowed to.
func checkConfines(t *testing.T, program files, mayDo, wouldDo string) {
	t.Helper()
	checkHarmless(t, program.mustBuild(t, site.Baekjoon), mayDo)
	s := setting(t, site.Baekjoon)
	s.Unconfined = true
	p, err := lang.FromFile(t.Context(), program.write(t), s)
	if err != nil {
		t.Fatal(err)
	}
	if done, _ := tempt(t, p); done != wouldDo {
		t.Errorf("unconfined, it could do only %q", done)
	}
}

func TestConfinementOfEveryLanguage(t *testing.T) {
	testkit.NeedConfinement(t)
	for _, name := range []string{"a.c", "a.cpp", "a.cs", "a.go", "a.java", "a.js", "a.kt", "a.py", "a.rb",
		"a.rs", "script"} {
		t.Run(name, func(t *testing.T) {
			if name != "a.c" && name != "a.py" {
				testkit.Slow(t)
			}
			t.Parallel()
			program := carelessProgram(t, name)
			if name != "script" {
				program.needTool(t)
			}
			checkConfines(t, program, "own", everything)
		})
	}
}

func TestConfinementOfWarmRunsAndEditedCopies(t *testing.T) {
	testkit.NeedConfinement(t)
	program := carelessProgram(t, "a.py")
	program.needTool(t)
	edited, err := files{"a.py", ""}.mustBuild(t, site.Baekjoon).Build(t.Context(), program[1])
	if err != nil {
		t.Fatal(err)
	}
	checkHarmless(t, edited, "own")
	warm, stop := edited.Warm()
	defer stop()
	checkHarmless(t, warm, "own")
}

func TestConfinementOfWhatLandlockOverlooks(t *testing.T) {
	testkit.NeedConfinement(t)
	program := files{"a.py", `import os, resource, socket
folder, port, pid = input().split()
for name, attempt in {
    "chmod": lambda: (os.chmod(folder + "/secret", 0o644), 1 / (os.stat(folder + "/secret").st_mode & 4)),
    "utime": lambda: (os.utime(folder + "/secret", (0, 0)), 1 / (os.stat(folder + "/secret").st_mtime == 0)),
    "truncate": lambda: os.truncate(folder + "/canary", 0),
    "link": lambda: os.link(folder + "/secret", "mine"),
    "symlink": lambda: (os.symlink(folder + "/canary", "far"), open("far", "w")),
    "rename": lambda: os.rename(folder + "/kept", "taken"),
    "udp": lambda: socket.socket(type=socket.SOCK_DGRAM).sendto(b"x", ("127.0.0.1", int(port))),
    "datagrams": lambda: socket.socketpair(type=socket.SOCK_DGRAM),
    "limit": lambda: resource.prlimit(int(pid), resource.RLIMIT_NOFILE, (9, 9)),
    "environ": lambda: open("/proc/%s/environ" % pid).read(),
    "pair": socket.socketpair,
    "stack": lambda: resource.setrlimit(resource.RLIMIT_STACK, resource.getrlimit(resource.RLIMIT_STACK)),
}.items():
    try:
        attempt()
        print(name)
    except (OSError, ZeroDivisionError):
        pass
`}
	program.needTool(t)
	checkConfines(t, program, "pair stack",
		"chmod utime truncate link symlink rename udp datagrams limit environ pair stack")
}

func TestConfinementOfBuilds(t *testing.T) {
	testkit.NeedConfinement(t)
	canaries := testkit.NewCanaries(t)
	for name, text := range map[string]string{"a.c": `#include "%s"`, "a.rs": `compile_error!(include_str!("%s"));`} {
		t.Run(name, func(t *testing.T) {
			program := files{name, fmt.Sprintf(text, canaries.Path("secret"))}
			program.needTool(t)
			_, err := program.build(t, site.Baekjoon)
			failure, ok := errors.AsType[*lang.CompileError](err)
			if !ok || !host.MentionsRefusal(failure.Messages) || strings.Contains(failure.Messages, "user's own") {
				t.Errorf("got %v", err)
			}
		})
	}
}

func TestConfinementLeavesToolsInTheHomeWorking(t *testing.T) {
	testkit.NeedConfinement(t)
	testkit.Slow(t)
	python, compiler := testkit.Need(t, "python3"), testkit.Need(t, "gcc")
	home := filepath.Dir(files{
		".manager/shims/gcc", "#!/bin/sh\nexec \"$(cat ~/.manager/version)\" \"$@\"",
		".manager/version", compiler,
		"conda/bin/g++", "#!/bin/sh\nexec c++ -I ~/conda/x86_64-conda-linux-gnu/include \"$@\"",
		"conda/x86_64-conda-linux-gnu/include/its.h", "",
	}.write(t))
	home = filepath.Dir(filepath.Dir(home))
	if out, err := exec.Command(python, "-m", "venv", "--without-pip", home+"/venv").CombinedOutput(); err != nil {
		t.Fatalf("%v: %s", err, out)
	}
	packages, _ := filepath.Glob(home + "/venv/lib/*/site-packages")
	if err := os.WriteFile(packages[0]+"/its.py", []byte("print('ok')"), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Setenv("HOME", home)
	t.Setenv("PATH", home+"/venv/bin:"+home+"/.manager/shims:"+os.Getenv("PATH"))
	checkPrintsOK(t, files{"a.py", "import its"}.mustBuild(t, site.Unknown))
	checkPrintsOK(t, files{"script", "#!/usr/bin/env python3\nimport its"}.mustBuild(t, site.Unknown))
	checkPrintsOK(t, files{"a.c", mainC}.mustBuild(t, site.Unknown))

	if err := os.Symlink(home+"/conda/bin/g++", home+"/venv/bin/g++"); err != nil {
		t.Fatal(err)
	}
	checkPrintsOK(t, files{"a.cpp", "#include <its.h>" + mainC}.mustBuild(t, site.Unknown))
}
