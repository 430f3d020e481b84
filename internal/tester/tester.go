// Package tester is all of tumble test. It calls the steps in the order in which
// their results flow: build, judge, diagnose (which shrinks), locate, repair.
package tester

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/tester/locate"
	"github.com/tumble/tumble/internal/tester/repair"
)

// Test judges a program. Its error is a [lang.SetupError] if the request
// or the machine is at fault. If ctx ends once the verdict is known, it returns
// both a report and the error.
func Test(ctx context.Context, request Request) (*Report, error) {
	if request.Script != nil {
		return request.testIn(ctx, "")
	}
	request, err := request.probe(ctx)
	if err != nil {
		return nil, err
	}
	folder, err := lang.NewScratch()
	if err != nil {
		return nil, err
	}
	defer folder.Remove()
	return request.testIn(ctx, folder.Path)
}

func (r Request) testIn(ctx context.Context, folder string) (*Report, error) {
	t := &trial{Request: r, status: status{show: r.Progress}, report: Report{Problem: r.Problem}}
	t.start, t.stepStart = time.Now(), time.Now()
	program, err := t.build(ctx, folder)
	t.logStep("build", "error", err)
	if failure, ok := errors.AsType[*lang.CompileError](err); ok {
		return t.refused(failure), nil
	} else if err != nil {
		return nil, err
	}
	defer program.Close()
	warm, stop := program.Warm()
	defer stop()

	if err := t.judge(ctx, program, warm); err != nil {
		return nil, err
	}
	return t.finish(ctx, t.explain(ctx)), ctx.Err()
}

// A trial is one request on its way through the steps.
type trial struct {
	Request
	start, stepStart time.Time
	status           status
	subject          locate.Subject
	judging          judge.Request
	report           Report
}

func (t *trial) build(ctx context.Context, folder string) (*lang.Program, error) {
	setting := lang.Setting{
		Host: proc.Machine{}, Languages: languages.All(), Scratch: folder,
		Site: t.Problem.Site, Memory: cmp.Or(t.MemoryLimit, t.Problem.MemoryLimit),
		Unconfined: !t.confines(), Named: t.handedIn == nil || t.handedIn.Named, Reach: t.reach(), Relaxed: t.relaxed(),
	}
	if t.Script != nil {
		setting.Interpreter = t.Script.Interpreter
		return lang.FromScript(ctx, t.Script.Language, t.Script.Text, setting)
	}
	if t.Solution == "" {
		return lang.FromCommand(t.Command, setting)
	}
	t.status.doing("building")
	defer t.cores.TakeOne()()
	return lang.FromFile(ctx, t.Solution, setting)
}

// judge reaches the verdict: on the suite, and by the judge's rules.
func (t *trial) judge(ctx context.Context, program *lang.Program, warm host.Program) (err error) {
	report := &t.report
	report.Source = program.Original()
	report.Limits, report.Allowance = t.limitsFor(program.Runtime)
	suite := t.suite(program.Runtime.SlowStart && warm == nil && t.Script == nil)
	t.subject = locate.Subject{Program: program, Limits: report.Limits, Suite: suite, AsWritten: t.unconfinable != nil}
	if family := t.Problem.Family; family != nil {
		t.subject.Expert, _ = family.Expert.(probe.Expert)
	}
	t.judging = judge.Request{
		Suite: suite, Runner: &judge.Runner{Program: program, Limits: report.Limits, Warm: warm, Cores: t.cores},
		Tally: t.inClass, Progress: t.status.doing,
	}
	if report.Judgment, err = judge.Judge(ctx, t.judging); err != nil {
		return err
	}
	t.logStep("judge", "verdict", report.Verdict, "cases", report.Cases, "timeLimit", report.Limits.Time,
		"warm", warm != nil)
	report.Retried = t.Retry != nil
	report.Warnings = slices.Concat(program.Warnings, t.limitWarnings(report))
	if err := t.checkJudgeRules(ctx, report, t.subject); err != nil {
		return err
	}
	t.status.judged(report.Outcome())
	return t.tryAsSaved(ctx, report, program)
}

