//go:build unix

package proc

import (
	"math"
	"runtime"

	"golang.org/x/sys/unix"

	"github.com/tumble/tumble/internal/run/host"
)

// MaxStack returns the largest stack that a job can have. On macOS it is 64 MB,
// unless the executable itself asks for more.
func (Machine) MaxStack() int64 { return int64(min(limitOf(unix.RLIMIT_STACK).Max, math.MaxInt64)) }

// setLimits sets this process's limits, for a job to inherit. The job can run
// without any that the system refuses.
func setLimits(job host.Job) {
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}) // A crash leaves no core file.

	if job.Stack > 0 {
		stack := limitOf(unix.RLIMIT_STACK)
		stack.Cur = min(uint64(job.Stack), stack.Max)
		_ = unix.Setrlimit(unix.RLIMIT_STACK, &stack)
	}

	if job.Caps.Files > 0 {
		lower(unix.RLIMIT_FSIZE, uint64(job.Caps.Files)+1)
	}
	if job.Caps.Processes > 0 {
		boundThreads()
	}

	// No job reaches this while it is watched. It ends a loop that has escaped.
	cpu := limitOf(unix.RLIMIT_CPU)
	cpu.Cur = min(cpu.Cur, (uint64(job.Time.Seconds())+5)*uint64(runtime.NumCPU()+1))
	_ = unix.Setrlimit(unix.RLIMIT_CPU, &cpu)
}

// lower sets a limit that the job cannot raise again.
func lower(resource int, limit uint64) {
	limit = min(limit, limitOf(resource).Cur)
	_ = unix.Setrlimit(resource, &unix.Rlimit{Cur: limit, Max: limit})
}

func limitOf(resource int) (limit unix.Rlimit) {
	_ = unix.Getrlimit(resource, &limit) // It fails only for an unknown resource.
	return limit
}
