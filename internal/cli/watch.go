package cli

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/folder"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/internal/view/report"
)

// watchEvery is also how long a file must stay the same, since an editor may save in several steps.
const watchEvery = 150 * time.Millisecond

// watch judges a program whenever it or its cases are saved, until ctx ends.
// A save cuts short the test that is under way.
func (t *testRun) watch(ctx context.Context) error {
	loaded := t.snapshot().cases
	for round := 0; ctx.Err() == nil; round++ {
		if round > 0 && *t.format == "text" {
			heading := "===== saved at " + time.Now().Format(time.TimeOnly) + " ====="
			fmt.Printf("\n%s\n\n", picture.Accent.Paint(colourFor(""), heading))
		}
		now := t.snapshot()
		current, outdate := context.WithCancel(ctx)
		go func() {
			t.awaitSave(current, now)
			outdate()
		}()
		var err error
		if now.cases != loaded {
			t.request.Retry, loaded = nil, ""
			if err = t.loadCases(ctx); err == nil {
				loaded = now.cases
			}
		}
		if err == nil {
			err = t.judgeSaved(current)
		}
		if err != nil && (round == 0 || !mayPass(err)) {
			outdate()
			return err
		} else if err != nil {
			complain(err)
		}
		if current.Err() == nil {
			inform("watching %s and its cases; press Ctrl-C to stop", t.solutions[0])
		}
		<-current.Done()
	}
	return ctx.Err()
}

// mayPass reports whether the next save may end an error, as when a new input has no answer yet.
func mayPass(err error) bool {
	_, ofMachine := errors.AsType[lang.SetupError](err)
	_, ofInput := errors.AsType[usageError](err)
	return ofMachine || ofInput || isFolderFault(err)
}

// judgeSaved reports nothing on a text that has been replaced meanwhile.
func (t *testRun) judgeSaved(ctx context.Context) error {
	found, err := t.find(ctx)
	if ctx.Err() != nil {
		return nil //nolint:nilerr // The error is only that of stopping.
	}
	if found == nil {
		return err
	}
	change := report.Change(found)
	if found.Failure != nil {
		t.request.Retry = found.Failure.Case
	} else if found.Retried {
		t.request.Retry = nil
	}
	return t.write(found, change)
}

// A snapshot tells one save from the next.
type snapshot struct{ program, cases string }

func (t *testRun) snapshot() snapshot {
	o := t.own.options
	paths := slices.Concat(folder.Files(t.own.path, o), []string{o.Reference, o.Generator, o.Validator, o.Checker})
	for _, input := range t.inputs {
		names, _ := inputFiles(input) // Loading them will say what is wrong.
		for _, name := range names {
			paths = append(paths, name, answerBeside(name))
		}
	}
	var cases strings.Builder
	for _, path := range paths {
		cases.WriteString(stateOf(path))
	}
	return snapshot{stateOf(t.solutions[0]), cases.String()}
}

// stateOf is "" for a missing file.
func stateOf(path string) string {
	info, err := os.Stat(path)
	if err != nil {
		return ""
	}
	return fmt.Sprintln(path, info.ModTime().UnixNano(), info.Size())
}

// awaitSave polls, which works alike on every system and disk, and for an editor that replaces the file.
func (t *testRun) awaitSave(ctx context.Context, before snapshot) {
	const rest = 10 // times as long as a look takes, so that thousands of cases do not cost a processor
	for last, pause := before, watchEvery; ; {
		select {
		case <-ctx.Done():
			return
		case <-time.After(pause):
		}
		start := time.Now()
		now := t.snapshot()
		if now != before && now == last && now.program != "" {
			return
		}
		last, pause = now, max(watchEvery, rest*time.Since(start))
	}
}
