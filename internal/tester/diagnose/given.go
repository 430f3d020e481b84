package diagnose

import (
	"context"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file is for a problem of the user's own, which has no models and no cases but those given.

// givenBudget is large, since most tries end at the validator.
const givenBudget = 5000

// searchGiven finds the lightest case of the suite that fails, and cuts that down.
func (t *inquiry) searchGiven(ctx context.Context) error {
	if err := t.onTheClock(ctx, t.shrinkLimit(), t.tryLighter); err != nil {
		return err
	}
	t.found.First = t.found.Failure.Case // Any cuts start from this one.
	t.Progress("shrinking")
	s := shrinking{inquiry: t}
	if t.found.Verdict == judge.TimeLimit {
		return nil // Each cut that still failed would cost a time limit.
	}
	return t.onTheClock(ctx, t.shrinkLimit(), func(ctx context.Context) error {
		cuts := s.running(ctx, t.Runner, givenBudget, s.consider)
		cuts.descend(t.found.Failure.Case)
		return cuts.err
	})
}

// tryLighter goes up through the cases until one fails as the failure does, and there are enough to name a mistake by.
func (t *inquiry) tryLighter(ctx context.Context) error {
	const enough = 20
	s, tried := shrinking{inquiry: t}, 0
	for run, err := range t.Runner.Each(ctx, slices.Values(t.ByWeight()), t.trust) {
		if err != nil {
			return err
		}
		t.record(run)
		s.consider(run)
		tried++
		reached := run.Case.Weight() >= t.found.Failure.Case.Weight()
		if reached && (tried >= enough || t.found.Verdict.OverLimit() || bulky(run.Case)) || costly(run.Verdict) {
			break
		}
	}
	return nil
}

// plainMistake names one that needs no rules to be seen, if it accounts for every run.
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
