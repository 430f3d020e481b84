package proc

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"syscall"
	"time"

	"golang.org/x/sys/unix"
)

const maxrssUnit = 1024

func adoptOrphans() { _ = unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) }

// inheritedPeak bounds the peak that a child has from this process, with a
// margin because the kernel's counters lag.
func inheritedPeak() int64 { return kilobytesIn("/proc/self/status", "VmHWM:") + 1<<20 }

// kilobytesIn returns the size after a label in a file of /proc, in bytes, or 0.
func kilobytesIn(file, label string) (size int64) {
	text, _ := os.ReadFile(file)
	_, rest, _ := bytes.Cut(text, []byte(label))
	_, _ = fmt.Sscan(string(rest), &size)
	return size << 10
}

// boundThreads stops a fork bomb between two samples. The limit counts all of a
// user's threads, so it starts from how many the machine has. Root ignores it.
func boundThreads() {
	const room = 4096
	var machine unix.Sysinfo_t
	if unix.Sysinfo(&machine) == nil {
		lower(unix.RLIMIT_NPROC, uint64(machine.Procs)+room)
	}
}

// tieGroupToSupervisor has the system kill a job when its supervisor dies. When one end
// of a pipe closes, Linux can send a signal of our choice to a process group
// that owns the other end. This pipe stays open until the supervisor dies, and
// either end may be the first to close.
func tieGroupToSupervisor(group int) {
	var ends [2]int
	if err := unix.Pipe2(ends[:], unix.O_CLOEXEC); err != nil {
		return
	}
	for _, end := range ends {
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETOWN, -group)
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETSIG, int(unix.SIGKILL))
		_, _ = unix.FcntlInt(uintptr(end), unix.F_SETFL, unix.O_ASYNC)
	}
}

// A process is what its stat file says. A thread has such a file too.
type process struct {
	pid, parent int
	runnable    bool
	cpu         time.Duration // with that of the children it has waited for
	resident    int64
}

func readProcess(folder string) (process, bool) {
	stat, _ := os.ReadFile(folder + "/stat")
	fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
	if len(fields) < 22 {
		return process{}, false
	}
	// Fields are numbered as in proc(5), where the command is the second.
	field := func(number int) int64 {
		value, _ := strconv.ParseInt(string(fields[number-3]), 10, 64)
		return value
	}
	const tick = 10 * time.Millisecond
	pid, _ := strconv.Atoi(filepath.Base(folder))
	return process{
		pid: pid, parent: int(field(4)), runnable: string(fields[0]) == "R",
		cpu:      time.Duration(field(14)+field(15)+field(16)+field(17)) * tick,
		resident: field(24) * int64(os.Getpagesize()),
	}, true
}

// descendants returns the processes below this one.
func descendants() []process {
	children := map[int][]process{}
	folders, _ := filepath.Glob("/proc/[0-9]*")
	for _, folder := range folders {
		if p, ok := readProcess(folder); ok {
			children[p.parent] = append(children[p.parent], p)
		}
	}
	all := children[os.Getpid()]
	for i := 0; i < len(all); i++ {
		all = append(all, children[all[i].pid]...)
		delete(children, all[i].pid)
	}
	return all
}

func hasRunnableThread(pid int) bool {
	folders, _ := filepath.Glob(fmt.Sprintf("/proc/%d/task/*", pid))
	return slices.ContainsFunc(folders, func(folder string) bool {
		thread, _ := readProcess(folder)
		return thread.runnable
	})
}

func sampleTree(_ int, memoryLimit int64) (s sample) {
	all := descendants()
	s.processes = len(all)
	unnamed := map[uint64]int64{}
	for _, p := range all {
		s.cpu += p.cpu
		s.memory += p.resident
		s.runnable = s.runnable || p.runnable || hasRunnableThread(p.pid)
		p.findUnnamedFiles(unnamed)
	}
	for _, size := range unnamed {
		s.files += size
	}
	// The sum counts a page in each process that shares it. To count it once is
	// slow, and so is done only where it decides the verdict.
	if len(all) > 1 && exceeds(s.memory, memoryLimit) {
		s.memory = 0
		for _, p := range all {
			s.memory += kilobytesIn(fmt.Sprintf("/proc/%d/smaps_rollup", p.pid), "\nPss:")
		}
	}
	return s
}

// findUnnamedFiles notes the sizes, by inode, of the files that a process has
// deleted and keeps open.
func (p process) findUnnamedFiles(sizes map[uint64]int64) {
	folder := fmt.Sprintf("/proc/%d/fd/", p.pid)
	open, _ := os.ReadDir(folder)
	for _, entry := range open {
		var file unix.Stat_t
		if unix.Stat(folder+entry.Name(), &file) == nil && file.Nlink == 0 {
			sizes[file.Ino] = file.Blocks * 512
		}
	}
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
