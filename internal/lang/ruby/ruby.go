// Package ruby is all that tumble knows of Ruby.
package ruby

import (
	"context"
	_ "embed" // for the worker
	"runtime"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

//go:embed worker.rb
var worker string

// Dialect is Ruby's.
var Dialect = &edit.Dialect{Lists: true, Floors: true, Spelling: edit.Spelling{
	Not: "!", And: " && ", Or: " || ", True: "true", Nothing: "nil", Else: "els",
	Test: "%s", Block: "%s\n%s\nend", Inline: "%[2]s %[1]s", Step: "%s %s= 1",
}}

// Language returns Ruby.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Ruby", Extensions: []string{".rb"}, Tools: []string{"ruby"}, Canary: "nil\n", SetUp: setUp,
		Plan: plan, Batch: batch,
		Loads: requires, LoadsAsItRuns: true,
		Runtimes: []*lang.Runtime{{Name: "Ruby", Commands: []string{"ruby"}, SlowStart: true,
			Allowances: site.Allowances{site.Baekjoon: site.Allow(1, 5, 1, 512), site.Unknown: site.Allow(3, 2, 1, 128)}}},
		Surroundings: lang.Surroundings{Hidden: []string{"RUBYOPT", "RUBYLIB"}, Kept: []string{"GEM_HOME", "GEM_PATH"}},
		Syntax: &source.Syntax{
			Keywords: strings.Fields("and begin break case class def do else elsif end false for if in next nil not or " +
				"return then true unless until when while"),
			HashComments: true, Indented: true, Closer: "end", Script: true,
			Reading: []string{"gets", "readline", "readlines", "read"}, Printing: []string{"puts", "print", "printf", "p", "pp"},
			Opening: []string{"open", "File"},
		},
		Crashes: lang.Crashes{
			Message: `(?m)^\S*Main_*\.rb:\d+:in .*?': (.*\(\w[\w:]*\))$`,
			Signs: map[lang.Cause]string{
				lang.TooDeep: "SystemStackError", lang.PastInput: "EOFError", lang.ByZero: "ZeroDivisionError",
				lang.UnsetName: `\(NameError`,
				lang.NoModule:  "LoadError", lang.NoValue: `\bnil\b`, lang.NoMemory: "NoMemoryError",
				lang.WrongType: "TypeError|NoMethodError",
			},
		},
		Probes: lang.Probes{Exit: "exit(%d)",
			Counter: lang.Counter{Before: `$tumble_total, $tumble_turns = [0] * 1000, [0] * 1000
def tumble_enter(i) $tumble_turns[i] = 0 end
def tumble_turn(i)
  n = $tumble_total[i] += 1
  turns = $tumble_turns[i] += 1
  STDERR.write("\nloop #{i} #{n} #{turns}\n") if n & (n - 1) == 0
end
`}},
	}
}

// requires is a [lang.Language.Loads].
func requires(f *source.File) []lang.Load {
	var loads []lang.Load
	for i, token := range f.Tokens {
		if f.Is(i-1, "require_relative") || f.Spells(i-2, "require_relative", "(") {
			loads = append(loads, lang.LoadsAt(token.Line, token.Contents(), token.Contents()+".rb")...)
		}
	}
	return loads
}

// setUp passes by a version manager.
func setUp(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	result, err := r.AskTool(ctx, r.Tool, "-e", "print RbConfig.ruby")
	if err == nil && !lang.Exists(result.Stdout) {
		err = lang.BrokenTool(r.Tool, result.Stdout)
	}
	r.Tool = result.Stdout
	return r, err
}

func plan(r lang.Recipe, text, folder string) lang.Plan {
	file := r.FileIn(folder, "Main", ".rb")
	launcher := []string{r.Tool}
	if !lang.ContainsAny(text, "require", "Set") {
		launcher = append(launcher, "--disable-gems") // They are most of its start.
	}
	return lang.Plan{
		File: file, Args: []string{"--disable-gems", "-c"}, Inputs: []string{file}, Launcher: launcher,
		Target: []string{file},
	}
}

func batch(_ context.Context, p *lang.Program, _ bool) (host.Batch, error) {
	if runtime.GOOS == "windows" || len(p.Helpers) > 0 {
		return nil, nil // Windows has no fork, and a worker has no helpers beside it.
	}
	serving, err := p.Running("worker.rb", worker)
	workers := serving.Workers()
	workers.Mutants = 50
	return workers, err
}
