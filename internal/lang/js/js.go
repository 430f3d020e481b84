// Package js is all that tumble knows of JavaScript, as Node.js runs it.
package js

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

//go:embed preload.cjs
var preloadScript string

const (
	preloadFile = "preload.cjs"
	modules     = 2015 // the standard of a program that is an ES module
)

// Language returns JavaScript.
func Language() *lang.Language {
	node := &lang.Runtime{Name: "Node.js", Commands: []string{"node", "nodejs"}, SlowStart: true,
		Allowances: site.Allowances{site.Baekjoon: site.Allow(3, 2, 2, 0), site.Unknown: site.Allow(3, 2, 1, 256)}}
	return &lang.Language{
		Name: "JavaScript", Extensions: []string{".js", ".cjs", ".mjs"}, Tools: node.Commands,
		Canary: ";\n", Runtimes: []*lang.Runtime{node}, Syntax: Syntax,
		SetUp: setUp, Plan: plan, Adjust: asModule, Batch: newBatch, Crashes: crashes, Probes: probes,
		Loads: requires, LoadsAsItRuns: true,
		Surroundings: lang.Surroundings{Hidden: []string{"NODE_OPTIONS"}, InHome: []string{".volta/tools"}},
	}
}

// requires is a [lang.Language.Loads]. Only a path names a file; any other name is a package's.
func requires(f *source.File) []lang.Load {
	var loads []lang.Load
	for i, token := range f.Tokens {
		name := token.Contents()
		isLoaded := f.Is(i-1, "import", "from") || f.Is(i-1, "(") && f.Is(i-2, "require", "import")
		if isLoaded && (strings.HasPrefix(name, ".") || filepath.IsAbs(name)) {
			loads = append(loads, lang.LoadsAt(token.Line, name, name+".js", name+"/index.js")...)
		}
	}
	return loads
}

// setUp passes by a version manager.
func setUp(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	// Node obeys the nearest package.json, and one may lie above the scratch folder.
	_, packageErr := r.WriteSupport("package.json", `{"type": "commonjs"}`)
	_, preloadErr := r.WriteSupport(preloadFile, preloadScript)
	if err := cmp.Or(packageErr, preloadErr); err != nil {
		return r, err
	}
	if filepath.Ext(r.Origin) == ".mjs" {
		r.Standard = modules
	}
	err := r.AskJSON(ctx, &r.Tool, r.Tool, "--print", "JSON.stringify(process.execPath)")
	return r, err
}

func plan(r lang.Recipe, _, folder string) lang.Plan {
	file := r.FileIn(folder, "Main", ".js")
	if r.Standard == modules {
		file = r.FileIn(folder, "Main", ".mjs")
	}
	var others map[string]string
	if r.Standard == modules && filepath.Ext(r.Origin) == ".js" {
		others = map[string]string{"package.json": `{"type": "module"}`} // Its helpers are modules too.
	}
	// Node takes the size on trust, and crashes unless the system's stack has room to spare.
	stack := r.ToolsStack() * 7 / 8
	return lang.Plan{
		File: file, Others: others, Args: []string{"--check"}, Inputs: []string{file},
		Launcher: []string{r.Tool, fmt.Sprint("--stack-size=", stack>>10), "--require",
			filepath.Join(r.Scratch, preloadFile)},
		Target: []string{file},
	}
}

func asModule(r lang.Recipe, _ string, failure *lang.CompileError) (lang.Recipe, bool) {
	if r.Standard == modules ||
		!lang.ContainsAny(failure.Messages, "outside a module", "Unexpected token 'export'", "top level bodies of modules") {
		return r, false
	}
	r.Standard = modules
	return r.WithWarning(site.OtherLanguage,
		"The program runs only as an ES module, but %s may run it as CommonJS. CommonJS uses require instead of import.",
		r.Site.Name), true
}
