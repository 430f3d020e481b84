package diagnose

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// minAnswers is how many different answers a program must have failed to respond to.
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
			Summary: "The program prints the same whatever the input, and was not seen to read any. " +
				"Check that it reads standard input, and not an example in its source.",
		}, true
	}
	m := problem.NamedMistake{
		ID:      "no-output",
		Stage:   problem.Printing,
		Summary: "The program prints nothing. Check that the code that prints is reached, that it writes to standard output, and that any buffer is flushed.",
	}
	if !slices.ContainsFunc(e.seen, func(o *observation) bool { return !o.answersOnStderr() }) {
		m.Detail = "Its answers go to standard error, which the judge does not read."
	}
	return m, true
}

// sameOutputNote states that fact, for a program that does read its input. It is "" if the outputs differ.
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
	return fmt.Sprintf("The program printed the same on every input that was tried, "+
		"though those have %d different answers.", len(answers))
}

// answersOnStderr allows for only the start of standard error having been kept.
func (o *observation) answersOnStderr() bool {
	start := judge.Tidy(o.run.ErrStart)
	fit := align(start, o.run.Expected)
	return fit == same || fit == shorter && start != ""
}
