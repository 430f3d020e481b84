// Package dicecode is what tumble knows about programs that roll dice: where they keep a die, and how to fix a roll.
package dicecode

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// Expert is a [probe.Expert].
type Expert struct{}

// Plan implements [probe.Expert].
func (Expert) Plan(p problem.Abilities, seed uint64, failure problem.Case) probe.Plan {
	if comparesDice(p.States(p.Generator.Edges()[0].Case)) {
		return probe.Plan{Traces: pairsToWatch(p, seed, failure)}
	}
	const fewestSteps = 10 // With fewer, two faces may hold the same values throughout.
	return probe.Plan{Traces: probe.ShortCases(p, seed, failure, fewestSteps), Detailed: true}
}

func comparesDice(states []problem.State) bool { return states[0].Poses != nil }

// Follow implements [probe.Expert].
func (Expert) Follow(f *source.File, traces []probe.Trace, model *problem.Model) probe.Data {
	if comparesDice(traces[0].States) {
		return watchPoses(f, traces)
	}
	w := findWalk(f, traces)
	if w == nil {
		return probe.Data{}
	}
	data := probe.Data{Variable: "die", Followed: w.followed, Check: w.check}
	if w.partly {
		return data
	}
	if model != nil {
		w.orient(traces, model)
	}
	data.Checked = []problem.RuleStage{problem.Reading, problem.Rolling}
	if traces[0].States[0].Board != nil {
		data.Checked = slices.Insert(data.Checked, 1, problem.Moving)
	}
	if w.board != nil {
		data.Checked = append(data.Checked, problem.Trading)
	}
	return data
}

// Rules implements [probe.Expert].
func (Expert) Rules() []edit.Rule {
	return []edit.Rule{edit.OnValues("opposite-face", 8, oppositeFace,
		"A value here should be the value of the opposite face.")}
}
