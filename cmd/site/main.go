// Command site builds tumble for the browser, as files that any host can serve.
package main

import (
	"embed"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/view/manual"
)

//go:embed web/*.js web/*.json web/*.html web/*.css web/*.py
var web embed.FS

const enginePackage = "github.com/tumble/tumble/cmd/site/engine"

func main() {
	if len(os.Args) != 2 || strings.HasPrefix(os.Args[1], "-") {
		fmt.Fprintln(os.Stderr, "usage: go run ./cmd/site DIR")
		os.Exit(2)
	}
	if err := build(os.Args[1]); err != nil {
		fmt.Fprintln(os.Stderr, "site:", err)
		os.Exit(1)
	}
}

func build(dir string) error {
	if entries, _ := os.ReadDir(dir); len(entries) > 0 { // One that is missing will be made.
		return fmt.Errorf("%s is not empty; remove it, or name another folder", dir)
	}
	work, err := os.MkdirTemp("", "site-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }()
	site := filepath.Join(work, "site")
	for _, step := range []func(work, site string) error{install, bundle, compile, describe} {
		if err := step(work, site); err != nil {
			return err
		}
	}
	return os.CopyFS(dir, os.DirFS(site))
}

// install fetches the pinned packages, and copies what is served as it is.
func install(work, site string) error {
	sources, _ := fs.Sub(web, "web") // The name is valid.
	if err := errors.Join(os.CopyFS(work, sources), os.MkdirAll(filepath.Join(site, "pyodide"), 0o777)); err != nil {
		return err
	}
	if _, err := run(work, nil, "npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund"); err != nil {
		return err
	}
	var failures []error
	for _, name := range []string{"index.html", "sandbox.html", "site.css"} {
		failures = append(failures, os.Rename(filepath.Join(work, name), filepath.Join(site, name)))
	}
	for _, name := range []string{"pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "python_stdlib.zip",
		"pyodide-lock.json"} {
		failures = append(failures,
			os.Rename(filepath.Join(work, "node_modules", "pyodide", name), filepath.Join(site, "pyodide", name)))
	}
	return errors.Join(failures...)
}

func bundle(work, site string) error {
	goRoot, err := run("", nil, "go", "env", "GOROOT")
	if err != nil {
		return err
	}
	goRoot = strings.TrimSpace(goRoot)
	if _, err = run(work, nil, "npm", "exec", "--no", "--", "esbuild", "app.js", "engine.js", "runner.js", "--bundle",
		"--minify", "--loader:.py=text",
		"--alias:go-runtime="+filepath.Join(goRoot, "lib", "wasm", "wasm_exec.js"), "--outdir="+site); err != nil {
		return err
	}
	return writeLicences(work, goRoot, site)
}

// writeLicences gathers those of the code that the site hands on.
func writeLicences(work, goRoot, site string) error {
	text := []byte(
		"tumble is under the MIT licence. Pyodide is under the Mozilla Public License 2.0, and its source is\n" +
			"at https://github.com/pyodide/pyodide. It includes Python, under the PSF License. The other parts follow.\n")
	paths := []string{filepath.Join(goRoot, "LICENSE")}
	for _, pattern := range []string{"*/LICENSE", "@*/*/LICENSE"} {
		found, _ := filepath.Glob(filepath.Join(work, "node_modules", pattern)) // The patterns are valid.
		paths = append(paths, found...)
	}
	for _, path := range paths {
		if licence, err := os.ReadFile(path); err == nil { // Some builds of Go come without theirs.
			text = fmt.Appendf(text, "\n== %s\n\n%s", filepath.Base(filepath.Dir(path)), licence)
		}
	}
	return os.WriteFile(filepath.Join(site, "licences.txt"), text, 0o666)
}

func compile(_, site string) error {
	_, err := run("", []string{"GOOS=js", "GOARCH=wasm"}, "go", "build", "-trimpath", "-ldflags=-s -w", "-o",
		filepath.Join(site, "engine.wasm"), enginePackage)
	return err
}

// describe writes the problems' rules, so that they can be read before the engine has loaded.
func describe(_, site string) error {
	var all []map[string]any
	for _, p := range puzzles.All {
		all = append(all, map[string]any{
			"name": p.Name, "family": p.Family.Name, "summary": p.Summary, "origin": p.Origin,
			"input": p.Input, "output": p.Output, "example": p.Example, "rules": manual.Rules(p),
		})
	}
	text, err := json.Marshal(all)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(site, "problems.json"), text, 0o666)
}

func run(dir string, env []string, command ...string) (output string, err error) {
	cmd := exec.Command(command[0], command[1:]...)
	cmd.Dir, cmd.Env = dir, append(os.Environ(), env...)
	printed, err := cmd.Output()
	if failure, ok := errors.AsType[*exec.ExitError](err); ok {
		return "", fmt.Errorf("%s failed: %s", strings.Join(command[:2], " "), failure.Stderr)
	}
	return string(printed), err
}
