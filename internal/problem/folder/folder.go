// Package folder makes a problem of the user's own: from plain cases, testcase.ac's
// layout or a Kattis package, and from any programs that replace the folder's.
package folder

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/run/scratch"
)

// A Fault is one of the folder, and so never a solution's. It names the file.
type Fault string

func (f Fault) Error() string { return string(f) }

func faultf(format string, args ...any) error { return Fault(fmt.Sprintf(format, args...)) }

// Options replace what a folder has.
type Options struct {
	Reference, Generator, Validator, Checker string // paths

	UnderTest []string // the solutions' files and folders, which have no role in the problem
	Apart     []string // other folders that the user has named, whose files are not the problem's cases

	Tolerance  float64 // absolute or relative, or 0
	Unconfined bool
}

// A Folder is a problem's files. Each program is built when it is first needed.
type Folder struct {
	layout
	setting lang.Setting
	scratch *scratch.Folder
}

// Open reads a folder's layout. With an empty path, the options are all that there is. Close it after use.
func Open(ctx context.Context, path string, options Options) (*Folder, error) {
	l, err := readLayout(path, options)
	if err != nil {
		return nil, err
	}
	temporary, err := lang.NewScratch()
	if err != nil {
		return nil, err
	}
	f := &Folder{layout: l, scratch: temporary, setting: lang.Setting{
		Host: proc.Machine{}, Languages: languages.All(), Scratch: temporary.Path, Site: l.site, Memory: l.memory,
		Unconfined: options.Unconfined, Relaxed: true,
	}}
	if options.Unconfined || len(f.programs()) == 0 {
		return f, nil
	}
	if err := proc.ProbeConfinement(ctx, temporary.Path); err != nil {
		f.Close()
		return nil,
			cmp.Or(ctx.Err(),
				faultf("this system cannot run a program in a sandbox (%v), so tumble does not run the problem's programs; "+
					"to run them with your own permissions, add --unconfined", err))
	}
	return f, nil
}

// Files returns the paths that make up a folder's problem, to watch them. Of a faulty folder it returns those read
// so far.
func Files(path string, options Options) []string {
	l, err := readLayout(path, options)
	paths := slices.DeleteFunc(pathsOf(l.programs()), l.isUnderTest)
	for _, c := range l.fixed {
		paths = append(paths, c.input, c.answer)
	}
	if path != "" {
		paths = append(paths, filepath.Join(path, "metadata.yaml"), filepath.Join(path, "problem.yaml"))
	}
	if err != nil {
		paths = append(paths, path)
	}
	return paths
}

// Close stops the programs and removes their builds.
func (f *Folder) Close() {
	for _, p := range f.programs() {
		p.close()
	}
	f.scratch.Remove()
}

// Answer returns what the reference prints for an input, which must be legal.
func (f *Folder) Answer(ctx context.Context, name, saved string) (string, error) {
	if err := f.buildReference(ctx); err != nil {
		return "", err
	}
	if f.reference == nil {
		return "", faultf("%s has no reference program to compute the answer; give one with --reference", f.name())
	}
	input, refusal, err := f.admit(ctx, saved, f.usual().inputFlags)
	if err != nil {
		return "", err
	} else if refusal != "" {
		return "", fmt.Errorf("%s: %s", name, refusal)
	}
	result, err := f.answer(ctx, name, input)
	return result.Stdout, err
}

// Validate returns why an input is illegal just as it is saved, or "".
func (f *Folder) Validate(ctx context.Context, saved string) (refusal string, err error) {
	if f.unrun != nil {
		return "", faultf("tumble cannot run %s; give a validator with --validator", f.unrun[0])
	}
	if f.validators == nil {
		return "", faultf("%s has no validator that tumble can run; give one with --validator", f.name())
	}
	return f.refusal(ctx, lineEnds.Replace(saved), f.usual().inputFlags)
}

// Generate returns the legal input that a generator prints for a seed.
func (f *Folder) Generate(ctx context.Context, seed uint64) (string, error) {
	if f.generators == nil {
		return "", faultf("%s has no generator; give one with --generator", f.name())
	}
	_, input, _, err := f.generate(ctx, f.generators[seed%uint64(len(f.generators))], fmt.Sprint(seed))
	return input, err
}
