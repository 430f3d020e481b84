package scratch

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func newFolder(t *testing.T) *Folder {
	t.Helper()
	f, err := New()
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(f.Remove)
	return f
}

func TestOnlyAbandonedFoldersAreRemoved(t *testing.T) {
	parent := t.TempDir()
	t.Setenv("TMPDIR", parent)
	t.Setenv("TMP", parent)
	inUse, abandoned, users := newFolder(t), newFolder(t), filepath.Join(parent, "tumble-notes")
	unreadable := filepath.Join(abandoned.Path, "unreadable")
	if err := errors.Join(abandoned.lock.Unlock(), os.Mkdir(users, 0o700), os.Mkdir(unreadable, 0o300),
		os.WriteFile(unreadable+"/file", nil, 0o600)); err != nil {
		t.Fatal(err)
	}
	newFolder(t)
	for path, want := range map[string]bool{inUse.Path: true, abandoned.Path: false, users: true} {
		if exists(path) != want {
			t.Errorf("%s exists: %v", path, !want)
		}
	}
}

func TestPruneTakesOnlyOldFilesThatFit(t *testing.T) {
	folder := t.TempDir()
	files := []struct {
		name string
		age  time.Duration
		kept bool
	}{{"page-1", 2 * Life, false}, {"page-2", Life / 2, true}, {"page-3 of mine", 2 * Life, true}}
	for _, file := range files {
		path, then := filepath.Join(folder, file.name), time.Now().Add(-file.age)
		if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Chtimes(path, then, then)); err != nil {
			t.Fatal(err)
		}
	}
	Prune(folder, `page-\d`)
	for _, file := range files {
		if exists(filepath.Join(folder, file.name)) != file.kept {
			t.Errorf("%+v", file)
		}
	}
}
