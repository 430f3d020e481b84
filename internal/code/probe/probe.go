// Package probe makes a program log each change to its variables, and reads that trace.
// It is independent of any problem: an [Expert] says what the variables should hold.
package probe

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

// An Expert knows how the programs for one family of problems keep their data, and how they go wrong.
type Expert interface {
	// Plan chooses what to trace.
	Plan(p problem.Abilities, seed uint64, failure problem.Case) Plan

	// Follow finds the program's data in its traces. The model, which may be nil, prints what the program prints.
	Follow(f *source.File, traces []Trace, model *problem.Model) Data

	// Rules returns the edits that suit only this family.
	Rules() []edit.Rule
}

// A Plan is the cases to trace.
type Plan struct {
	Traces   []Trace // with no events yet
	Detailed bool    // inner loops and single values are wanted too
}

// Data is what an [Expert] has found of a program's variables. The zero Data is nothing.
type Data struct {
	Variable string
	Followed int                 // a measure of how far it is right, to compare with that of an edited program
	Checked  []problem.RuleStage // in their order

	// Check returns where a trace first goes wrong, or nil. It reports whether it could tell.
	// It is nil if the traces can only be judged together, and then Finding and Note have the result.
	Check func(i int, t Trace) (found *Finding, told bool)

	Finding *Finding // or nil
	Note    string   // a sentence, or ""
}

// MostTraces bounds the time that tracing takes.
const MostTraces = 24

// NearlyAll reports whether a part is at least four fifths. The rest may be odd cases, such as one with no move.
func NearlyAll(part, all int) bool { return 5*part >= 4*all }

// ShortCases returns the failure, and cases that are long enough to show which variable is which, and quick to trace.
func ShortCases(p problem.Abilities, seed uint64, failure problem.Case, fewestStates int) (traces []Trace) {
	const stream, mostDraws, mostStates, mostCells = 1<<63 + 1<<61, 600, 30, 80
	const longestInput = 2000 // bytes
	rng := form.Rand(seed, stream)
	draws := []func() problem.Case{
		func() problem.Case { return p.Generator.Random(rng, form.Tiny) },
		func() problem.Case { return p.Generator.Random(rng, form.Small) },
		func() problem.Case { return p.Generator.Hard(rng) },
	}
	for i, c := 0, failure; i < mostDraws && len(traces) < MostTraces; i, c = i+1, draws[i%len(draws)]() {
		if len(c.Input()) > longestInput {
			continue
		}
		states := p.States(c)
		if i > 0 && states[len(states)-1].Group != states[0].Group {
			c = c.Dimensions()[0].Cut(1) // One case of an input can be followed to its end.
			states = p.States(c)
		}
		isShort := len(states) <= mostStates && len(slices.Concat(states[0].Board...)) <= mostCells
		if i == 0 || len(states) >= fewestStates && isShort {
			traces = append(traces, Trace{Case: c, States: states})
		}
	}
	return traces
}
