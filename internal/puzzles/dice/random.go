package dice

import (
	"math/rand/v2"
	"slices"

	"github.com/tumble/tumble/internal/format/form"
)

// RandomList returns faces from 0 to most, which is at least 5. In about half of
// the lists they all differ, and in the rest they are drawn from a few values.
func RandomList(rng *rand.Rand, most int) (l List) {
	values := rng.Perm(most + 1)
	if rng.IntN(2) == 0 {
		return List(values)
	}
	few := values[:2+rng.IntN(4)]
	for i := range l {
		l[i] = form.Pick(rng, few...)
	}
	return l
}

// Tossed returns the faces of the same die in a random pose.
func (l List) Tossed(rng *rand.Rand) List { return l.Posed(form.Pick(rng, Poses()...)) }

// Lookalike returns a die that is hard to tell from this one, which two random
// dice almost never are. At least half of the time it is the same.
func (l List) Lookalike(rng *rand.Rand) List {
	i, j := rng.IntN(len(l)), rng.IntN(len(l))
	switch rng.IntN(6) {
	case 0:
		l = l.Mirrored()
	case 1:
		l = l.Swapped(i, j)
	case 2:
		l[i] = l[j]
	}
	return l.Tossed(rng)
}

// NearMiss returns the mirror image of a die, or the die with two faces exchanged or
// one changed to a value up to most, in a random pose. By chance it may be the same die.
func (l List) NearMiss(rng *rand.Rand, most int) List {
	i, j := rng.IntN(len(l)), rng.IntN(len(l))
	switch rng.IntN(4) {
	case 0:
		l = l.Mirrored()
	case 1:
		l = l.Swapped(i, j)
	case 2:
		l[i] = l[j]
	case 3:
		l[i] = rng.IntN(most + 1)
	}
	return l.Tossed(rng)
}

// Streaks returns n turns, among which one is often repeated: programs take short cuts there.
func Streaks[T any](rng *rand.Rand, n int, turns ...T) []T {
	var all []T
	for len(all) < n {
		all = append(all, slices.Repeat([]T{form.Pick(rng, turns...)}, form.Pick(rng, 1, 1, 1, 1+rng.IntN(6)))...)
	}
	return all[:n]
}
