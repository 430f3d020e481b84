package tester

import (
	"cmp"
	"time"

	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// The usual size of a suite, and its size for a runtime that is slow to start.
// Each takes a right program about three seconds on two cores.
const (
	DefaultCases     = 600
	DefaultSlowCases = 100
)

// A Request asks for a verdict on a Solution file, a Command or a Script.
type Request struct {
	Problem  *problem.Problem
	Solution string
	Command  []string
	Script   *Script

	Unconfined bool // the solution and its edited copies run with the user's own rights
	Relaxed    bool // the judge's rules give only warnings

	Seed  uint64
	Cases int          // or 0 for the default
	Own   []OwnInput   // run first
	Retry problem.Case // that an earlier text failed on, which runs before those; or nil

	// These replace the judge's limits and any allowance, unless they are 0.
	TimeLimit   time.Duration
	MemoryLimit int64

	Explain    Depth
	SearchTime time.Duration // for a fix, or 0 for the default
	MostEdits  int           // bounds that search in a way that does not depend on the machine's speed; 0 is no bound

	Progress func(status string)
	SoFar    func(*Report) // or nil; it is shown the report after each step, and must not keep it

	probed       bool
	unconfinable error // why this system cannot confine runs
	inClass      bool
	handedIn     *class.File // the solution, in a class
	cores        *judge.Cores
	shared       *judge.Suite // of a [Class]
}

// A Script is a program where there are no files.
type Script struct {
	Language    *lang.Language
	Text        string
	Interpreter lang.Interpreter
}

// A Depth is how much of an explanation is given away.
type Depth int

// The depths. Each includes those before it.
const (
	NameMistake Depth = iota
	ShowLine
	ShowFix
)

// DefaultSearchTime bounds the search for a fix.
const DefaultSearchTime = 30 * time.Second

// searchTime gives up part of the default, if need be, to keep a whole test
// within a minute and a half with the fix checked.
func (r Request) searchTime(spent time.Duration) time.Duration {
	return cmp.Or(r.SearchTime, max(DefaultSearchTime/2, min(DefaultSearchTime, time.Minute-spent)))
}

func (r Request) relaxed() bool { return r.Relaxed || r.Problem.Site.Lenient }

func (r Request) suite(slowStart bool) judge.Suite {
	suite := r.usualSuite(slowStart)
	if r.Retry != nil {
		suite.Own = append(suite.Own, problem.Test{Case: r.Retry})
	}
	for _, own := range r.Own {
		suite.Own = append(suite.Own, own.Test)
	}
	return suite
}

// usualSuite is shorter for a program that is slow to start.
func (r Request) usualSuite(slowStart bool) judge.Suite {
	if r.shared != nil {
		return *r.shared
	}
	size := DefaultCases
	if slowStart {
		size = DefaultSlowCases
	}
	return judge.NewSuite(r.Problem.Abilities, r.Seed, cmp.Or(r.Cases, size))
}
