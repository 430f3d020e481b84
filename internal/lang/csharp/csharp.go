// Package csharp is all that tumble knows of C#, under .NET or Mono.
package csharp

import (
	"cmp"
	"context"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// Dialect is that of C#.
var Dialect = &edit.Dialect{Spelling: edit.Braces, Long: "long"}

// Language returns C#.
func Language() *lang.Language {
	return &lang.Language{
		Name: "C#", Extensions: []string{".cs"}, Tools: []string{"dotnet", "mcs"},
		Canary: "class P { static void Main() {} }\n", SetUp: setUp, Plan: plan,
		Runtimes: []*lang.Runtime{{Name: "C#", Commands: []string{"mono", "dotnet"}, SlowStart: true,
			Allowances: site.Allowances{site.Baekjoon: site.Allow(1, 5, 2, 16), site.Unknown: site.Allow(2, 2, 1, 256)}}},
		// Otherwise .NET maps a file far larger than the cap, and each runtime opens a way in for a debugger.
		Surroundings: lang.Surroundings{Paths: []string{"DOTNET_ROOT"}, Set: []string{
			"DOTNET_EnableWriteXorExecute=0", "DOTNET_EnableDiagnostics=0",
			"DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1", "MONO_DISABLE_SHARED_AREA=1",
		}},
		Syntax: &source.Syntax{
			Keywords: strings.Fields(
				`break case catch class continue default do else enum false finally for foreach if in is namespace new null
				out ref return struct switch this throw true try using var while`),
			Typed: true, LoopWord: "foreach", Arrow: "=>", Script: true,
			Reading: []string{"ReadLine", "Read"}, Printing: []string{"Write", "WriteLine"},
			Opening: []string{"File", "StreamReader"},
		},
		Probes: lang.Probes{Check: crashUnoptimised},
		Crashes: lang.Crashes{
			Message: `(?i:unhandled exception)[:.]\s+System\.(?:\w+\.)*(\w+Exception.*)|(Stack overflow)`,
			Signs: map[lang.Cause]string{
				lang.TooDeep: "Stack ?[Oo]verflow", lang.NoSuchFile: "FileNotFound", lang.BadIndex: "OutOfRange",
				lang.BadKey:     "KeyNotFound",
				lang.NotANumber: "FormatException", lang.NoValue: "NullReference|ArgumentNull", lang.Overflow: "OverflowException",
			},
		},
	}
}

func isDotnet(r lang.Recipe) bool { return strings.HasPrefix(filepath.Base(r.Tool), "dotnet") }

func setUp(ctx context.Context, r lang.Recipe, _ string) (_ lang.Recipe, err error) {
	if isDotnet(r) {
		return setUpDotnet(ctx, r)
	}
	if r.Companion, err = exec.LookPath("mono"); err != nil {
		err = lang.SetupError("testing C# needs mono on the PATH")
	}
	return r.WithFlags("-r:System.Numerics"), err
}

// setUpDotnet finds the compiler itself, since a project takes seconds to build and wants the network.
func setUpDotnet(ctx context.Context, r lang.Recipe) (lang.Recipe, error) {
	sdks, err := r.AskTool(ctx, r.Tool, "--list-sdks")
	newest := regexp.MustCompile(`((\d+\.\d+)\S*) \[(.*)sdk\]\s*$`).FindStringSubmatch(sdks.Stdout)
	if newest == nil {
		return r, cmp.Or(err, lang.BrokenTool(r.Tool, "it has no SDK"))
	}
	sdk, release, root := newest[1], newest[2], newest[3]
	references,
		_ := filepath.Glob(filepath.Join(root, "packs", "Microsoft.NETCore.App.Ref", release+".*", "ref", "*", "*.dll"))
	options, optionsErr := r.WriteSupport("csc.rsp", `-r:"`+strings.Join(references, `" -r:"`)+`"`)
	usings, usingsErr := r.WriteSupport("Usings.cs",
		"global using System; global using System.Collections.Generic; global using System.IO; global using System.Linq;")
	_, configErr := r.WriteSupport(configFile,
		`{"runtimeOptions": {"framework": {"name": "Microsoft.NETCore.App", "version": "`+release+`.0"}}}`)
	r.Companion = filepath.Join(root, "sdk", sdk, "Roslyn", "bincore", "csc.dll")
	return r.WithToolchain(root).WithFlags("-debug:embedded", "@"+options, usings),
		cmp.Or(optionsErr, usingsErr, configErr)
}

const configFile = "Main.runtimeconfig.json"

func plan(r lang.Recipe, _, folder string) lang.Plan {
	file, product := filepath.Join(folder, "Main.cs"), filepath.Join(folder, "Main.exe")
	p := lang.Plan{File: file, Product: product, Target: []string{product}, Inputs: []string{"-out:" + product, file}}
	for _, name := range r.Site.Defines {
		p.Inputs = append(p.Inputs, "-d:"+name)
	}
	// A call that is inlined has no line in a trace.
	p.Args, p.Launcher = []string{"-debug"}, []string{r.Companion, "--debug", "-O=-inline"}
	if isDotnet(r) {
		p.Args, p.Launcher = []string{"exec", r.Companion, "-nologo", "-optimize"},
			[]string{r.Tool, "exec", "--runtimeconfig", filepath.Join(r.Scratch, configFile)}
	}
	return p
}

// crashUnoptimised repeats a crash in a build whose trace has the true line.
func crashUnoptimised(ctx context.Context, s lang.Subject, failure lang.Failure) (lang.Evidence, error) {
	if !isDotnet(s.Recipe) || failure.Verdict != site.RuntimeError {
		return lang.Evidence{}, nil
	}
	exact, err := s.BuildOnce(ctx, s.Text, "-optimize-")
	if err != nil {
		return lang.Evidence{}, lang.UnlessRefused(err)
	}
	result, err := lang.RunCase(ctx, exact, failure.Case, lang.Roomy(s.Limits))
	return lang.Evidence{Faults: s.ReadCrash(result).Blame()}, err
}
