package tester

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"slices"
	"sync"

	"github.com/tumble/tumble/internal/base/ordered"
	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A Class judges programs on the same cases, and counts how
// many of them each passes.
type Class struct{ request Request }

// NewClass takes all but the program from a request. The suite's default size
// is one that suits every language.
func NewClass(ctx context.Context, request Request, programs int) (*Class, error) {
	request, err := request.probe(ctx)
	if err != nil {
		return nil, err
	}
	if request.unconfinable != nil && programs > 1 {
		return nil, lang.SetupError(fmt.Sprintf(
			"this system cannot run a program in a sandbox (%v), so tumble accepts only one program at a time; "+
				"to run them all with your own permissions, add --unconfined", request.unconfinable))
	}
	request.inClass = true
	suite := request.usualSuite(true)
	suite.Test = madeOnce(suite.Test)
	request.shared = &suite
	return &Class{request}, nil
}

// Total returns the number of cases, with the user's own.
func (c *Class) Total() int { return len(c.request.Own) + c.request.shared.Cases }

// Each yields a report for each entry in turn, or the reason why there is none. It judges
// several at once, unless there is a search: a search uses all cores, and its limit is wall-clock time.
func (c *Class) Each(ctx context.Context, entries []class.Entry, progress func(string)) iter.Seq2[*Report, error] {
	request, atOnce := c.request, 1
	request.Progress = progress
	if request.Explain == NameMistake && len(entries) > 1 {
		request.cores, atOnce = judge.NewCores(), runtime.GOMAXPROCS(0)
	}
	return ordered.Map(ctx, atOnce, slices.Values(entries), func(ctx context.Context, e class.Entry) (*Report, error) {
		r := request
		if isAlone := len(entries) == 1 && e.Named; !isAlone {
			r.handedIn = &e.File
		}
		return r.testFile(ctx, e.File)
	})
}

// testFile calls the file by its name for the teacher, since it may have been unpacked.
func (r Request) testFile(ctx context.Context, f class.File) (*Report, error) {
	if f.Err != nil {
		return nil, f.Err
	}
	if r.Command == nil {
		r.Solution = f.Path
	}
	report, err := Test(ctx, r)
	if report != nil && f.Path != f.Name {
		report.Compiler = lang.Rename(report.Compiler, f.Path, f.Within)
		if report.Failure != nil {
			report.Failure.ErrFinal = lang.Rename(report.Failure.ErrFinal, f.Path, f.Within)
		}
	}
	return report, err
}

// maxShared bounds the bytes of input that a class keeps. The cases of a huge
// suite that do not fit are made again for each program.
const maxShared = 64 << 20

func madeOnce(suite func(int) problem.Test) func(int) problem.Test {
	var mu sync.Mutex
	made, size := map[int]problem.Test{}, 0
	return func(i int) problem.Test {
		mu.Lock()
		defer mu.Unlock()
		test, ok := made[i]
		if ok {
			return test
		}
		test = suite(i)
		if size < maxShared {
			made[i] = test
			size += len(test.Case.Input())
		}
		return test
	}
}
