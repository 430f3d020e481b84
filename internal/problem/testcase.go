package problem

import (
	"iter"
	"math/rand/v2"
	"sync"

	"github.com/tumble/tumble/internal/base/words"
)

// A testCase is the [Case] of an input.
type testCase[In, Rules any] struct {
	def *Def[In, Rules]
	in  In

	weighed sync.Once
	weight  int64
	valid   bool
}

func (d *Def[In, Rules]) newCase(in In) *testCase[In, Rules] {
	return &testCase[In, Rules]{def: d, in: in}
}

func (c *testCase[In, Rules]) Input() string  { return c.def.Form.Write(c.in) }
func (c *testCase[In, Rules]) Output() string { return c.def.answer(c.in) }
func (c *testCase[In, Rules]) String() string { return c.def.size(c.in) }

func (d *Def[In, Rules]) size(in In) string {
	if d.Size != nil {
		return d.Size(in)
	}
	var counts []string
	for _, e := range d.Form.Extents(in) {
		counts = append(counts, words.Count(e.Total, e.Noun))
	}
	return words.List(counts, "and")
}

func (c *testCase[In, Rules]) Weight() int64 {
	c.weighed.Do(func() { c.weight, c.valid = c.def.Form.Weigh(c.in) })
	return c.weight
}

// changed returns the case of another input if that is valid, and else c.
func (c *testCase[In, Rules]) changed(in In) *testCase[In, Rules] {
	other := c.def.newCase(in)
	other.Weight()
	if !other.valid {
		return c
	}
	return other
}

func (c *testCase[In, Rules]) Simpler(yield func(Case) bool) {
	for _, moves := range []func(In) iter.Seq[In]{c.def.Simpler, c.def.Form.Simpler} {
		if moves == nil {
			continue
		}
		for in := range moves(c.in) {
			if simpler := c.changed(in); simpler != c && !yield(simpler) {
				return
			}
		}
	}
}

func (c *testCase[In, Rules]) Vary(rng *rand.Rand) Case {
	if c.def.Vary != nil && rng.IntN(3) > 0 {
		return c.changed(c.def.Vary(rng, c.in))
	}
	return c.changed(c.def.Form.Vary(rng, c.in))
}

func (c *testCase[In, Rules]) Dimensions() (dimensions []Dimension) {
	for _, e := range c.def.Form.Extents(c.in) {
		cut := func(n int) Case { return c.changed(c.def.Form.Truncate(c.in, e.Noun, n)) }
		dimensions = append(dimensions, Dimension{Noun: e.Noun, Count: e.Longest, Cut: cut})
	}
	return dimensions
}
