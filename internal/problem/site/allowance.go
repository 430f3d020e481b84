package site

import "time"

// An Allowance raises a problem's limits for one runtime.
type Allowance struct {
	timeFactor, extraSeconds, memoryFactor, extraMegabytes int64
}

// Allow returns the allowance that multiplies each limit, and then adds to it.
func Allow(timeFactor, extraSeconds, memoryFactor, extraMegabytes int64) Allowance {
	return Allowance{timeFactor, extraSeconds, memoryFactor, extraMegabytes}
}

// Allowances are a runtime's. That of [Unknown] is tumble's.
type Allowances map[*Site]Allowance

// Limits returns a problem's limits on a judge with any allowance, and whether there is one.
func (all Allowances) Limits(s *Site, limit time.Duration, memory int64) (time.Duration, int64, bool) {
	a, allowed := all[Unknown]
	if s.OwnAllowances {
		a, allowed = all[s]
	}
	if !allowed {
		return limit, memory, false
	}
	if !s.OneTimeLimit {
		limit = limit*time.Duration(a.timeFactor) + time.Duration(a.extraSeconds)*time.Second
	}
	return limit, memory*a.memoryFactor + a.extraMegabytes<<20, true
}
