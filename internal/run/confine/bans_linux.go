package confine

import (
	"slices"

	"golang.org/x/sys/unix"
)

// bans are the system calls that reach past Landlock.
func (p *Policy) bans(landlockVersion int) []ban {
	all := slices.Concat(networkBans(), processBans(), truncationBans(), lastingObjectBans(), opaqueBans())
	if landlockVersion < versionWithSignals {
		all = append(all, signalBans()...)
	}
	if !p.Trusted {
		all = append(all, metadataBans()...)
	}
	return all
}

func networkBans() []ban {
	// A pair of sockets is only a pipe, unless it carries datagrams, which can go to any address.
	const kindBits = 0xf
	return append(always(unix.SYS_SOCKET, unix.SYS_CONNECT, unix.SYS_BIND),
		when(unix.SYS_SOCKETPAIR, argument{index: 1, mask: kindBits, is: unix.SOCK_DGRAM}),
		when(unix.SYS_SOCKETPAIR, argument{index: 1, mask: kindBits, is: unix.SOCK_RAW}))
}

// notItself is true of a call whose first argument is another process than 0, the caller.
var notItself = argument{index: 0, mask: everyBit, negated: true}

func processBans() []ban {
	return append(always(unix.SYS_PTRACE, unix.SYS_PROCESS_VM_WRITEV, unix.SYS_SETPRIORITY, unix.SYS_IOPRIO_SET,
		unix.SYS_UNSHARE, unix.SYS_SETNS),
		when(unix.SYS_PRLIMIT64, notItself),
		when(unix.SYS_SCHED_SETAFFINITY, notItself),
		// This one does nothing and succeeds, since Mono would complain on standard output.
		ban{call: unix.SYS_SCHED_SETSCHEDULER, argument: notItself},
		when(unix.SYS_SCHED_SETATTR, notItself))
}

// signalBans leave tgkill and tkill, by which runtimes signal their own threads.
// A filter cannot know which those are.
func signalBans() []ban {
	return append(always(unix.SYS_RT_SIGQUEUEINFO, unix.SYS_RT_TGSIGQUEUEINFO, unix.SYS_PIDFD_SEND_SIGNAL),
		when(unix.SYS_KILL, notItself),
		when(unix.SYS_FCNTL, argument{index: 1, mask: everyBit, is: unix.F_SETOWN}),
		when(unix.SYS_FCNTL, argument{index: 1, mask: everyBit, is: unix.F_SETOWN_EX}))
}

// truncationBans are the ways to empty a file without writing to it, which
// Landlock overlooks before Linux 6.2.
func truncationBans() []ban {
	bans := always(unix.SYS_TRUNCATE)
	for _, mode := range []uint32{unix.O_RDONLY, unix.O_ACCMODE} {
		for call, flags := range openCalls() {
			bans = append(bans, when(call, argument{index: flags, mask: unix.O_ACCMODE | unix.O_TRUNC, is: mode | unix.O_TRUNC}))
		}
	}
	return bans
}

// lastingObjectBans are for what is shared with other processes, and outlives its maker.
func lastingObjectBans() []ban {
	return always(
		unix.SYS_SHMGET, unix.SYS_SHMAT, unix.SYS_SHMCTL, unix.SYS_SEMGET, unix.SYS_SEMOP, unix.SYS_SEMTIMEDOP,
		unix.SYS_SEMCTL,
		unix.SYS_MSGGET, unix.SYS_MSGSND, unix.SYS_MSGRCV, unix.SYS_MSGCTL, unix.SYS_MQ_OPEN, unix.SYS_MQ_UNLINK,
		unix.SYS_ADD_KEY, unix.SYS_REQUEST_KEY, unix.SYS_KEYCTL)
}

// opaqueBans are for calls whose work a filter cannot see. A runtime that finds
// them missing does without.
func opaqueBans() []ban {
	return []ban{{call: unix.SYS_IO_URING_SETUP, errno: unix.ENOSYS}, {call: unix.SYS_OPENAT2, errno: unix.ENOSYS}}
}

// metadataBans guard the modes, owners, times and attributes of files, as Landlock does not. A filter cannot tell
// the program's own files from others. A copy of a file sets the first three, so those calls do nothing and succeed.
func metadataBans() []ban {
	// With no path, it is for a file that is open: touch needs that.
	withPath := argument{index: 1, mask: everyBit, negated: true}
	bans := []ban{{call: unix.SYS_UTIMENSAT, argument: withPath}}
	calls := []uint32{unix.SYS_FCHMOD, unix.SYS_FCHMODAT, unix.SYS_FCHMODAT2, unix.SYS_FCHOWN, unix.SYS_FCHOWNAT}
	for _, call := range slices.Concat(calls, oldMetadataCalls) {
		bans = append(bans, ban{call: call})
	}
	return append(bans, always(
		unix.SYS_SETXATTR, unix.SYS_LSETXATTR, unix.SYS_FSETXATTR, unix.SYS_SETXATTRAT, unix.SYS_FILE_SETATTR,
		unix.SYS_REMOVEXATTR, unix.SYS_LREMOVEXATTR, unix.SYS_FREMOVEXATTR, unix.SYS_REMOVEXATTRAT)...)
}
