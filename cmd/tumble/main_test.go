package main

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

var update = flag.Bool("update", false, "rewrite the expected files in the scripts")

func TestMain(m *testing.M) {
	// Under the race detector, every process would sleep for a second at its exit.
	_ = os.Setenv("GORACE", "atexit_sleep_ms=0")
	testscript.Main(m, map[string]func(){"tumble": main})
}

func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:           "testdata",
		UpdateScripts: *update,
		Setup: func(env *testscript.Env) error {
			// Version managers for Python need the real home folder.
			for _, name := range []string{"HOME", "GORACE"} {
				env.Setenv(name, os.Getenv(name))
			}
			return nil
		},
		Condition: func(cond string) (bool, error) {
			if cond == "thorough" {
				return testkit.Thorough(), nil
			}
			if cond == "confines" {
				return os.Getenv("CI") != "" || proc.ProbeConfinement(t.Context(), t.TempDir()) == nil, nil
			}
			tool, ok := strings.CutPrefix(cond, "has:")
			if !ok {
				return false, fmt.Errorf("unknown condition %q", cond)
			}
			_, err := exec.LookPath(tool)
			if os.Getenv("CI") != "" {
				return true, err
			}
			return err == nil, nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			// "expand FILE" replaces the variables in a file.
			"expand": func(ts *testscript.TestScript, _ bool, args []string) {
				ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(os.Expand(ts.ReadFile(args[0]), ts.Getenv)), 0o600))
			},
			// "zip FILE FOLDER" packs what is in a folder, and removes that.
			"zip": func(ts *testscript.TestScript, _ bool, args []string) {
				var packed bytes.Buffer
				archive := zip.NewWriter(&packed)
				ts.Check(errors.Join(archive.AddFS(os.DirFS(ts.MkAbs(args[1]))), archive.Close()))
				ts.Check(errors.Join(os.WriteFile(ts.MkAbs(args[0]), packed.Bytes(), 0o600), os.RemoveAll(ts.MkAbs(args[1]))))
			},
			// "status N COMMAND..." runs a command that must exit with that status.
			"status": func(ts *testscript.TestScript, _ bool, args []string) {
				if err := ts.Exec(args[1], args[2:]...); fmt.Sprint(err) != "exit status "+args[0] {
					ts.Fatalf("got %v, want exit status %s", err, args[0])
				}
			},
		},
	})
}

func TestLibraryImportsNoneOfTheCommand(t *testing.T) {
	const module = "github.com/tumble/tumble/"
	list := exec.Command(testkit.Need(t, "go"), "list", "-deps", "-f",
		"{{if not .Standard}}{{.ImportPath}}{{end}}", "./die", "./input", "./stamp", "./lane", "./columns/...", "./match")
	list.Dir = filepath.Join("..", "..")
	out, err := list.Output()
	if err != nil || !strings.Contains(string(out), module+"columns/game") {
		t.Fatalf("%v: %s", err, out)
	}
	shared := []string{"internal/format/scan", "internal/format/mapped", "internal/base/words"}
	for path := range strings.FieldsSeq(string(out)) {
		own, ours := strings.CutPrefix(path, module)
		if ours && strings.HasPrefix(own, "internal/") && !slices.Contains(shared, own) ||
			!ours && !strings.HasPrefix(path, "golang.org/x/") {
			t.Errorf("the library imports %s", path)
		}
	}
}
