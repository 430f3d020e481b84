package lang

import (
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

const buildTimeLimit = 2 * time.Minute

// A Recipe is all that has been settled about building one user's program.
// It is a value: a change makes a new one.
type Recipe struct {
	Setting
	Language *Language // that it is really built as, or nil for a command or an executable
	Origin   string    // the user's file

	Tool      string // the compiler, or the interpreter that checks a script
	Companion string // a second tool that it needs, such as one that runs what was built
	Runtime   *Runtime

	Standard  int      // the year of the language's standard or edition, if it matters
	Flags     []string // for the tool, beyond the usual
	Env       []string // for the program, beyond the usual
	Rewrites  []string // pairs of old and new text, for the scratch copy
	Helpers   []Helper // each build gets copies
	Installed []string // the libraries that it needs from this machine
	Caches    []string // folders that the tool may write to, and the program may not

	Warnings []site.Warning
	Breaches []site.Breach // what is built is free of those that an edit can fix

	toolchain []string // what builds and runs may read, beyond the system and the scratch folder
	withheld  []string // the files that it loads, and may not
}

// A Plan is one build, ready to carry out.
type Plan struct {
	File    string   // where the text goes
	Args    []string // for the tool, before any other flags
	Inputs  []string // for the tool, after them
	Env     []string // for the tool, beyond the usual
	Product string   // that the tool must write, if any

	Others map[string]string // more files to write beside it, by name

	NeedsStack bool // the product runs on the stack that the system gives it

	Launcher []string // a runtime and its flags, or nothing
	Target   []string // what the launcher runs
}

// NativePlan has what the plans for all executables share.
func NativePlan(folder, file string) Plan {
	// Windows needs the .exe, and other systems do not mind it.
	binary := filepath.Join(folder, "solution.exe")
	file = filepath.Join(folder, file)
	return Plan{
		File: file, Inputs: []string{"-o", binary, file}, Product: binary, NeedsStack: true, Target: []string{binary},
	}
}

// WithFlags adds flags for the tool.
func (r Recipe) WithFlags(flags ...string) Recipe {
	r.Flags = slices.Concat(r.Flags, flags)
	return r
}

// Breaching notes that the program breaks a judge's rule.
func (r Recipe) Breaching(b site.Breach) Recipe {
	r.Breaches = slices.Concat(r.Breaches, []site.Breach{b})
	return r
}

// WithToolIn passes by a version manager, to the tool of the same name under a root.
func (r Recipe) WithToolIn(root string) Recipe {
	if tool, err := exec.LookPath(filepath.Join(root, "bin", r.Language.Tools[0])); err == nil {
		r.Tool = tool
	}
	return r
}

// WithWarning adds a sentence to the one warning that has this id.
func (r Recipe) WithWarning(id, format string, args ...any) Recipe {
	text := fmt.Sprintf(format, args...)
	r.Warnings = slices.Clone(r.Warnings)
	i := slices.IndexFunc(r.Warnings, func(w site.Warning) bool { return w.ID == id })
	if i < 0 {
		r.Warnings = append(r.Warnings, site.Warning{ID: id, Text: text})
	} else {
		r.Warnings[i].Text += " " + text
	}
	return r
}

// Build builds a text in a folder of its own, with more flags that override the usual ones. The
// messages of its [CompileError] name the scratch copy. It may be called concurrently.
func (r Recipe) Build(ctx context.Context, text string, flags ...string) (*Program, error) {
	if r.Interpreter != nil {
		return r.interpret(ctx, text)
	}
	root, err := os.MkdirTemp(r.Scratch, "build-")
	if err != nil {
		return nil, scratchError(err)
	}
	folder, err := r.copyHelpers(root)
	if err != nil {
		return nil, err
	}
	plan := r.Language.Plan(r, text, folder)
	messages, err := r.carryOut(ctx, plan, text, flags)
	if err != nil {
		_ = os.RemoveAll(root) // The whole scratch folder goes in the end.
		return nil, err
	}
	return &Program{
		Recipe: r, Text: text, File: plan.File, Messages: messages, Target: plan.Target,
		launcher: plan.Launcher, folder: root, kept: new(kept),
	}, nil
}

// carryOut returns the messages of a build that succeeded.
func (r Recipe) carryOut(ctx context.Context, plan Plan, text string, flags []string) (string, error) {
	text = strings.NewReplacer(r.Rewrites...).Replace(text)
	if err := os.WriteFile(plan.File, []byte(text), 0o600); err != nil {
		return "", scratchError(err)
	}
	for name, text := range plan.Others {
		if err := writeBelow(filepath.Dir(plan.File), name, text); err != nil {
			return "", err
		}
	}
	result, err := r.run(ctx, r.buildJob(plan, flags))
	switch {
	case err != nil:
		return "", err
	case result.TimedOut:
		return "", &CompileError{Messages: fmt.Sprintf("%s did not finish in %v", r.Tool, buildTimeLimit), File: plan.File}
	case result.WroteTooMuch || result.Memory > maxBuildMemory:
		return "", &CompileError{
			Messages: r.Tool + " was stopped, because the build used gigabytes of memory or disk space", File: plan.File,
		}
	case result.Signal != "":
		return "", SetupError(fmt.Sprintf("%s does not work: it ended with %s", r.Tool, result.Signal))
	case result.Crashed():
		// A tool may name the file by a relative path.
		relative := "." + string(filepath.Separator) + filepath.Base(plan.File)
		messages := strings.ReplaceAll(result.ErrStart+result.Stdout, "\n"+relative, "\n"+plan.File)
		return "", &CompileError{Messages: messages, File: plan.File}
	case len(flags) == 0 && plan.Product != "" && !Exists(plan.Product): // Flags may ask for a check only.
		return "", &CompileError{Messages: r.Tool + " built nothing\n" + result.ErrStart, File: plan.File}
	case runtime.GOOS == "windows" && plan.NeedsStack && Exists(plan.Product) && !slices.Contains(flags, "-c"):
		err = reserveStack(plan.Product, r.Stack())
	}
	return result.ErrStart, err
}

func toolJob(temp string, env, args []string) host.Job {
	return host.Job{
		Args: args, Env: slices.Concat(env, tempEnv(temp)),
		Time: buildTimeLimit, MaxOutput: 1 << 20, MaxErrors: 1 << 20,
	}
}

// run blames the machine for a job that cannot start.
func (s Setting) run(ctx context.Context, job host.Job) (host.Result, error) {
	result, err := s.Host.Run(ctx, job)
	if failure, ok := errors.AsType[*host.StartError](err); ok {
		return result, SetupError(failure.Reason)
	}
	return result, err
}

// Exists reports whether there is anything at a path.
func Exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
