package diagnose

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// minAnswers is how many different answers the inputs must have before an unchanging output means anything.
const minAnswers = 5

// unresponsive names a program that prints the same for every input, or nothing.
// A crash is reason enough for that, and so does not count.
func (e *evidence) unresponsive() (problem.NamedMistake, bool) {
	output, answers := e.seen[0].output, map[string]bool{}
	for _, o := range e.seen {
		if o.output != output {
			return problem.NamedMistake{}, false
		}
		if !o.Crashed {
			answers[o.run.Expected] = true
		}
	}
	switch {
	case len(answers) < minAnswers:
		return problem.NamedMistake{}, false
	case output != "" && slices.ContainsFunc(e.seen, func(o *observation) bool { return o.run.MayHaveRead }):
		return problem.NamedMistake{}, false // A flood fill that never finds anything also prints one answer.
	case output != "":
		return problem.NamedMistake{
			ID:    "ignores-input",
			Stage: problem.Reading,
			Summary: "The program prints the same output for every input. tumble did not see it read any input. " +
				"Check that the program reads standard input, not an example written in its source code.",
		}, true
	}
	m := problem.NamedMistake{
		ID:    "no-output",
		Stage: problem.Printing,
		Summary: "The program prints nothing. Check that it reaches the code that prints. " +
			"Check that this code writes to standard output, and flushes any buffer.",
	}
	if !slices.ContainsFunc(e.seen, func(o *observation) bool { return !o.answersOnStderr() }) {
		m.Detail = "The program prints its answers to standard error. The judge does not read standard error."
	}
	return m, true
}

// sameOutputNote says that the output never changes, for a program that does read its input. It is "" if the
// outputs differ.
func (e *evidence) sameOutputNote() string {
	answers := map[string]bool{}
	for _, o := range e.seen {
		if o.output != e.seen[0].output || o.Crashed {
			return ""
		}
		answers[o.run.Expected] = true
	}
	if len(answers) < minAnswers {
		return ""
	}
	return fmt.Sprintf("The program printed the same output for every input that tumble tried. "+
		"Those inputs have %d different answers.", len(answers))
}

// answersOnStderr takes into account that only the start of standard error is kept.
func (o *observation) answersOnStderr() bool {
	start := judge.Tidy(o.run.ErrStart)
	fit := align(start, o.run.Expected)
	return fit == same || fit == shorter && start != ""
}
