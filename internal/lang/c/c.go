// Package c is all that tumble knows of C and C++.
package c

import (
	"context"
	"fmt"
	"iter"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

var judges = site.Habits[struct {
	c, cpp int  // the usual standards, by their years
	only   bool // it offers no others
}]{
	site.Baekjoon: {c: 2011, cpp: 2017},
	site.AtCoder:  {c: 2011, cpp: 2023},
	site.UVa:      {c: 1990, cpp: 2011, only: true},
	site.Unknown:  {c: 2011, cpp: 2020},
}

// Language returns C.
func Language() *lang.Language {
	return &lang.Language{
		Name: "C", Extensions: []string{".c"}, Parts: []string{".h", ".inc"}, Tools: []string{"gcc", "clang", "cc"},
		Canary: "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n", Runtimes: []*lang.Runtime{lang.Native},
		SetUp: setUp, Plan: plan, Adjust: adjust, Alternatives: cAlternatives, Hint: hint, Review: review,
		Loads: includes, Entry: []string{"main", "("},
		Syntax: Syntax, Batch: newBatch,
		Probes: lang.Probes{
			Watch: watch, Exit: "exit(%d)", Check: sanitize, Recursion: findRecursion, Undefined: undefinedOn, Counter: counter,
		},
		Libraries: map[*site.Site][]string{site.AtCoder: {"atcoder", "boost"}},
		HowToGet:  "Put the library's folder beside the program, or add its parent folder to CPLUS_INCLUDE_PATH.",
		Surroundings: lang.Surroundings{
			Paths: strings.Fields("LIBRARY_PATH CPATH C_INCLUDE_PATH CPLUS_INCLUDE_PATH SDKROOT DEVELOPER_DIR"),
		},
	}
}

// PlusPlus returns C++.
func PlusPlus() *lang.Language {
	l := Language()
	l.Name, l.Syntax, l.Alternatives = "C++", SyntaxCPP, otherStandards
	l.Extensions, l.Parts, l.Tools = []string{".cpp", ".cc", ".cxx", ".c++", ".C"},
		[]string{".h", ".hh", ".hpp", ".hxx", ".inc", ".inl", ".c"}, []string{"g++", "clang++", "c++"}
	l.Canary = "#include <cstdio>\nint main() { return std::puts(new char()) < 0; }\n"
	return l
}

func isCPP(r lang.Recipe) bool { return r.Language.Syntax == SyntaxCPP }

func setUp(_ context.Context, r lang.Recipe, text string) (lang.Recipe, error) {
	r.Standard, r.Rewrites = judges.Of(r.Site).c, endComments(text)
	if isCPP(r) {
		r.Standard = judges.Of(r.Site).cpp
	}
	if i := slices.IndexFunc(standards(r),
		func(year int) bool { return r.Version == fmt.Sprintf("cpp%02d", year%100) }); i >= 0 {
		r.Standard = standards(r)[i]
	}
	if runtime.GOOS == "linux" && strings.Contains(text, "tmpfile") {
		path, err := r.WriteSupport("tmpfile.h", tmpfileHeader)
		return r.WithFlags("-include", path), err
	}
	return r, nil
}

// endComments returns the rewrites for comments that end in a character of Shift JIS,
// Big5 or GBK whose second byte is a backslash. That would join the next line to them.
func endComments(text string) (rewrites []string) {
	for line := range strings.Lines(text) {
		comment := strings.TrimRight(line, " \t\r\n")
		before, joins := strings.CutSuffix(comment, `\`)
		if joins && strings.Contains(before, "//") && !utf8.ValidString(before) && before[len(before)-1] >= utf8.RuneSelf {
			rewrites = append(rewrites, line, comment+"."+line[len(comment):])
		}
	}
	return rewrites
}

// review refuses what this compiler only warns of, as belonging to a later standard.
func review(_ context.Context, p *lang.Program) ([]site.Breach, error) {
	r := p.Recipe
	later := regexp.MustCompile(`:(\d+):\d+: warning: (.*(?:structured bindings|if constexpr|constexpr if|` +
		`decomposition declarations|init-statement).*)`)
	if match := later.FindStringSubmatch(p.Messages); match != nil && judges.Of(r.Site).only &&
		r.Standard == judges.Of(r.Site).cpp {
		line, _ := strconv.Atoi(match[1]) // The pattern allows only digits.
		return []site.Breach{standardBreach(r, line, match[2])}, nil
	}
	return nil, nil
}

func plan(r lang.Recipe, _, folder string) lang.Plan {
	name := filepath.Base(r.Origin)
	if runtime.GOOS == "windows" {
		name = "Main.cpp" // MinGW opens only names in ASCII.
	}
	if !isCPP(r) {
		name = strings.TrimSuffix(name, filepath.Ext(name)) + ".c"
	} else if filepath.Ext(name) != ".cpp" {
		name += ".cpp"
	}
	p := lang.NativePlan(folder, name)
	p.Args = append([]string{"-O2", standardFlag(r)}, r.StackFlags("")...)
	if r.Hasty {
		p.Args[0] = "-O0"
	}
	if runtime.GOOS == "windows" {
		p.Args = append(p.Args, "-static") // Otherwise it may load another compiler's DLLs from the PATH.
	}
	if len(r.Helpers) > 0 {
		p.Args = append(p.Args, "-idirafter", folder) // for #include <...>, where the standard library wins
	}
	p.Env = []string{"CCACHE_DISABLE=1"} // Its cache is not the build's to write.
	for _, macro := range r.Site.Defines {
		p.Args = append(p.Args, "-D"+macro)
	}
	if !isCPP(r) {
		p.Inputs = append(p.Inputs, "-lm")
	}
	return p
}

func adjust(r lang.Recipe, _ string, failure *lang.CompileError) (lang.Recipe, bool) {
	if header := missingHeader(failure); header != "" {
		return provide(r, header)
	}
	if strings.Contains(failure.FirstError(), standardFlag(r)[len("-std="):]) && !failure.InSource() {
		return withStandardKnown(r)
	}
	// A problem's own tools may count on what an older library included by the way.
	if r.OfProblem && isCPP(r) && !slices.Contains(r.Flags, "bits/stdc++.h") &&
		lang.ContainsAny(failure.FirstError(), "incomplete type", "not declared", "not a member of", "undefined template") {
		return r.WithFlags("-include", "bits/stdc++.h"), true
	}
	return tolerate(r, failure)
}

// tolerate turns an error back into the warning that it is to the judges' GCC.
// Clang is stricter, and so are later versions of GCC.
func tolerate(r lang.Recipe, failure *lang.CompileError) (lang.Recipe, bool) {
	pattern := `\[-W([a-z-]+)\]$`
	if isCPP(r) {
		pattern = `\[-W(c\+\+11-narrowing[a-z-]*|register|reserved-user-defined-literal|template-body)\]$`
	}
	warning := failure.Find(pattern)
	flag := "-Wno-error=" + warning
	return r.WithFlags(flag), warning != "" && !slices.Contains(r.Flags, flag)
}

func cAlternatives(ctx context.Context, r lang.Recipe, text string, failure *lang.CompileError) iter.Seq[lang.Recipe] {
	return func(yield func(lang.Recipe) bool) {
		if missingHeader(failure) != "" || isVisualStudios(failure) {
			return
		}
		other, ok := asCPP(r)
		all := slices.Collect(otherStandards(ctx, r, text, failure))
		// Where C is ANSI's, what fails is more likely a later C than C++.
		if ok && judges.Of(r.Site).only {
			all = append(all, other)
		} else if ok {
			all = slices.Insert(all, 0, other)
		}
		slices.Values(all)(yield)
	}
}

// asCPP turns a recipe for C into one for C++, if there is a compiler for that.
func asCPP(r lang.Recipe) (lang.Recipe, bool) {
	r, ok := r.As(PlusPlus())
	if !ok {
		return r, false
	}
	r.Standard = judges.Of(r.Site).cpp
	r.Flags = slices.DeleteFunc(slices.Clone(r.Flags), func(flag string) bool {
		return strings.HasPrefix(flag, "-Wno-error=")
	})
	return r.WithWarning(site.OtherLanguage, "The file is named as C, but builds only as C++. Submit it as C++."), true
}

func isClang(tool string) bool {
	if runtime.GOOS == "darwin" && filepath.Dir(tool) == "/usr/bin" {
		return true // Apple's gcc and g++ are too.
	}
	resolved, _ := filepath.EvalSymlinks(tool)
	return strings.Contains(filepath.Base(tool)+" "+filepath.Base(resolved), "clang")
}
