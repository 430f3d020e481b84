// Package python is all that tumble knows of Python.
package python

import (
	"context"
	_ "embed"
	"fmt"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

//go:embed survey.py
var surveyScript string

// checkScript compiles a script without running it.
const checkScript = `import sys
sys.tracebacklimit = 0
compile(open(sys.argv[-1], "rb").read(), sys.argv[-1], "exec")`

//go:embed sitecustomize.py
var customise string

// The runtimes.
var (
	CPython = &lang.Runtime{Name: "Python", Commands: []string{"python", "py"}, SlowStart: true,
		Allowances: site.Allowances{site.Baekjoon: site.Allow(3, 2, 2, 32), site.Unknown: site.Allow(3, 2, 1, 128)}}
	PyPy = &lang.Runtime{Name: "PyPy", Commands: []string{"pypy"}, SlowStart: true,
		Allowances: site.Allowances{site.Baekjoon: site.Allow(3, 2, 2, 128), site.Unknown: site.Allow(3, 2, 1, 128)}}
)

var judges = site.Habits[struct {
	flags []string
	bare  bool // it has the standard library alone
	old   bool // it has 3.5
	pypy  bool
}]{
	site.Baekjoon: {flags: []string{"-W", "ignore"}, bare: true},
	site.AtCoder:  {flags: []string{"-X", "int_max_str_digits=0"}},
	site.UVa:      {old: true},
	site.Kattis:   {pypy: true},
}

// Language returns Python.
func Language() *lang.Language {
	return &lang.Language{
		Name: "Python", Extensions: []string{".py"}, Tools: []string{"python3", "python", "py", "pypy3", "pypy"},
		Canary: "pass\n", Runtimes: []*lang.Runtime{CPython, PyPy}, Syntax: Syntax,
		SetUp: setUp, Plan: plan, Hint: hint, Review: review, Warm: warm, Batch: batch, Crashes: crashes, Probes: probes,
		Loads: imports, LoadsAsItRuns: true,
		Libraries: map[*site.Site][]string{site.AtCoder: {"atcoder", "numpy", "scipy", "numba", "networkx",
			"sortedcontainers", "more_itertools"}},
		HowToGet: "Install it with pip, and test again.",
		Surroundings: lang.Surroundings{
			Hidden: []string{"PYTHONPATH", "PYTHONINSPECT", "PYTHONWARNINGS"},
			Kept:   []string{"PYTHONHOME", "PYTHONUSERBASE", "PYENV_VERSION"},
			Set:    []string{"PYTHONUTF8=1", "PYTHONIOENCODING=utf-8"}, InHome: []string{".local/share/uv/python"},
		},
	}
}

// findings are what survey.py prints.
type findings struct {
	Executable         string // behind a version manager, which may take 100 ms to find it
	PyPy               bool
	Libraries          []string // folders
	Missing, Installed []string // modules
	Modern             int      // the first line whose syntax Python 3.5 lacks, or 0
}

func setUp(ctx context.Context, r lang.Recipe, text string) (lang.Recipe, error) {
	if r.Version == "pypy3" || judges.Of(r.Site).pypy {
		if pypy, err := exec.LookPath("pypy3"); err == nil {
			r.Tool = pypy
		}
	}
	script, err := r.WriteSupport("survey/survey.py", surveyScript)
	if err != nil {
		return r, err
	}
	var survey findings
	err = r.AskJSON(ctx, &survey, r.Tool, script, r.Origin)
	if err != nil {
		return r, err
	}
	if lang.Exists(survey.Executable) {
		r.Tool = survey.Executable
	}
	r = r.WithToolchain(slices.DeleteFunc(survey.Libraries, func(path string) bool { return !lang.IsToolsOwn(path) })...)
	if survey.PyPy {
		r.Runtime = PyPy
	}
	if err := refuse(r, text, survey.Missing); err != nil {
		return r, err
	}
	if survey.Modern > 0 && judges.Of(r.Site).old {
		r = r.Breaching(site.Breach{
			ID: site.OtherLanguage, Verdict: site.CompileError, Line: survey.Modern,
			Fault:  r.Site.Name + " has Python 3.5, which lacks f-strings, :=, match and annotated variables.",
			Remedy: fmt.Sprintf("Rewrite line %d, and any similar line, without these features.", survey.Modern),
		})
	}
	r.Installed = slices.DeleteFunc(survey.Installed, r.JudgeHas)
	needsLinux := runtime.GOOS != "linux" && lang.ContainsAny(text, "/dev/std", "resource")
	if len(r.Installed) == 0 && !needsLinux {
		return r, nil
	}
	module, err := r.WriteSupport("site/sitecustomize.py", customise)
	r.Env = []string{"PYTHONPATH=" + filepath.Dir(module)}
	if needsLinux {
		r.Env = append(r.Env, "TUMBLE_LIKE_LINUX=1")
	}
	return r, err
}

// review leaves each import to be proved, since a script may never get to it.
func review(_ context.Context, p *lang.Program) ([]site.Breach, error) {
	r := p.Recipe
	if len(r.Installed) == 0 {
		return nil, nil
	}
	names, line := words.List(r.Installed, "and"), lineThatImports(p.Parsed(), r.Installed[0])
	if !judges.Of(r.Site).bare {
		p.Warnings = append(p.Warnings, site.Warning{ID: site.LocalLibrary, Line: line,
			Text: fmt.Sprintf("The program uses %s, which this machine has and %s may lack.", names, r.Site.Name)})
		return nil, nil
	}
	return []site.Breach{{
		ID: site.LocalLibrary, Verdict: site.RuntimeError, Line: line,
		Proof:  p.With([]string{"TUMBLE_ABSENT=" + strings.Join(r.Installed, " ")}),
		Fault:  fmt.Sprintf("The program uses %s, but %s has only the standard library.", names, r.Site.Name),
		Remedy: "Do without it.",
	}}, nil
}

// refuse returns a [lang.CompileError] for a script that would compile, and then fail to start.
func refuse(r lang.Recipe, text string, missing []string) error {
	declaresEncoding := regexp.MustCompile(`^(?:.*\n)?[ \t\f]*#.*coding[:=]`).MatchString(text)
	line := slices.IndexFunc(strings.Split(text, "\n"), func(line string) bool { return !utf8.ValidString(line) })
	if line >= 0 && !declaresEncoding {
		return &lang.CompileError{
			Messages: fmt.Sprintf("%s:%d: SyntaxError: this line is not valid UTF-8", r.Origin, line+1), Hint: lang.SaveAsUTF8,
			File: r.Origin,
		}
	}
	for _, module := range missing {
		isModule := func(h lang.Helper) bool { return strings.HasPrefix(h.Name, module) }
		if r.JudgeHas(module) && !slices.ContainsFunc(r.Helpers, isModule) {
			return &lang.CompileError{
				Messages: fmt.Sprintf("%s: no module named %q", r.Origin, module), Hint: r.LibraryHint(module), File: r.Origin,
			}
		}
	}
	return nil
}

// plan renames the copy, which could otherwise hide a module such as queue.
func plan(r lang.Recipe, _, folder string) lang.Plan {
	file := r.FileIn(folder, "Main", ".py")
	return lang.Plan{
		File: file, Args: []string{"-S", "-c", checkScript}, Inputs: []string{file},
		Launcher: append([]string{r.Tool, "-B"}, judges.Of(r.Site).flags...), Target: []string{file},
	}
}

func hint(_ lang.Recipe, _ string, failure *lang.CompileError) string {
	if strings.Contains(failure.Messages, "Missing parentheses in call to") {
		return "This is Python 2, and tumble runs Python 3. Write print(x), or give your own command after --."
	}
	return ""
}
