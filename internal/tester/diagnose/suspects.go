package diagnose

import (
	"context"
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

const (
	maxMistakes = 2   // in the rules at once
	minSupport  = 3   // compared cases that must show each of them
	roundProbes = 12  // cases that confirm a model
	roundDrafts = 600 // random cases that they are chosen from
	maxCompared = 16  // suspects that a round tries to tell apart
)

func (e *evidence) fewestMistakes(ctx context.Context, p problem.Abilities) []problem.Model {
	for mistakes := range maxMistakes + 1 {
		models := e.screened(ctx, e.plausible(p.Models(ctx, mistakes, e.observations())))
		if suspects := e.best(ctx, models); len(suspects) > 0 {
			return suspects
		}
	}
	return nil
}

// maxAlike bounds the suspects kept that have the same explanation. A family
// may have hundreds of members with one output, and each is costly to check.
const maxAlike = 8

// best returns the models that stand with the fewest surprises.
func (e *evidence) best(ctx context.Context, models iter.Seq[problem.Model]) (best []problem.Model) {
	fewest, alike := 0, map[string]int{}
	for model := range models {
		if ctx.Err() != nil {
			return nil
		}
		if len(best) >= maxAlike && alike[wording(model)] >= maxAlike {
			continue
		}
		s, stands := e.weigh(model)
		if stands && (best == nil || s.surprises < fewest) {
			best, fewest, alike = nil, s.surprises, map[string]int{}
		}
		if stands && s.surprises == fewest {
			best = append(best, model)
			alike[wording(model)]++
		}
	}
	return best
}

func wording(model problem.Model) (text string) {
	for _, m := range model.Mistakes {
		text += m.ID + m.Summary + m.Detail
	}
	return text
}

// draft returns the i-th of a round's random cases, most of which are small.
func draft(generator problem.Generator, rng *rand.Rand, i int) problem.Case {
	return generator.Random(rng, form.Size(min(i%4, 1)))
}

// splitting returns fresh cases on which the first suspect disagrees with those
// that have another explanation.
func splitting(generator problem.Generator, rng *rand.Rand, suspects []problem.Model) (cases []problem.Case) {
	first := suspects[0]
	known := map[string]bool{wording(first): true}
	var rivals []problem.Model
	for _, s := range suspects {
		if !known[wording(s)] && len(rivals) < maxCompared {
			known[wording(s)] = true
			rivals = append(rivals, s)
		}
	}
	for i := 0; i < roundDrafts && len(rivals) > 0; i++ {
		c := draft(generator, rng, i)
		p, before := first.Predict(c), len(rivals)
		rivals = slices.DeleteFunc(rivals, func(rival problem.Model) bool { return !rival.Predict(c).Equal(p) })
		if len(rivals) < before {
			cases = append(cases, c)
		}
	}
	return cases
}

// confirming returns fresh cases that a model can be compared on, and on which
// its mistakes show in turn. If they seldom do, any cases make up the number.
func confirming(generator problem.Generator, rng *rand.Rand, model problem.Model) (cases []problem.Case) {
	for i := 0; i < roundDrafts && len(cases) < roundProbes; i++ {
		c := draft(generator, rng, i)
		p := model.Predict(c)
		if p.Strays && len(p.Guesses) == 0 {
			continue
		}
		anyWillDo := len(model.Mistakes) == 0 || i >= roundDrafts-roundProbes
		if anyWillDo || !model.Without(len(cases)%len(model.Mistakes)).Predict(c).Equal(p) {
			cases = append(cases, c)
		}
	}
	return cases
}

// conclude words the first suspect so that it is true of all with its mistakes.
// Any others have the same output, and so are the same diagnosis.
func (e *evidence) conclude(suspects []problem.Model) Diagnosis {
	s, _ := e.weigh(suspects[0])
	if s.support < minSupport {
		return Diagnosis{}
	}
	d := Diagnosis{Mistakes: slices.Clone(suspects[0].Mistakes), Model: &suspects[0], Tried: s.compared}
	for _, other := range suspects[1:] {
		for i, m := range other.Mistakes {
			if m.ID == d.Mistakes[i].ID && m.Detail != d.Mistakes[i].Detail {
				d.Mistakes[i].Detail = ""
			}
		}
	}
	if actual, predicted, found := e.otherLayout(*d.Model); found {
		d.Mistakes = append(d.Mistakes, layoutMistake(actual, predicted))
	}
	return d
}