// explain runs the steps that follow the verdict. The verdict stays valid even if they are stopped.
func (t *trial) explain(ctx context.Context) error {
	if t.report.Failure == nil {
		return t.checkAccepted(ctx)
	}
	t.showSoFar()
	if err := t.diagnose(ctx); err != nil || t.subject.Program.Language == nil {
		return err
	}
	t.showSoFar()
	if found, err := t.findOwnFile(ctx); found || err != nil {
		return err
	}
	if t.Explain == NameMistake {
		return t.findRefusal(ctx)
	}
	clues, err := t.locate(ctx)
	t.logStep("locate", "faults", lineNumbers(clues.Faults), "suspects", lineNumbers(clues.Suspects()), "error", err)
	if err != nil {
		return err
	}
	t.showSoFar()
	return t.repair(ctx, clues)
}

func (t *trial) showSoFar() {
	if t.SoFar != nil {
		t.SoFar(&t.report)
	}
}

func (t *trial) checkAccepted(ctx context.Context) error {
	if !t.looksInside() {
		return nil
	}
	t.status.doing("checking for undefined behaviour")
	warnings, remarks, err := locate.Accepted(ctx, t.subject)
	t.logStep("check for undefined behaviour", "warnings", len(warnings))
	t.report.Warnings, t.report.Remarks = append(t.report.Warnings, warnings...), remarks
	return err
}

func (t *trial) looksInside() bool {
	return t.subject.Program.Language != nil && t.Explain > NameMistake
}

// diagnose shrinks the failure and names its mistakes, while the later steps get ready.
func (t *trial) diagnose(ctx context.Context) (err error) {
	var ahead sync.WaitGroup
	defer ahead.Wait()
	if first := *t.report.Failure; t.looksInside() {
		ahead.Go(func() { t.getReady(ctx, first) })
	}
	t.report.Findings, err = diagnose.Explain(ctx, diagnose.Request{Request: t.judging,
		SlowStart: t.subject.Program.Runtime.SlowStart && t.Script == nil}, t.report.Judgment)
	t.logStep("diagnose", "input", t.report.Failure.Case, "mistakes", len(t.report.Mistakes), "flaky", t.report.Flaky)
	if t.report.Flaky {
		t.report.Warnings = append(t.report.Warnings, site.Warning{ID: site.Flaky,
			Text: "The program gave different results on the same input. Look for an uninitialized variable, " +
				"an index out of range, or code that depends on the order of a set."})
	}
	return err
}

// getReady inspects the first failure. That gives an early line to show, and makes the
// builds that the later steps will ask for. They come upon any error again.
func (t *trial) getReady(ctx context.Context, first judge.Run) {
	clues, _ := locate.Glance(ctx, t.subject, first)
	t.status.suspect(clues.Faults)
	if !t.subject.AsWritten && first.Verdict != site.TimeLimit {
		_, _ = t.subject.Program.Batch(ctx, clues.Unsafe)
	}
	if clues.Faults == nil && first.Verdict == site.WrongAnswer && runtime.GOMAXPROCS(0) > 1 {
		clues.Watched, _ = locate.Watch(ctx, t.subject, t.subject.Program.Parsed(), first.Case, locate.Known{})
		t.status.suspect(clues.Suspects())
	}
}

// findOwnFile reports whether the program wants its input from a file. If so, that explains all its other failures.
func (t *trial) findOwnFile(ctx context.Context) (bool, error) {
	own, err := locate.FindOwnFile(ctx, t.subject, *t.report.Failure)
	if own == nil {
		return false, err
	}
	t.report.Diagnosis, t.report.Notes = diagnose.Diagnosis{Mistakes: []problem.NamedMistake{own.Mistake()}}, nil
	if t.looksInside() {
		t.report.Lines = []source.Line{own.Line}
	}
	return true, nil
}

