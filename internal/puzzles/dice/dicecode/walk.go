package dicecode

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tumble/tumble/die"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// This file follows a die. Its program turns some loop once for each step, and between
// two turns some of its numbers are the faces, the position and the total.

// A slot is where a program may keep one number.
type slot struct {
	holder probe.Holder
	depth  int
	i, j   int
	from   int // what it counts from
}

func (s slot) path() string {
	return s.holder.Key + [...]string{"", fmt.Sprintf("[%d]", s.j), fmt.Sprintf("[%d][%d]", s.i, s.j)}[s.depth]
}

func (s slot) String() string { return s.holder.Variable.Name + s.path() }

// A moment is the value of each holder that has been seen so far.
type moment map[probe.Holder]probe.Value

// A step is one turn of the loop, or all that comes before the first.
type step struct {
	events []probe.Event
	after  moment
	want   problem.State
}

// A walk is a loop and the slots that follow the rules under it.
type walk struct {
	file     *source.File
	loop     *source.Statement
	steps    [][]step     // by trace; nil where the loop does not turn once for each
	slots    map[int]slot // by the index of a state's value
	board    *probe.Grid  // if the die trades with it
	partly   bool         // only the position was found
	followed int          // changes of values
}

const (
	faces, bottom = 6, 1
	fewestChanges = 5 // that a slot must follow to be trusted
)

// findWalk returns the walk that follows the rules furthest, or nil.
func findWalk(f *source.File, traces []probe.Trace) (best *walk) {
	for _, loop := range f.Statements {
		if loop.Kind != source.Loop {
			continue
		}
		w, fitting := &walk{file: f, loop: loop}, 0
		for _, t := range traces {
			steps := stepsOf(t, loop)
			w.steps, fitting = append(w.steps, steps), fitting+min(len(steps), 1)
		}
		if probe.NearlyAll(fitting, len(traces)) && w.findSlots() && (best == nil || w.followed > best.followed) {
			best = w
		}
	}
	return best
}

// stepsOf cuts the first case of a trace at the turns of a loop.
func stepsOf(t probe.Trace, loop *source.Statement) []step {
	var cuts []int
	for i, e := range t.Events {
		if e.At == loop && e.Holder.Variable == nil {
			cuts = append(cuts, i)
		}
	}
	moves := slices.DeleteFunc(slices.Clone(t.States), func(s problem.State) bool { return s.Stage == problem.Reading })
	if len(cuts) != len(moves) {
		return nil
	}
	cuts = append(cuts, len(t.Events))
	var steps []step
	now, from := moment{}, 0
	for k, want := range t.States {
		if k+1 < len(t.States) && t.States[k+1].Group != want.Group {
			break // By the next turn, the next case has started.
		}
		now = maps.Clone(now)
		for _, e := range t.Events[from:cuts[k]] {
			now[e.Holder] = e.Value
		}
		steps, from = append(steps, step{t.Events[from:cuts[k]], now, want}), cuts[k]
	}
	return steps
}

// in returns a slot's number. One that has not been seen yet may have any.
func (s slot) in(m moment) (n int, seen bool) {
	v, seen := m[s.holder]
	return v.At(s.i, s.j) - s.from, seen
}

func (s slot) is(m moment, want int) bool {
	n, seen := s.in(m)
	return n == want || !seen
}

// follows counts the changes of a value that a slot makes too, in each trace until the two differ.
func (w *walk) follows(s slot, index int) (changes int) {
	for _, steps := range w.steps {
		for k := 0; k < len(steps) && s.is(steps[k].after, steps[k].want.Values[index].Value); k++ {
			if _, seen := s.in(steps[k].after); seen && k > 0 && steps[k].want.Values[index] != steps[k-1].want.Values[index] {
				changes++
			}
		}
	}
	return changes
}

