package report

import (
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
)

// A Record is a report as JSON. Its keys are promised to users.
type Record struct {
	Verdict        site.Verdict    `json:"verdict"`
	Cases          int             `json:"cases"`
	Seed           uint64          `json:"seed"`
	Counterexample *counterexample `json:"counterexample,omitempty"`
	Mistakes       []mistake       `json:"mistakes"`
	Compiler       string          `json:"compiler,omitempty"`
	Saved          []string        `json:"saved,omitempty"`

	Program  string         `json:"program"`
	Confined bool           `json:"confined"`
	Seconds  float64        `json:"seconds,omitempty"`
	Memory   int64          `json:"memory,omitempty"`
	Hint     string         `json:"hint,omitempty"`
	Notes    []string       `json:"notes,omitempty"`
	Lines    []source.Line  `json:"lines"`
	Fix      *fix           `json:"fix,omitempty"`
	Warnings []site.Warning `json:"warnings"`
	Logic    site.Verdict   `json:"logic"`
	Stage    *stage         `json:"stage,omitempty"`
	Partial  *fix           `json:"partial,omitempty"`
	Next     string         `json:"next,omitempty"`

	Unfinished []string `json:"unfinished,omitempty"`
}

type stage struct {
	Name     problem.RuleStage `json:"name"`
	Variable string            `json:"variable"`
	From     int               `json:"from"`
	To       int               `json:"to"`
}

type fix struct {
	Diff     string `json:"diff"`
	Source   string `json:"source"`
	Mends    string `json:"mends,omitempty"`
	Evidence string `json:"evidence,omitempty"`
}

type counterexample struct {
	Input    string `json:"input"`
	Expected string `json:"expected"`
	Actual   string `json:"actual"`

	Checker string `json:"checker,omitempty"`

	// For a runtime error.
	Status int    `json:"status,omitempty"`
	Signal string `json:"signal,omitempty"`
	Stderr string `json:"stderr,omitempty"`
}

type mistake struct {
	ID          string `json:"id"`
	Explanation string `json:"explanation"`
}

// JSON returns the report for a program.
func JSON(r *tester.Report, notes Notes) Record {
	says := summarize(r, terminal, true)
	record := Record{
		Verdict: r.Outcome(), Logic: r.Verdict, Cases: r.Cases, Seed: notes.Seed, Mistakes: []mistake{}, Compiler: r.Compiler,
		Saved:   notes.Saved,
		Program: notes.Program, Confined: r.Confined, Seconds: r.Slowest.Seconds(), Memory: r.Largest, Hint: r.Hint,
		Notes:      says.sentences(),
		Unfinished: r.Unfinished(),
		Next:       says.next, Lines: allLines(r), Warnings: append([]site.Warning{}, r.Warnings...),
	}
	if r.Outcome() == site.CompileError && len(r.Breaches) > 0 {
		record.Compiler, record.Hint = r.Breaches[0].Fault, r.Breaches[0].Remedy
	}
	if notes.Change != "" {
		record.Notes = append(record.Notes, notes.Change)
	}
	const usualContext = 3
	if r.Fix != nil {
		record.Fix = &fix{
			Diff: r.Fix.Diff(diffName(notes.Program), usualContext), Source: r.Fix.After, Evidence: evidence(r.Evidence) + ".",
		}
	}
	if p := r.Partial; p != nil {
		record.Partial = &fix{Diff: p.Diff(diffName(notes.Program), usualContext), Source: p.After, Mends: p.Fixes}
	}
	if s := r.Stage; s != nil {
		record.Stage = &stage{s.Stage, s.Variable, s.From, s.To}
	}
	for _, m := range r.Named() {
		record.Mistakes = append(record.Mistakes, mistake{m.ID, m.Explanation()})
	}
	if f := r.Counterexample(); f != nil {
		c := counterexample{Input: f.Case.Input(), Expected: f.Expected, Actual: f.Stdout}
		if f.Verdict == site.RuntimeError {
			c.Status, c.Signal, c.Stderr = max(f.Status, 0), f.Signal, f.ErrFinal
		}
		if f.Objection != nil {
			c.Checker = f.Objection.Checker
		}
		record.Counterexample = &c
	}
	return record
}
