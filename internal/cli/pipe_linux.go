package cli

import (
	"os"

	"golang.org/x/sys/unix"
)

// widenPipe lets a pipe hold several blocks, so that its two ends take turns
// less often. If it is no pipe, or the system refuses, nothing changes.
func widenPipe(f *os.File) { _, _ = unix.FcntlInt(f.Fd(), unix.F_SETPIPE_SZ, 1<<20) }