// candidates returns the first few places in each holder.
func (w *walk) candidates() (slots []slot) {
	const side = 8
	seen := map[probe.Holder]bool{}
	for _, s := range slices.Concat(w.steps...) {
		for _, e := range s.events {
			if e.Holder.Variable == nil || seen[e.Holder] || e.Value.Depth > 2 {
				continue
			}
			seen[e.Holder] = true
			for n := range [...]int{1, side, side * side}[e.Value.Depth] {
				slots = append(slots, slot{holder: e.Holder, depth: e.Value.Depth, i: n / side, j: n % side})
			}
		}
	}
	return slots
}

// findSlots reports whether enough is found to tell the stages apart.
func (w *walk) findSlots() bool {
	all := slices.Concat(w.steps...)
	values, candidates := all[0].want.Values, w.candidates()
	w.slots = map[int]slot{}
	scores := make([]int, len(values))
	follow := func(index int, among []slot) (best slot, most int) {
		for _, s := range among {
			// A mirrored die follows the rules as well as a true one, but then the fault is where its names say.
			if index < faces && (isNamedFor(s, index^1) || w.isTemporary(s, all[0])) {
				continue
			}
			for ; s.from == 0 || s.from == 1 && values[index].Stage == problem.Moving; s.from++ {
				if score := w.follows(s, index); score > most && score >= fewestChanges {
					best, most = s, score
				}
			}
		}
		return best, most
	}
	for index := range values {
		if s, score := follow(index, candidates); score > 0 {
			w.slots[index], scores[index] = s, score
		}
	}
	// Where one list has all six faces, a separate copy of a face does not count, even if it follows the rules further.
	die := w.holderOfMostFaces()
	own := slices.DeleteFunc(candidates, func(s slot) bool { return s.holder != die })
	for index := range faces {
		if s, score := follow(index, own); score > 0 {
			w.slots[index], scores[index] = s, score
		} else if die.Variable != nil && scores[index] < 2*fewestChanges {
			delete(w.slots, index)
		}
	}
	for index, score := range scores {
		for other := range scores {
			if s, found := w.slots[other]; found && other != index && s == w.slots[index] && scores[other] >= score {
				delete(w.slots, index) // One number is only one thing.
			}
		}
		if values[index].Stage == problem.Scoring && 3*score < slices.Max(scores) {
			delete(w.slots, index) // A total may be right in the end, and kept otherwise on the way.
		}
		w.followed += score
	}
	w.addLastFace(all)
	trades := slices.ContainsFunc(all, func(s step) bool { return s.want.Trades })
	if w.findsAll(values, scores, trades) && (!trades || w.findBoard()) {
		return true
	}
	// A die that trades does not steer, so its position can be judged without it.
	maps.DeleteFunc(w.slots, func(index int, _ slot) bool { return values[index].Stage != problem.Moving })
	w.partly = trades && len(w.slots) == 2
	return w.partly
}

// addLastFace takes the one place that five faces leave in a list of six, or of seven that counts from 1.
// A wrong roll may never give that place its right value, and it is then the face to show.
func (w *walk) addLastFace(steps []step) {
	die := w.holderOfMostFaces()
	var missing []int
	free := map[int]bool{}
	length := faces
	for _, s := range steps {
		length = max(length, s.after[die].Length()) // A trace may leave out the zeros at a list's end.
	}
	for place := length - faces; place < length; place++ {
		free[place] = true
	}
	for index := range faces {
		if s, found := w.slots[index]; !found {
			missing = append(missing, index)
		} else if s.holder == die && s.depth == 1 {
			delete(free, s.j)
		}
	}
	if len(missing) != 1 || len(free) != 1 || length > faces+1 {
		return
	}
	for place := range free {
		w.slots[missing[0]] = slot{holder: die, depth: 1, j: place}
	}
}

