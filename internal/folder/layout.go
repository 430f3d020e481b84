package folder

import (
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"go.yaml.in/yaml/v3"

	"github.com/tumble/tumble/internal/languages"
	"github.com/tumble/tumble/internal/roster"
	"github.com/tumble/tumble/internal/site"
)

// The limits on a problem.
const (
	maxCases = 10_000
	maxFile  = 64 << 20  // bytes of one input or answer
	maxTotal = 512 << 20 // of all that are fixed
)

// A layout is what a folder has, whichever way it keeps it.
type layout struct {
	path  string
	site  *site.Site
	fixed []fixedCase

	reference  *program   // or nil
	accepted   []*program // others that the time limit must allow for
	spare      []string   // the paths of right programs that may go unused
	generators []*program
	validators []*program // all must accept an input
	checker    *program   // or nil
	comparison comparison // if there is no checker

	noInput   bool   // the problem has none
	manyRight string // the file that says that there may be several right answers, if one does

	time       time.Duration // or 0 to go by the right programs
	timeFactor float64       // by which it is then longer than their slowest run
	leastTime  time.Duration
	memory     int64
}

// A fixedCase is a file that has an input, or a program that prints one.
type fixedCase struct {
	input, answer string // paths; there may be no answer
	maker         *program

	inputFlags, outputFlags []string
}

func readLayout(path string) (layout, error) {
	l := layout{path: path, site: site.Own, timeFactor: 3, leastTime: 2 * time.Second, memory: 1024 << 20}
	if path == "" {
		return l, nil
	}
	if info, err := os.Stat(path); err != nil {
		return l, fileFault(path, err)
	} else if !info.IsDir() {
		return l, faultf("%s is not a folder, nor the name of a puzzle", path)
	}
	read := l.readPlain
	if isKattis(path) {
		read = l.readKattis
	}
	if err := read(); err != nil {
		return l, err
	}
	if len(l.fixed) > maxCases {
		return l, faultf("%s has more than %d cases", path, maxCases)
	}
	return l, l.checkSizes()
}

// checkSizes reads no file. It counts each once, since the groups of a package share theirs by links.
func (l *layout) checkSizes() error {
	counted, total := map[string]bool{}, int64(0)
	for _, c := range l.fixed {
		for _, path := range []string{c.input, c.answer} {
			resolved, _ := filepath.EvalSymlinks(path)
			info, err := os.Stat(resolved)
			if path == "" || err != nil || counted[resolved] { // Reading it will say what is wrong.
				continue
			}
			counted[resolved] = true
			total += info.Size()
			if info.Size() > maxFile {
				return faultf("%s is over %d MB", path, maxFile>>20)
			} else if total > maxTotal {
				return faultf("the cases up to %s are over %d MB", path, maxTotal>>20)
			}
		}
	}
	return nil
}

func (l *layout) override(o Options) {
	if o.Reference != "" {
		l.reference, l.accepted = &program{path: o.Reference}, nil
	}
	if o.Generator != "" {
		l.generators = []*program{{path: o.Generator, seeded: true}}
	}
	if o.Validator != "" {
		l.validators = []*program{{path: o.Validator}}
	}
	if o.Tolerance > 0 {
		l.checker, l.manyRight = nil, ""
		l.comparison = comparison{spacing: anySpacing, anyCase: l.comparison.anyCase, absolute: o.Tolerance, relative: o.Tolerance}
	}
	if o.Checker != "" {
		l.checker = &program{path: o.Checker}
	}
}

func (l *layout) name() string { return cmp.Or(l.path, "the problem") }

func (l *layout) programs() []*program {
	all := slices.Concat([]*program{l.reference, l.checker}, l.generators, l.validators, l.accepted)
	for _, c := range l.fixed {
		all = append(all, c.maker)
	}
	return slices.DeleteFunc(all, func(p *program) bool { return p == nil })
}

// private returns the paths of the problem's programs, with those that are not run.
func (l *layout) private() []string {
	paths := slices.Clone(l.spare)
	for _, p := range l.programs() {
		paths = append(paths, p.path)
	}
	return paths
}

// filesIn returns the paths in a folder that are not hidden, by name. A missing folder has none.
func filesIn(folder string) (files, folders []string, err error) {
	entries, err := os.ReadDir(folder)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil, nil
	}
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case strings.HasPrefix(entry.Name(), "."):
		case err == nil && info.IsDir():
			folders = append(folders, path)
		default:
			files = append(files, path)
		}
	}
	return files, folders, fileFault(folder, err)
}

// programsAmong prefers sources that tumble builds, since an executable beside one is mostly its build.
func programsAmong(paths []string) (programs []*program) {
	for _, isProgram := range []func(string) bool{func(path string) bool { return languages.Of(path) != nil }, roster.IsSource, roster.IsExecutable} {
		for _, path := range paths {
			if isProgram(path) {
				programs = append(programs, &program{path: path})
			}
		}
		if programs != nil {
			break
		}
	}
	return programs
}

func first(programs []*program) *program {
	if len(programs) == 0 {
		return nil
	}
	return programs[0]
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

func readFile(path string) (string, error) {
	info, err := os.Stat(path)
	switch {
	case err != nil:
		return "", fileFault(path, err)
	case !info.Mode().IsRegular():
		return "", faultf("%s is not a regular file", path)
	case info.Size() > maxFile:
		return "", faultf("%s is over %d MB", path, maxFile>>20)
	}
	saved, err := os.ReadFile(path)
	return string(saved), fileFault(path, err)
}

// readYAML leaves the settings as they are if there is no such file.
func readYAML(path string, settings any) error {
	if !exists(path) {
		return nil
	}
	text, err := readFile(path)
	if err != nil {
		return err
	}
	if err := yaml.NewDecoder(strings.NewReader(text)).Decode(settings); err != nil && err != io.EOF {
		return faultf("%s: %s", path, strings.Join(strings.Fields(err.Error()), " "))
	}
	return nil
}

// setLimits takes those that a file states. Either may be 0.
func (l *layout) setLimits(file string, seconds, megabytes float64) error {
	const mostSeconds, mostMegabytes = 24 * 60 * 60, 1 << 20
	sensible := (seconds == 0 || 0.001 <= seconds && seconds <= mostSeconds) && (megabytes == 0 || 1 <= megabytes && megabytes <= mostMegabytes)
	if !sensible {
		return faultf("%s: a time limit must be from 1 ms to 24 h, and a memory limit from 1 MB to 1024 GB", file)
	}
	l.time = cmp.Or(time.Duration(seconds*float64(time.Second)), l.time)
	l.memory = cmp.Or(int64(megabytes*(1<<20)), l.memory)
	return nil
}

func fileFault(path string, err error) error {
	if err == nil {
		return nil
	}
	return faultf("%s: %v", path, cmp.Or(errors.Unwrap(err), err))
}
