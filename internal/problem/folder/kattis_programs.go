package folder

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang/languages"
)

// This file finds a Kattis package's programs.

func (l *layout) readKattisPrograms(settingsFile string, settings problemSettings) (err error) {
	// A submission that tumble cannot run changes no verdict, since the cases have their answers.
	if l.accepted, _, err = programsIn(l.path, filepath.Join("submissions", "accepted")); err != nil {
		return err
	}
	var quick, slow []*program
	for _, p := range l.accepted {
		p.kattis = false // Its status is that of any program.
		if language := languages.Of(p.path); language != nil && !language.Runtimes[0].SlowStart {
			quick = append(quick, p)
		} else {
			slow = append(slow, p)
		}
	}
	l.references = slices.Concat(quick, slow)
	if l.validators, l.unrun, err = programsIn(l.path, "input_validators", "input_format_validators"); err != nil {
		return err
	}
	return l.readOutputValidators(settingsFile, slices.Contains(settings.Validation, "custom"))
}

// readOutputValidators keeps a fault for later, since a flag may replace them.
func (l *layout) readOutputValidators(settingsFile string, isCustom bool) error {
	checkers, unrun, err := programsIn(l.path, "output_validators")
	if checkers != nil && !isCustom {
		l.checkerFault = faultf("%s exists, but %s does not say validation: custom", checkers[0].path, settingsFile)
	}
	if folder := filepath.Join(l.path, "output_validator"); exists(folder) {
		if main := mainIn(folder); main != "" {
			checkers = append(checkers, &program{path: main, kattis: true})
		} else {
			unrun = append(unrun, folder)
		}
	}
	if unrun != nil {
		l.checkerFault = faultf("tumble cannot build %s: it can use only a source file with its helper files, "+
			"or a run script alone; give --checker or --tolerance", unrun[0])
	} else if isCustom && checkers == nil {
		l.checkerFault = lacksChecker(settingsFile)
	}
	l.checkers = checkers
	return err
}

// programsIn returns those in some folders of a package, each a file or a folder, and the paths of any that it
// cannot run.
func programsIn(root string, names ...string) (programs []*program, unrun []string, err error) {
	for _, name := range names {
		files, folders, err := filesIn(filepath.Join(root, name))
		if err != nil {
			return nil, nil, err
		}
		for _, path := range slices.Concat(slices.DeleteFunc(files, isAccessory), folders) {
			main := path
			if slices.Contains(folders, path) {
				main = mainIn(path)
			}
			if languages.Of(main) != nil || filepath.Base(main) == "run" {
				programs = append(programs, &program{path: main, kattis: true})
			} else {
				unrun = append(unrun, path)
			}
		}
	}
	return programs, unrun, nil
}

// isAccessory reports whether a file is no program, but goes with one.
func isAccessory(path string) bool {
	return class.IsReadme(path) || slices.Contains([]string{".h", ".hh", ".hpp"}, filepath.Ext(path))
}

// mainIn returns the file that the program in a folder starts in, or "" if tumble cannot run it.
func mainIn(folder string) string {
	files, folders, _ := filesIn(folder) // Then it has no program.
	files = slices.DeleteFunc(files, isAccessory)
	run := filepath.Join(folder, "run")
	switch {
	case len(files) == 0 && len(folders) == 1:
		return mainIn(folders[0])
	case len(files) == 1 && files[0] == run && folders == nil:
		return run
	case slices.Contains(files, run) || slices.Contains(files, filepath.Join(folder, "build")):
		return "" // A confined script cannot read the files beside it.
	}
	sources := slices.DeleteFunc(files, func(path string) bool { return languages.Of(path) == nil })
	if len(sources) > 1 {
		sources = slices.DeleteFunc(sources, func(path string) bool {
			return !strings.EqualFold(strings.Trim(stem(path), "_"), "main")
		})
	}
	if len(sources) != 1 {
		return ""
	}
	return sources[0]
}
