package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"

	"github.com/tumble/tumble/internal/run/scratch"
)

var errOtherContent = errors.New("it already exists with different content")

// ensureFile creates a file unless one with that content is there, and overwrites
// nothing. Another run that shares the folder sees the file whole or not at all.
func ensureFile(name, content string) (created bool, err error) {
	if !exists(name) {
		err = publish(name, content)
		if !errors.Is(err, fs.ErrExist) {
			return err == nil, err
		}
	}
	if differs(name, content) {
		return false, named(name, errOtherContent)
	}
	return false, nil
}

// publish uses a hard link, since a rename would replace a file of the same name.
func publish(name, content string) error {
	folder, _ := filepath.Split(name)
	draft := folder + draftName()
	if err := createFile(draft, content); err != nil {
		return named(name, errors.Unwrap(err))
	}
	defer func() { _ = os.Remove(draft) }()
	if os.Link(draft, name) == nil {
		return nil
	}
	return createFile(name, content) // The name is taken, or the disk has no links.
}

const draftPattern = `\.tumble-[0-9a-f]+`

func draftName() string { return fmt.Sprintf(".tumble-%x", rand.Uint64()) }

// createFile writes a new file, and fails if there is one by that name.
func createFile(name, content string) error {
	file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return named(name, err)
	}
	err = writeAndClose(name, file, writeString(content))
	if err != nil {
		_ = os.Remove(name)
	}
	return err
}

// createPassing makes a file for the user to look at, in a folder or else in the
// temporary one, and deletes the old files of its kind there.
func createPassing(folder, prefix, suffix string) (*os.File, error) {
	scratch.Prune(cmp.Or(folder, os.TempDir()), regexp.QuoteMeta(prefix)+`\d{5,}`+regexp.QuoteMeta(suffix))
	return os.CreateTemp(folder, prefix+"*"+suffix)
}

// differs reports whether a name is taken by anything but a file with this content.
func differs(name, content string) bool {
	if !exists(name) {
		return false
	}
	info, err := os.Stat(name)
	if err != nil || !info.Mode().IsRegular() || info.Size() != int64(len(content)) {
		return true
	}
	old, err := os.ReadFile(name)
	return err != nil || string(old) != content
}

func exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}
