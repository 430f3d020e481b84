package locate

import (
	"context"
	"slices"

	"github.com/tumble/tumble/internal/problem"
)

// HiddenMistake names the mistake in the finding's stage, which the output could not show since other faults hide
// it. Under that mistake's rules, and no other's, the program's own data gets past the stage in every case that was
// watched.
func (w Watched) HiddenMistake(ctx context.Context, p problem.Abilities) (named *problem.NamedMistake) {
	if w.Finding == nil || w.Check == nil {
		return nil
	}
	traces, stage := w.traces, w.Finding.Stage
	const fewestShowing = 4 // cases in which the mistake makes the difference
	var wrong, others []int
	for i, t := range traces {
		if found, told := w.Check(i, t); found != nil && found.Stage == stage {
			wrong = append(wrong, i)
		} else if told && found == nil {
			others = append(others, i)
		}
	}
	if len(wrong) < fewestShowing {
		return nil
	}
	fits := func(model problem.Model) bool {
		through := 0 // A model that only goes wrong sooner, in another stage, gets through none.
		for _, i := range append(wrong, others...) {
			t := traces[i]
			t.States = model.States(t.Case)
			found, told := w.Check(i, t)
			switch wasWrong := slices.Contains(wrong, i); {
			case !told, found != nil && (found.Stage == stage || !wasWrong):
				return false
			case found == nil && wasWrong:
				through++
			}
		}
		return through >= fewestShowing
	}
	for model := range p.Models(ctx, 1, nil) {
		m := model.Mistakes[0]
		if m.Stage != stage || !fits(model) {
			continue
		}
		if named != nil && named.ID != m.ID {
			return nil
		}
		m.Detail = "" // Several of a family may fit.
		named = &m
	}
	if ctx.Err() != nil {
		return nil // A model that was not reached might fit too.
	}
	return named
}
