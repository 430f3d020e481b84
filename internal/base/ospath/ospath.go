// Package ospath works on paths as the system reads them. Package filepath takes
// ".." as text, which names another file when it follows a symbolic link.
package ospath

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
)

// maxLinks is more than any system follows.
const maxLinks = 255

// Join puts names inside a folder, whose own path it leaves as it is.
func Join(folder string, names ...string) string {
	inner := filepath.Join(names...)
	if folder == "" || os.IsPathSeparator(folder[len(folder)-1]) {
		return folder + inner
	}
	return folder + string(filepath.Separator) + inner
}

// Abs returns the absolute path of a file, with no link among its folders. They
// must exist, but the file need not.
func Abs(name string) (string, error) {
	if runtime.GOOS == "windows" {
		return filepath.Abs(name) // Windows itself takes ".." as text.
	}
	if !filepath.IsAbs(name) {
		current, err := os.Getwd()
		if err != nil {
			return "", err
		}
		name = Join(current) + name
	}
	folder, base := filepath.Split(name)
	folder, err := filepath.EvalSymlinks(folder)
	if err != nil {
		return "", err
	}
	return filepath.Join(folder, base), nil
}

// Folder returns the absolute path of a folder, with no link in it. It is "" for one that is missing.
func Folder(name string) string {
	absolute, _ := Abs(Join(name) + ".")
	resolved, _ := filepath.EvalSymlinks(absolute)
	return resolved
}

// Target returns the file that opening a name would reach, or would create.
func Target(name string) (string, error) {
	for range maxLinks {
		info, err := os.Lstat(name)
		if err != nil || info.Mode()&fs.ModeSymlink == 0 {
			return Abs(name)
		}
		link, err := os.Readlink(name)
		if err != nil {
			return "", err
		}
		if filepath.IsAbs(link) {
			name = link
			continue
		}
		folder, _ := filepath.Split(name)
		folder, err = filepath.EvalSymlinks(folder + ".")
		if err != nil {
			return "", err
		}
		name = Join(folder) + link
	}
	return "", errors.New("too many levels of symbolic links")
}