func (t *trial) locate(ctx context.Context) (locate.Clues, error) {
	t.status.doing("checking with the language's debugging tools")
	clues, err := locate.Failure(ctx, t.subject, *t.report.Failure)
	t.status.suspect(clues.Faults)
	if err == nil && clues.Slow && t.report.Failure.Case.Dimensions() != nil {
		clues.Cause, err = locate.Growth(ctx, t.subject, t.report.Failure.Case)
	}
	t.report.Lines, t.report.MayEnd = source.Best(clues.Faults), clues.MayEnd
	t.report.Cause, t.report.Remarks, t.report.Refused = clues.Cause, clues.Remarks, clues.Refused
	if clues.Faults != nil && t.report.Model == nil && t.report.Tried > 0 {
		t.report.Diagnosis = diagnose.Diagnosis{} // It does not respond to its input because of that fault.
	}
	rulesAreRight := t.report.Model != nil && len(t.report.Model.Mistakes) == 0
	if err != nil || clues.Faults != nil || t.report.Verdict != site.WrongAnswer || rulesAreRight {
		return clues, err
	}
	t.status.doing("tracing the program's variables")
	known := locate.Known{Stages: t.report.Stages(), Model: t.report.Model}
	clues.Watched, err = locate.Watch(ctx, t.subject, t.subject.Program.Parsed(), t.report.Failure.Case, known)
	t.report.Watched, t.report.Stage = clues.Watched, clues.Watched.Finding
	return clues, err
}

func (t *trial) repair(ctx context.Context, clues locate.Clues) (err error) {
	report := &t.report
	request := repair.Request{
		Subject: t.subject, Dialect: languages.DialectOf(t.subject.Program.Language),
		Failure: *report.Failure, Clues: clues, Stages: report.Stages(),
		Exact:       t.Problem.Site.Exact && !t.Relaxed && report.Untidy == nil,
		ExtraOutput: report.PrintsExtra(), Budget: t.searchTime(time.Since(t.start)), MostEdits: t.MostEdits,
		Progress: t.status.doingAt,
	}
	report.Result, err = repair.Search(ctx, request)
	t.logStep("repair", "budget", request.Budget, "fix", report.Fix != nil, "partial", report.Partial != nil, "lines",
		lineNumbers(report.Lines))
	report.Remarks = slices.Concat(clues.Remarks, report.Remarks)
	if report.Stage != nil && report.Mistakes == nil {
		if hidden := clues.Watched.HiddenMistake(ctx, t.subject.Suite.Abilities); hidden != nil {
			report.Mistakes = []problem.NamedMistake{*hidden}
		}
	}
	if t.Explain < ShowFix {
		report.Fix, report.Partial = nil, nil
	}
	return err
}

func (t *trial) refused(failure *lang.CompileError) *Report {
	t.report.Verdict, t.report.Compiler, t.report.Hint = site.CompileError, failure.Messages, failure.Hint
	t.noteConfinement()
	return &t.report
}

// finish says what became of the user's inputs, and of an explanation that an error stopped.
func (t *trial) finish(ctx context.Context, err error) *Report {
	report := &t.report
	if f := report.Failure; f != nil && t.subject.Program.File != "" {
		f.ErrFinal = lang.Rename(f.ErrFinal, t.subject.Program.File, t.Solution)
	}
	if report.Retried {
		report.StillFails = report.Failure != nil && report.Cases == 1
		report.Cases = max(1, report.pastRetry()) // The retried input is no case of the suite.
	}
	report.Remarks = slices.Concat(report.Remarks, t.ownRemarks(report), t.folderRemarks())
	report.Notes = append(report.Notes, report.excuse()...)
	report.Interrupted = err != nil
	if ctx.Err() != nil {
		report.Remarks = append(report.Remarks, "The search for the cause was interrupted.")
	} else if err != nil {
		report.Remarks = append(report.Remarks, fmt.Sprintf("The search for the cause could not continue: %v.", err))
	}
	t.noteConfinement()
	return report
}
