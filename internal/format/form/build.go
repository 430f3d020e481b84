package form

import (
	"iter"
	"math/rand/v2"
)

// A kind is what a value may be. A word or a letter stands as its index.
type kind struct {
	name   string
	lo, hi int

	words    []string
	alphabet string
	length   int // of the word that a letter is in, if that is fixed
}

func wordKind(name string, words []string) kind {
	return kind{name: name, hi: len(words) - 1, words: words}
}

func letterKind(name string, length int, alphabet string) kind {
	return kind{name: name, hi: len(alphabet) - 1, alphabet: alphabet, length: length}
}

// A builder is the mode that makes an input from numbers.
type builder struct {
	value  func(kind) int
	length func(Limit) int
}

func (form Form[In]) build(b builder) (in In) {
	form.Describe(&F{mode: b, fills: true}, &in)
	if form.Legalize != nil {
		form.Legalize(&in)
	}
	return in
}

func (b builder) number(name string, lo, hi, _ int) int {
	return b.value(kind{name: name, lo: lo, hi: hi})
}

func (b builder) word(name string, words []string, _ string) string {
	return words[b.value(wordKind(name, words))]
}

func (b builder) letters(name string, n int, alphabet, _ string) string {
	return b.spell(letterKind(name, n, alphabet), n)
}

func (b builder) text(l Limit, alphabet, _ string) string {
	return b.spell(letterKind(l.Noun, 0, alphabet), b.length(l))
}

func (b builder) spell(k kind, n int) string {
	letters := make([]byte, n)
	for i := range letters {
		letters[i] = k.alphabet[b.value(k)]
	}
	return string(letters)
}

func (b builder) count(l Limit, _ int) Count                    { return Count{n: b.length(l)} }
func (b builder) each(c Count) iter.Seq[int]                    { return upTo(c.n, always) }
func (b builder) series(l Limit, _ string, _ int) iter.Seq[int] { return upTo(b.length(l), always) }
func (b builder) endLine()                                      {}
func (b builder) refuse(int, string, string)                    {}

// Generate returns a random input. In about half of them the values of each
// kind are drawn from only a few, so that they repeat.
func (form Form[In]) Generate(rng *rand.Rand, size Size) In {
	variety := Pick(rng, 0, 0, 0, 2, 3, 4)
	palettes := map[string][]int{}
	return form.build(builder{
		length: func(l Limit) int { return l.draw(rng, size) },
		value: func(k kind) int {
			choices := k.hi - k.lo + 1
			if variety == 0 || choices <= variety {
				return k.lo + rng.IntN(choices)
			}
			for len(palettes[k.name]) < variety {
				palettes[k.name] = append(palettes[k.name], rng.IntN(choices))
			}
			return k.lo + Pick(rng, palettes[k.name]...)%choices
		},
	})
}

// Echo returns a tiny input that repeats itself: lists of one kind are equally long, and the values
// of one kind go round a short cycle. A few break it, so that a repeat is followed by something new.
func (form Form[In]) Echo(rng *rand.Rand) In {
	const breakEvery = 8
	lengths, seen := map[string]int{}, map[string][]int{}
	period := Pick(rng, 1, 2, 2, 3, 4, 6, 6)
	return form.build(builder{
		length: func(l Limit) int {
			if lengths[l.Noun] == 0 {
				lengths[l.Noun] = min(l.Max, max(l.Min, 2+rng.IntN(5)))
			}
			return lengths[l.Noun]
		},
		value: func(k kind) int {
			choices, before := k.hi-k.lo+1, seen[k.name]
			choice := rng.IntN(choices)
			if len(before) >= period && rng.IntN(breakEvery) > 0 {
				choice = before[len(before)-period] % choices
			}
			seen[k.name] = append(before, choice)
			return k.lo + choice
		},
	})
}

func (l Limit) draw(rng *rand.Rand, size Size) int {
	spread := 3
	switch size {
	case Max:
		return l.Max
	case Small:
		spread = Pick(rng, 6, 12, 30)
	}
	return l.Min + rng.IntN(min(spread, l.Max-l.Min+1))
}

// least returns the smallest input.
func (form Form[In]) least() In {
	return form.build(builder{length: func(l Limit) int { return l.Min }, value: func(k kind) int { return k.lo }})
}

// kinds returns the kinds of word and letter that an input has.
func (form Form[In]) kinds() (kinds []kind) {
	form.build(builder{
		length: func(l Limit) int { return max(l.Min, 1) },
		value: func(k kind) int {
			if k.words != nil || k.alphabet != "" {
				kinds = append(kinds, k)
			}
			return k.lo
		},
	})
	return kinds
}
