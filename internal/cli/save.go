package cli

import (
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/report"
)

// saveFailure writes a case, its answer, its page and the program's output, or finds
// them there. The last two have folders of their own, because tools that read test
// folders take every file in them.
func saveFailure(dir string, p *problem.Problem, program string, found *tester.Report) (saved []string, err error) {
	failure := found.Failure
	for _, folder := range []string{"replay", "output"} {
		if err := os.MkdirAll(ospath.Join(dir, folder), 0o777); err != nil {
			return nil, named(dir, err)
		}
	}
	base, err := saveCase(dir, p, failure.Case)
	if err != nil {
		return nil, err
	}
	saved = []string{ospath.Join(dir, base+".in"), ospath.Join(dir, base+".out")}
	page, err := savePage(dir, base, program, found)
	if err != nil {
		return saved, err
	}
	saved = append(saved, page)
	output, err := saveUnderFreeName(ospath.Join(dir, "output", base+"-"+fileWord(program)), ".txt", failure.Stdout)
	if err != nil {
		return saved, err
	}
	return append(saved, output), nil
}

// saveCase returns the name, without an extension, under which a folder has the case.
func saveCase(dir string, p *problem.Problem, c problem.Case) (base string, err error) {
	input, answer := c.Input(), c.Output()
	for base := range caseNames(dir, p) {
		_, err := ensureCase(ospath.Join(dir, base), input, answer)
		if !errors.Is(err, errOtherContent) {
			return base, err
		}
	}
	return "", fmt.Errorf("cannot find an unused file name in %s", dir)
}

// caseNames yields those that a folder has, and then numbered ones.
func caseNames(dir string, p *problem.Problem) iter.Seq[string] {
	return func(yield func(string) bool) {
		inputs, _ := inputsIn(dir) // At worst, a case is saved twice.
		for _, name := range inputs {
			base, ok := strings.CutSuffix(filepath.Base(name), ".in")
			if ok && !yield(base) {
				return
			}
		}
		for n := 1; n <= maxCases; n++ {
			if !yield(fmt.Sprint(p.Name, "-", n)) {
				return
			}
		}
	}
}

func savePage(dir, base, program string, found *tester.Report) (name string, err error) {
	var page strings.Builder
	err = report.FailurePage(&page, found, program, base+".in")
	if err != nil {
		return "", err
	}
	stem := ospath.Join(dir, "replay", base)
	_, err = ensureFile(stem+".html", page.String())
	if errors.Is(err, errOtherContent) { // Another program has failed on the same case.
		return saveUnderFreeName(stem+"-"+fileWord(program), ".html", page.String())
	}
	return stem + ".html", err
}

// saveUnderFreeName adds a number to a name that holds something else.
func saveUnderFreeName(stem, extension, content string) (name string, err error) {
	name = stem + extension
	for n := 2; ; n++ {
		_, err = ensureFile(name, content)
		if !errors.Is(err, errOtherContent) {
			return name, err
		}
		name = fmt.Sprint(stem, "-", n, extension)
	}
}

// fileWord turns the end of a path or a command into part of a name that any system takes.
func fileWord(program string) string {
	const mostLetters = 40
	words := strings.FieldsFunc(program, func(r rune) bool {
		return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != '.'
	})
	letters := []rune(strings.Join(words, "_"))
	return strings.TrimLeft(string(letters[max(0, len(letters)-mostLetters):]), "._")
}

// saveInput keeps an input that is too large to show, in the system's temporary folder.
func saveInput(p *problem.Problem, c problem.Case) (saved []string, err error) {
	file, err := createPassing("", "tumble-"+p.Name+"-", ".in")
	if err != nil {
		return nil, err
	}
	_, err = file.WriteString(c.Input())
	return []string{file.Name()}, errors.Join(err, file.Close())
}
