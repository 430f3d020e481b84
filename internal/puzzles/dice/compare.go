package dice

import (
	"slices"

	"github.com/tumble/tumble/internal/problem"
)

// A Comparison is the rules of a problem that asks whether dice are the same.
type Comparison struct {
	IfSame, IfNot string // the answers

	same func(a, b Die) bool // where it is wrong
}

// Same reports whether a rotation makes two dice equal.
func (c Comparison) Same(a, b Die) bool {
	if c.same != nil {
		return c.same(a, b)
	}
	return matchesIn(Poses(), a, b)
}

// Answer returns the word to print.
func (c Comparison) Answer(same bool) string {
	if same {
		return c.IfSame
	}
	return c.IfNot
}

func matchesIn(poses []*Pose, a, b Die) bool {
	return slices.ContainsFunc(poses, func(p *Pose) bool { return p.Of(a) == b })
}

// Play plays a whole case: a line-up of the stage's two dice, and the answer.
func (c Comparison) Play(t *problem.Trace, s Stage) {
	t.Step(func() problem.Step {
		return problem.Say(s, "start: %s will be turned to match %s as well as it can", s.Pair.Names[0], s.Pair.Names[1])
	})
	same := c.Same(s.Die, s.Pair.Other)
	s = s.LineUp(t)
	t.Print(c.Answer(same))
	t.Step(func() problem.Step { return problem.Say(s, "end: %s", s.Verdict()) })
}
