package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file judges an output: by a comparison, or by checkers with testlib's protocol or Kattis's.

// check returns nil if an output is right for a case.
func (f *Folder) check(ctx context.Context, c *givenCase, output string) (*problem.Objection, error) {
	if f.checkers == nil {
		return c.compare(output), nil
	}
	for _, checker := range f.checkers {
		ask := f.askTestlib
		if checker.kattis {
			ask = f.askKattis
		}
		if objection, err := ask(ctx, checker, c, output); objection != nil || err != nil {
			return objection, err
		}
	}
	return nil, nil
}

func (c *givenCase) compare(output string) *problem.Objection {
	objection := c.comparison.objection(c.answer, judge.Tidy(output))
	if objection == nil && c.comparison.spacing == sameBytes && !sameSpaces(c.savedAnswer, lineEnds.Replace(output)) {
		return &problem.Objection{Checker: "The spaces or newlines differ from the answer. " +
			"They must match, because the problem sets space_change_sensitive."}
	}
	return objection
}

func (f *Folder) askTestlib(
	ctx context.Context, checker *program, c *givenCase, output string,
) (*problem.Objection, error) {
	const wrongAnswer, wrongLayout = 1, 2
	run := func(output string) (host.Result, error) {
		return f.withFiles(ctx, checker, []string{c.input, output, c.answer}, func(paths []string) (host.Result, error) {
			return f.run(ctx, checker, "", paths...)
		})
	}
	// Many of testlib's checkers refuse a space at a line's end, which their judges take off first.
	tidy := judge.Tidy(output)
	result, err := run(tidy)
	if err != nil {
		return nil, err
	}
	if result.Status == wrongLayout { // Some also refuse the last line end.
		if bare, err := run(strings.TrimSuffix(tidy, "\n")); err == nil && !bare.Crashed() {
			result = bare
		}
	}
	return f.verdictOf(checker, c, result, result.Status == wrongAnswer || result.Status == wrongLayout, "")
}

func (f *Folder) askKattis(
	ctx context.Context, checker *program, c *givenCase, output string,
) (*problem.Objection, error) {
	const rejects = 43
	feedback := map[string]string{
		"judgemessage.txt": "", "teammessage.txt": "", "score.txt": "", "score_multiplier.txt": "",
	}
	result, err := f.withFiles(ctx, checker, []string{c.input, c.savedAnswer}, func(paths []string) (host.Result, error) {
		arguments := slices.Concat(paths, []string{"." + string(filepath.Separator)}, c.outputFlags)
		return checker.built.WithArguments(arguments...).RunAndRead(ctx, lineEnds.Replace(output), f.limits(), feedback)
	})
	if err != nil {
		return nil, err
	}
	multiplier, _ := decimal(strings.TrimSpace(cmp.Or(feedback["score_multiplier.txt"], "1")))
	if result.Status != rejects && (feedback["score.txt"] != "" || multiplier != 1) {
		return nil, faultf("%s gives a score on %s, and tumble only accepts or rejects", checker.path, c.name)
	}
	const longest = 300
	message := strings.Join(strings.Fields(cmp.Or(feedback["judgemessage.txt"], feedback["teammessage.txt"])), " ")
	return f.verdictOf(checker, c, result, result.Status == rejects, fmt.Sprintf("%.*s", longest, message))
}

// verdictOf reads a checker's run. If the checker neither accepts nor rejects, the error is in the problem's files.
func (f *Folder) verdictOf(
	checker *program, c *givenCase, r host.Result, rejects bool, message string,
) (*problem.Objection, error) {
	// An exception that the checker did not catch may give the status of a rejection.
	threw := checker.built.ReadCrash(r).Blame() != nil
	switch breakdown := f.breakdown(r); {
	case breakdown != "":
		return nil, faultf("%s %s on %s", checker.path, breakdown, c.name)
	case r.Status == checker.success():
		return nil, nil
	case rejects && !threw:
		reason := cmp.Or(message, lastLine(r.ErrFinal), lastLine(r.Stdout), "The checker gives no reason.")
		return &problem.Objection{Checker: reason}, nil
	}
	return nil, faultf("%s ends with status %d%s on %s", checker.path, r.Status, saying(r), c.name)
}

// withFiles writes some texts where a program can read them, for as long as one run takes.
func (f *Folder) withFiles(
	ctx context.Context, p *program, texts []string, run func(paths []string) (host.Result, error),
) (host.Result, error) {
	if err := f.build(ctx, p); err != nil {
		return host.Result{}, err
	}
	folder, err := os.MkdirTemp(p.built.Scratch, "check-")
	if err != nil {
		return host.Result{}, err
	}
	defer func() { _ = os.RemoveAll(folder) }() // The whole scratch folder goes in the end.
	var paths []string
	for i, text := range texts {
		paths = append(paths, filepath.Join(folder, fmt.Sprint(i)))
		err = errors.Join(err, os.WriteFile(paths[i], []byte(text), 0o600))
	}
	if err != nil {
		return host.Result{}, err
	}
	return run(paths)
}
