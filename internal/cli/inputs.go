package cli

import (
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/judge"
)

// readInputs reads files, folders and, for "-", standard input.
func (t *testRun) readInputs() (all []folder.Input, err error) {
	for _, path := range t.inputs {
		names, err := inputFiles(path)
		if err != nil {
			return nil, err
		}
		for _, path := range names {
			if path == "-" && t.piped != nil {
				all = append(all, *t.piped)
				continue
			}
			name, saved, err := readInput(path)
			if err != nil {
				return nil, err
			}
			all = append(all, folder.Input{Name: name, Saved: saved, AnswerFile: answerBeside(name)})
			if path == "-" {
				t.piped = &folder.Input{Name: name, Saved: saved}
			}
		}
	}
	return all, nil
}

// ownInputs refuses any that the judge could not give, or that comes with another answer than the right one.
func ownInputs(p *problem.Problem, inputs []folder.Input) (all []tester.OwnInput, err error) {
	for _, input := range inputs {
		own, err := tester.ReadOwn(p, input.Name, input.Saved)
		if err == nil && input.AnswerFile != "" {
			err = checkAnswer(p, input.AnswerFile, own.Case.Output())
		}
		if err != nil {
			return nil, err
		}
		all = append(all, own)
	}
	return all, nil
}

// takeSamples parts the inputs from the programs, among the files that the user named.
// An input's answer, which a wildcard would bring along, is neither.
func takeSamples(paths []string, isInput func(path string) bool) (programs, samples []string) {
	for _, path := range paths {
		if isInput(path) {
			samples = append(samples, path)
		} else {
			programs = append(programs, path)
		}
	}
	for _, sample := range samples {
		programs = slices.DeleteFunc(programs, func(path string) bool { return path == answerBeside(sample) })
	}
	return programs, samples
}

func namedAsInput(path string) bool { return strings.EqualFold(filepath.Ext(path), ".in") }

func isSample(p *problem.Problem, path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || class.IsSource(path) {
		return false
	}
	if namedAsInput(path) {
		return true
	}
	text, err := readText(path)
	return err == nil && !strings.EqualFold(filepath.Ext(path), ".out") &&
		p.Run(strings.NewReader(text), io.Discard) == nil
}

func inputFiles(path string) ([]string, error) {
	if path == "-" || !isFolder(path) {
		return []string{path}, nil
	}
	names, err := inputsIn(path)
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s has no .in files; give each file with its own --input", path)
	}
	return names, err
}

// inputsIn lists the .in files of a folder.
func inputsIn(folder string) (names []string, err error) {
	entries, err := os.ReadDir(folder)
	for _, entry := range entries {
		name := entry.Name()
		if namedAsInput(name) && !strings.HasPrefix(name, ".") && !entry.IsDir() {
			names = append(names, ospath.Join(folder, name))
		}
	}
	return names, named(folder, err)
}

// answerBeside returns the file with an input's answer, or "".
func answerBeside(input string) string {
	for _, extension := range []string{".out", ".OUT", ".ans"} {
		name := strings.TrimSuffix(input, filepath.Ext(input)) + extension
		if name != input && exists(name) {
			return name
		}
	}
	return ""
}

func checkAnswer(p *problem.Problem, answerFile, right string) error {
	text, err := readText(answerFile)
	if err != nil {
		return err
	}
	theirs, ours := strings.Split(judge.Tidy(text), "\n"), strings.Split(right, "\n")
	if slices.Equal(theirs, ours) {
		return nil
	}
	i := 0
	for i < min(len(theirs), len(ours))-1 && theirs[i] == ours[i] {
		i++
	}
	return fmt.Errorf("%s has %.40q on line %d, but the right answer for %s has %.40q; correct or remove that file, "+
		"unless it belongs to another problem", answerFile, theirs[i], i+1, p.Name, ours[i])
}
