package cli

import (
	"context"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/gofrs/flock"

	"github.com/tumble/tumble/internal/base/ospath"
)

// This file keeps the pages of two runs apart. An earlier page may show a fix
// that the teacher now wants to keep back, so the plain names are always the latest run's.

// claim waits until no other class is being saved in the folder, and then moves the earlier pages aside.
func (c *classFolder) claim(ctx context.Context) (release func(), err error) {
	students := ospath.Join(c.dir, studentsFolder)
	if err := os.MkdirAll(students, 0o777); err != nil {
		return nil, named(c.dir, err)
	}
	lock := flock.New(ospath.Join(students, ".lock"))
	release = func() { _ = lock.Unlock() }
	if held, err := lock.TryLock(); !held && err == nil { // On a disk that has no locks, there is no waiting.
		inform("waiting for another run that saves in %s", c.dir)
		if _, err := lock.TryLockContext(ctx, 100*time.Millisecond); err != nil {
			return nil, err
		}
	}
	if err := c.moveEarlierPages(); err != nil {
		release()
		return nil, err
	}
	return release, nil
}

func (c *classFolder) moveEarlierPages() error {
	pages := pagesIn(c.dir, ".", "index*.html")
	pages = append(pages, pagesIn(c.dir, studentsFolder, "*.html")...)
	pages = append(pages, pagesIn(c.dir, "replay", "*.html")...)
	if pages == nil {
		return nil
	}
	earlier := ospath.Join(c.dir, "earlier", "1")
	for n := 2; exists(earlier); n++ {
		earlier = ospath.Join(c.dir, "earlier", fmt.Sprint(n))
	}
	for _, page := range pages {
		if err := os.MkdirAll(ospath.Join(earlier, filepath.Dir(page)), 0o777); err != nil {
			return named(earlier, err)
		}
		if err := os.Rename(ospath.Join(c.dir, page), ospath.Join(earlier, page)); err != nil {
			return err
		}
	}
	inform("moved the pages of an earlier run to %s", earlier)
	return nil
}

// pagesIn returns those that tumble wrote in a subfolder, by their paths from dir.
func pagesIn(dir, subfolder, pattern string) (pages []string) {
	entries, _ := os.ReadDir(ospath.Join(dir, subfolder)) // A missing folder has none.
	for _, entry := range entries {
		if matches, _ := filepath.Match(pattern, entry.Name()); !matches || !entry.Type().IsRegular() {
			continue
		}
		page := filepath.Join(subfolder, entry.Name())
		text, _ := os.ReadFile(ospath.Join(dir, page))
		if strings.Contains(string(text), " · tumble</title>") {
			pages = append(pages, page)
		}
	}
	return pages
}
