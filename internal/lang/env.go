package lang

import (
	"os"
	"runtime"
	"slices"
	"strings"
)

// Surroundings are what a language's tools take from the user's. Any executable may
// be in any language, so those of all languages apply together.
type Surroundings struct {
	Hidden []string // variables that make a tool treat a program as no judge would
	Kept   []string // variables without which a runtime may not find its own parts
	Set    []string // variables with their values, for tools and programs
	Paths  []string // variables that tell tools where their parts are
	InHome []string // where version managers keep tools that the PATH does not lead to
}

func (s Setting) surroundings() Surroundings {
	loader := []string{"PATH", "LD_LIBRARY_PATH", "DYLD_LIBRARY_PATH", "DYLD_FALLBACK_LIBRARY_PATH", "NIX_LD_LIBRARY_PATH"}
	locale := "C.UTF-8"
	if runtime.GOOS == "darwin" {
		locale = "en_US.UTF-8"
	}
	all := Surroundings{
		Hidden: []string{"LANGUAGE"}, // A compiler's messages must be in English, to be understood.
		Kept: strings.Fields(`HOME USER NIX_LD SYSTEMROOT SYSTEMDRIVE WINDIR COMSPEC PATHEXT USERPROFILE
			APPDATA LOCALAPPDATA PROGRAMDATA PROGRAMFILES PROGRAMFILES(X86)`),
		Set:    []string{"LC_ALL=" + locale},
		Paths:  loader,
		InHome: []string{".tool-versions", ".config/mise"},
	}
	for _, l := range s.Languages {
		own := l.Surroundings
		all.Hidden, all.Kept, all.Set = append(all.Hidden, own.Hidden...), append(all.Kept, own.Kept...),
			append(all.Set, own.Set...)
		all.Paths, all.InHome = append(all.Paths, own.Paths...), append(all.InHome, own.InHome...)
	}
	return all
}

// commandEnv is for a command, which may need any of the user's variables but
// those that put escape codes into its output.
func commandEnv() []string {
	return slices.DeleteFunc(os.Environ(), func(variable string) bool {
		name := nameOf(variable)
		return name == "FORCE_COLOR" || name == "CLICOLOR_FORCE" || strings.HasSuffix(name, "_COLORS")
	})
}

// toolEnv is for a tool that runs with the user's rights.
func (s Setting) toolEnv() []string {
	around := s.surroundings()
	return append(slices.DeleteFunc(commandEnv(),
		func(variable string) bool { return slices.Contains(around.Hidden, nameOf(variable)) }), around.Set...)
}

// smallEnv is for builds and runs. It has only what tools need to start, since a program can print any of it.
func (s Setting) smallEnv() []string {
	around := s.surroundings()
	kept := slices.Concat(around.Kept, around.Paths)
	env := slices.DeleteFunc(os.Environ(), func(variable string) bool { return !slices.Contains(kept, nameOf(variable)) })
	return append(env, around.Set...)
}

// tempEnv sends a process's temporary files to a folder that will be removed.
func tempEnv(folder string) []string {
	return []string{"TMPDIR=" + folder, "TMP=" + folder, "TEMP=" + folder}
}

func nameOf(variable string) string {
	name, _, _ := strings.Cut(variable, "=")
	return strings.ToUpper(name) // Windows has "Path".
}
