package folder

import (
	"context"
	"fmt"
	"path/filepath"
	"slices"

	"github.com/tumble/tumble/internal/tester/judge"
)

// fixedCases returns the user's inputs and the folder's, each legal and with an answer that the reference bears out.
func (f *Folder) fixedCases(ctx context.Context, own []Input) ([]*givenCase, error) {
	cases, err := f.readCases(ctx, own)
	if err != nil {
		return nil, err
	}
	return cases, each(len(cases), func(i int) error {
		c := cases[i]
		if !c.answered && f.reference == nil {
			return faultf("%s has no answer file, and there is no reference program; add its .out file, "+
				"or give a correct program with --reference", c.name)
		}
		input, refusal, err := f.admit(ctx, c.input, c.inputFlags)
		if refusal != "" {
			return faultf("%s is not a valid input: %s", c.name, refusal)
		}
		if c.input = input; err != nil || f.reference == nil {
			return err
		}
		return c.askReference(ctx)
	})
}

// readCases leaves out one that has been read under another name, as the groups of a package share theirs.
func (f *Folder) readCases(ctx context.Context, own []Input) (cases []*givenCase, err error) {
	var files []fixedCase
	for _, input := range own {
		c := f.usual()
		c.input, c.answer = input.Name, input.AnswerFile
		files = append(files, c)
	}
	seen, size := map[[3]string]bool{}, 0
	for i, file := range slices.Concat(files, f.fixed) {
		var saved string
		switch {
		case i < len(own):
			saved = own[i].Saved
		case file.maker != nil:
			_, saved, _, err = f.generate(ctx, file.maker, "")
		default:
			saved, err = readFile(file.input)
		}
		if err != nil {
			return nil, err
		}
		c, err := f.caseOf(file, saved)
		if err != nil {
			return nil, err
		}
		if key := [3]string{c.input, c.savedAnswer, fmt.Sprint(c.inputFlags, c.outputFlags)}; !seen[key] {
			seen[key], cases = true, append(cases, c)
			size += len(c.input) + len(c.answer)
		}
		if size > maxTotal {
			return nil, faultf("the cases up to %s are over %d MB in total", file.input, maxTotal>>20)
		}
	}
	if f.noInput && cases == nil {
		c, err := f.caseOf(fixedCase{input: "the empty input"}, "")
		return []*givenCase{c}, err
	}
	return cases, nil
}

func (f *Folder) caseOf(file fixedCase, saved string) (*givenCase, error) {
	r, err := f.rulesFor(file)
	if err != nil {
		return nil, err
	}
	c := r.newCase(file.input, asJudged(saved))
	if file.answer == "" {
		return c, nil
	}
	answer, err := readFile(file.answer)
	c.savedAnswer = asJudged(answer)
	c.answer, c.answered, c.answerFile = judge.Tidy(c.savedAnswer), true, file.answer
	return c, err
}

func (f *Folder) rulesFor(c fixedCase) (*rules, error) {
	r := &rules{folder: f, inputFlags: c.inputFlags, outputFlags: c.outputFlags}
	var err error
	if r.comparison, err = f.comparison.under(c.outputFlags); err != nil && f.checkers == nil {
		return nil, faultf("%s, or the settings of %s: %v", filepath.Join(f.path, "problem.yaml"), c.input, err)
	}
	return r, nil
}

// usual stands for a case from outside the folder. In a package, the last group mostly has the widest limits.
func (l *layout) usual() fixedCase {
	if len(l.fixed) == 0 {
		return fixedCase{}
	}
	last := l.fixed[len(l.fixed)-1]
	return fixedCase{inputFlags: last.inputFlags, outputFlags: last.outputFlags}
}
