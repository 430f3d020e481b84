// Package confine has the system keep a process from its user's files, from the
// network and from other processes. It needs no privilege. A system may accept a
// policy and enforce none of it, so a caller must see that a breach fails.
package confine

import "runtime"

// A Policy is what a process may touch besides the system's own files. Each path
// is absolute, and stands for all below it. One that is missing is passed over.
type Policy struct {
	Read  []string // and run
	Write []string // and read

	// Trusted is for a compiler, which has to set the modes and times of what
	// it writes. Linux cannot allow that in some folders only.
	Trusted bool
}

// System is what any process may read. Windows keeps nothing from being read, and macOS only what is a user's.
// People keep their own work in /opt on Linux, so a tool there is found like one in the home.
var System = map[string][]string{
	"darwin": {"/usr", "/bin", "/sbin", "/opt", "/System/Library", "/Library", "/Applications"},
	"linux": {
		"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/proc", "/sys",
		"/nix/store", "/gnu/store", "/snap", "/home/linuxbrew/.linuxbrew", "/dev/random", "/dev/urandom",
	},
}[runtime.GOOS]
