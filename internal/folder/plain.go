package folder

import (
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/roster"
	"github.com/tumble/tumble/internal/site"
)

// This file reads plain cases and testcase.ac's layout, which mix freely.

type metadata struct {
	Link         string            `yaml:"externalLink"`
	Milliseconds float64           `yaml:"timeLimitMs"`
	Megabytes    float64           `yaml:"memoryLimitMb"`
	SpecialJudge bool              `yaml:"isSpecialJudge"`
	OutputOnly   bool              `yaml:"outputOnly"`
	Versions     map[string]string `yaml:"codes"`
}

func (l *layout) readPlain() error {
	files, _, err := filesIn(l.path)
	if err != nil {
		return err
	}
	named := func(prefix string) []*program {
		return programsAmong(slices.DeleteFunc(slices.Clone(files), func(path string) bool { return !strings.HasPrefix(filepath.Base(path), prefix) }))
	}
	l.reference, l.checker = first(named("correct")), first(named("checker"))
	for _, p := range named("correct") {
		l.spare = append(l.spare, p.path)
	}
	l.generators, l.validators = named("generator"), named("validator")
	for _, g := range l.generators {
		g.seeded = true
	}
	for _, folder := range []string{"test", "tests"} {
		more, _, err := filesIn(filepath.Join(l.path, folder))
		if err != nil && !slices.Contains(files, filepath.Join(l.path, folder)) {
			return err
		}
		files = append(files, more...)
	}
	l.fixed = casesAmong(files)
	for _, maker := range named("singlegen") {
		l.fixed = append(l.fixed, fixedCase{input: maker.path, answer: firstThatExists(maker.path + ".out"), maker: maker})
	}
	return l.readMetadata(filepath.Join(l.path, "metadata.yaml"))
}

func (l *layout) readMetadata(path string) error {
	var m metadata
	if err := readYAML(path, &m); err != nil {
		return err
	}
	if exists(path) || len(l.programs()) > 0 {
		l.comparison.spacing = lineEndIsSpace
	}
	if strings.Contains(m.Link, "acmicpc.net") {
		l.site = site.Baekjoon
	}
	if m.SpecialJudge {
		l.manyRight = path
	}
	l.noInput = m.OutputOnly
	for _, p := range l.programs() {
		p.version = m.Versions[filepath.Base(p.path)]
	}
	return l.setLimits(path, m.Milliseconds/1000, m.Megabytes)
}

// casesAmong takes NAME.in, NAME.in.txt and testcase*, with the samples first.
func casesAmong(files []string) []fixedCase {
	input, answer := regexp.MustCompile(`(?i)\.in(\.|$)`), regexp.MustCompile(`(?i)\.(out|ans)(\.|$)`)
	var samples, others []fixedCase
	for _, path := range files {
		folder, name := filepath.Split(path)
		c := fixedCase{input: path}
		switch at := input.FindStringIndex(name); {
		case roster.IsSource(name):
			continue
		case at != nil:
			stem, rest := folder+name[:at[0]], name[at[0]+len(".in"):]
			c.answer = firstThatExists(stem+".out"+rest, stem+".OUT"+rest, stem+".ans"+rest)
		case !strings.HasPrefix(name, "testcase") || answer.MatchString(name):
			continue
		}
		if strings.HasPrefix(name, "sample") {
			samples = append(samples, c)
		} else {
			others = append(others, c)
		}
	}
	return append(samples, others...)
}

func firstThatExists(paths ...string) string {
	if i := slices.IndexFunc(paths, exists); i >= 0 {
		return paths[i]
	}
	return ""
}
