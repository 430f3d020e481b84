package dicecode

import (
	"fmt"
	"maps"
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// This file says which stage of a walk is to blame, and which statements carry it out.

// explain takes the first stage whose values are wrong after a step, and the indexes of those.
func (w *walk) explain(before, s step, stage problem.RuleStage, wrong []int) *probe.Finding {
	found := &probe.Finding{Stage: stage, Step: s.want.Step, Variable: w.nameOf(wrong)}
	switch {
	case s.want.Stage == problem.Reading:
		found.Stage = problem.Reading
	case s.want.Rolled == nil:
		found.Stage = problem.Moving // It did something where it should have stayed.
	case stage == problem.Moving && !s.want.Trades && w.faces() == nil:
		return nil // It may have been steered by a face that is not followed.
	case stage == problem.Rolling && w.board != nil && w.rolledRightly(before, s):
		found.Stage = problem.Trading
	}
	w.draw(found, before, s)

	writers := w.writersOf(before.after, s, wrong)
	rolling, trading, moving, scoring := w.writers(problem.Rolling), w.writers(problem.Trading), w.writers(problem.Moving),
		w.writers(problem.Scoring)
	var own, others probe.Statements
	switch found.Stage {
	case problem.Reading:
		own, others = writers, probe.Statements{w.loop}
	case problem.Moving:
		own, writers = probe.Statements{w.loop}, nil // The bug may be in any test or table that leads to the move.
		others = slices.DeleteFunc(slices.Clone(w.file.Statements), func(s *source.Statement) bool {
			return w.loop.Holds(s.First) || s.Holds(w.loop.First)
		})
	case problem.Rolling:
		writers = slices.DeleteFunc(writers, w.trades)
		own, others = slices.Concat(writers, rolling), slices.Concat(trading, moving, scoring)
		found.Rules = w.faces().rules()
	case problem.Trading:
		writers = slices.DeleteFunc(writers, func(s *source.Statement) bool { return !w.trades(s) })
		own, others = slices.Concat(writers, trading), slices.Concat(rolling, moving)
	default:
		own, others, writers = scoring, slices.Concat(rolling, moving), nil // It only adds what other code works out.
	}
	if own == nil {
		return nil
	}
	if found.Stage != problem.Moving {
		others = append(others, w.loop)
	}
	found.Place(w.file, own, others)
	for _, writer := range writers {
		found.Lines = append(found.Lines,
			source.Blame(w.file.At(writer.First).Line, "After this line, %s holds a wrong value.", found.Variable))
	}
	return found
}

// nameOf returns the variable that holds the first of some values, or else the board.
func (w *walk) nameOf(wrong []int) string {
	if wrong == nil {
		return w.board.Holder.String()
	}
	return w.slots[wrong[0]].holder.String()
}

// trades reports whether a statement names the board, or stands beside an assignment to it in a branch.
func (w *walk) trades(s *source.Statement) bool {
	if w.board == nil {
		return false
	}
	name := w.board.Holder.Variable.Name
	assigns := func(other *source.Statement) bool { return other.Kind == source.Simple && w.file.Is(other.First, name) }
	return w.file.Mentions(s.Span, name) ||
		s.Parent.Kind == source.Branch && slices.ContainsFunc(s.Parent.Body, assigns) && len(s.Parent.Body) <= 3
}

// rolledRightly reports whether the faces would be those of the roll, but for the trade.
func (w *walk) rolledRightly(before, s step) bool {
	now, traded := maps.Clone(before.after), false
	for _, e := range s.events {
		changesDie := w.changed(now, e, []int{0, 1, 2, 3, 4, 5})
		if changesDie && traded && !w.trades(e.At) {
			return true // It traded too soon, which the roll cannot be blamed for.
		}
		if traded = traded || changesDie && w.trades(e.At); !traded {
			now[e.Holder] = e.Value
		}
	}
	for face, want := range s.want.Rolled {
		if !w.slots[face].is(now, want) {
			return false
		}
	}
	return true
}

// changed reports whether an event changes the slot of any of some values.
func (w *walk) changed(before moment, e probe.Event, indexes []int) bool {
	return slices.ContainsFunc(indexes, func(index int) bool {
		s, found := w.slots[index]
		return found && s.holder == e.Holder && (e.First && w.file.Find(e.At.Head, "=", ">>") >= 0 ||
			before[e.Holder].At(s.i, s.j) != e.Value.At(s.i, s.j) && !e.First)
	})
}

// writersOf returns the statements that changed some values in a step, or else its board, the last first.
func (w *walk) writersOf(before moment, s step, indexes []int) (writers probe.Statements) {
	now := maps.Clone(before)
	if s.want.Stage == problem.Reading {
		now = moment{}
	}
	for _, e := range s.events {
		if w.changed(now, e, indexes) || indexes == nil && w.board != nil && e.Holder == w.board.Holder {
			writers.Add(e.At)
		}
		now[e.Holder] = e.Value
	}
	slices.Reverse(writers)
	return writers
}

// writers returns the statements that carry out a stage in any step.
func (w *walk) writers(stage problem.RuleStage) (writers probe.Statements) {
	for _, steps := range w.steps {
		for k := 1; k < len(steps); k++ {
			var indexes []int
			for index, v := range steps[k].want.Values {
				if v.Stage == stage || index < faces && stage == problem.Trading {
					indexes = append(indexes, index)
				}
			}
			found := w.writersOf(steps[k-1].after, steps[k], indexes)
			if stage == problem.Trading {
				found = append(found, w.writersOf(steps[k-1].after, steps[k], nil)...)
			}
			for _, s := range found {
				if indexes != nil && w.trades(s) == (stage == problem.Trading) {
					writers.Add(s)
				}
			}
		}
	}
	return writers
}

func (w *walk) draw(found *probe.Finding, before, s step) {
	for index, v := range s.want.Values {
		if slot, ok := w.slots[index]; ok {
			was := before.want.Values[index].Value // It was right until now, though it may not have been seen.
			got, seen := slot.in(s.after)
			if !seen {
				continue
			}
			found.AddRow(v.Name, strconv.Itoa, []int{was + slot.from}, []int{got + slot.from}, []int{v.Value + slot.from})
		} else if index < faces && s.want.Trades && !w.partly {
			found.Unseen = append(found.Unseen, v.Name)
		}
	}
	if was, got := w.boardIn(before), w.boardIn(s); !probe.SameBoard(got, s.want.Board) {
		for row := range got {
			found.AddRow(fmt.Sprint("board ", row), strconv.Itoa, was[row], got[row], s.want.Board[row])
		}
	}
}

// faces returns how the program names each, if it keeps all six.
func (w *walk) faces() (names faceNames) {
	for index := range faces {
		s, found := w.slots[index]
		if !found {
			return nil
		}
		names = append(names, face{Variable: s.holder.Variable.Name, Path: s.path()})
	}
	return names
}
