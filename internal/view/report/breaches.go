package report

import (
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/picture"
)

// breaches says which of the judge's rules the program breaks, and then whether its logic is right.
func (w writer) breaches() block {
	if len(w.Breaches) == 0 {
		return nil
	}
	var lines block
	for _, b := range w.Breaches {
		lines = append(lines, w.say(picture.Bad, "%s: %s [%s]", b.Verdict, b.Fault, b.ID)...)
		lines = append(lines, w.sayAt(picture.Bad, b.Line, b.Remedy)...)
		if b.Line > 0 && w.Failure == nil && !w.flowing {
			lines = append(lines, w.excerpt(b.Line, 0)...)
		}
	}
	if w.Verdict == site.Accepted {
		return append(lines, w.say(picture.Good, "With that fixed, the program passes every test case (%d).", w.Cases)...)
	}
	return append(lines, w.say(picture.Plain, "With that fixed, the program still fails:")...)
}

// allLines returns the lines of the bug or, if the logic is right, the lines that break the judge's rules. It is
// never nil.
func allLines(r *tester.Report) []source.Line {
	lines := append([]source.Line{}, r.Lines...)
	for _, b := range r.Breaches {
		const most = 3
		if b.Line > 0 && r.Failure == nil && len(lines) < most {
			lines = append(lines, source.Line{Line: b.Line, Why: b.Fault + " " + b.Remedy})
		}
	}
	return lines
}
