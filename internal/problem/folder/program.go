package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

// A program is one of the problem's own.
type program struct {
	path    string
	version string // of its language, if the folder says
	kattis  bool   // it has that protocol, and not testlib's
	seeded  bool   // its input is its argument

	once  sync.Once
	built *lang.Program
	err   error
	warm  host.Program // or nil
	stop  func()
}

func (p *program) close() {
	if p.stop != nil {
		p.stop()
	}
}

// build builds a program the first time that it is asked to.
func (f *Folder) build(ctx context.Context, p *program) error {
	p.once.Do(func() {
		if p.built, p.err = f.buildAnew(ctx, p); p.err == nil {
			p.warm, p.stop = p.built.Warm()
		}
	})
	return p.err
}

// buildReference takes the first of a package's accepted programs that builds here. Some may be in Python 2.
func (f *Folder) buildReference(ctx context.Context) error {
	f.reference = nil
	for _, p := range f.usableReferences() {
		err := f.build(ctx, p)
		if err == nil || ctx.Err() != nil || !slices.Contains(f.accepted, p) {
			f.reference = p
			return err
		}
	}
	return nil
}

const testlib = "testlib.h"

func (f *Folder) buildAnew(ctx context.Context, p *program) (built *lang.Program, err error) {
	setting := f.setting
	if setting.Scratch, err = os.MkdirTemp(setting.Scratch, "program-"); err != nil {
		return nil, err
	}
	text, _ := readFile(p.path) // The build will say why not.
	// To optimise testlib takes longer than all its runs.
	setting.Hasty = strings.Contains(text, testlib)
	if setting.Hasty {
		setting.Header = f.findTestlib()
	}
	setting.OfProblem, setting.Version = true, p.version
	setting.Reach.Root = f.rootOf(p)
	built, err = lang.FromFile(ctx, p.path, setting)
	failure, refused := errors.AsType[*lang.CompileError](err)
	switch {
	case refused && strings.Contains(failure.FirstError(), testlib) && setting.Header == "":
		return nil, faultf("%s needs %s; put that file in %s, or in a third_party/testlib folder above it", p.path, testlib,
			filepath.Dir(p.path))
	case refused:
		return nil,
			faultf("%s does not build: %s", p.path, cmp.Or(failure.Hint, failure.FirstError(), lastLine(failure.Messages)))
	case err != nil && ctx.Err() == nil && !strings.Contains(err.Error(), p.path):
		return nil, faultf("%s: %v", p.path, err)
	case err != nil:
		return nil, cmp.Or(ctx.Err(), error(Fault(err.Error())))
	case p.seeded:
		return built.TakingArgument(), nil
	}
	return built, nil
}

// rootOf returns the folder from which one of the problem's programs may load others.
func (f *Folder) rootOf(p *program) string {
	own := ospath.Folder(filepath.Dir(p.path))
	if whole := ospath.Folder(f.path); f.path != "" && lang.Holds(whole, own) {
		return whole
	}
	return own
}

func (f *Folder) findTestlib() string {
	folder, err := ospath.Abs(cmp.Or(f.path, "."))
	found := firstThatExists(filepath.Join(folder, testlib))
	for above := ""; err == nil && found == "" && above != folder; above, folder = folder, filepath.Dir(folder) {
		found = firstThatExists(filepath.Join(folder, "third_party", "testlib", testlib))
	}
	return found
}

// limits are generous, since a reference may be a brute force.
func (f *Folder) limits() host.Limits {
	const leastTime = 20 * time.Second
	return host.Limits{
		Time: max(leastTime, 5*f.time, f.checkTime), Memory: max(leastToolMemory, 2*f.memory), Output: maxFile,
	}
}

const leastToolMemory = 4096 << 20

// run trusts a warm run that succeeds. It builds the program if need be.
func (f *Folder) run(ctx context.Context, p *program, input string, arguments ...string) (host.Result, error) {
	const largestWarm = 4000
	if err := f.build(ctx, p); err != nil {
		return host.Result{}, err
	}
	limits := f.limits()
	if len(arguments) > 0 {
		return p.built.WithArguments(arguments...).Run(ctx, input, limits)
	}
	if p.warm != nil && len(input) <= largestWarm {
		result, err := p.warm.Run(ctx, input, host.Limits{Time: time.Second, Memory: limits.Memory, Output: limits.Output})
		if err == nil && result.Status == p.success() {
			return result, nil
		}
	}
	return p.built.Run(ctx, input, limits)
}

// success is the status of a run that has nothing to object to.
func (p *program) success() int {
	const kattisAccepts = 42
	if p.kattis {
		return kattisAccepts
	}
	return 0
}

// breakdown says how a run failed, other than by its status, or is "".
func (f *Folder) breakdown(r host.Result) string {
	switch limits := f.limits(); {
	case r.TimedOut:
		return fmt.Sprint("does not end within ", limits.Time)
	case r.Flooded:
		return fmt.Sprintf("writes more than %d MB", maxFile>>20)
	case r.Memory > limits.Memory:
		return fmt.Sprintf("takes more than %d MB", limits.Memory>>20)
	case r.Signal != "":
		return "ends with " + r.Signal + saying(r)
	}
	return ""
}

// failure says how a run failed, or is "".
func (f *Folder) failure(r host.Result) string {
	if !r.Crashed() {
		return f.breakdown(r)
	}
	return cmp.Or(f.breakdown(r), fmt.Sprint("ends with status ", r.Status, saying(r)))
}

// saying quotes a run's last words in brackets, if it has any.
func saying(r host.Result) string {
	if said := lastLine(r.ErrFinal); said != "" {
		return " (" + said + ")"
	}
	return ""
}

func lastLine(text string) string {
	const longest = 300
	text = strings.TrimSpace(text)
	text = text[strings.LastIndexByte(text, '\n')+1:]
	return fmt.Sprintf("%.*s", longest, text)
}
