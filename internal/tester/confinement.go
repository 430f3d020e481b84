package tester

import (
	"context"
	"fmt"
	"path/filepath"

	"github.com/tumble/tumble/internal/base/ospath"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/tester/locate"
)

// probe finds out whether runs can be confined, if they should be and that is not known yet.
func (r Request) probe(ctx context.Context) (Request, error) {
	if r.probed || r.Unconfined || r.Command != nil {
		return r, nil
	}
	folder, err := lang.NewScratch()
	if err != nil {
		return r, err
	}
	defer folder.Remove()
	r.probed, r.unconfinable = true, proc.ProbeConfinement(ctx, folder.Path)
	return r, ctx.Err()
}

func (r Request) confines() bool { return !r.Unconfined && r.unconfinable == nil && r.Command == nil }

// reach returns the files that the solution may load.
func (r Request) reach() lang.Reach {
	reach := lang.Reach{Private: r.Problem.Private}
	own := ospath.Folder(filepath.Dir(r.Solution))
	switch {
	case r.handedIn != nil:
		reach.Root, reach.InClass = r.handedIn.Root, true
	case r.Unconfined:
		reach.Root = filepath.VolumeName(own) + string(filepath.Separator)
	default:
		reach.Root = own
	}
	return reach
}

// findRefusal looks for a file that the program could not open, and went on without. C gives no message then.
func (t *trial) findRefusal(ctx context.Context) error {
	failure := *t.report.Failure
	gaveUp := failure.Verdict == site.RuntimeError || failure.Verdict == site.WrongAnswer && failure.Stdout == ""
	if !t.confines() || !gaveUp || t.subject.Program.Language.Probes.Check == nil {
		return nil
	}
	if f := t.subject.Program.Parsed(); !f.Mentions(f.Top.Span, f.Syntax.Opening...) {
		return nil
	}
	evidence, err := locate.Check(ctx, t.subject, failure)
	t.report.Refused = evidence.Refused
	return err
}

// noteConfinement adds a note if confinement, or the lack of it, may have affected the result.
func (t *trial) noteConfinement() {
	report := &t.report
	report.Confined = t.confines()
	if t.unconfinable != nil {
		report.Remarks = append(report.Remarks,
			fmt.Sprintf("This system cannot run a program in a sandbox (%v). So tumble ran only your original program, "+
				"and no edited copies. To let tumble run edited copies too, add --unconfined.", t.unconfinable))
	}
	f := report.Failure
	if f == nil {
		return
	}
	report.Refused = report.Confined && (report.Refused || host.MentionsRefusal(f.ErrStart+f.ErrFinal))
	withheld := t.subject.Program.WithheldNote(f.ErrStart + f.ErrFinal)
	switch {
	case withheld != "" && f.Crashed():
		report.Refused = true
		report.Notes = append(report.Notes, withheld)
	case report.Refused:
		report.Notes = append(report.Notes,
			"The sandbox blocked the program. In the sandbox, a program can write only in its own folder. "+
				"It cannot use your files, the network, shared memory or other processes. "+
				"If you trust the program, add --unconfined to turn the sandbox off.")
	case report.Confined && t.subject.Program.Language == nil && f.Signal != "" && f.Verdict == site.RuntimeError:
		report.Remarks = append(report.Remarks,
			"The sandbox may have stopped this executable from opening a file, such as one from tmpfile(). "+
				"tumble cannot check that. If the program opens files and you trust it, try --unconfined.")
	}
}
