package confine

import (
	"unsafe"

	"golang.org/x/net/bpf"
	"golang.org/x/sys/unix"
)

// The filter is assembled here because go-seccomp-bpf builds its tables of names
// in every start of the executable, and lets a 32-bit process's calls through.

// A ban skips a system call, if an argument is so. With no errno, the call seems to succeed.
type ban struct {
	call uint32
	argument
	errno unix.Errno
}

// An argument tests the low half of one. The zero test is always true.
type argument struct {
	index, mask, is uint32
	negated         bool
}

const everyBit = 1<<32 - 1

func when(call uint32, a argument) ban { return ban{call, a, unix.EPERM} }

func always(calls ...uint32) []ban {
	var bans []ban
	for _, call := range calls {
		bans = append(bans, when(call, argument{}))
	}
	return bans
}

// Offsets in struct seccomp_data.
const (
	callOffset         = 0
	architectureOffset = 4
	argumentsOffset    = 16
)

func load(offset uint32) bpf.Instruction { return bpf.LoadAbsolute{Off: offset, Size: 4} }

func fail(errno unix.Errno) bpf.Instruction {
	return bpf.RetConstant{Val: unix.SECCOMP_RET_ERRNO | uint32(errno)}
}

// instructions expect the number of the call to be loaded, and leave it so.
func (b ban) instructions() []bpf.Instruction {
	body := []bpf.Instruction{fail(b.errno)}
	if b.mask != 0 {
		allowed := bpf.JumpNotEqual
		if b.negated {
			allowed = bpf.JumpEqual
		}
		body = []bpf.Instruction{
			load(argumentsOffset + 8*b.index),
			bpf.ALUOpConstant{Op: bpf.ALUOpAnd, Val: b.mask},
			bpf.JumpIf{Cond: allowed, Val: b.is, SkipTrue: 1},
			fail(b.errno),
			load(callOffset),
		}
	}
	return append([]bpf.Instruction{bpf.JumpIf{Cond: bpf.JumpNotEqual, Val: b.call, SkipTrue: uint8(len(body))}}, body...)
}

// forbid puts bans on this thread, and on the processes that it starts.
func forbid(bans []ban) error {
	// The 32-bit interfaces number their calls differently, so they have none.
	const x32 = 1 << 30
	program := []bpf.Instruction{
		load(architectureOffset),
		bpf.JumpIf{Cond: bpf.JumpNotEqual, Val: architecture, SkipTrue: 2},
		load(callOffset),
		bpf.JumpIf{Cond: bpf.JumpLessThan, Val: x32, SkipTrue: 1},
		bpf.RetConstant{Val: unix.SECCOMP_RET_KILL_PROCESS},
	}
	for _, b := range bans {
		program = append(program, b.instructions()...)
	}
	raw, err := bpf.Assemble(append(program, bpf.RetConstant{Val: unix.SECCOMP_RET_ALLOW}))
	if err != nil {
		return err
	}
	filter := unix.SockFprog{Len: uint16(len(raw)), Filter: (*unix.SockFilter)(unsafe.Pointer(&raw[0]))}
	// Without the flag, kernels before 5.16 turn on defences that slow the program down.
	_, _, errno := unix.Syscall(unix.SYS_SECCOMP, unix.SECCOMP_SET_MODE_FILTER, unix.SECCOMP_FILTER_FLAG_SPEC_ALLOW,
		uintptr(unsafe.Pointer(&filter)))
	if errno != 0 {
		return errno
	}
	return nil
}
