// Package jewelcode is what tumble knows about programs with falling pieces: where they keep the board, and how to
// fix a fall.
package jewelcode

import (
	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// Expert is a [probe.Expert].
type Expert struct{}

// Plan implements [probe.Expert].
func (Expert) Plan(p problem.Abilities, seed uint64, failure problem.Case) probe.Plan {
	const oneLink = 3 // states: the start, what is left, and the fall
	return probe.Plan{Traces: probe.ShortCases(p, seed, failure, oneLink)}
}

// Follow implements [probe.Expert].
func (Expert) Follow(f *source.File, traces []probe.Trace, _ *problem.Model) probe.Data {
	p := findPile(f, traces)
	if p == nil {
		return probe.Data{}
	}
	return probe.Data{
		Variable: p.Holder.String(), Followed: p.followed, Check: p.check,
		Checked: []problem.RuleStage{problem.Vanishing, problem.Falling},
	}
}

// Rules implements [probe.Expert]. The only rule needs the board's layout, so it comes with a finding.
func (Expert) Rules() []edit.Rule { return nil }
