//go:build unix

package proc

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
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

const memoryPoll = 40 * time.Millisecond

type report struct {
	Exit
	Failure string
}

// This runs before main, so that any binary that links the package, tests
// included, can be a supervisor.
func init() {
	if len(os.Args) < 4 || os.Args[0] != supervisorName {
		return
	}
	syscall.CloseOnExec(lifelineFD)
	syscall.CloseOnExec(reportFD)
	limit, _ := time.ParseDuration(os.Args[1])
	memory, _ := strconv.ParseInt(os.Args[2], 10, 64)
	var r report
	var err error
	if r.Exit, err = supervise(os.Args[3:], limit, memory); err != nil {
		r.Failure = fmt.Sprintf("cannot run %s: %v", os.Args[3], err)
	}
	_ = json.NewEncoder(os.NewFile(reportFD, "report")).Encode(r) // Nobody may be listening.
	syscall.Exit(0)
}

func supervise(args []string, limit time.Duration, memory int64) (exit Exit, err error) {
	adoptOrphans()
	_ = unix.Setrlimit(unix.RLIMIT_CORE, &unix.Rlimit{}) // A crash leaves no core file.
	pid, err := syscall.ForkExec(args[0], args, &syscall.ProcAttr{
		Env:   os.Environ(),
		Files: []uintptr{0, 1, 2},
		Sys:   &syscall.SysProcAttr{Setpgid: true},
	})
	if err != nil {
		return exit, err
	}
	start, inherited := time.Now(), inheritedPeak()

	var status syscall.WaitStatus
	var usage syscall.Rusage
	ended, dropped := make(chan struct{}), make(chan struct{})
	go func() {
		defer close(ended)
		for err := error(syscall.EINTR); errors.Is(err, syscall.EINTR); {
			_, err = syscall.Wait4(pid, &status, 0, &usage)
		}
	}()
	go func() {
		defer close(dropped)
		_, _ = os.NewFile(lifelineFD, "lifeline").Read(make([]byte, 1))
	}()

	deadline, poll := time.After(limit), time.Tick(memoryPoll)
	for running := true; running; {
		running = false
		select {
		case <-ended:
		case <-dropped:
		case <-deadline:
			exit.TimedOut = true
		case <-poll:
			exit.Memory = max(exit.Memory, largestDescendant())
			running = memory == 0 || exit.Memory <= memory
		}
	}
	exit.Wall = time.Since(start)
	_ = syscall.Kill(-pid, syscall.SIGKILL) // The group may be empty.
	select {
	case <-ended:
	default:
		_ = syscall.Kill(pid, syscall.SIGKILL) // It may have left its group.
		<-ended
	}
	killOrphans()

	exit.Status, exit.CPU = status.ExitStatus(), time.Duration(usage.Utime.Nano()+usage.Stime.Nano())
	if status.Signaled() {
		exit.Signal = fmt.Sprintf("%s (%v)", unix.SignalName(status.Signal()), status.Signal())
	}
	if peak := usage.Maxrss * maxrssUnit; peak > inherited {
		exit.Memory = max(exit.Memory, peak)
	}
	return exit, nil
}