// orient exchanges two opposite faces if the model says so. Where a roll south
// exchanges them, the right rules fit either naming equally badly.
func (w *walk) orient(traces []probe.Trace, model *problem.Model) {
	predicted := *w
	predicted.steps = nil
	for _, t := range traces {
		t.States = model.States(t.Case)
		predicted.steps = append(predicted.steps, stepsOf(t, w.loop))
	}
	for index := 0; index < faces; index += 2 {
		one, hasOne := w.slots[index]
		other, hasOther := w.slots[index+1]
		if !hasOne || !hasOther {
			continue
		}
		asFound := predicted.follows(one, index) + predicted.follows(other, index+1)
		exchanged := predicted.follows(other, index) + predicted.follows(one, index+1)
		if exchanged > 2*asFound && !isNamedFor(one, index) {
			w.slots[index], w.slots[index+1] = other, one
		}
	}
}

// isNamedFor reports whether the program itself calls a slot by the name of a face.
func isNamedFor(s slot, index int) bool {
	return strings.HasSuffix(strings.ToLower(s.String()), die.Side(index).String())
}

// isTemporary reports whether a slot is a plain number that gets its value only once the die rolls.
func (w *walk) isTemporary(s slot, first step) bool {
	_, seen := s.in(first.after)
	return !seen && s.path() == "" && w.file.Runs(w.file.Owner(s.holder.Variable.Token))
}

// holderOfMostFaces returns the zero holder unless one has most of them.
func (w *walk) holderOfMostFaces() probe.Holder {
	counts := map[probe.Holder]int{}
	for index := range faces {
		h := w.slots[index].holder
		if counts[h]++; counts[h] >= 4 {
			return h
		}
	}
	return probe.Holder{}
}

func (w *walk) findsAll(values []problem.Value, scores []int, trades bool) bool {
	missing := 0
	for index, v := range values {
		_, found := w.slots[index]
		switch {
		case index < faces && !trades && scores[index^1] > 0:
			// One face of a pair is enough, and a slot that follows far less than the other is none.
			if 2*scores[index] < scores[index^1] && (w.slots[index].holder != w.slots[index^1].holder || !found) {
				delete(w.slots, index)
			}
		case index < faces && trades && index != bottom && missing == 0 && !found:
			missing++ // A wrong roll may never give it its value.
		case !found && v.Stage != problem.Scoring:
			return false
		}
	}
	return true
}

// findBoard takes the grid that is right for the most steps.
func (w *walk) findBoard() bool {
	var starts []probe.Event
	all := slices.DeleteFunc(slices.Clone(w.steps), func(steps []step) bool { return steps == nil })
	for _, steps := range all {
		starts = append(starts, steps[0].events...)
	}
	most := len(all)
	for g := range probe.Grids(starts) {
		right := 0
		for _, steps := range all {
			for k := 0; k < len(steps) &&
				probe.SameBoard(g.Board(steps[k].after[g.Holder], steps[k].want.Board), steps[k].want.Board); k++ {
				right++
			}
		}
		if right >= most {
			w.board, most = &g, right+1
		}
	}
	return w.board != nil
}

// wrongIn returns the indexes of the values that a stage changes, and that are wrong at a moment.
func (w *walk) wrongIn(m moment, values []problem.Value, stage problem.RuleStage) (wrong []int) {
	for index, v := range values {
		if s, found := w.slots[index]; found && v.Stage == stage && !s.is(m, v.Value) {
			wrong = append(wrong, index)
		}
	}
	return wrong
}

func (w *walk) boardIn(s step) [][]int {
	if w.board == nil {
		return s.want.Board
	}
	return w.board.Board(s.after[w.board.Holder], s.want.Board)
}

// check returns where a trace first goes wrong, or nil. It reports whether it could tell.
func (w *walk) check(_ int, t probe.Trace) (*probe.Finding, bool) {
	steps := stepsOf(t, w.loop)
	for k, s := range steps {
		for _, stage := range []problem.RuleStage{problem.Moving, problem.Rolling, problem.Trading, problem.Scoring} {
			wrong := w.wrongIn(s.after, s.want.Values, stage)
			if wrong != nil || stage == problem.Trading && !probe.SameBoard(w.boardIn(s), s.want.Board) {
				found := w.explain(steps[max(k-1, 0)], s, stage, wrong)
				return found, found != nil
			}
		}
	}
	return nil, len(steps) == len(t.States) && !w.partly
}
