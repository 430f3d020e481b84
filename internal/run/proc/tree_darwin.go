package proc

import (
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/unix"
)

// On macOS a process that leaves the job's process group cannot be followed,
// and none can be tied to the life of another.

const maxrssUnit = 1

func adoptOrphans()            {}
func inheritedPeak() int64     { return 0 }
func killOrphans()             {}
func boundThreads()            {}
func tieGroupToSupervisor(int) {}

// taskInfo is struct proc_taskinfo.
type taskInfo struct {
	_, resident  uint64
	user, system uint64 // in ticks of the time base
	_            [2]uint64
	_            [10]int32
	runnable     int32 // threads
	_            int32
}

// readTask is proc_pidinfo, which Go can reach only by cgo or by its number.
func readTask(pid int32) (info taskInfo, ok bool) {
	const callPIDInfo, flavourTask = 2, 4
	size, _, errno := syscall.Syscall6(syscall.SYS_PROC_INFO, callPIDInfo, uintptr(pid), flavourTask, 0,
		uintptr(unsafe.Pointer(&info)), unsafe.Sizeof(info))
	return info, errno == 0 && size == unsafe.Sizeof(info)
}

// sampleTree takes a job that it cannot see to be asleep, which leaves the wall clock.
func sampleTree(group int, _ int64) (s sample) {
	frequency, err := unix.SysctlUint64("hw.tbfrequency")
	if err != nil || frequency == 0 {
		return s
	}
	members, _ := unix.SysctlKinfoProcSlice("kern.proc.pgrp", group)
	for _, member := range members {
		if info, ok := readTask(member.Proc.P_pid); ok {
			s.cpu += time.Duration(float64(info.user+info.system) / float64(frequency) * float64(time.Second))
			s.memory += int64(info.resident)
			s.processes++
			s.runnable = s.runnable || info.runnable > 0
		}
	}
	return s
}
