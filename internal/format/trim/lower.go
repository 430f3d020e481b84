package trim

import (
	"iter"

	"github.com/tumble/tumble/internal/format/form"
)

// lowerings make values smaller: all of them, then halves, and so on down to each one.
func (t text) lowerings(counts []count) iter.Seq[text] {
	return func(yield func(text) bool) {
		var values []place
		for at, n := range t.numbers(0) {
			if n != 0 && !isSure(counts, at) {
				values = append(values, at)
			}
		}
		ranked := t.clone()
		ranked.rank(values)
		if !yield(ranked) {
			return
		}
		ways := []func(int) int{
			func(int) int { return 0 },
			func(int) int { return 1 },
			func(n int) int { return n / 10 },
			func(n int) int { return n / 2 },
			func(n int) int { return n - max(-1, min(n, 1)) },
		}
		for from, to := range form.Cuts(len(values)) {
			for _, lower := range ways {
				lowered := t.clone()
				for _, at := range values[from:to] {
					n, _ := t.number(at) // It was one before.
					lowered.set(at, lower(n))
				}
				if !yield(lowered) {
					return
				}
			}
		}
	}
}
