package locate

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// This file follows a program that compares two dice. It may turn them in any order, but
// each turn must lead from one pose to another, and together they must reach all 24.

// A burst is what some statements in a row did to a die that was in a pose.
type burst struct {
	holder        holder
	first, last   *source.Statement
	before, after []int
	poses         [][]int // of that die
	trace         *trace
}

// pairsToWatch returns the failure and other inputs, if they have just two dice.
func pairsToWatch(suite judge.Suite, failure problem.Case) (traces []trace) {
	const stream, mostDraws, mostLines = 1<<63 + 1<<60, 300, 3
	rng := form.Rand(suite.Seed, stream)
	cases := []problem.Case{failure}
	for range mostDraws {
		cases = append(cases, suite.Generator.Random(rng, form.Tiny))
	}
	for _, c := range cases {
		if len(traces) < mostTraces && strings.Count(c.Input(), "\n") <= mostLines {
			if states := suite.States(c); len(states) == 1 {
				traces = append(traces, trace{c: c, states: states})
			}
		}
	}
	return traces
}

func watchPoses(f *source.File, traces []trace) (w Watched) {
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
		if faulty == nil && len(astray) >= fewestChanges && 2*len(astray) > len(bursts) { // Equal faces may hide a wrong turn.
			faulty = astray
		}
	}
	// Without a turn that is right, the program may only keep its faces in another order.
	if i := slices.IndexFunc(faulty, func(b burst) bool { return b.trace.wrong && f.Mentions(b.first.Head, b.holder.variable.Name) }); sound && i >= 0 {
		return Watched{Variable: faulty[i].holder.String(), Cases: len(traces), Finding: faulty[i].finding(f)}
	}
	if sound && faulty == nil {
		w.Variable, w.PosesReached = posesReached(traces)
	}
	return w
}

// facesOf returns nil for a value that is no list of faces. A list may count from 1.
func facesOf(v value) []int {
	if v.depth != 1 || len(v.rows) != 1 || len(v.rows[0]) > faces+1 {
		return nil
	}
	from := max(0, len(v.rows[0])-faces)
	list := make([]int, faces) // A trace leaves out the zeros at a list's end.
	copy(list, v.rows[0][from:])
	return list
}

func isAmong(poses [][]int, list []int) bool {
	return slices.ContainsFunc(poses, func(pose []int) bool { return slices.Equal(pose, list) })
}

func burstsOf(t *trace) (bursts []burst) {
	now, open := map[holder][]int{}, map[holder]int{}
	for _, e := range t.events {
		list := facesOf(e.value)
		if e.holder.variable == nil || list == nil {
			continue
		}
		before := now[e.holder]
		now[e.holder] = list
		if i, isOpen := open[e.holder]; isOpen && e.at.Parent == bursts[i].last.Parent && e.at.Index > bursts[i].last.Index {
			bursts[i].last, bursts[i].after = e.at, list
			continue
		}
		delete(open, e.holder)
		if die := slices.IndexFunc(t.states[0].Poses, func(poses [][]int) bool { return isAmong(poses, before) }); die >= 0 {
			open[e.holder] = len(bursts)
			bursts = append(bursts, burst{e.holder, e.at, e.at, before, list, t.states[0].Poses[die], t})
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
	isOtherDie := slices.ContainsFunc(b.trace.states[0].Poses, func(poses [][]int) bool { return isAmong(poses, b.after) }) && !isAmong(b.poses, b.after)
	distinct := len(slices.CompactFunc(slices.SortedFunc(slices.Values(b.poses), slices.Compare), slices.Equal))
	return distinct == len(b.poses) && !isOtherDie && !strings.Contains(f.Of(span), "sort") && len(slices.Compact(slices.Sorted(slices.Values(b.before)))) >= 3
}

// finding takes the nearest other pose for the one that was meant.
func (b burst) finding(f *source.File) *Finding {
	agreeing := func(pose []int) (n int) {
		for i, face := range pose {
			if face == b.after[i] && !slices.Equal(pose, b.before) {
				n++
			}
		}
		return n
	}
	meant := slices.MaxFunc(b.poses, func(p, q []int) int { return cmp.Compare(agreeing(p), agreeing(q)) })
	found := &Finding{Stage: problem.Rolling, Step: "one of the dice", Variable: b.holder.String(), Case: b.trace.c}
	letter := b.trace.states[0].Letter
	for i := range meant {
		found.addRow("face "+strconv.Itoa(i+1), letter, b.before[i:i+1], b.after[i:i+1], meant[i:i+1])
	}
	units := statements(b.first.Parent.Body[b.first.Index : b.last.Index+1])
	found.From, found.To, found.Related = f.At(b.first.First).Line, f.At(b.last.Last).Line, related(f, units)
	return found
}

// posesReached counts those that a die goes through, at most, on the pairs of one kind that the program takes for different.
func posesReached(traces []trace) (variable string, most int) {
	for _, t := range traces {
		poses := t.states[0].Poses
		if !t.wrong || !isAmong(poses[0], poses[1][0]) || len(slices.Compact(slices.Sorted(slices.Values(poses[0][0])))) < faces {
			continue
		}
		reached, turned := [][]int{}, map[holder]int{}
		for _, e := range t.events {
			if list := facesOf(e.value); isAmong(poses[0], list) && !e.first {
				if !isAmong(reached, list) {
					reached = append(reached, list)
				}
				if turned[e.holder]++; turned[e.holder] > fewestChanges && len(reached) > most {
					variable, most = e.holder.String(), len(reached)
				}
			}
		}
		if isAmong(reached, poses[0][0]) && isAmong(reached, poses[1][0]) {
			return "", 0 // It met the other die, so the fault is in comparing them.
		}
	}
	if most >= len(traces[0].states[0].Poses[0])-1 {
		return "", 0
	}
	return variable, most
}
