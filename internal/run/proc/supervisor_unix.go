//go:build unix

package proc

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"syscall"
	"time"

	"golang.org/x/sys/unix"

	"github.com/tumble/tumble/internal/run/host"
)

// A supervisor is a second copy of this executable that stands between it and
// one job. It is there for three reasons:
//
//   - On Linux a child's peak memory starts at its parent's, so the parent
//     must be small.
//   - It adopts the job's orphans, and knows that all of them are that job's.
//   - It ends the job when its lifeline closes, even if tumble was killed.
const supervisorName = "tumble-supervisor"

// The supervisor's files.
const (
	lifelineFD = 3 + iota
	reportFD
)

type report struct {
	host.Result
	Failure     string
	Interrupted bool // by a signal to the supervisor
}

// This runs before main, so that any binary that links the package, tests
// included, can be a supervisor.
func init() {
	if len(os.Args) < 3 || os.Args[0] != supervisorName {
		return
	}
	syscall.CloseOnExec(lifelineFD)
	syscall.CloseOnExec(reportFD)
	_ = json.NewEncoder(os.NewFile(reportFD, "report")).Encode(supervise(os.Args)) // Nobody may be listening.
	syscall.Exit(0)
}

func supervise(args []string) (r report) {
	job, err := jobOf(args)
	if err != nil {
		return report{Failure: err.Error()}
	}
	signals := make(chan os.Signal, 1)
	signal.Notify(signals, syscall.SIGTERM, syscall.SIGINT, syscall.SIGHUP, syscall.SIGQUIT)
	adoptOrphans()
	setLimits(job)
	c, err := startChild(job)
	if err != nil {
		return report{Failure: fmt.Sprintf("cannot run %s: %v", job.Args[0], err)}
	}
	start, inherited := time.Now(), inheritedPeak()

	dropped := make(chan struct{})
	go func() {
		defer close(dropped)
		_, _ = os.NewFile(lifelineFD, "lifeline").Read(make([]byte, 1))
	}()
	m := meter{job: job}
	for running := true; running; {
		running = false
		select {
		case <-c.ended:
		case <-dropped:
		case <-signals:
			r.Interrupted = true
		case <-time.After(m.pause()):
			m.add(time.Since(start), sampleTree(c.pid, job.Memory))
			running = !m.overLimit()
		}
	}
	wall := time.Since(start)
	c.kill()
	killOrphans()

	last := sample{cpu: time.Duration(c.usage.Utime.Nano() + c.usage.Stime.Nano()), runnable: m.runnable}
	if peak := c.usage.Maxrss * maxrssUnit; peak > inherited {
		last.memory = peak
	}
	m.add(wall, last)
	r.Result = m.exit()
	r.Status = c.status.ExitStatus()
	if c.status.Signaled() {
		r.Signal = fmt.Sprintf("%s (%v)", unix.SignalName(c.status.Signal()), c.status.Signal())
		r.WroteTooMuch = r.WroteTooMuch || job.Caps.Files > 0 && c.status.Signal() == syscall.SIGXFSZ
	}
	return r
}

// A child is a job's first process, which leads a process group.
type child struct {
	pid    int
	ended  chan struct{} // closed once the rest is known
	status syscall.WaitStatus
	usage  syscall.Rusage
}

func startChild(job host.Job) (*child, error) {
	c := &child{ended: make(chan struct{})}
	start := func(args []string) (err error) {
		attr := &syscall.ProcAttr{Env: os.Environ(), Files: []uintptr{0, 1, 2}, Sys: &syscall.SysProcAttr{Setpgid: true}}
		c.pid, err = syscall.ForkExec(args[0], args, attr)
		return err
	}
	var err error
	if job.Policy == nil {
		err = start(job.Args)
	} else {
		err = job.Policy.Start(job.Args, start)
	}
	if err != nil {
		return nil, err
	}
	tieGroupToSupervisor(c.pid)
	go func() {
		defer close(c.ended)
		for err := error(syscall.EINTR); errors.Is(err, syscall.EINTR); {
			_, err = syscall.Wait4(c.pid, &c.status, 0, &c.usage)
		}
	}()
	return c, nil
}

// kill ends the child's group, and waits for the child.
func (c *child) kill() {
	_ = syscall.Kill(-c.pid, syscall.SIGKILL) // The group may be empty.
	select {
	case <-c.ended:
	default:
		_ = syscall.Kill(c.pid, syscall.SIGKILL) // It may have left its group.
		<-c.ended
	}
}
