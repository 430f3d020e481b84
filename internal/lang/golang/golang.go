// Package golang is all that tumble knows of Go.
package golang

import (
	"context"
	"encoding/json"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// Syntax is Go's.
var Syntax = &source.Syntax{
	Keywords: strings.Fields(
		"break case continue default else false for func if import nil package range return struct switch true var"),
	NameFirst: true, BareHeads: true, LineEnds: true,
	Reading: []string{"Scan", "Fscan"}, Printing: []string{"Println", "Printf", "Fprintln", "Fprintf"},
	Opening: []string{"Open", "OpenFile", "Create", "ReadFile", "WriteFile"},
}

// Dialect is Go's.
var Dialect = &edit.Dialect{Spelling: spelling()}

func spelling() edit.Spelling {
	s := edit.Braces
	s.End, s.Test = "", "%s"
	s.Inline, s.Step = "%s { %s }", "%s%s%[2]s"
	return s
}

// Language returns Go.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Go", Extensions: []string{".go"}, Tools: []string{"go"}, Canary: "package main\n\nfunc main() {}\n",
		Runtimes: []*lang.Runtime{{Name: "Go", Allowances: site.Allowances{site.Baekjoon: site.Allow(1, 2, 1, 512)}}},
		SetUp:    setUp, Plan: plan, Syntax: Syntax,
		Surroundings: lang.Surroundings{Hidden: []string{"GOTMPDIR"}},
		Crashes: lang.Crashes{
			Message: `(?m)^(?:panic|fatal error): (?:runtime error: )?(.+)$`,
			Signs:   map[lang.Cause]string{lang.BadIndex: "slice bounds", lang.NoValue: "nil pointer"},
		},
		Probes: lang.Probes{SmallStack: smallStack, Counter: counter},
	}
}

// goSettings are some of what go env prints.
type goSettings struct{ GOROOT, GOCACHE string }

func setUp(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	result, err := r.AskTool(ctx, r.Tool, "env", "-C", r.Scratch, "-json", "GOROOT", "GOCACHE")
	if err != nil {
		return r, err
	}
	var settings goSettings
	if json.Unmarshal([]byte(result.Stdout), &settings) != nil {
		return r, lang.BrokenTool(r.Tool, result.ErrStart+result.Stdout)
	}
	cache := settings.GOCACHE
	if !filepath.IsAbs(cache) { // It is off.
		cache = filepath.Join(r.Scratch, "go-build")
	}
	if runtime.GOOS == "windows" && !r.Unconfined {
		// To write the user's own, it would have to be opened to every confined process for good.
		cache = filepath.Join(os.Getenv("USERPROFILE"), "AppData", "LocalLow", "tumble", "go-build")
	}
	if err := os.MkdirAll(cache, 0o777); err != nil {
		return r, lang.SetupError("cannot use Go's build cache: " + err.Error())
	}
	r.Caches = []string{cache}
	r = r.WithToolchain(settings.GOROOT)
	return r.WithToolIn(settings.GOROOT), nil
}

func plan(r lang.Recipe, _, folder string) lang.Plan {
	p := lang.NativePlan(folder, "main.go")
	p.Args = []string{"build", "-C", folder}
	p.Inputs = []string{"-o", p.Product, filepath.Base(p.File)}
	p.Env = []string{"GOENV=off", "GOWORK=off", "GOOS=", "GOARCH=", "GOTOOLCHAIN=local", "GOCACHE=" + r.Caches[0]}
	p.NeedsStack = false // Go grows its own.
	return p
}

var counter = lang.Counter{After: `
var tumbleTotal, tumbleTurns [1000]int64
func tumble_enter(i int) { tumbleTurns[i] = 0 }
func tumble_turn(i int) {
	tumbleTurns[i]++
	tumbleTotal[i]++
	if n := tumbleTotal[i]; n&(n-1) == 0 { println("\nloop", i, n, tumbleTurns[i]) }
}`}

func smallStack(ctx context.Context, p *lang.Program) (*lang.Program, error) {
	const packageName = 1
	f := p.Parsed()
	importing := f.Apply(f.After(packageName, `; import tumbleDebug "runtime/debug"`))
	return p.BuildOnce(ctx, importing+"\nfunc init() { tumbleDebug.SetMaxStack(1 << 20) }\n")
}
