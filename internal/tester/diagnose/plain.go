package diagnose

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
)

// This file is for a problem that has no models of mistakes.

// plainMistake names a mistake that shows without the puzzle's rules, if it explains every run.
func (e *evidence) plainMistake() Diagnosis {
	if len(e.seen) == 0 {
		return Diagnosis{}
	}
	inputs, answers := map[string]bool{}, map[string]bool{}
	sameWords, moreWords := true, true
	for _, o := range e.seen {
		inputs[o.Case.Input()], answers[o.run.Expected] = true, true
		actual, expected := strings.Fields(o.output), strings.Fields(o.run.Expected)
		sameWords = sameWords && !o.Crashed && slices.Equal(actual, expected)
		moreWords = moreWords && o.misanswers() && len(actual) > len(expected) && embedsWords(actual, expected)
	}
	m, found := e.unresponsive()
	switch {
	case len(answers) < minAnswers:
		return Diagnosis{}
	case found:
	case sameWords && slices.ContainsFunc(e.seen, (*observation).misanswers):
		m = wrongLayout
	case moreWords:
		m = extraOutput
	default:
		return Diagnosis{}
	}
	return Diagnosis{Mistakes: []problem.NamedMistake{m}, Tried: len(inputs)}
}

func embedsWords(actual, expected []string) bool {
	for _, word := range actual {
		if len(expected) > 0 && word == expected[0] {
			expected = expected[1:]
		}
	}
	return len(expected) == 0
}
