package cli

import (
	"context"
	"encoding/json"
	"errors"
	"os"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/replay"
	"github.com/tumble/tumble/internal/view/report"
)

// judgeOne writes the full report on one program. It calls judged before it
// writes, so that Ctrl-C can end a write that blocks.
func (t *testRun) judgeOne(ctx context.Context, judged func()) error {
	found, err := t.find(ctx)
	judged()
	if found == nil {
		return err
	}
	err = errors.Join(err, t.write(found, ""))
	if err == nil && found.Outcome() != site.Accepted {
		return errReported
	}
	return err
}

func (t *testRun) find(ctx context.Context) (*tester.Report, error) {
	var status latest
	request := t.request
	request.Progress = status.set
	if request.Command == nil {
		request.Solution = t.solutions[0]
	}
	defer startProgress(status.get).stop()
	return tester.Test(ctx, request)
}

// write also saves what is to be saved.
func (t *testRun) write(found *tester.Report, change string) error {
	p := t.request.Problem
	notes := report.Notes{Program: t.programName(), Seed: t.request.Seed, Repeat: t.repeatCommand(), Change: change}
	var saveErr error
	switch {
	case found.Failure == nil:
	case t.saveIn != "":
		notes.Saved, saveErr = saveFailure(t.saveIn, p, notes.Program, found)
	case *t.format == "text" && report.Large(p, found.Failure.Case):
		notes.Saved, saveErr = saveInput(p, found.Failure.Case)
	}
	if *t.format == "json" {
		return errors.Join(json.NewEncoder(os.Stdout).Encode(report.JSON(found, notes)), saveErr)
	}
	return errors.Join(writeReport(found, p, notes, t.verbose), saveErr)
}

func writeReport(found *tester.Report, p *problem.Problem, notes report.Notes, verbose bool) error {
	colour, text := colourFor(""), ""
	if verbose && found.Failure != nil {
		steps := func(v problem.Viewer) error {
			return p.Replay(strings.NewReader(found.Failure.Case.Input()), problem.Everything, v)
		}
		if err := replay.Text(os.Stdout, steps, colour); err != nil {
			return err
		}
		text = "\n"
	}
	return writeString(text + report.Text(found, notes, colour))(os.Stdout)
}
