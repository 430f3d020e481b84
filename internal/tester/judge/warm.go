package judge

import (
	"context"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
)

// A Trust says which verdicts may come from a runner's warm program. Any other
// is sought again from an ordinary run.
type Trust int

// The levels of trust.
const (
	TrustNone Trust = iota
	TrustPasses
	TrustAll // for a search, whose result is then run the ordinary way
)

// A warm run is tried only on a small input, for a program that ordinary runs
// have shown to be far within its limits, and counts only if it stays so.
const (
	warmInput = 4000     // bytes
	warmSlack = 16 << 20 // bytes by which a warm runtime may be larger

	leastPatience = 200 * time.Millisecond
	mostPatience  = time.Second
)

// usage is the most that ordinary runs on small inputs have used.
type usage struct {
	mu     sync.Mutex
	time   time.Duration
	memory int64
}

func (u *usage) add(r host.Result) {
	u.mu.Lock()
	defer u.mu.Unlock()
	u.time, u.memory = max(u.time, r.Time), max(u.memory, r.Memory)
}

func (u *usage) most() (time.Duration, int64) {
	u.mu.Lock()
	defer u.mu.Unlock()
	return u.time, u.memory
}

// warmly reports whether it has a run of a case that can be trusted.
func (r *Runner) warmly(ctx context.Context, c problem.Case, trust Trust) (Run, bool) {
	if r.Warm == nil || trust == TrustNone {
		return Run{}, false
	}
	slowest, largest := r.used.most()
	farWithin := slowest > 0 && slowest <= r.Limits.Time/4 &&
		(r.Limits.Memory == 0 || largest+warmSlack <= r.Limits.Memory/2)
	input := c.Input()
	if !farWithin || len(input) > warmInput {
		return Run{}, false
	}
	expected := c.Output()
	// A run slower than the slowest does not count, but stopping it may cost a worker.
	patience := min(max(leastPatience, 2*slowest), mostPatience, r.Limits.Time/2)
	limits := host.Limits{Time: patience, Memory: r.Limits.Memory, Output: MaxOutput(c, expected)}
	result, err := r.Warm.Run(ctx, input, limits)
	if err != nil || result.Time > slowest || result.Memory > largest+warmSlack {
		return Run{}, false
	}
	// What a warm run uses is not what a judge would see.
	result.Time, result.CPU, result.Memory = 0, 0, 0
	run, err := assess(ctx, c, expected, result, limits)
	run.Warm = true
	return run, err == nil && (run.Verdict == site.Accepted || trust == TrustAll || r.record.isClean())
}

// A record says whether warm failures may be counted in a tally, where they decide no verdict.
type record struct {
	tallying     atomic.Bool // the first failure has been found
	confirmed    atomic.Int32
	contradicted atomic.Bool
}

func (r *record) add(warm, ordinary site.Verdict) {
	if warm == ordinary {
		r.confirmed.Add(1)
	} else if warm != "" {
		r.contradicted.Store(true)
	}
}

func (r *record) isClean() bool {
	const fewestConfirmed = 2
	return r.tallying.Load() && r.confirmed.Load() >= fewestConfirmed && !r.contradicted.Load()
}
