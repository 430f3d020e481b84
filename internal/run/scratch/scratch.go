// Package scratch makes tumble's temporary folders, and clears away what earlier
// runs have left behind.
package scratch

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/gofrs/flock"
)

const (
	prefix   = "tumble-"
	lockName = "tumble.lock"

	// claimName appears once the lock is held. Only then does a free lock mean that the owner has died.
	claimName = "tumble.claimed"
)

// A Folder is temporary. Its path is absolute, since programs run elsewhere, and
// has no links, since some runtimes resolve them before they name a file.
type Folder struct {
	Path string
	lock *flock.Flock
}

// New makes a folder, and removes those whose owners were killed.
func New() (*Folder, error) {
	parent, err := filepath.Abs(os.TempDir())
	if err != nil {
		return nil, err
	}
	if parent, err = filepath.EvalSymlinks(parent); err != nil {
		return nil, err
	}
	removeAbandoned(parent)
	path, err := os.MkdirTemp(forTools(parent), prefix)
	if err != nil {
		return nil, err
	}
	f := &Folder{path, flock.New(filepath.Join(path, lockName))}
	// On a disk that has no locks the folder stays unclaimed, and so is never taken for abandoned.
	if held, _ := f.lock.TryLock(); held {
		_ = os.WriteFile(filepath.Join(path, claimName), nil, 0o600)
	}
	return f, nil
}

// Remove deletes the folder.
func (f *Folder) Remove() {
	_ = f.lock.Unlock() // Windows cannot delete a file that is open.
	RemoveAll(f.Path)
}

func removeAbandoned(parent string) {
	entries, _ := os.ReadDir(parent) // Litter is no reason to stop.
	for _, entry := range entries {
		if !entry.IsDir() || !strings.HasPrefix(entry.Name(), prefix) {
			continue
		}
		path := filepath.Join(parent, entry.Name())
		if _, err := os.Lstat(filepath.Join(path, claimName)); err != nil {
			continue
		}
		f := Folder{path, flock.New(filepath.Join(path, lockName), flock.SetFlag(os.O_RDWR))}
		if free, _ := f.lock.TryLock(); free {
			f.Remove()
		}
	}
}

// RemoveAll deletes as much of a folder as it can, whatever modes a program gave to those inside.
func RemoveAll(path string) {
	if !errors.Is(os.RemoveAll(path), fs.ErrPermission) {
		return
	}
	_ = filepath.WalkDir(path, func(inner string, entry fs.DirEntry, err error) error {
		if err == nil && entry.IsDir() {
			_ = os.Chmod(inner, 0o700)
		}
		return nil
	})
	_ = os.RemoveAll(path)
}

// Life is how long a file that was left for the user to look at is kept.
const Life = 7 * 24 * time.Hour

// Prune deletes the files of a folder whose whole names fit a regular expression,
// and that nobody has changed for a [Life].
func Prune(folder, pattern string) {
	fits := regexp.MustCompile("^(?:" + pattern + ")$").MatchString
	entries, _ := os.ReadDir(folder) // Litter is no reason to stop.
	for _, entry := range entries {
		if !entry.Type().IsRegular() || !fits(entry.Name()) {
			continue
		}
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > Life {
			_ = os.Remove(filepath.Join(folder, entry.Name()))
		}
	}
}
