// Package ordered does work on several cores, and gives its results in their order.
package ordered

import (
	"context"
	"iter"
	"sync"
)

// Map works on some items at once, and a little ahead of the loop that takes the results. Leaving
// that loop ends the work under way. If ctx ends, so do the results, with nothing said.
func Map[Item, Result any](
	ctx context.Context, atOnce int, items iter.Seq[Item], work func(context.Context, Item) (Result, error),
) iter.Seq2[Result, error] {
	type outcome struct {
		result Result
		err    error
	}
	return func(yield func(Result, error) bool) {
		var workers sync.WaitGroup
		defer workers.Wait()
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		busy, pending := make(chan struct{}, atOnce), make(chan chan outcome, 2*atOnce)
		workers.Go(func() {
			defer close(pending)
			for item := range items {
				done := make(chan outcome, 1)
				select {
				case pending <- done:
				case <-ctx.Done():
					return
				}
				busy <- struct{}{}
				workers.Go(func() {
					result, err := work(ctx, item)
					done <- outcome{result, err}
					<-busy
				})
			}
		})
		for done := range pending {
			if o := <-done; !yield(o.result, o.err) {
				return
			}
		}
	}
}
