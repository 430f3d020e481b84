package proc

import (
	"io/fs"
	"path/filepath"

	"github.com/tumble/tumble/internal/run/host"
)

// held returns the bytes in a job's folder. Each name counts as a block at
// least, so that empty files are not free, and the walk stays short.
func held(c host.Caps) (total int64) {
	if c.Files == 0 {
		return 0
	}
	const block = 4 << 10
	_ = filepath.WalkDir(c.Folder, func(_ string, entry fs.DirEntry, err error) error {
		if err == nil {
			total += max(sizeOf(entry), block)
		}
		if total > 2*c.Files {
			return fs.SkipAll
		}
		return nil
	})
	return total
}

// sizeOf is 0 for a file that has gone since it was listed.
func sizeOf(entry fs.DirEntry) int64 {
	info, err := entry.Info()
	if err != nil {
		return 0
	}
	return info.Size()
}
