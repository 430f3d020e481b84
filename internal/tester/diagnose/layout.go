package diagnose

import (
	"regexp"
	"strings"
	"sync"

	"github.com/tumble/tumble/internal/problem"
)

const punctuation = `,;[](){}'"|` + "\ufeff"

var caseLabel = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?i)case ?#?\d+:?`) })

// values returns an output with spaces for the rest of its layout: the
// punctuation of a printed list, and labels such as "Case 1:".
func values(output string) string {
	if strings.ContainsAny(output, "cC") {
		output = caseLabel().ReplaceAllString(output, " ")
	}
	return strings.Map(func(r rune) rune {
		if strings.ContainsRune(punctuation, r) {
			return ' '
		}
		return r
	}, output)
}

var wrongLayout = problem.NamedMistake{
	ID: "layout", Stage: problem.Printing, Summary: "The program prints its values in the wrong format.",
}

// layoutMistake describes how two outputs with the same values differ.
func layoutMistake(actual, expected string) problem.NamedMistake {
	m := wrongLayout
	switch extraLines := strings.Count(actual, "\n") - strings.Count(expected, "\n"); {
	case strings.HasPrefix(actual, "\ufeff"):
		m.Detail = "The output starts with a byte-order mark (BOM)."
	case caseLabel().MatchString(actual):
		m.Detail = "The output has a label for the cases, but the judge expects no labels."
	case strings.ContainsAny(actual, punctuation):
		m.Detail = "The output has extra punctuation. This can happen when you print a whole list at once."
	case strings.Contains("\n"+actual, "\n\n"):
		m.Detail = "The output has blank lines, but the judge expects none."
	case extraLines < 0 && !strings.ContainsAny(actual, " \t"):
		m.Detail = "The output has no newline between lines."
	case extraLines < 0:
		m.Detail = "The output joins lines that should be separate."
	case extraLines > 0:
		m.Detail = "The output splits what should be one line into several lines."
	case len(actual) < len(expected):
		m.Detail = "The output is missing the space between two values."
	default:
		m.Detail = "The output has spaces or tabs where the judge expects no space, or only one space."
	}
	return m
}

// otherLayout returns the lightest case on which the program gave a model's values in another layout.
func (e *evidence) otherLayout(model problem.Model) (actual, predicted string, found bool) {
	e.sort()
	for _, o := range e.seen {
		p := model.Predict(o.Case)
		if !p.Strays && !o.mixed && p.Output != o.output && !strings.ContainsRune(p.Output, problem.Unknown) {
			return o.output, p.Output, true
		}
	}
	return "", "", false
}
