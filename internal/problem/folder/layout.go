package folder

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
)

// The limits on a problem.
const (
	maxCases = 10_000
	maxFile  = 64 << 20  // bytes of one input or answer
	maxTotal = 512 << 20 // of all that are fixed
	deepest  = 8         // folders of cases, one in another
)

// usualTimeLimit is for a problem that states none, and has no right program to time.
const usualTimeLimit = 2 * time.Second

// A layout is what a folder has, whichever way it keeps it.
type layout struct {
	path      string
	site      *site.Site
	isPackage bool // of Kattis
	fixed     []fixedCase

	underTest []string // the solutions' files and folders
	private   []string // the problem's programs, with those that a flag has replaced
	apart     []string // other folders that hold none of the problem's cases

	references []*program // any of which will do, the best first
	reference  *program   // the one that is used, or nil
	accepted   []*program // that the time limit must allow for
	generators []*program
	validators []*program // all must accept an input
	unrun      []string   // the paths of validators that tumble cannot run
	checkers   []*program // all must accept an output
	comparison comparison // if there is no checker

	noInput       bool  // the problem has none
	statesChecker bool  // its settings tell whether it needs one
	checkerFault  error // why no output can be judged, unless a flag says how

	time       time.Duration // or 0 to go by the right programs
	timeFactor float64       // by which it is then longer than their slowest run
	timeStep   time.Duration // that it is rounded up to
	leastTime  time.Duration
	checkTime  time.Duration // that a checker is promised
	memory     int64
	maxOutput  int // in bytes, or 0 for the usual
}

// A fixedCase is a file that has an input, or a program that prints one.
type fixedCase struct {
	input, answer string // paths; there may be no answer
	maker         *program

	inputFlags, outputFlags []string
}

func readLayout(path string, options Options) (layout, error) {
	l := layout{
		path: path, site: site.Own, underTest: options.UnderTest, apart: options.Apart,
		timeFactor: 3, timeStep: time.Second, leastTime: usualTimeLimit, memory: 1024 << 20,
	}
	if err := l.read(options); err != nil {
		return l, err
	}
	l.private = pathsOf(l.programs())
	l.override(options)
	l.private = append(l.private, pathsOf(l.programs())...)
	if len(l.fixed) > maxCases {
		return l, faultf("%s has more than %d cases", path, maxCases)
	}
	return l, cmp.Or(l.checkSizes(), l.chooseReference(options))
}

func (l *layout) read(options Options) error {
	if l.path == "" {
		return nil
	}
	switch info, err := os.Stat(l.path); {
	case err != nil:
		return fileFault(l.path, err)
	case !info.IsDir():
		return faultf("%s is not a folder, nor the name of a puzzle", l.path)
	case isKattis(l.path):
		return l.readKattis()
	}
	return l.readPlain(options)
}

// chooseReference sees to it that no program under test has a role in its own problem.
func (l *layout) chooseReference(options Options) error {
	roles := slices.Concat(l.checkers, l.generators, l.validators)
	if options.Reference != "" {
		roles = append(roles, l.references...)
	}
	for _, p := range roles {
		if l.isUnderTest(p.path) {
			return faultf("%s is being tested, so it cannot also be one of the problem's own programs", p.path)
		}
	}
	if usable := l.usableReferences(); len(usable) > 0 {
		l.reference = usable[0]
	}
	return nil
}

func (l *layout) usableReferences() []*program {
	return slices.DeleteFunc(slices.Clone(l.references), func(p *program) bool { return l.isUnderTest(p.path) })
}

func (l *layout) isUnderTest(path string) bool { return isWithin(path, l.underTest) }

// isApart reports whether the user gave a folder for another purpose, or tumble saved failures in it.
func (l *layout) isApart(folder string) bool {
	hasFailures := exists(filepath.Join(folder, "replay")) && exists(filepath.Join(folder, "output"))
	isGiven := slices.ContainsFunc(slices.Concat(l.underTest, l.apart), func(other string) bool {
		return ospath.Folder(other) == ospath.Folder(folder)
	})
	return !isCaseFolder(folder) && (hasFailures || isGiven)
}

// isWithin reports whether a file is at one of some paths, or below it.
func isWithin(file string, paths []string) bool {
	target, err := ospath.Target(file)
	return err == nil && slices.ContainsFunc(paths, func(path string) bool {
		other, err := ospath.Target(path)
		return err == nil && lang.Holds(other, target)
	})
}

func lacksChecker(settings string) error {
	return faultf("%s says that the problem needs a checker, and there is none that tumble can build; "+
		"give --checker or --tolerance", settings)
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
				return faultf("the cases up to %s are over %d MB in total", path, maxTotal>>20)
			}
		}
	}
	return nil
}

func (l *layout) override(o Options) {
	if o.Reference != "" {
		l.references, l.accepted = []*program{{path: o.Reference}}, nil
	}
	if o.Generator != "" {
		l.generators = []*program{{path: o.Generator, seeded: true}}
	}
	if o.Validator != "" {
		l.validators, l.unrun = []*program{{path: o.Validator}}, nil
	}
	if o.Tolerance > 0 {
		l.checkers, l.checkerFault = nil, nil
		l.comparison = comparison{
			spacing: anySpacing, anyCase: l.comparison.anyCase, numbers: true, absolute: o.Tolerance, relative: o.Tolerance,
		}
		for i := range l.fixed {
			l.fixed[i].outputFlags = nil // They were for the checker, or for another tolerance.
		}
	}
	if o.Checker != "" {
		l.checkers, l.checkerFault = []*program{{path: o.Checker}}, nil
	}
}

func (l *layout) name() string { return cmp.Or(l.path, "the problem") }

// programs returns all that the problem has, with those that may go unused.
func (l *layout) programs() []*program { return slices.Concat(l.tools(), l.references) }

// tools returns all the programs but the solutions.
func (l *layout) tools() []*program {
	all := slices.Concat(l.checkers, l.generators, l.validators)
	for _, c := range l.fixed {
		if c.maker != nil {
			all = append(all, c.maker)
		}
	}
	return all
}

func pathsOf(programs []*program) (paths []string) {
	for _, p := range programs {
		paths = append(paths, p.path)
	}
	return paths
}

func stem(path string) string { return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)) }

func firstThatExists(paths ...string) string {
	if i := slices.IndexFunc(paths, exists); i >= 0 {
		return paths[i]
	}
	return ""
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

// setLimits takes those that a file states. Either may be 0.
func (l *layout) setLimits(file string, seconds, megabytes float64) error {
	const mostSeconds, mostMegabytes = 24 * 60 * 60, 1 << 20
	sensible := (seconds == 0 || 0.001 <= seconds && seconds <= mostSeconds) &&
		(megabytes == 0 || 1 <= megabytes && megabytes <= mostMegabytes)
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
