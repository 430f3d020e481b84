package proc

import (
	"time"
	"unsafe"

	"golang.org/x/sys/windows"
)

var (
	kernel32       = windows.NewLazySystemDLL("kernel32.dll")
	getMemoryInfo  = kernel32.NewProc("K32GetProcessMemoryInfo")
	getSystemTimes = kernel32.NewProc("GetSystemTimes")

	// The wrapper in x/sys takes a uintptr, which would not follow a stack that moves.
	queryJob = kernel32.NewProc("QueryInformationJobObject")
)

// longestWait is how long a runnable thread is thought to go without a processor.
const longestWait = time.Second

// A tree follows the processes of a job object.
type tree struct {
	group   windows.Handle
	members map[uintptr]windows.Handle // kept open, to read a peak after the process has ended

	cpu, idle time.Duration // at the last sample
	computed  time.Time     // when cpu last grew
}

func newTree(group windows.Handle) *tree {
	return &tree{group: group, members: map[uintptr]windows.Handle{}, computed: time.Now()}
}

func (t *tree) close() {
	for _, process := range t.members {
		_ = windows.CloseHandle(process)
	}
}

// sample measures working sets, since the job object's own peak also counts
// memory that was never touched. Windows has no cheap way to ask whether a job
// is runnable: one is taken to be if no processor was idle, and it has computed lately.
func (t *tree) sample() sample {
	s := sample{cpu: t.processorTime(), processes: t.findMembers()}
	var together int64
	for _, process := range t.members {
		now, peak := workingSet(process)
		together += now
		s.memory = max(s.memory, peak, together)
	}
	if s.cpu > t.cpu {
		t.computed = time.Now()
	}
	idle := idleTime()
	s.runnable = idle == t.idle && time.Since(t.computed) < longestWait
	t.cpu, t.idle = s.cpu, idle
	return s
}

// findMembers returns how many are alive.
func (t *tree) findMembers() int {
	var list struct { // JOBOBJECT_BASIC_PROCESS_ID_LIST
		_, count uint32
		ids      [256]uintptr
	}
	// A list that is too long is cut short.
	_, _, _ = queryJob.Call(uintptr(t.group), windows.JobObjectBasicProcessIdList, uintptr(unsafe.Pointer(&list)),
		unsafe.Sizeof(list), 0)
	for _, id := range list.ids[:list.count] {
		if _, known := t.members[id]; known {
			continue
		}
		process, err := windows.OpenProcess(windows.PROCESS_QUERY_LIMITED_INFORMATION|windows.PROCESS_VM_READ,
			false, uint32(id))
		if err == nil {
			t.members[id] = process
		}
	}
	return int(list.count)
}

func (t *tree) processorTime() time.Duration {
	var account struct { // JOBOBJECT_BASIC_ACCOUNTING_INFORMATION
		user, kernel int64
		_            [4]int64
	}
	_, _, _ = queryJob.Call(uintptr(t.group), windows.JobObjectBasicAccountingInformation,
		uintptr(unsafe.Pointer(&account)), unsafe.Sizeof(account), 0)
	return time.Duration(account.user+account.kernel) * 100
}

func idleTime() time.Duration {
	var idle, kernel, user int64
	_, _, _ = getSystemTimes.Call(uintptr(unsafe.Pointer(&idle)), uintptr(unsafe.Pointer(&kernel)),
		uintptr(unsafe.Pointer(&user)))
	return time.Duration(idle) * 100
}

func workingSet(process windows.Handle) (now, peak int64) {
	var counters struct { // PROCESS_MEMORY_COUNTERS
		_, _      uint32
		peak, now uintptr
		_         [6]uintptr
	}
	_, _, _ = getMemoryInfo.Call(uintptr(process), uintptr(unsafe.Pointer(&counters)), unsafe.Sizeof(counters))
	return int64(counters.now), int64(counters.peak)
}
