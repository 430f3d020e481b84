package report

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/locate"
	"github.com/tumble/tumble/internal/view/picture"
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

// ForBrowser claims nothing of time or memory, which are not the judge's there.
// Until a report is whole, it does not say what was not found.
func ForBrowser(r *tester.Report, pz *problem.Problem, program string, whole bool) Found {
	rough := *r
	rough.Interrupted, rough.Warnings = r.Interrupted || !whole, nil
	if r.Verdict == site.TimeLimit {
		rough.Cause = ""
	}
	w := writer{pen{flowing: true}, &rough, pz, Notes{Program: program}}
	says := slices.Concat(w.breaches(), w.roughVerdict())
	found := Found{Lines: allLines(r)}
	if r.Verdict == site.CompileError {
		found.Sections = w.compilerSection()
	}
	if r.Failure != nil {
		says, found.Input = append(says, w.cause(false)...), r.Failure.Case.Input()
		found.Sections = slices.Concat(w.caseSections(), w.whereSection(w.modelDivergence()), w.errorSection())
	}
	if fix := w.fixSection(); r.Fix != nil {
		found.Fix = &foundFix{fix[0], r.Fix.After}
	} else if r.Partial != nil {
		found.Fix = &foundFix{fix[0], r.Partial.After}
	}
	if whole {
		found.Next, says = strings.Replace(next(r), "tumble show", "the replay", 1), append(says, w.remarks()...)
	}
	found.Verdict, found.Says, found.Passed = says[0], says[1:], r.Outcome() == site.Accepted
	return found
}

func (w writer) roughVerdict() block {
	switch {
	case w.Verdict == site.Accepted && len(w.Breaches) > 0:
		return nil
	case w.Verdict == site.Accepted:
		return block{"Right on all " + words.Count(w.Cases, "case") + ".", "A browser cannot tell whether it keeps to the judge's limits of time and memory."}
	case w.Verdict == site.TimeLimit && len(w.Failure.Case.Input()) <= locate.TinyInput:
		return w.say(picture.Bad, "The program does not end on this input.")
	case w.Verdict == site.TimeLimit:
		return block{"The program is slow on a large input.", "It was stopped. A browser's times are not the judge's."}
	}
	return w.verdict()
}
