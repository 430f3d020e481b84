package confine

import "golang.org/x/sys/unix"

const architecture = unix.AUDIT_ARCH_AARCH64

// openCalls gives the index of each one's flags.
func openCalls() map[uint32]uint32 { return map[uint32]uint32{unix.SYS_OPENAT: 2} }

var oldMetadataCalls []uint32
