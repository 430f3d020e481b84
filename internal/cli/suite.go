package cli

import (
	"context"
	"fmt"
	"os"
	"strings"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/scratch"
	"github.com/tumble/tumble/internal/tester/judge"
)

const chooseAnother = "so nothing was written; choose another --dir"

// writeSuite returns how many cases were not there yet. It overwrites nothing, and
// looks at the folder before it writes, so as not to leave a mixed one.
func writeSuite(
	ctx context.Context, dir string, p *problem.Problem, n int, test func(int) problem.Test,
) (written int, err error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return 0, named(dir, err)
	}
	scratch.Prune(dir, draftPattern)
	var status latest
	defer startProgress(status.get).stop()
	if err := checkPuzzleOf(ctx, dir, p); err != nil {
		return 0, err
	}
	stem := func(i int, t problem.Test) string {
		return ospath.Join(dir, fmt.Sprintf("%0*d-%s", max(3, len(fmt.Sprint(n))), i+1, t.Name))
	}
	for i := 0; i < n && ctx.Err() == nil; i++ {
		status.set(fmt.Sprintf("checking case %d of %d", i+1, n))
		t := test(i)
		if name := clash(stem(i, t), t.Case); name != "" {
			return 0, fmt.Errorf("%s already exists with different content, %s", name, chooseAnother)
		}
	}
	for i := 0; i < n && ctx.Err() == nil; i++ {
		status.set(fmt.Sprintf("writing case %d of %d", i+1, n))
		t := test(i)
		created, err := ensureCase(stem(i, t), t.Case.Input(), t.Case.Output())
		if err != nil {
			return written, err
		}
		if created {
			written++
		}
	}
	return written, ctx.Err()
}

// checkPuzzleOf refuses a folder that has a case of another puzzle.
func checkPuzzleOf(ctx context.Context, dir string, p *problem.Problem) error {
	inputs, err := inputsIn(dir)
	if err != nil || p.ReadCase == nil {
		return err
	}
	for _, name := range inputs {
		if ctx.Err() != nil || isCaseOf(p, name) {
			continue
		}
		for _, other := range allPuzzles {
			if isCaseOf(other, name) {
				return fmt.Errorf("%s is a case of %s, %s", name, other.Name, chooseAnother)
			}
		}
	}
	return ctx.Err()
}

// isCaseOf also goes by any answer beside the input, since puzzles may share a format.
func isCaseOf(p *problem.Problem, name string) bool {
	input, err := readText(name)
	var answer strings.Builder
	if err != nil || p.Run(strings.NewReader(input), &answer) != nil {
		return false
	}
	theirs, err := readText(answerBeside(name))
	return err != nil || judge.Tidy(theirs) == answer.String()
}

// clash returns a file that is in the way of a case, or "".
func clash(stem string, c problem.Case) string {
	switch in, out := stem+".in", stem+".out"; {
	case exists(in) && differs(in, c.Input()):
		return in
	case exists(out) && differs(out, c.Output()):
		return out
	}
	return ""
}

// ensureCase reports whether it had to write the input or the answer. The answer
// comes first, so that whatever stops it leaves no input without one.
func ensureCase(stem, input, answer string) (created bool, err error) {
	in, out := stem+".in", stem+".out"
	if differs(in, input) {
		return false, named(in, errOtherContent)
	}
	newAnswer, err := ensureFile(out, answer)
	if err != nil {
		return false, err
	}
	newInput, err := ensureFile(in, input)
	if err != nil && newAnswer && !exists(in) {
		_ = os.Remove(out)
	}
	return newInput || newAnswer, err
}
