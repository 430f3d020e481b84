// Package lang turns a source file or a command into a program that runs, as nearly
// as it can in the way of the problem's judge. It knows a language only as a [Language].
package lang

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// A SetupError means that there is no program to test, or that this machine
// cannot build or run it.
type SetupError string

func (e SetupError) Error() string { return string(e) }

// A CompileError holds a compiler's messages.
type CompileError struct {
	Messages string
	Hint     string // what to do about them, if that is known

	File string // the scratch copy
}

func (e *CompileError) Error() string { return e.Messages }

// A Setting is where, and for what, a program is built.
type Setting struct {
	Host        host.Host
	Interpreter Interpreter // or nil; it takes the place of the host and the folder
	Languages   []*Language
	Site        *site.Site
	Memory      int64  // the problem's limit, which sizes the stack
	Scratch     string // an empty folder, whose path has no links

	Reach Reach

	Unconfined bool // builds and runs have the user's own rights
	Relaxed    bool // the text is built as it is, though the judge would refuse it
	Named      bool // the user named the program, and not only a folder that it is in

	// These are for the programs of a problem's folder.
	OfProblem bool
	Version   string // a judge's name for the language, such as cpp14 or pypy3, or ""
	Header    string // a file from elsewhere that is one more helper, or ""
	Hasty     bool   // a quick build matters more than a quick program
}

// A Program is ready to run. It is a [host.Program].
type Program struct {
	Recipe
	Target []string // what its runtime runs, or else the whole command

	// These are set only for a source file.
	Source   []byte // the user's file, if this is its first build
	Text     string // what was compiled
	File     string // the scratch copy, as compilers and stack traces name it
	Messages string // the compiler's

	launcher        []string // a runtime and its flags, or nothing
	isCommand       bool     // the user's own, which has no caps and is never confined
	asUser          bool     // it runs in the current folder, with the user's variables
	folder          string
	inputFile       string
	stack           int64 // in place of the setting's, or 0
	arguments       []string
	inputIsArgument bool
	kept            *kept
}

// FromCommand takes a command as it is.
func FromCommand(command []string, setting Setting) (*Program, error) {
	path, err := exec.LookPath(command[0])
	if err != nil {
		return nil, SetupError(fmt.Sprintf("cannot run %s: %v", command[0], errors.Unwrap(err)))
	}
	p := ready(setting, path, command[1:]...)
	p.isCommand, p.asUser = true, true
	return p, nil
}

// ready returns a program that needs no build.
func ready(setting Setting, path string, args ...string) *Program {
	return &Program{
		Recipe: Recipe{Setting: setting, Runtime: setting.runtimeOf(path)}, kept: new(kept), folder: setting.Scratch,
		Target: append([]string{path}, args...),
	}
}

// FromFile builds a source file, or takes an executable as it is. The messages
// of its [CompileError] call the file by the name given.
func FromFile(ctx context.Context, name string, setting Setting) (*Program, error) {
	path, err := ospath.Abs(name)
	if err != nil {
		return nil, SetupError(fmt.Sprintf("%s: %v", name, cmp.Or(errors.Unwrap(err), err)))
	}
	info, err := os.Stat(path)
	if err != nil {
		return nil, SetupError(fmt.Sprintf("%s: %v", name, errors.Unwrap(err)))
	}
	if info.IsDir() {
		return nil, SetupError(name + " is a folder, not a program")
	}
	l := Of(setting.Languages, path)
	if l == nil {
		return fromExecutable(name, path, setting)
	}
	source, err := os.ReadFile(path)
	if err != nil {
		return nil, SetupError(err.Error())
	}
	text := decode(source)
	r := Recipe{Setting: setting, Language: l, Origin: path, Runtime: l.Runtimes[0]}
	r.Helpers, r.withheld = setting.Reach.Helpers(l, path, text)
	if setting.Header != "" {
		r.Helpers = append(r.Helpers, readHelper(setting.Header, filepath.Dir(setting.Header)))
	}
	p, err := r.conformAndBuild(ctx, text)
	if failure, ok := errors.AsType[*CompileError](err); ok {
		failure.Hint = cmp.Or(r.WithheldNote(failure.Messages), failure.Hint)
		failure.Messages = Rename(failure.Messages, failure.File, name)
	}
	if err != nil {
		return nil, err
	}
	p.Source = source
	return p, nil
}

// Rename puts the user's names for a program and its helpers in the place of those of their copies.
func Rename(messages, copied, name string) string {
	copies, _ := filepath.Split(copied)
	folder, _ := filepath.Split(name)
	return strings.NewReplacer(copied, name, copies, folder).Replace(messages)
}

// Original returns the text of the user's file.
func (p *Program) Original() string { return decode(p.Source) }

func fromExecutable(name, path string, setting Setting) (*Program, error) {
	if _, err := exec.LookPath(path); err == nil {
		p := ready(setting, path)
		p.Env = setting.surroundings().Set
		p.asUser = setting.Unconfined && setting.Named
		p.toolchain = append(setting.installedTools(setting.allTools()...), path)
		return p, nil
	}
	var known []string
	for _, l := range setting.Languages {
		known = append(known, l.Extensions[0])
	}
	return nil,
		SetupError(fmt.Sprintf(
			"%s is neither an executable nor a source file (%s). To run anything else, put its command after --",
			name, strings.Join(known, " ")))
}

// allTools returns those of every language. A script may name any, but what it names must grant nothing.
func (s Setting) allTools() []string {
	var tools []string
	for _, l := range s.Languages {
		tools = append(tools, l.installed()...)
	}
	return tools
}

// decode removes a byte-order mark, and turns UTF-16 into UTF-8.
func decode(source []byte) string {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), source)
	return string(text)
}

// With returns a copy that runs with more environment variables, and with more
// flags for its runtime if it has one.
func (p *Program) With(env []string, runtimeFlags ...string) *Program {
	q := *p
	q.Env = slices.Concat(p.Env, env)
	if p.launcher != nil {
		q.launcher = slices.Concat(p.launcher, runtimeFlags)
	}
	return &q
}

// WithStack returns a copy with a stack of some bytes, on a system that sets that at each run.
func (p *Program) WithStack(size int64) *Program {
	q := *p
	q.stack = size
	return &q
}

// WithInputFile returns a copy whose runs also find their input in a file of this name.
func (p *Program) WithInputFile(name string) *Program {
	q := *p
	q.inputFile = name
	return &q
}

// WithArguments returns a copy whose runs have some. It has no warm runs.
func (p *Program) WithArguments(arguments ...string) *Program {
	q := *p
	q.arguments = arguments
	return &q
}

// TakingArgument returns a copy whose runs get their input as their only argument.
func (p *Program) TakingArgument() *Program {
	q := *p
	q.inputIsArgument = true
	return &q
}

// TakesArgument reports whether it does.
func (p *Program) TakesArgument() bool { return p.inputIsArgument }

// Remove deletes a rebuilt program's files.
func (p *Program) Remove() {
	if p.Language != nil {
		_ = os.RemoveAll(p.folder) // The whole scratch folder goes in the end.
	}
}
