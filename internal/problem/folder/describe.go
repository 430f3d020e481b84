package folder

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
)

// describe says in one sentence what was understood, so that the user can see what was not.
func (f *Folder) describe(fixed []*givenCase, generated int) string {
	var folders, sources []string
	hasFiles, hasOthers := false, generated > 0
	for _, c := range fixed {
		if folder := f.placeOf(c.name); !slices.Contains(folders, folder) {
			folders = append(folders, folder)
		}
		hasFiles, hasOthers = hasFiles || c.answerFile != "", hasOthers || c.answerFile == ""
	}
	if fixed != nil {
		sources = append(sources, words.Count(len(fixed), "case")+" from "+words.Some(folders))
	}
	if f.generators != nil {
		sources = append(sources, words.Count(generated, "case")+" from "+namesOf(f.generators))
	}
	var answers []string
	if hasFiles {
		answers = append(answers, "from their files")
	}
	if hasOthers && f.reference != nil {
		answers = append(answers, "by "+filepath.Base(f.reference.path))
	}
	parts := []string{words.List(sources, "and"), "answers " + words.List(answers, "or"),
		"compared " + f.howCompared(fixed)}
	if f.unrun != nil {
		parts = append(parts, "inputs not checked by "+filepath.Base(f.unrun[0])+", which tumble cannot run")
	}
	return fmt.Sprintf("The problem has %s.", strings.Join(parts, ", "))
}

// placeOf returns the folder of a case's file. A package's groups count as one.
func (f *Folder) placeOf(name string) string {
	folder := filepath.Dir(name)
	if !exists(name) {
		return name
	}
	if data := filepath.Join(f.path, "data"); f.isPackage && isWithin(name, []string{data}) {
		folder = data
	}
	return folder + string(filepath.Separator)
}

func (f *Folder) howCompared(fixed []*givenCase) string {
	if f.checkers != nil {
		return "by " + namesOf(f.checkers)
	}
	var ways []string
	for _, c := range fixed {
		if way := c.comparison.String(); !slices.Contains(ways, way) {
			ways = append(ways, way)
		}
	}
	return cmp.Or(words.List(ways, "or"), f.comparison.String())
}

func namesOf(programs []*program) string {
	names := pathsOf(programs)
	for i, path := range names {
		names[i] = filepath.Base(path)
	}
	return words.Some(names)
}
