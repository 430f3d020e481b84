package lane

import (
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/lane"
)

// rules are the steps of the plain rules, for a mistake to replace.
type rules struct {
	read  func(sign byte) byte
	turn  func(top, front int, sign byte) (int, int)
	shown func(top, front int) int

	// turns is set for a program that does not turn a die on each roll, but
	// works out from the distance how often to turn it forward.
	turns func(distance int64) int64

	backward bool // turn is reversed for both signs
}

var right = rules{
	read:  func(sign byte) byte { return sign },
	turn:  plain.Turn,
	shown: func(top, _ int) int { return top },
}

func (r rules) roll(start, d plain.Die, sign byte) plain.Die {
	sign = r.read(sign)
	d.Position = plain.Advance(d.Position, sign)
	if r.turns == nil {
		d.Top, d.Front = r.turn(d.Top, d.Front, sign)
		return d
	}
	d.Top, d.Front = start.Top, start.Front
	for range r.turns(d.Position - start.Position) {
		d.Top, d.Front = r.turn(d.Top, d.Front, '+')
	}
	return d
}

var signs = [...]lane.Sign{'+': lane.Plus, '-': lane.Minus}

func play(l plain.Lane, r rules, t *problem.Trace) {
	dice := slices.Clone(l.Dice)
	show := func(d plain.Die) stage { return stage{die: lane.Die(d), length: l.Length, width: picture.Columns / 2} }
	for i, roll := range l.Rolls {
		d := &dice[roll.Die-1]
		*d = r.roll(l.Dice[roll.Die-1], *d, roll.Sign)
		t.Jump(problem.Place{Group: int64(roll.Die), Step: int64(i + 1)})
		t.Step(func() problem.Step {
			on := show(*d)
			on.number, on.sign = roll.Die, signs[roll.Sign]
			return narrate(int64(i+1), on)
		})
	}
	for i, d := range dice {
		t.Jump(problem.Place{Group: int64(i + 1)})
		t.Print(int(d.Position), r.shown(d.Top, d.Front))
		t.Conclude(func() problem.Step { return narrateEnd(i+1, show(d)) })
	}
}
