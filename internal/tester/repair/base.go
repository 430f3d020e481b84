package repair

import (
	"cmp"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// maxEdits is the most edits in a fix: one for each direction, where a bug was copied into all four.
const maxEdits = 4

// A base is a mutant that further edits are tried on: the program itself, or
// one that does better than its own base did.
type base struct {
	mutant
	scores []int // on the measured tests

	// These compare it with the program itself.
	crashes       int     // on the measured tests
	fixed, broken int     // cases
	gain          float64 // the share of the shortfall in scores that is made good

	fixesStage bool // the program's data gets through the stage that went wrong

	queue []edit.Edit // those yet to try, cheapest first; nil until it is needed
	waves int
}

func (s *search) newBase(v mutant, scores []int) *base {
	b := &base{mutant: v, scores: scores}
	var gained, possible float64
	for i, t := range s.tests[:len(scores)] {
		before, after := t.score == t.Full(), scores[i] == t.Full()
		if after && !before && !t.promoted {
			b.fixed++
		} else if before && !after {
			b.broken++
		}
		gained += t.merit(scores[i]) - t.merit(t.score)
		possible += 1 - t.merit(t.score)
	}
	b.gain = gained / possible
	return b
}

// consider keeps a mutant as a base if it does better than the one that it came from.
func (s *search) consider(from *base, v mutant, outcomes []outcome) {
	if len(outcomes) < len(from.scores) || len(v) == maxEdits {
		return
	}
	scores := make([]int, len(from.scores))
	for i := range scores {
		scores[i] = outcomes[i].Score
	}
	b := s.newBase(v, scores)
	if b.gain <= from.gain {
		return
	}
	for _, o := range outcomes[:len(scores)] {
		if o.Ending == crashed {
			b.crashes++
		}
	}
	s.noteGain(b)
	// Edits with the same effect are mostly the same edit in other words.
	twin := slices.IndexFunc(s.bases, func(other *base) bool { return slices.Equal(other.scores, scores) })
	if twin < 0 {
		s.bases = append(s.bases, b)
	} else if s.bases[twin].waves == 0 && plainer(v, s.bases[twin].mutant) < 0 {
		s.bases[twin] = b
	}
}

// noteGain counts it as progress if a base does clearly better than any before it.
func (s *search) noteGain(b *base) {
	const clearly = 0.05
	if !slices.ContainsFunc(s.bases, func(other *base) bool { return other.gain > b.gain-clearly }) {
		s.improved = time.Now()
	}
}

// promote makes a base of a mutant that is right on all the measured tests,
// and measures one more, which it fails. A rare second fault shows only so.
func (s *search) promote(index int, v mutant) {
	t, measured := s.tests[index], len(s.bases[0].scores)
	t.score, t.promoted = 0, true
	s.tests = slices.Insert(slices.Delete(s.tests, index, index+1), measured, t)
	s.coverage.align(s.tests)
	for _, b := range s.bases {
		b.scores = append(b.scores, 0)
	}
	scores := make([]int, measured+1)
	for i := range measured {
		scores[i] = s.tests[i].Full()
	}
	if len(v) < maxEdits {
		s.improved = time.Now()
		s.bases = append(s.bases, s.newBase(v, scores))
	}
}

// singleBases returns those of one edit that breaks no case, the worthiest first.
func (s *search) singleBases() []*base {
	bases := slices.DeleteFunc(slices.Clone(s.bases[1:]), func(b *base) bool { return len(b.mutant) > 1 || b.broken > 0 })
	slices.SortStableFunc(bases, func(a, b *base) int { return cmp.Compare(b.worth(), a.worth()) })
	return bases
}

// worth weighs what a base gains against how unlikely it is.
func (b *base) worth() float64 {
	const pointsForAWholeGain = 25
	return b.gain - b.cost()/pointsForAWholeGain
}

// promise is how much a base deserves another wave.
func (b *base) promise() float64 {
	const (
		stageGain      = 0.5 // A second bug may hide all that the fix of a stage gains.
		brokenCases    = 10  // that cancel a whole gain
		fruitlessWaves = 5   // that do so
	)
	spent := float64(b.waves) / fruitlessWaves
	if b.fixesStage {
		return max(b.gain, stageGain) - spent
	}
	return b.worth() - float64(b.broken)/brokenCases - spent
}

// nextBase gives the first waves, and every other one after those, to single
// edits. It returns nil when there is nothing left to try.
func (s *search) nextBase(wave int) *base {
	var best *base
	for _, b := range s.bases[1:] {
		exhausted := b.waves > 0 && len(b.queue) == 0
		if !exhausted && (best == nil || b.promise() > best.promise()) {
			best = b
		}
	}
	root := s.bases[0]
	if (root.waves == 0 || len(root.queue) > 0) && (best == nil || wave < 2 || wave%2 == 1) {
		best = root
	}
	if best != nil && best.waves == 0 {
		best.queue = s.ranked(best)
	}
	return best
}

// ranked returns the edits that can join a base, with all that is known added to their costs.
func (s *search) ranked(b *base) []edit.Edit {
	failing := make([]bool, len(b.scores))
	for i, score := range b.scores {
		failing[i] = score < s.tests[i].Full()
	}
	adjustments := map[*source.Statement]float64{}
	for _, statement := range s.file.Statements {
		adjustments[statement] = s.bias[statement] - s.coverage.suspiciousness(statement, failing)
	}
	var queue []edit.Edit
	for _, e := range s.edits {
		if !source.Overlap(append(b.changes(), e.Changes...)) {
			e.Cost += adjustments[e.At] - s.likeness(b.mutant, e)
			queue = append(queue, e)
		}
	}
	slices.SortStableFunc(queue, func(a, b edit.Edit) int { return cmp.Compare(a.Cost, b.Cost) })
	return queue
}

// likeness favours an edit that is near one of a mutant's, or repeats it: one
// misunderstanding often leaves several marks.
func (s *search) likeness(v mutant, e edit.Edit) (most float64) {
	for _, earlier := range v {
		likeness, a, b := 0.0, earlier.Changes[0], e.Changes[0]
		if earlier.At == e.At {
			likeness += 2
		} else if earlier.At.Parent == e.At.Parent {
			likeness++
		}
		if a.Text == b.Text && s.file.Text[a.Start:a.End] == s.file.Text[b.Start:b.End] {
			likeness += 2
		}
		most = max(most, likeness)
	}
	return most
}

// take returns the base with each of its next edits.
func (b *base) take(count int) []mutant {
	count = min(count, len(b.queue))
	mutants := make([]mutant, count)
	for i, e := range b.queue[:count] {
		mutants[i] = append(slices.Clone(b.mutant), e)
	}
	b.queue = b.queue[count:]
	b.waves++
	return mutants
}
