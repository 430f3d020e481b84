package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync/atomic"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/report"
)

// judgeClass writes a row for each program, as soon as it is judged.
func (t *testRun) judgeClass(ctx context.Context) error {
	unpacked, err := lang.NewScratch()
	if err != nil {
		return err
	}
	defer unpacked.Remove()
	entries, err := t.findPrograms(ctx, unpacked.Path)
	if err != nil {
		return err
	}
	judging, err := tester.NewClass(ctx, t.request, len(entries))
	if err != nil {
		return err
	}
	saved := &classFolder{dir: t.saveIn, problem: t.request.Problem, taken: map[string]bool{}, pages: map[string]int{}}
	if t.saveIn != "" {
		release, err := saved.claim(ctx)
		if err != nil {
			return err
		}
		defer release()
	}
	sheet, err := t.newSheet(entries, judging.Total())
	if err != nil {
		return err
	}
	accepted, err := t.fill(ctx, sheet, saved, judging, entries)
	if err != nil {
		return err
	}
	if err = sheet.Close(); t.saveIn != "" {
		index, saveErr := saved.saveIndex(t.repeatCommand())
		if err = errors.Join(err, saveErr); saveErr == nil {
			inform("the page for the whole class is %s", index)
		}
	}
	if err = cmp.Or(err, ctx.Err()); err == nil && accepted < len(entries) {
		return errReported
	}
	return err
}

// fill gives every entry a row, even if the run is stopped before it.
func (t *testRun) fill(
	ctx context.Context, sheet report.Sheet, saved *classFolder, judging *tester.Class, entries []class.Entry,
) (accepted int, err error) {
	var stage latest
	var done atomic.Int64
	progress := startProgress(func() string {
		return fmt.Sprintf("%d of %d judged: %s", done.Load(), len(entries), stage.get())
	})
	defer progress.stop()
	add := func(found *tester.Report, whyNot error) {
		entry := entries[done.Add(1)-1]
		row := report.Row{
			Student: entry.Student, Within: entry.Within, Loose: entry.Loose, Helpers: entry.Helpers,
			Notes: report.Notes{Program: entry.Name, Seed: t.request.Seed},
			Total: judging.Total(), Report: found, Err: whyNot,
		}
		if row.Accepted() {
			accepted++
		}
		progress.aside(func() {
			t.saveRow(saved, &row)
			err = sheet.Add(row)
		})
	}
	for found, whyNot := range judging.Each(ctx, entries, stage.set) {
		if ctx.Err() != nil {
			break
		}
		if isFolderFault(whyNot) {
			return accepted, whyNot
		}
		if add(found, whyNot); err != nil {
			break
		}
	}
	for err == nil && int(done.Load()) < len(entries) {
		add(nil, report.ErrNotReached)
	}
	return accepted, err
}

// saveRow only complains if it cannot save: the verdicts are still worth having.
func (t *testRun) saveRow(saved *classFolder, row *report.Row) {
	if t.saveIn == "" {
		return
	}
	if err := saved.add(row); err != nil {
		complain(err)
	}
}

func (t *testRun) findPrograms(ctx context.Context, scratch string) ([]class.Entry, error) {
	if t.request.Command != nil {
		name := t.programName()
		return []class.Entry{{File: class.File{Name: name, Within: name, Path: name}, Loose: true}}, nil
	}
	t.finding.Scratch = scratch
	found, err := class.Find(ctx, t.solutions, t.finding)
	if err != nil {
		return nil, err
	}
	passOver := func(names []string, why string) {
		if names != nil {
			inform("skipped %s %s: %s", words.Count(len(names), "file"), why, words.Some(names))
		}
	}
	passOver(found.PassedOver, "with no program")
	passOver(found.Builds, "that a compiler made, in hand-ins that have source files")
	passOver(found.Unwanted, "that --only does not match")
	if found.Undecoded != nil {
		inform("the file names in %s are not UTF-8; this happens when a zip is made on Korean, "+
			"Japanese or Chinese Windows; to read the names, add --zip-names with euc-kr, shift_jis, gbk or big5",
			words.Some(found.Undecoded))
	}
	if len(found.Entries) == 0 {
		return nil, usageError{errors.New("found no program to test")}
	}
	return found.Entries, nil
}

func (t *testRun) addClassFlags() {
	const only = "with many programs, judge only those whose paths match, such as '*14499*'; may be repeated"
	addFlag(t.cmd, "only", "PATTERN", "", only, func(pattern string) error {
		pattern = filepath.ToSlash(pattern)
		if _, err := path.Match(pattern, ""); err != nil || pattern == "" {
			return errors.New("expected a name, or a pattern such as *.py")
		}
		t.finding.Only = append(t.finding.Only, pattern)
		return nil
	})
	const zipNames = "the encoding of file names in a zip that are not marked as UTF-8, such as euc-kr or shift_jis"
	addFlag(t.cmd, "zip-names", "ENCODING", "", zipNames, func(name string) (err error) {
		if t.finding.ZipNames, err = htmlindex.Get(name); err != nil {
			return errors.New("expected an encoding such as euc-kr, shift_jis, gbk or big5")
		}
		return nil
	})
}

func (t *testRun) newSheet(entries []class.Entry, total int) (report.Sheet, error) {
	switch *t.format {
	case "json":
		return report.NewJSONLines(os.Stdout), nil
	case "csv":
		return report.NewCSV(os.Stdout)
	}
	layout := report.Layout{
		Problem: t.request.Problem, Total: total, Lines: t.request.Explain >= tester.ShowLine,
		Repeat: t.repeatCommand(), Colour: colourFor(""),
	}
	hasHandIns := slices.ContainsFunc(entries, func(e class.Entry) bool { return !e.Loose })
	for _, entry := range entries {
		if hasHandIns {
			layout.Students, layout.Programs = append(layout.Students, entry.Student), append(layout.Programs, entry.Within)
		} else {
			layout.Programs = append(layout.Programs, entry.Name)
		}
	}
	return report.NewTable(os.Stdout, layout)
}
