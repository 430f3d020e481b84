package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/report"
)

// A classFolder is what --save makes of a class: the failures, a page to hand back for each, and an index.
type classFolder struct {
	dir     string
	problem *problem.Problem
	index   report.Index
	taken   map[string]bool // names of pages, as a disk that ignores case sees them
	pages   map[string]int  // how many have been numbered, by student
}

const studentsFolder = "students"

// add notes in a row what it has saved.
func (c *classFolder) add(row *report.Row) (err error) {
	page := ""
	defer func() { c.index.Add(*row, studentsFolder, page) }()
	if row.Accepted() || errors.Is(row.Err, report.ErrNotReached) {
		return nil
	}
	if row.Err == nil && row.Report.Failure != nil {
		if row.Notes.Saved, err = saveFailure(c.dir, c.problem, row.Notes.Program, row.Report); err != nil {
			return err
		}
	}
	var text strings.Builder
	if err := report.StudentPage(&text, *row, c.problem); err != nil {
		return err
	}
	path, err := saveIn(ospath.Join(c.dir, studentsFolder), c.pageName(row.Student), text.String())
	if err == nil {
		page, row.Notes.Saved = filepath.Base(path), append(row.Notes.Saved, path)
	}
	return err
}

// pageName numbers a student's further pages, and those of students whose names come to the same on some disk.
func (c *classFolder) pageName(student string) string {
	stem := cmp.Or(fileWord(student), "student")
	name := stem
	for c.taken[strings.ToLower(name)] || !filepath.IsLocal(name) {
		c.pages[stem]++
		name = fmt.Sprint(stem, "-", 1+c.pages[stem])
	}
	c.taken[strings.ToLower(name)] = true
	return name
}

// saveIndex returns its path.
func (c *classFolder) saveIndex(repeat string) (string, error) {
	var text strings.Builder
	if err := c.index.Write(&text, c.problem, repeat); err != nil {
		return "", err
	}
	return saveIn(c.dir, "index", text.String())
}

func saveIn(dir, stem, page string) (string, error) {
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", named(dir, err)
	}
	return saveUnderFreeName(ospath.Join(dir, stem), ".html", page)
}
