package form

import (
	"iter"
	"math/rand/v2"
	"slices"
)

// A Size is the scale of a random case.
type Size int

// The sizes. Max is at the judge's limits.
const (
	Tiny Size = iota
	Small
	Max
)

func (s Size) String() string { return [...]string{"tiny", "small", "max"}[s] }

// Rand returns one of the independent generators that belong to a seed.
// The numbers are the same on every platform.
func Rand(seed, stream uint64) *rand.Rand {
	// PCG streams with nearby states start alike, so spread them out.
	const golden = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(seed*golden+stream, (stream+1)*golden+seed))
}

// Cuts yields the bounds of stretches to take out of a list of n: halves, then
// quarters and so on down to single elements, from the end of the list first.
func Cuts(n int) iter.Seq2[int, int] {
	return func(yield func(from, to int) bool) {
		for size := (n + 1) / 2; size > 0; size /= 2 {
			for to := n; to > 0; to -= size {
				if !yield(max(0, to-size), to) {
					return
				}
			}
		}
	}
}

// Permutations yields every order of a list, starting with its own.
func Permutations[T any](list []T) iter.Seq[[]T] {
	return func(yield func([]T) bool) {
		if len(list) == 0 {
			yield(nil)
		}
		for i, first := range list {
			for rest := range Permutations(slices.Concat(list[:i], list[i+1:])) {
				if !yield(append([]T{first}, rest...)) {
					return
				}
			}
		}
	}
}

// Fours yields every list of four of some values. The first place changes fastest.
func Fours[T any](values ...T) iter.Seq[[4]T] {
	n := len(values)
	return func(yield func([4]T) bool) {
		for i := range n * n * n * n {
			if !yield([4]T{values[i%n], values[i/n%n], values[i/n/n%n], values[i/n/n/n]}) {
				return
			}
		}
	}
}

// Pick returns one of the choices.
func Pick[T any](rng *rand.Rand, choices ...T) T { return choices[rng.IntN(len(choices))] }
