package folder

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
)

// This file reads a Kattis package's cases.

// caseSettings hold for a case, or for a folder of cases and all below it that do not say otherwise.
type caseSettings struct {
	InputFlags  wordList `yaml:"input_validator_flags"`
	OutputFlags wordList `yaml:"output_validator_flags"`
	InputArgs   wordList `yaml:"input_validator_args"`
	OutputArgs  wordList `yaml:"output_validator_args"`
	Args        wordList `yaml:"args"`
	Grading     string   `yaml:"grading"`
	GraderFlags wordList `yaml:"grader_flags"`

	Rest map[string]any `yaml:",inline"`
}

// harmlessCaseKeys are about scores and feedback. For tumble, AC is every case.
const harmlessCaseKeys = `on_reject accept_score reject_score range max_score score_aggregation require_pass scoring
	full_feedback hint description input_visualizer_args output_visualizer_args`

// validatorTests are the folders whose files test the package's own validators.
const validatorTests = "invalid_input invalid_inputs invalid_output invalid_outputs valid_output"

func (l *layout) readData(problem problemSettings) error {
	data := filepath.Join(l.path, "data")
	settings, err := caseSettings{}.inFolder(data, problem)
	if err != nil {
		return err
	}
	files, folders, err := filesIn(data)
	if err != nil {
		return err
	}
	for _, path := range slices.Concat(folders, files) {
		switch name := filepath.Base(path); {
		case name == "sample" || name == "secret":
			err = l.readGroup(path, settings, problem, 1)
		case slices.Contains(strings.Fields(validatorTests), name):
		case l.firstInputIn(path, 1) != "":
			err = faultf("%s is in neither data/sample nor data/secret", l.firstInputIn(path, 1))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// readGroup adds the cases in a folder and below it.
func (l *layout) readGroup(folder string, above caseSettings, problem problemSettings, depth int) error {
	if depth > deepest || len(l.fixed) > maxCases {
		return faultf("%s is more than %d folders deep, or past %d cases", folder, deepest, maxCases)
	}
	settings, err := above.inFolder(folder, problem)
	if err != nil {
		return err
	}
	files, folders, err := filesIn(folder)
	if err != nil {
		return err
	}
	for _, path := range files {
		if err := l.readPackageFile(path, settings, problem); err != nil {
			return err
		}
	}
	for _, below := range folders {
		if filepath.Ext(below) == ".files" {
			return faultf("%s: tumble gives a program only its standard input, and no files", below)
		}
		if err := l.readGroup(below, settings, problem, depth+1); err != nil {
			return err
		}
	}
	return nil
}

func (l *layout) readPackageFile(path string, group caseSettings, problem problemSettings) error {
	base := strings.TrimSuffix(path, filepath.Ext(path))
	switch filepath.Ext(path) {
	case ".ans":
		if !exists(base + ".in") {
			return lacksInput(path)
		}
	case ".in":
		s, err := group.with(base+".yaml", problem)
		if err != nil {
			return err
		}
		l.fixed = append(l.fixed, fixedCase{
			input: path, answer: firstThatExists(base + ".ans"),
			inputFlags:  slices.Concat(s.InputFlags, s.InputArgs),
			outputFlags: slices.Concat(problem.Flags, s.OutputFlags, s.OutputArgs),
		})
	}
	return nil
}

func (s caseSettings) inFolder(folder string, problem problemSettings) (caseSettings, error) {
	s, err := s.with(filepath.Join(folder, "testdata.yaml"), problem)
	if err != nil {
		return s, err
	}
	return s.with(filepath.Join(folder, "test_group.yaml"), problem)
}

// with returns the settings as a file changes them, if it exists.
func (s caseSettings) with(path string, problem problemSettings) (caseSettings, error) {
	s.Rest = nil
	if err := readYAML(path, &s); err != nil {
		return s, err
	}
	forgives := slices.ContainsFunc(s.GraderFlags, func(flag string) bool {
		return flag == "always_accept" || flag == "accept_if_any_accepted" || flag == "ignore_sample"
	})
	switch {
	case len(s.Args) > 0:
		return s, faultf("%s: tumble gives a program only its standard input, and no args", path)
	case cmp.Or(s.Grading, "default") != "default":
		return s, faultf("%s: tumble cannot run a grader", path)
	case forgives && !slices.Contains(problem.Type, "scoring"):
		return s, faultf("%s: its grader_flags accept a program that fails a case, and tumble does not", path)
	}
	return s, checkKeys(path, s.Rest, harmlessCaseKeys)
}
