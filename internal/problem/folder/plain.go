package folder

import (
	"cmp"
	"path/filepath"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem/site"
)

// This file reads the programs and settings of testcase.ac's layout, which mixes freely with plain cases.

type metadata struct {
	Link         string            `yaml:"externalLink"`
	Milliseconds float64           `yaml:"timeLimitMs"`
	Megabytes    float64           `yaml:"memoryLimitMb"`
	SpecialJudge bool              `yaml:"isSpecialJudge"`
	OutputOnly   bool              `yaml:"outputOnly"`
	Versions     map[string]string `yaml:"codes"`

	Rest map[string]any `yaml:",inline"`
}

// looksLike returns the key of metadata that a misspelt one may mean, or "". Any other only describes the problem.
func looksLike(key string) string {
	bare := strings.ToLower(strings.NewReplacer("_", "", "-", "").Replace(key))
	for word, known := range map[string]string{"timelimit": "timeLimitMs", "memorylimit": "memoryLimitMb",
		"specialjudge": "isSpecialJudge"} {
		if strings.Contains(bare, word) {
			return known
		}
	}
	return ""
}

func (l *layout) readPlain(options Options) error {
	files, _, err := filesIn(l.path)
	if err != nil {
		return err
	}
	var makers []*program
	for _, role := range []struct {
		word, flag string
		programs   *[]*program
	}{
		{"correct", options.Reference, &l.references},
		{"checker", options.Checker, &l.checkers},
		{"generator", options.Generator, &l.generators},
		{"validator", options.Validator, &l.validators},
		{"singlegen", "", &makers},
	} {
		*role.programs, err = l.programsNamed(role.word, files)
		if err != nil && role.flag == "" {
			return err
		}
	}
	if len(l.checkers) > 1 {
		l.checkerFault = faultf("%s and %s both have the name of a checker; choose one with --checker",
			l.checkers[0].path, l.checkers[1].path)
	}
	// One that tumble can build comes first.
	slices.SortStableFunc(l.references, func(a, b *program) int { return cmp.Compare(unbuilt(a), unbuilt(b)) })
	for _, g := range l.generators {
		g.seeded = true
	}
	if err := l.readPlainCases(options); err != nil {
		return err
	}
	for _, maker := range makers {
		l.fixed = append(l.fixed, fixedCase{input: maker.path, answer: firstThatExists(maker.path + ".out"), maker: maker})
	}
	return l.readMetadata(filepath.Join(l.path, "metadata.yaml"))
}

func unbuilt(p *program) int {
	if languages.Of(p.path) == nil {
		return 1
	}
	return 0
}

// programsNamed returns those whose names start with a word. A longer word, as in
// checkers.cpp, may be a solution's name, so it is refused unless it is under test.
func (l *layout) programsNamed(word string, files []string) ([]*program, error) {
	var named []*program
	for _, p := range programsAmong(slices.DeleteFunc(slices.Clone(files), func(path string) bool {
		return !strings.HasPrefix(strings.ToLower(filepath.Base(path)), word)
	})) {
		next, _ := utf8.DecodeRuneInString(filepath.Base(p.path)[len(word):])
		switch {
		case !unicode.IsLower(next):
			named = append(named, p)
		case !l.isUnderTest(p.path):
			return nil, faultf("%s starts with %q, but may be a solution; "+
				"if the file is part of the problem, put _ after that word; if not, rename or move the file", p.path, word)
		}
	}
	return named, nil
}

// programsAmong prefers sources, since an executable beside one is mostly its build.
func programsAmong(paths []string) (programs []*program) {
	for _, isProgram := range []func(string) bool{class.IsSource, class.IsExecutable} {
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

func (l *layout) readMetadata(path string) error {
	var m metadata
	if err := readYAML(path, &m); err != nil {
		return err
	}
	for key := range m.Rest {
		if known := looksLike(key); known != "" {
			return faultf("%s: the key %s must be written %s", path, key, known)
		}
	}
	l.statesChecker = exists(path)
	if exists(path) || len(l.programs()) > 0 {
		l.comparison.spacing = lineEndIsSpace
	}
	if strings.Contains(m.Link, "acmicpc.net") {
		l.site = site.Baekjoon
	}
	if m.SpecialJudge && l.checkers == nil {
		l.checkerFault = lacksChecker(path)
	}
	l.noInput = m.OutputOnly
	for _, p := range l.programs() {
		p.version = m.Versions[filepath.Base(p.path)]
	}
	return l.setLimits(path, m.Milliseconds/1000, m.Megabytes)
}
