package diagnose

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
)

// An outcome is what comes of holding a prediction against an observation.
type outcome int

const (
	agrees     outcome = iota
	contains           // the predicted lines are among those of a mixed output
	uncompared         // there is no telling
	surprises          // the model strays, and the program fits none of its guesses
	refutes
)

func (o *observation) compare(p problem.Prediction) outcome {
	fit := align(o.Values, p.Output)
	switch {
	case !p.Strays && fit == same && !o.Crashed:
		return agrees
	case o.mixed && embeds(o.output, p.Output):
		return contains
	// A crash may lose what the program had printed.
	case !p.Strays, fit == differs, fit == shorter && !o.Crashed:
		return refutes
	case len(p.Guesses) == 0:
		return uncompared
	case slices.ContainsFunc(p.Guesses, o.fitsGuess):
		return agrees
	}
	return surprises
}

func (o *observation) fitsGuess(guess string) bool {
	fit := align(o.Values, guess)
	return fit == same || fit == shorter && o.Crashed
}

// embeds reports whether an output has the predicted lines in order.
func embeds(output, predicted string) bool {
	for line := range strings.Lines(output) {
		predicted = strings.TrimPrefix(predicted, line)
	}
	return predicted == ""
}

// An alignment is how some values stand to those predicted.
type alignment int

const (
	same    alignment = iota
	shorter           // and the same as far as they go
	longer
	differs
)

// align ignores white space, even where that joins two values.
func align(values, predicted string) alignment {
	joined := !strings.ContainsAny(strings.TrimSpace(values), " \t\n") && strings.Count(predicted, "\n") > 1
	for {
		values, predicted = skipSpace(values), skipSpace(predicted)
		switch {
		case values == "" && predicted == "":
			return same
		case values == "":
			return shorter
		case predicted == "":
			return longer
		case predicted[0] == problem.Unknown && !joined:
			values = skipValue(values)
		case predicted[0] == problem.Unknown || predicted[0] == values[0]:
			values = values[1:]
		default:
			return differs
		}
		predicted = predicted[1:]
	}
}

func isSpace(b byte) bool { return b == ' ' || b == '\n' || b == '\t' }

func skipSpace(text string) string {
	for text != "" && isSpace(text[0]) {
		text = text[1:]
	}
	return text
}

func skipValue(text string) string {
	for text != "" && !isSpace(text[0]) {
		text = text[1:]
	}
	return text
}

// fails reports whether a prediction is a wrong answer, whichever guess holds.
func fails(p problem.Prediction, c problem.Case) bool {
	expected := c.Output()
	if !p.Strays {
		return p.Output != expected
	}
	if fit := align(expected, p.Output); fit == differs || fit == shorter {
		return true
	}
	return len(p.Guesses) > 0 && !slices.ContainsFunc(p.Guesses, func(guess string) bool {
		return align(expected, guess) == same
	})
}
