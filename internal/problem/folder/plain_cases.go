package folder

import (
	"cmp"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file pairs the inputs of a plain folder with their answers.

// caseFolders are read with all that is below them. Any other folder may be another problem's.
const caseFolders = "test tests testcases cases data sample samples secret"

// caseName splits a name such as 1.in or 1.ans.txt round the part that tells an input from an answer.
var caseName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)^(.*?)\.(in|out|ans)(\..*)?$`) })

// otherCaseName finds what other tools call an input: input2.txt, or in/2.txt.
var otherCaseName = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)(?:^|/)in(?:put)?[-_/]?\d+(?:\.txt)?$`)
})

func isCaseFolder(path string) bool {
	return slices.Contains(strings.Fields(caseFolders), strings.ToLower(filepath.Base(path)))
}

// readPlainCases puts the samples first.
func (l *layout) readPlainCases(options Options) error {
	files, folders, err := filesIn(l.path)
	if err != nil {
		return err
	}
	for _, folder := range slices.DeleteFunc(folders, l.isApart) {
		if isCaseFolder(folder) {
			below, err := filesBelow(folder, 1)
			if err != nil {
				return err
			}
			if err := l.checkNoChecker(below); err != nil && options.Checker == "" {
				return err
			}
			files = append(files, below...)
		} else if stray := l.firstInputIn(folder, 1); stray != "" {
			return faultf("%s may be a case of this problem or of another; "+
				"move its folder into tests or out of %s, or give it with --input", stray, l.path)
		}
	}
	cases, err := casesAmong(files)
	if err != nil {
		return err
	}
	isSample := func(c fixedCase) bool { return strings.HasPrefix(filepath.Base(c.input), "sample") }
	samples := slices.DeleteFunc(slices.Clone(cases), func(c fixedCase) bool { return !isSample(c) })
	l.fixed = slices.Concat(samples, slices.DeleteFunc(cases, isSample))
	return checkOneProblem(l.fixed, slices.Concat(files, l.underTest))
}

// checkNoChecker refuses a checker among the cases, where it would not be used.
func (l *layout) checkNoChecker(files []string) error {
	if checkers, _ := l.programsNamed("checker", files); checkers != nil {
		return faultf("%s has the name of a checker; move it into %s, or give it with --checker", checkers[0].path, l.path)
	}
	return nil
}

func filesBelow(folder string, depth int) ([]string, error) {
	if depth > deepest {
		return nil, faultf("%s is more than %d folders deep", folder, deepest)
	}
	files, folders, err := filesIn(folder)
	for i := 0; err == nil && i < len(folders); i++ {
		var below []string
		below, err = filesBelow(folders[i], depth+1)
		files = append(files, below...)
	}
	return files, err
}

// firstInputIn returns a NAME.in that is at a path or a little below it, or "".
func (l *layout) firstInputIn(path string, depth int) string {
	const deepestLook = 3 // The folder may be a home, with a great many files.
	if filepath.Ext(path) == ".in" {
		return path
	}
	files, folders, _ := filesIn(path) // What cannot be read is no case.
	for _, file := range files {
		m := caseName().FindStringSubmatch(filepath.Base(file))
		if m == nil || !strings.EqualFold(m[2], "in") {
			continue
		}
		base := filepath.Join(path, m[1])
		if depth == 1 || firstThatExists(base+".out"+m[3], base+".ans"+m[3]) != "" { // not Makefile.in
			return file
		}
	}
	for _, folder := range folders {
		if depth < deepestLook && !l.isApart(folder) {
			if found := l.firstInputIn(folder, depth+1); found != "" {
				return found
			}
		}
	}
	return ""
}

// casesAmong takes NAME.in, NAME.in.txt and testcase*, each with any NAME.out or NAME.ans.
func casesAmong(files []string) ([]fixedCase, error) {
	var cases []fixedCase
	var answers [][2]string // a key, and a path
	places := map[string]int{}
	for _, path := range files {
		folder, name := filepath.Split(path)
		switch m := caseName().FindStringSubmatch(name); {
		case class.IsSource(name):
		case m != nil && strings.EqualFold(m[2], "in"):
			places[folder+m[1]+m[3]] = len(cases)
			cases = append(cases, fixedCase{input: path})
		case m != nil:
			answers = append(answers, [2]string{folder + m[1] + m[3], path})
		case otherCaseName().MatchString(filepath.ToSlash(path)):
			return nil, faultf("%s may be a case, but tumble reads only NAME.in with NAME.out; rename or move it", path)
		case strings.HasPrefix(name, "testcase"):
			places[path], places[folder+stem(name)] = len(cases), len(cases)
			cases = append(cases, fixedCase{input: path})
		}
	}
	for _, answer := range answers {
		key, path := answer[0], answer[1]
		i, paired := places[key]
		switch {
		case paired && cases[i].answer != "" && !sameAnswer(cases[i].answer, path):
			return nil, faultf("%s and %s differ, and either may be the answer; remove one", cases[i].answer, path)
		case paired:
			cases[i].answer = path
		case !class.IsExecutable(path) && !strings.HasPrefix(filepath.Base(path), "singlegen"): // a.out is a build.
			return nil, lacksInput(path)
		}
	}
	return cases, nil
}

func sameAnswer(a, b string) bool {
	first, firstErr := readFile(a)
	second, secondErr := readFile(b)
	return cmp.Or(firstErr, secondErr) == nil && judge.Tidy(asJudged(first)) == judge.Tidy(asJudged(second))
}

func lacksInput(answer string) error {
	return faultf("%s looks like an answer file, but has no input file; add its .in file, or remove it", answer)
}

// checkOneProblem refuses cases that are named for two problems: as A1.in and B1.in are, or after two programs.
func checkOneProblem(cases []fixedCase, files []string) error {
	programs := map[string]bool{}
	for _, path := range files {
		if class.IsSource(path) {
			programs[strings.ToLower(stem(path))] = true
		}
	}
	numbered := regexp.MustCompile(`^(.+?)[-_. ]?(\d*)$`)
	var firstProblem, firstCase string
	for _, c := range cases {
		m := numbered.FindStringSubmatch(stem(c.input))
		if folder := filepath.Base(filepath.Dir(c.input)); len(folder) == 1 && "A" <= folder && folder <= "Z" {
			m = []string{"", folder, stem(c.input)} // as in tests/A/1.in
		}
		if m == nil {
			continue
		}
		problem := strings.ToLower(m[1])
		isContestLetter := len(m[1]) == 1 && "A" <= m[1] && m[1] <= "Z" && m[2] != ""
		switch {
		case !isContestLetter && !programs[problem]:
		case firstProblem == "":
			firstProblem, firstCase = problem, c.input
		case problem != firstProblem:
			return faultf("%s and %s have the names of two different problems; give each problem a folder of its own",
				firstCase, c.input)
		}
	}
	return nil
}
