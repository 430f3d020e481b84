package confine

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"slices"

	"github.com/landlock-lsm/go-landlock/landlock"
	rights "github.com/landlock-lsm/go-landlock/landlock/syscall"
	"golang.org/x/sys/unix"
)

var harmlessDevices = []string{"/dev/null", "/dev/zero", "/dev/full"}

// The versions of Landlock that brought what is used here.
const (
	versionWithMoves   = 2 // Linux 5.19
	versionWithSignals = 6 // Linux 6.12
)

// Start calls start, which must start a process with the arguments that it is given.
// That process is confined, and this one is not.
func (p *Policy) Start(args []string, start func(args []string) error) error {
	done := make(chan error)
	go func() {
		runtime.LockOSThread() // It stays locked, so that the thread ends with the goroutine.
		if err := p.restrictThread(); err != nil {
			done <- err
			return
		}
		done <- start(args)
	}()
	return <-done
}

func (p *Policy) restrictThread() error {
	version, err := rights.LandlockGetABIVersion()
	if err != nil {
		return fmt.Errorf("the kernel offers no Landlock: %w", err)
	}
	ruleset, flags, err := landlock.V6.BestEffort().NewRulesetFD(p.rules(version)...)
	if err != nil {
		return err
	}
	defer func() { _ = unix.Close(ruleset) }()
	if err := unix.Prctl(unix.PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0); err != nil {
		return fmt.Errorf("giving up new privileges: %w", err)
	}
	if err := dropCapabilities(); err != nil {
		return fmt.Errorf("giving up root's powers: %w", err)
	}
	if err := rights.LandlockRestrictSelf(ruleset, flags); err != nil {
		return fmt.Errorf("the kernel refuses Landlock: %w", err)
	}
	if err := forbid(p.bans(version)); err != nil {
		return fmt.Errorf("the kernel refuses seccomp: %w", err)
	}
	return nil
}

func (p *Policy) rules(version int) []landlock.Rule {
	const (
		reading = rights.AccessFSReadFile | rights.AccessFSExecute
		writing = reading | rights.AccessFSWriteFile | rights.AccessFSTruncate
		listing = rights.AccessFSReadDir
	)
	var changing landlock.AccessFSSet = listing | rights.AccessFSMakeReg | rights.AccessFSMakeDir |
		rights.AccessFSMakeSym |
		rights.AccessFSMakeFifo | rights.AccessFSRemoveFile | rights.AccessFSRemoveDir
	if version >= versionWithMoves {
		changing |= rights.AccessFSRefer // To ask an older kernel for this would turn Landlock off.
	}
	return slices.Concat(
		allow(slices.Concat(withoutSources(System), p.Read), reading, listing),
		allow(slices.Concat(harmlessDevices, p.Write), writing, changing))
}

// withoutSources leaves out /usr/src and /usr/local/src, where a container often has its user's files.
// Landlock cannot deny, so all that is beside them is listed instead.
func withoutSources(paths []string) []string {
	var kept []string
	for _, path := range paths {
		switch path {
		case "/usr/src", "/usr/local/src":
		case "/usr", "/usr/local":
			inner, _ := filepath.Glob(path + "/*") // The pattern is valid.
			kept = append(kept, withoutSources(inner)...)
		default:
			kept = append(kept, path)
		}
	}
	return kept
}

// allow tells folders from files, since Landlock refuses a folder's rights on a file.
func allow(paths []string, onFiles, onFolders landlock.AccessFSSet) []landlock.Rule {
	var rules []landlock.Rule
	for _, path := range paths {
		info, err := os.Stat(path)
		switch {
		case err != nil:
		case info.IsDir():
			rules = append(rules, landlock.PathAccess(onFiles|onFolders, path))
		default:
			rules = append(rules, landlock.PathAccess(onFiles, path))
		}
	}
	return rules
}

// dropCapabilities leaves root only its way past the modes of files, without
// which it could not read a toolchain in another user's home. Landlock still applies.
func dropCapabilities() error {
	header := unix.CapUserHeader{Version: unix.LINUX_CAPABILITY_VERSION_3}
	var held [2]unix.CapUserData
	if err := unix.Capget(&header, &held[0]); err != nil {
		return err
	}
	kept := held[0].Permitted & (1 << unix.CAP_DAC_OVERRIDE)
	held = [2]unix.CapUserData{{Effective: kept, Permitted: kept}}
	return unix.Capset(&header, &held[0])
}
