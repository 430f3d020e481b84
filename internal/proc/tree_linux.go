package proc

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1024

func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// inheritedPeak bounds the peak that a child has from this process, with a
// margin because the kernel's counters lag.
func inheritedPeak() (size int64) {
	status, _ := os.ReadFile("/proc/self/status")
	_, rest, _ := bytes.Cut(status, []byte("VmHWM:"))
	_, _ = fmt.Sscan(string(rest), &size)
	return size<<10 + 1<<20
}

type process struct {
	pid      int
	resident int64
}

// descendants returns the processes below this one.
func descendants() []process {
	children := map[int][]process{}
	names, _ := filepath.Glob("/proc/[0-9]*")
	for _, name := range names {
		// After the command, which is in parentheses, come the parent as the
		// second field and the resident pages as the 22nd.
		stat, _ := os.ReadFile(name + "/stat")
		if fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:]); len(fields) >= 22 {
			pid, _ := strconv.Atoi(filepath.Base(name))
			parent, _ := strconv.Atoi(string(fields[1]))
			pages, _ := strconv.ParseInt(string(fields[21]), 10, 64)
			children[parent] = append(children[parent], process{pid, pages * int64(os.Getpagesize())})
		}
	}
	all := children[os.Getpid()]
	for i := 0; i < len(all); i++ {
		all = append(all, children[all[i].pid]...)
		delete(children, all[i].pid)
	}
	return all
}

func largestDescendant() (size int64) {
	for _, p := range descendants() {
		size = max(size, p.resident)
	}
	return size
}

// killOrphans ends the processes that left the job's group.
func killOrphans() {
	// One that has become another user's cannot be killed, so do not try forever.
	for giveUp := time.Now().Add(2 * time.Second); time.Now().Before(giveUp); {
		pid, err := syscall.Wait4(-1, nil, syscall.WNOHANG, nil)
		if errors.Is(err, syscall.ECHILD) {
			return
		}
		if pid <= 0 {
			for _, p := range descendants() {
				_ = syscall.Kill(p.pid, syscall.SIGKILL) // It may have ended by now.
			}
			time.Sleep(time.Millisecond)
		}
	}
}
