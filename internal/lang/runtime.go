package lang

import (
	"bufio"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem/site"
)

// A Runtime is what a judge gives an allowance to.
type Runtime struct {
	Name       string   // as a sentence would have it
	Commands   []string // that start it, without a version
	SlowStart  bool     // each run costs tens of milliseconds
	Allowances site.Allowances
}

// Native is the runtime of an executable.
var Native = &Runtime{}

// runtimeOf recognises a runtime by a command's name or its #! line.
func (s Setting) runtimeOf(path string) *Runtime {
	for _, word := range append([]string{path}, interpreterOf(path)...) {
		name := strings.TrimRight(strings.TrimSuffix(strings.ToLower(filepath.Base(word)), ".exe"), "0123456789.")
		for _, l := range s.Languages {
			if i := slices.IndexFunc(l.Runtimes, func(r *Runtime) bool { return slices.Contains(r.Commands, name) }); i >= 0 {
				return l.Runtimes[i]
			}
		}
	}
	return Native
}

// interpreterOf returns the words of a script's #! line.
func interpreterOf(path string) []string {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	line, _ := bufio.NewReader(file).ReadSlice('\n')
	words, ok := strings.CutPrefix(string(line), "#!")
	if !ok {
		return nil
	}
	return strings.Fields(words)
}
