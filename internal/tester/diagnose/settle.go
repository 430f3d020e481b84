package diagnose

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

// settle checks the findings against all the evidence, the counterexample included,
// and adds what the reading has set aside.
func (t *inquiry) settle() {
	f, e := &t.found, &t.evidence
	f.Verdict = f.Failure.Verdict
	weight, input := f.Failure.Case.Weight(), f.Failure.Case.Input()
	if !slices.ContainsFunc(e.seen, func(o *observation) bool { return o.weight == weight && o.Case.Input() == input }) {
		e.add(*f.Failure)
	}
	if t.Models == nil {
		f.Diagnosis = e.plainMistake()
	} else if !e.bearsOut(f.Diagnosis) {
		f.Diagnosis = Diagnosis{}
	}
	if e.reading.sieve != nil && (f.Model != nil || sieveFits(e.seen)) {
		f.Sieve = e.reading.sieve
		f.Mistakes = slices.Insert(f.Mistakes, 0, extraOutput)
	}
	f.Notes = t.notes()
}

func (e *evidence) bearsOut(d Diagnosis) (holds bool) {
	if d.Model != nil {
		_, holds = e.weigh(*d.Model)
	} else if d.Mistakes != nil {
		_, holds = e.unresponsive()
	}
	return holds
}

var extraOutput = problem.NamedMistake{
	ID:    "extra-output",
	Stage: problem.Printing,
	Summary: "The program prints extra text, such as debug output, labels or prompts. " +
		"The judge compares all of the output. Remove the extra text, or print it to standard error.",
}

func (t *inquiry) notes() (notes []string) {
	f, r := &t.found, t.evidence.reading
	otherwiseRight := f.Model != nil && len(f.Model.Mistakes) == 0
	switch {
	case f.Sieve == nil:
	case otherwiseRight && r.loose:
		notes = append(notes, "The output contains all the right answers, in the right order.")
	case otherwiseRight:
		notes = append(notes, "Without the extra text, all answers are right.")
	case f.Model != nil:
	case slices.ContainsFunc(t.evidence.seen, (*observation).misanswers):
		notes = append(notes, "Without the extra text, some answers are still wrong.")
	case slices.ContainsFunc(t.evidence.seen, func(o *observation) bool { return o.Crashed }):
		notes = append(notes, "The program also crashes on some inputs.")
	}

	if note := t.evidence.sameOutputNote(); note != "" && f.Mistakes == nil {
		notes = append(notes, note)
	}

	answered := f.Failure.Expected != "" && judge.Tidy(f.Failure.Stdout) == f.Failure.Expected
	switch {
	case r.pastCrash && otherwiseRight:
		notes = append(notes, "All answers were right before the crash.")
	case r.pastCrash && f.Model != nil:
		notes = append(notes, "The program also crashes after it has printed its answers.")
	case answered && f.Verdict == site.RuntimeError:
		notes = append(notes, "On this input, all answers were right before the crash.")
	case answered && f.Verdict == site.TimeLimit:
		notes = append(notes, "On this input, all answers were right before the program was stopped.")
	}

	if t.overLimit != nil {
		notes = append(notes, fmt.Sprintf("The program also gets %s on %v, so tumble could not compare every test case.",
			t.overLimit.Verdict, t.overLimit.Case))
	}
	return notes
}
