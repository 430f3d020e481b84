package proc

import (
	"testing"
	"time"

	"github.com/tumble/tumble/internal/run/host"
)

func TestWaitingForAProcessorIsFree(t *testing.T) {
	const second = time.Second
	for name, test := range map[string]struct {
		at   func(wall time.Duration) sample
		ends time.Duration // on the wall clock, with a limit of one second
	}{
		"computing":       {func(wall time.Duration) sample { return sample{cpu: wall, runnable: true} }, second},
		"on four threads": {func(wall time.Duration) sample { return sample{cpu: 4 * wall, runnable: true} }, second},
		"asleep":          {func(time.Duration) sample { return sample{} }, second},
		"at a load of 20": {func(wall time.Duration) sample { return sample{cpu: wall / 20, runnable: true} }, 20 * second},
		"never scheduled": {func(time.Duration) sample { return sample{runnable: true} }, maxSlowdown * second},
		"slowed, then asleep": {func(wall time.Duration) sample {
			return sample{cpu: min(wall, 5*second) / 10, runnable: wall <= 5*second}
		}, 5*second + second/2},
	} {
		m := meter{job: host.Job{Time: second}}
		for !m.overLimit() {
			wall := m.wall + m.pause()
			m.add(wall, test.at(wall))
		}
		if exit := m.exit(); !exit.TimedOut || (m.wall-test.ends).Abs() > samplePeriod {
			t.Errorf("%s: got %+v, want a time-out after %v", name, exit, test.ends)
		}
	}
}
