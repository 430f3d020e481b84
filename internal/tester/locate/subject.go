package locate

import (
	"context"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A Subject is a program that was built from source, and what it was judged under.
type Subject struct {
	Program *lang.Program
	Limits  host.Limits
	Suite   judge.Suite
	Expert  probe.Expert // on the problem's family, or nil

	// AsWritten forbids running any other text, even one that only adds checks.
	AsWritten bool
}

// forProbes returns the little that a language's probes need.
func (s Subject) forProbes() lang.Subject {
	return lang.Subject{
		Program: s.Program, Limits: s.Limits, Samples: func() []lang.Case { return asCases(s.Suite.Sample()) },
	}
}

func asCases(cases []problem.Case) (all []lang.Case) {
	for _, c := range cases {
		all = append(all, c)
	}
	return all
}

// Check asks the language's own tools about a failure. A language with none gives no evidence.
func Check(ctx context.Context, s Subject, failure judge.Run) (lang.Evidence, error) {
	check := s.Program.Language.Probes.Check
	if check == nil || !mayProbe(s, failure) {
		return lang.Evidence{}, nil
	}
	return check(ctx, s.forProbes(), lang.Failure{Case: failure.Case, Verdict: failure.Verdict, Result: failure.Result})
}

// Undefined returns the first of some cases that brings out undefined behaviour, or nil.
func Undefined(ctx context.Context, s Subject, cases []problem.Case) (problem.Case, lang.Evidence, error) {
	undefined := s.Program.Language.Probes.Undefined
	if undefined == nil || s.AsWritten {
		return nil, lang.Evidence{}, nil
	}
	i, evidence, err := undefined(ctx, s.forProbes(), asCases(cases))
	if i < 0 {
		return nil, evidence, err
	}
	return cases[i], evidence, err
}
