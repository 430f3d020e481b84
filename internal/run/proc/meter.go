package proc

import (
	"time"

	"github.com/tumble/tumble/internal/run/host"
)

const (
	samplePeriod = 40 * time.Millisecond

	// maxSlowdown bounds the wall clock, as a multiple of the time limit, for
	// a job that is never given a processor.
	maxSlowdown = 60
)

// A sample is one look at all the processes of a job.
type sample struct {
	cpu       time.Duration // so far
	memory    int64         // resident
	files     int64         // bytes; a sample has only those of files with no name
	processes int
	runnable  bool // some thread has a processor, or is waiting for one
}

// A meter adds up what a job uses. It charges for computing and for sleeping,
// but not for waiting for a processor: that is the machine's doing.
type meter struct {
	job          host.Job
	wall, asleep time.Duration
	sample       // the peaks, and the latest state
}

// add takes a sample to stand for all the time since the one before.
func (m *meter) add(wall time.Duration, s sample) {
	if !s.runnable {
		m.asleep += wall - m.wall
	}
	m.wall, m.runnable = wall, s.runnable
	m.cpu = max(m.cpu, s.cpu)
	m.memory = max(m.memory, s.memory)
	m.files = max(m.files, s.files+held(m.job.Caps))
	m.processes = max(m.processes, s.processes)
}

// charged is at most the wall time, so that threads cost nothing extra.
func (m *meter) charged() time.Duration { return min(m.wall, m.cpu+m.asleep) }

func (m *meter) timedOut() bool { return max(m.charged(), m.wall/maxSlowdown) > m.job.Time }

// overLimit leaves a job that has filled one file the time to say at which line.
func (m *meter) overLimit() bool {
	caps := m.job.Caps
	return m.timedOut() || exceeds(m.memory, m.job.Memory) || exceeds(m.files, 2*caps.Files) ||
		exceeds(m.processes, caps.Processes)
}

// exceeds takes a limit of 0 for none.
func exceeds[N int | int64](used, limit N) bool { return limit > 0 && used > limit }

// pause returns how long to wait for the next sample.
func (m *meter) pause() time.Duration {
	return min(samplePeriod, max(m.job.Time-m.charged(), samplePeriod/8))
}

func (m *meter) exit() host.Result {
	return host.Result{
		TimedOut: m.timedOut(), Time: m.charged(), CPU: m.cpu, Memory: m.memory,
		Starved:      m.wall-m.charged() > max(m.charged(), m.job.Time/4, 250*time.Millisecond),
		WroteTooMuch: exceeds(m.files, m.job.Caps.Files), TooManyProcesses: exceeds(m.processes, m.job.Caps.Processes),
	}
}
