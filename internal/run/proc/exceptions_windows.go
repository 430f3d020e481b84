package proc

import (
	"fmt"

	"github.com/tumble/tumble/internal/run/host"
)

// exceptionIn puts into words the exit status of a process that Windows ended. For any other it is "".
func exceptionIn(status uint32) string {
	const errorBits = 0xC
	if status>>28 != errorBits {
		return ""
	}
	what, known := map[uint32]string{
		0xC0000005: "an access to memory that is not its own",
		0xC000001D: "an illegal instruction",
		0xC0000017: "no memory left",
		0xC0000094: "a division by zero",
		0xC0000095: "an integer overflow",
		0xC00000FD: "a stack overflow",
		0xC0000135: "a DLL missing",
		0xC0000139: "a DLL of the wrong version",
		0xC0000374: "a damaged heap",
		0xC0000409: "a failed check, such as abort or an overrun of the stack",
	}[status]
	if !known {
		what = "an exception"
	}
	return fmt.Sprintf("%s (0x%X)", what, status)
}

// startFailed is the status of a process whose DLLs could not start, so that none of its own code ran.
const startFailed = 0xC0000142

// startFailure blames the machine. A confined process gets that status where it may not use the desktop.
func startFailure(job host.Job) error {
	reason := fmt.Sprintf("Windows could not start %s (0x%X)", job.Args[0], uint32(startFailed))
	if job.Policy != nil {
		reason += "; a confined program may not start in a service or over SSH, so use the desktop, or add --unconfined"
	}
	return &host.StartError{Reason: reason}
}
