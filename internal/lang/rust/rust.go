// Package rust is all that tumble knows of Rust.
package rust

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

const edition = 2021

// Syntax is Rust's.
var Syntax = &source.Syntax{
	Keywords:  strings.Fields("as break continue else enum false fn for if in let loop match return struct true while"),
	NameFirst: true, Lifetimes: true, BareHeads: true, LoopWord: "loop",
	Reading: []string{"stdin", "next"}, Printing: []string{"print", "println", "write", "writeln"},
	Opening: []string{"open", "File", "read_to_string"},
}

// Dialect is Rust's.
var Dialect = &edit.Dialect{Spelling: spelling()}

func spelling() edit.Spelling {
	s := edit.Braces
	s.Test, s.Inline, s.Step = "%s", "%s { %s }", "%s %s= 1;"
	return s
}

// Language returns Rust.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Rust", Extensions: []string{".rs"}, Tools: []string{"rustc"}, Canary: "fn main() {}\n",
		Runtimes: []*lang.Runtime{{Name: "Rust", Allowances: site.Allowances{site.Baekjoon: site.Allow(1, 0, 1, 16)}}},
		SetUp:    setUp, Plan: plan, Alternatives: otherEditions, Hint: hint,
		Loads: modules, Entry: []string{"fn", "main"},
		Syntax: Syntax, Crashes: crashes, Probes: probes,
		Libraries: map[*site.Site][]string{site.AtCoder: {"proconio", "ac_library", "itertools", "num", "superslice"}},
		HowToGet:  "Build the program with cargo build --release, and test the executable.",
		Surroundings: lang.Surroundings{
			Paths: []string{"RUSTUP_HOME"}, InHome: []string{".rustup/toolchains", ".rustup/settings.toml"},
		},
	}
}

func setUp(ctx context.Context, r lang.Recipe, _ string) (lang.Recipe, error) {
	result, err := r.AskTool(ctx, r.Tool, "--print", "sysroot")
	r.Standard = edition
	return r.WithToolIn(strings.TrimSpace(result.Stdout)), err
}

func plan(r lang.Recipe, _, folder string) lang.Plan {
	p := lang.NativePlan(folder, filepath.Base(r.FileIn(folder, "solution", ".rs")))
	p.Args = append([]string{"-Copt-level=3", fmt.Sprint("--edition=", r.Standard), "--crate-name=main"},
		r.StackFlags("-Clink-arg=")...)
	return p
}

// modules is a [lang.Language.Loads]. A string may be that of include! or #[path].
func modules(f *source.File) []lang.Load {
	var loads []lang.Load
	for i, token := range f.Tokens {
		var paths []string
		if name := f.At(i + 1).Text; f.Spells(i, "mod", name, ";") {
			paths = []string{name + ".rs", name + "/mod.rs", lang.OwnStem + "/" + name + ".rs"}
		} else if strings.HasSuffix(token.Contents(), ".rs") && (f.Spells(i-3, "include", "!") || f.Is(i-2, "path")) {
			paths = []string{token.Contents()}
		}
		loads = append(loads, lang.LoadsAt(token.Line, paths...)...)
	}
	return loads
}

// otherEditions yields any only if the compiler has mentioned them.
func otherEditions(_ context.Context, r lang.Recipe, _ string, failure *lang.CompileError) iter.Seq[lang.Recipe] {
	return func(yield func(lang.Recipe) bool) {
		if !lang.ContainsAny(strings.Join(failure.Lines(), "\n"), "edition", "Rust 20", "deprecated", "keyword",
			"expected a type, found a trait") {
			return
		}
		for _, year := range []int{2024, 2018, 2015} {
			r.Standard = year
			if !yield(r.WithWarning(site.OtherLanguage,
				"The program does not build as Rust %d, so it was built as Rust %d.", edition, year)) {
				return
			}
		}
	}
}

func hint(r lang.Recipe, _ string, failure *lang.CompileError) string {
	return r.LibraryHint(
		failure.Find(`(?:unresolved import|crate for|crate or module|unlinked crate|module or crate) '(\w+)`))
}
