package diagnose

import (
	"context"
	"iter"
	"runtime"
	"slices"
	"sync"

	"github.com/tumble/tumble/internal/problem"
)

// A problem may have 200,000 models of two mistakes. This file rules out most of them cheaply.

// plausible leaves out the pairs whose first mistake would spoil many cases that
// the program passes. The second would have to undo it every time.
func (e *evidence) plausible(models iter.Seq[problem.Model]) iter.Seq[problem.Model] {
	return func(yield func(problem.Model) bool) {
		spoils := map[problem.NamedMistake]bool{}
		for model := range models {
			if len(model.Mistakes) == 2 {
				first := model.Mistakes[0]
				if _, known := spoils[first]; !known {
					spoils[first] = e.spoilsPasses(model.Without(1))
				}
				if spoils[first] {
					continue
				}
			}
			if !yield(model) {
				return
			}
		}
	}
}

func (e *evidence) spoilsPasses(rules problem.Player) bool {
	const fewest, largest = 8, 10_000 // cases, and bytes of output
	passes, spoiled := 0, 0
	for _, o := range e.seen {
		if o.failed() || o.mixed || len(o.Values) > largest {
			continue
		}
		passes++
		if o.compare(rules.Predict(o.Case)) == refutes {
			spoiled++
		}
	}
	return spoiled >= max(fewest, passes/5)
}

// screened leaves out, on all cores, the models that the first few observations refute.
func (e *evidence) screened(ctx context.Context, models iter.Seq[problem.Model]) iter.Seq[problem.Model] {
	const batchSize = 256
	return func(yield func(problem.Model) bool) {
		var batch []problem.Model
		flush := func() bool {
			left := e.unrefuted(batch)
			batch = nil
			for _, model := range left {
				if !yield(model) {
					return false
				}
			}
			return ctx.Err() == nil
		}
		for model := range models {
			batch = append(batch, model)
			if len(batch) == batchSize && !flush() {
				return
			}
		}
		flush()
	}
}

// unrefuted keeps the order of the models, so that the number of cores changes no result.
func (e *evidence) unrefuted(models []problem.Model) (left []problem.Model) {
	const screenSize = 8
	screen, cores := e.seen[:min(len(e.seen), screenSize)], runtime.GOMAXPROCS(0)
	refuters := make([]int, len(models))
	var workers sync.WaitGroup
	for core := range cores {
		workers.Go(func() {
			for i := core; i < len(models); i += cores {
				refuters[i] = slices.IndexFunc(screen, func(o *observation) bool {
					return o.compare(models[i].Predict(o.Case)) == refutes
				})
			}
		})
	}
	workers.Wait()
	refuted := make([]int, len(screen))
	for i, refuter := range refuters {
		if refuter < 0 {
			left = append(left, models[i])
		} else {
			refuted[refuter]++
		}
	}
	if len(left) < len(models) {
		e.promote(slices.Index(refuted, slices.Max(refuted)))
	}
	return left
}
