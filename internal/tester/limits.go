package tester

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// limitsFor returns the limits on a program, and the runtime whose allowance
// went into them, if any did.
func (r Request) limitsFor(runtime *lang.Runtime) (limits host.Limits, allowance string) {
	var allowed bool
	limits.Time, limits.Memory,
		allowed = runtime.Allowances.Limits(r.Problem.Site, r.Problem.TimeLimit, r.Problem.MemoryLimit)
	if allowed && (r.TimeLimit == 0 || r.MemoryLimit == 0) {
		allowance = runtime.Name
	}
	return host.Limits{Time: cmp.Or(r.TimeLimit, limits.Time), Memory: cmp.Or(r.MemoryLimit, limits.Memory)}, allowance
}

// limitWarnings says where a verdict on time or memory may not be the judge's.
func (r Request) limitWarnings(report *Report) []site.Warning {
	var warnings []site.Warning
	if excess := r.overJudgeLimit(report); len(excess) > 0 {
		warnings = append(warnings, site.Warning{ID: site.OverJudgeLimit, Text: fmt.Sprintf(
			"The program %s. It passed only because tumble raises the limits for %s. On %s, the limits may not be raised.",
			words.List(excess, "and"), report.Allowance, r.Problem.Site.Name)})
	}
	if report.Starved {
		warnings = append(warnings, site.Warning{ID: site.BusyMachine,
			Text: "This machine was busy. tumble did not count the time that the program waited for a CPU, " +
				"so the running times are estimates."})
	}
	return warnings
}

// overJudgeLimit lists what an accepted program used beyond the judge's limits,
// except where the user has set a limit.
func (r Request) overJudgeLimit(report *Report) (excess []string) {
	p := r.Problem
	if report.Verdict != site.Accepted || p.Site.OwnAllowances {
		return nil
	}
	if r.TimeLimit == 0 && report.Slowest > p.TimeLimit {
		excess = append(excess, fmt.Sprintf("took %v (the limit is %v)", report.Slowest.Round(time.Millisecond), p.TimeLimit))
	}
	if r.MemoryLimit == 0 && report.Largest > p.MemoryLimit {
		excess = append(excess, fmt.Sprintf("used %d MB (the limit is %d MB)", report.Largest>>20, p.MemoryLimit>>20))
	}
	return excess
}
