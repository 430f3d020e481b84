package report

import (
	"slices"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/replay"
)

// Found is a report for the site. It is the Found of its script.
type Found struct {
	replay.Comparison
	Lines []source.Line `json:"lines"`
	Input string        `json:"input,omitempty"`
	Fix   *foundFix     `json:"fix,omitempty"`
	Next  string        `json:"next,omitempty"`
}

type foundFix struct {
	replay.Section
	Source string `json:"source"`
}

// ForBrowser may be given a report that is not finished.
func ForBrowser(r *tester.Report, program string, finished bool) Found {
	w := writer{pen: pen{flowing: true}, Report: r, notes: Notes{Program: program}}
	w.says = summarize(r, browser, finished)
	found := Found{Lines: allLines(r), Next: w.says.next}
	says := w.breaches()
	if r.Verdict != site.Accepted || says == nil {
		says = append(says, slices.DeleteFunc(w.verdict(), func(line string) bool { return line == "" })...)
	}
	if r.Verdict == site.CompileError {
		found.Sections = w.compilerSection()
	}
	if r.Failure != nil {
		says, found.Input = append(says, w.cause(false)...), r.Failure.Case.Input()
		found.Sections = slices.Concat(w.caseSections(), w.whereSection(w.modelDivergence()), w.errorSection())
	}
	if c := w.says.change; c != nil {
		found.Fix = &foundFix{w.fixSection()[0], c.After}
	}
	says = append(says, w.remarks()...)
	found.Verdict, found.Says, found.Passed = says[0], says[1:], r.Outcome() == site.Accepted
	return found
}
