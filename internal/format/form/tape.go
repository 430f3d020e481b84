package form

import (
	"iter"
	"slices"
	"strings"
)

// A tape is an input as a row of numbers, with its lists marked. An input is
// shrunk by recording it, editing the tape and building from that.
type tape struct {
	entries []entry
	tallies []*tally
	weight  int64
	invalid bool
	brief   bool // it keeps no entries, and so cannot be edited
}

// An entry is a value, or else the length of a list.
type entry struct {
	name          string
	lo, hi, value int
	isLength      bool
	isIndex       bool // of a word or a letter, among which only the first is simpler than another
}

// weight counts length most, then a value that is not the lowest of its kind,
// and then how high it is.
func (e entry) weight() int64 {
	const ofLength, ofRaised = 1 << 32, 1 << 12
	if e.isLength {
		return ofLength * int64(e.value)
	}
	height := int64(e.value - e.lo)
	if e.isIndex {
		height = min(height, 1)
	}
	return ofLength + ofRaised*min(height, 1) + height
}

// A tally is a length on a tape, with the lists that have it.
type tally struct {
	Limit
	at, n int
	lists [][]int // for each, the entries at which its elements start, and its end
}

func (form Form[In]) record(in In) *tape {
	t := &tape{entries: make([]entry, 0, 128)}
	form.Describe(&F{mode: t}, &in)
	return t
}

func (form Form[In]) measure(in In) *tape {
	t := &tape{brief: true}
	form.Describe(&F{mode: t}, &in)
	return t
}

// rebuild makes an input from the numbers of a tape, each brought into its range.
func (form Form[In]) rebuild(numbers []int) In {
	next := func(lo, hi int) int {
		if len(numbers) == 0 {
			return lo
		}
		n := numbers[0]
		numbers = numbers[1:]
		return max(lo, min(n, hi))
	}
	return form.build(builder{
		value:  func(k kind) int { return next(k.lo, k.hi) },
		length: func(l Limit) int { return next(l.Min, l.Max) },
	})
}

func (t *tape) numbers() []int {
	numbers := make([]int, len(t.entries))
	for i, e := range t.entries {
		numbers[i] = e.value
	}
	return numbers
}

// A cut takes the elements from one index up to another out of a tally's lists.
type cut struct {
	*tally
	from, to int
}

// without returns the tape's numbers after some cuts, which must not overlap.
func (t *tape) without(cuts ...cut) []int {
	const gone = -1
	numbers := t.numbers()
	for _, c := range cuts {
		numbers[c.at] -= c.to - c.from
	}
	for _, c := range cuts {
		for _, starts := range c.lists {
			for i := starts[c.from]; i < starts[c.to]; i++ {
				numbers[i] = gone
			}
		}
	}
	return slices.DeleteFunc(numbers, func(n int) bool { return n == gone })
}

// A tape is also the mode that records.

func (t *tape) add(e entry) {
	if !t.brief {
		t.entries = append(t.entries, e)
	}
	t.weight += e.weight()
	t.invalid = t.invalid || e.value < e.lo || e.value > e.hi
}

func (t *tape) number(name string, lo, hi, v int) int {
	t.add(entry{name: name, lo: lo, hi: hi, value: v})
	return v
}

func (t *tape) word(name string, words []string, v string) string {
	t.add(entry{name: name, hi: len(words) - 1, value: slices.Index(words, v), isIndex: true})
	return v
}

func (t *tape) letters(name string, n int, alphabet, v string) string {
	t.invalid = t.invalid || len(v) != n
	for i := range len(v) {
		t.add(entry{name: name, hi: len(alphabet) - 1, value: strings.IndexByte(alphabet, v[i]), isIndex: true})
	}
	return v
}

func (t *tape) text(l Limit, alphabet, v string) string {
	for i := range t.each(t.count(l, len(v))) {
		t.letters(l.Noun, 1, alphabet, v[i:i+1])
	}
	return v
}

func (t *tape) count(l Limit, n int) Count {
	c := Count{n, &tally{Limit: l, at: len(t.entries), n: n}}
	t.tallies = append(t.tallies, c.tally)
	t.add(entry{name: l.Noun, lo: l.Min, hi: l.Max, value: n, isLength: true})
	return c
}

func (t *tape) each(c Count) iter.Seq[int] {
	if c.tally == nil || t.brief {
		return upTo(c.n, always)
	}
	return func(yield func(int) bool) {
		starts := make([]int, 0, c.n+1)
		for i := range c.n {
			starts = append(starts, len(t.entries))
			if !yield(i) {
				return
			}
		}
		c.tally.lists = append(c.tally.lists, append(starts, len(t.entries)))
	}
}

func (t *tape) series(l Limit, _ string, n int) iter.Seq[int] { return t.each(t.count(l, n)) }
func (t *tape) endLine()                                      {}
func (t *tape) refuse(int, string, string)                    { t.invalid = true }
