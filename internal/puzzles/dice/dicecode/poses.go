package dicecode

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

// This file follows a program that compares two dice. It may turn them in any order, but
// each turn must lead from one pose to another, and together they must reach all 24.

// A burst is what some statements in a row did to a die that was in a pose.
type burst struct {
	holder        probe.Holder
	first, last   *source.Statement
	before, after []int
	poses         [][]int // of that die
	trace         *probe.Trace
}

// pairsToWatch returns the failure and other inputs, if they have just two dice.
func pairsToWatch(p problem.Abilities, seed uint64, failure problem.Case) (traces []probe.Trace) {
	const stream, mostDraws, mostLines = 1<<63 + 1<<60, 300, 3
	rng := form.Rand(seed, stream)
	cases := []problem.Case{failure}
	for range mostDraws {
		cases = append(cases, p.Generator.Random(rng, form.Tiny))
	}
	for _, c := range cases {
		if len(traces) < probe.MostTraces && strings.Count(c.Input(), "\n") <= mostLines {
			if states := p.States(c); len(states) == 1 {
				traces = append(traces, probe.Trace{Case: c, States: states})
			}
		}
	}
	return traces
}

func watchPoses(f *source.File, traces []probe.Trace) probe.Data {
	byStart := map[*source.Statement][]burst{}
	for i := range traces {
		for _, b := range burstsOf(&traces[i]) {
			byStart[b.first] = append(byStart[b.first], b)
		}
	}
	var faulty []burst
	sound := false
	for _, s := range f.Statements {
		bursts := slices.DeleteFunc(slices.Clone(byStart[s]), func(b burst) bool { return !b.tells(f) })
		astray := slices.DeleteFunc(slices.Clone(bursts), func(b burst) bool { return isAmong(b.poses, b.after) })
		sound = sound || len(bursts) >= fewestChanges && len(astray) == 0
		// Equal faces may hide a wrong turn.
		if faulty == nil && len(astray) >= fewestChanges && 2*len(astray) > len(bursts) {
			faulty = astray
		}
	}
	// Without a turn that is right, the program may only keep its faces in another order.
	if i := slices.IndexFunc(faulty,
		func(b burst) bool { return b.trace.Wrong && f.Mentions(b.first.Head, b.holder.Variable.Name) }); sound && i >= 0 {
		return probe.Data{Variable: faulty[i].holder.String(), Finding: faulty[i].finding(f)}
	}
	variable, reached := posesReached(traces)
	if !sound || faulty != nil || reached == 0 {
		return probe.Data{}
	}
	return probe.Data{Variable: variable, Note: fmt.Sprintf(
		"The program wrongly says that some pairs are different. "+
			"On those pairs, your `%s` reaches at most %d of the 24 poses.", variable, reached)}
}

// facesOf returns nil for a value that is no list of faces. A list may count from 1.
func facesOf(v probe.Value) []int {
	if v.Depth != 1 || len(v.Rows) != 1 || len(v.Rows[0]) > faces+1 {
		return nil
	}
	from := max(0, len(v.Rows[0])-faces)
	list := make([]int, faces) // A trace leaves out the zeros at a list's end.
	copy(list, v.Rows[0][from:])
	return list
}

func isAmong(poses [][]int, list []int) bool {
	return slices.ContainsFunc(poses, func(pose []int) bool { return slices.Equal(pose, list) })
}

func burstsOf(t *probe.Trace) (bursts []burst) {
	now, open := map[probe.Holder][]int{}, map[probe.Holder]int{}
	for _, e := range t.Events {
		list := facesOf(e.Value)
		if e.Holder.Variable == nil || list == nil {
			continue
		}
		before := now[e.Holder]
		now[e.Holder] = list
		if i, isOpen := open[e.Holder]; isOpen && e.At.Parent == bursts[i].last.Parent && e.At.Index > bursts[i].last.Index {
			bursts[i].last, bursts[i].after = e.At, list
			continue
		}
		delete(open, e.Holder)
		if die := slices.IndexFunc(t.States[0].Poses, func(poses [][]int) bool { return isAmong(poses, before) }); die >= 0 {
			open[e.Holder] = len(bursts)
			bursts = append(bursts, burst{e.Holder, e.At, e.At, before, list, t.States[0].Poses[die], t})
		}
	}
	return bursts
}

// tells reports whether a burst is meant as a whole turn, of a die whose faces differ enough to show it.
func (b burst) tells(f *source.File) bool {
	span := source.Span{First: b.first.First, Last: b.last.Last}
	for _, s := range b.first.Parent.Body[b.first.Index : b.last.Index+1] {
		target := s.Head
		if assigns := f.Find(s.Head, "="); assigns >= 0 {
			target.Last = assigns
		}
		for i := range target.All() {
			if f.Is(i, "[") && f.IsName(i+1) || f.Reads(s) {
				return false // It may be one step of a loop or a helper.
			}
		}
	}
	isOtherDie := slices.ContainsFunc(b.trace.States[0].Poses,
		func(poses [][]int) bool { return isAmong(poses, b.after) }) && !isAmong(b.poses, b.after)
	distinct := len(slices.CompactFunc(slices.SortedFunc(slices.Values(b.poses), slices.Compare), slices.Equal))
	return distinct == len(b.poses) && !isOtherDie && !strings.Contains(f.Of(span), "sort") &&
		len(slices.Compact(slices.Sorted(slices.Values(b.before)))) >= 3
}

// finding assumes that the program meant the nearest other pose.
func (b burst) finding(f *source.File) *probe.Finding {
	agreeing := func(pose []int) (n int) {
		for i, face := range pose {
			if face == b.after[i] && !slices.Equal(pose, b.before) {
				n++
			}
		}
		return n
	}
	meant := slices.MaxFunc(b.poses, func(p, q []int) int { return cmp.Compare(agreeing(p), agreeing(q)) })
	found := &probe.Finding{
		Stage: problem.Rolling, Step: "one of the dice", Variable: b.holder.String(), Case: b.trace.Case,
	}
	letter := b.trace.States[0].Letter
	for i := range meant {
		found.AddRow("face "+strconv.Itoa(i+1), letter, b.before[i:i+1], b.after[i:i+1], meant[i:i+1])
	}
	units := probe.Statements(b.first.Parent.Body[b.first.Index : b.last.Index+1])
	found.From, found.To, found.Related = f.At(b.first.First).Line, f.At(b.last.Last).Line, probe.Related(f, units)
	return found
}

// posesReached counts those that a die goes through, at most, on the pairs of one kind that the program takes for
// different.
func posesReached(traces []probe.Trace) (variable string, most int) {
	for _, t := range traces {
		poses := t.States[0].Poses
		if !t.Wrong || !isAmong(poses[0], poses[1][0]) ||
			len(slices.Compact(slices.Sorted(slices.Values(poses[0][0])))) < faces {
			continue
		}
		reached, turned := [][]int{}, map[probe.Holder]int{}
		for _, e := range t.Events {
			if list := facesOf(e.Value); isAmong(poses[0], list) && !e.First {
				if !isAmong(reached, list) {
					reached = append(reached, list)
				}
				if turned[e.Holder]++; turned[e.Holder] > fewestChanges && len(reached) > most {
					variable, most = e.Holder.String(), len(reached)
				}
			}
		}
		if isAmong(reached, poses[0][0]) && isAmong(reached, poses[1][0]) {
			return "", 0 // It met the other die, so the fault is in comparing them.
		}
	}
	if most >= len(traces[0].States[0].Poses[0])-1 {
		return "", 0
	}
	return variable, most
}
