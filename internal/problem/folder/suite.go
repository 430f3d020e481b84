package folder

import (
	"cmp"
	"context"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

// Unless the user asks for a number of cases, generators that are slow or print much give fewer.
const (
	DefaultCases = 200
	freshFactor  = 5

	usualTime  = 10 * time.Second // of the generators and the reference together
	usualBytes = 32 << 20
)

// A Request asks for a folder's cases.
type Request struct {
	Seed     uint64
	Cases    int     // to generate, or 0 for the default
	Own      []Input // which come first
	Progress func(status string)
}

// An Input is a file of the user's from outside the folder.
type Input struct {
	Name, Saved string
	AnswerFile  string // or ""
}

// Problem makes every case, so that a fault of the folder is found before any verdict.
func (f *Folder) Problem(ctx context.Context, r Request) (*problem.Problem, error) {
	if err := f.checkParts(r); err != nil {
		return nil, err
	}
	r.Progress("building the problem's programs")
	if err := f.buildAll(ctx); err != nil {
		return nil, err
	}
	r.Progress("checking the problem's cases")
	cases, err := f.fixedCases(ctx, r.Own)
	if err != nil {
		return nil, err
	}
	p, fixed := new(problem.Problem), cases
	if f.generators != nil {
		r.Progress("generating cases")
		if p.Varies, err = f.checkGenerators(ctx); err != nil {
			return nil, err
		}
		if cases, err = f.addGenerated(ctx, cases, r.Seed, cmp.Or(r.Cases, DefaultCases), r.Cases == 0); err != nil {
			return nil, err
		}
		p.Fresh = f.fresh(cases, r)
	}
	tests := testsOf(cases)
	p.Tests = func(uint64, int) problem.Tests { return tests }
	p.Private, p.Understood = f.private, f.describe(fixed, len(cases)-len(fixed))
	r.Progress("timing the correct programs")
	path, _ := ospath.Abs(cmp.Or(f.path, ".")) // It has been read.
	p.Name, p.Site, p.TimeLimit, p.MemoryLimit = filepath.Base(path), f.site, f.timeLimit(ctx, cases), f.memory
	return p, ctx.Err()
}

func testsOf(cases []*givenCase) problem.Tests {
	tests := make([]problem.Test, len(cases))
	for i, c := range cases {
		tests[i] = problem.Test{Name: c.name, Case: c}
	}
	return problem.Listed(tests)
}

func (f *Folder) checkParts(r Request) error {
	switch {
	case f.checkerFault != nil:
		return f.checkerFault
	case f.generators != nil && f.reference == nil && f.references != nil:
		return faultf("%s is being tested, so it cannot also give the right answers for the inputs from %s; "+
			"give another correct program with --reference",
			f.references[0].path, f.generators[0].path)
	case f.generators != nil && f.reference == nil:
		return faultf("the inputs from %s have no answers to compare with; give a correct program with --reference",
			f.generators[0].path)
	case len(f.fixed)+len(f.generators)+len(r.Own) == 0 && !f.noInput:
		return faultf("%s has no test cases: it has no NAME.in file and no generator", f.name())
	}
	return nil
}

func (f *Folder) buildAll(ctx context.Context) error {
	tools := f.tools()
	err := each(1+len(tools), func(i int) error {
		if i == 0 {
			return f.buildReference(ctx)
		}
		return f.build(ctx, tools[i-1])
	})
	if err == nil && f.reference == nil && f.generators != nil {
		return f.build(ctx, f.usableReferences()[0]) // This says why not.
	}
	return err
}

// checkGenerators refuses one that ignores its seed. It returns the path of one that does not repeat, or "".
func (f *Folder) checkGenerators(ctx context.Context) (varies string, err error) {
	// A fair choice between two inputs gives the same one so many times once in eight million.
	const mostSeeds = 24
	varying := make([]string, len(f.generators))
	err = each(len(f.generators), func(i int) error {
		g := f.generators[i]
		_, first, _, err := f.generate(ctx, g, "1")
		if err != nil {
			return err
		}
		_, other, _, err := f.generate(ctx, g, "1")
		if other != first {
			varying[i] = g.path
		}
		for seed := 2; err == nil && other == first && seed <= mostSeeds; seed++ {
			_, other, _, err = f.generate(ctx, g, fmt.Sprint(seed))
		}
		if err == nil && other == first && !f.noInput {
			return faultf("%s prints the same input for %d seeds; it must take its seed from its first argument",
				g.path, mostSeeds)
		}
		return err
	})
	return cmp.Or(varying...), err
}

// each calls a function on all cores. It returns the error of the first index that has one, and starts no call
// after an error.
func each(n int, call func(i int) error) error {
	calls, failed := errgroup.WithContext(context.Background())
	calls.SetLimit(runtime.GOMAXPROCS(0))
	errs := make([]error, n)
	for i := 0; i < n && failed.Err() == nil; i++ {
		calls.Go(func() error {
			errs[i] = call(i)
			return errs[i]
		})
	}
	_ = calls.Wait() // That is the first in time.
	return cmp.Or(errs...)
}

// addGenerated adds up to some number of cases that are new. If thrifty, it stops when they have cost much.
func (f *Folder) addGenerated(
	ctx context.Context, cases []*givenCase, seed uint64, count int, thrifty bool,
) ([]*givenCase, error) {
	const round = 8
	r, err := f.rulesFor(f.usual())
	if err != nil {
		return nil, err
	}
	seen := map[string]bool{}
	for _, c := range cases {
		seen[c.input] = true
	}
	size, spent := 0, time.Duration(0)
	for done := 0; done < count && (!thrifty || size < usualBytes && spent < usualTime); done += round {
		made, costs := make([]*givenCase, min(round, count-done)), make([]time.Duration, round)
		err := each(len(made), func(i int) error {
			g := f.generators[(done+i)%len(f.generators)]
			name, input, cost, err := f.generate(ctx, g, fmt.Sprint(form.Rand(seed, uint64(done+i)).Int32()))
			made[i], costs[i] = r.newCase("an input from "+name, input), cost
			if err != nil || seen[input] {
				return err
			}
			return made[i].askReference(ctx)
		})
		if err != nil {
			return nil, err
		}
		for i, c := range made {
			spent += costs[i] + c.cost
			if !seen[c.input] {
				seen[c.input], cases = true, append(cases, c)
				size += len(c.input) + len(c.answer)
			}
		}
		if size > maxTotal {
			return nil, faultf("%d cases from %s are over %d MB in total; ask for fewer with --cases", done+len(made),
				f.generators[0].path, maxTotal>>20)
		}
	}
	return cases, nil
}

// fresh makes other cases than a suite's when they are first asked for, and keeps them for the next program of a class.
func (f *Folder) fresh(suite []*givenCase, r Request) func(context.Context, uint64, int) (problem.Tests, error) {
	var mu sync.Mutex
	var all []*givenCase
	return func(ctx context.Context, _ uint64, _ int) (_ problem.Tests, err error) {
		mu.Lock()
		defer mu.Unlock()
		if all == nil {
			if all, err = f.addGenerated(ctx, slices.Clone(suite), ^r.Seed, freshFactor*max(r.Cases, DefaultCases),
				true); err != nil {
				return problem.Tests{}, err
			}
		}
		return testsOf(all[len(suite):]), nil
	}
}

// timeLimit is the stated one, or else a multiple of the slowest run of any right program, rounded up.
// A package defines its limit by all its accepted programs, so one that is under test counts too.
func (f *Folder) timeLimit(ctx context.Context, cases []*givenCase) time.Duration {
	if f.time > 0 {
		return f.time
	}
	const tried = 3 // of the reference's slowest cases, and of the largest
	slowest := slices.SortedStableFunc(slices.Values(cases), func(a, b *givenCase) int {
		return cmp.Compare(b.cost, a.cost)
	})
	largest := slices.SortedStableFunc(slices.Values(cases), func(a, b *givenCase) int {
		return cmp.Compare(b.weight, a.weight)
	})
	hardest := slices.Concat(slowest[:min(tried, len(cases))], largest[:min(tried, len(cases))])
	times := make([]time.Duration, len(f.accepted))
	_ = each(len(f.accepted), func(i int) error { // One that fails here says nothing of the limit.
		for _, c := range hardest {
			result, err := f.run(ctx, f.accepted[i], c.input)
			if err == nil && f.failure(result) == "" {
				times[i] = max(times[i], result.Time)
			}
		}
		return nil
	})
	longest := slices.Max(append(times, slowest[0].cost))
	if longest == 0 {
		return usualTimeLimit
	}
	limit := time.Duration(f.timeFactor * float64(longest))
	return max(f.leastTime, limit.Truncate(f.timeStep)+f.timeStep)
}
