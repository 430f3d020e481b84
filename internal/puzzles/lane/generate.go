package lane

import (
	"math/rand/v2"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// A shape is the outline of a random case.
type shape struct {
	dice, rolls int
	length      int64
	plus        float64 // the chance of a + where both signs are possible
}

func random(rng *rand.Rand, size form.Size) plain.Lane {
	s := shape{plus: form.Pick(rng, 0.1, 0.3, 0.5, 0.5, 0.7, 0.9)}
	switch size {
	case form.Tiny:
		s.dice, s.rolls, s.length = 1+rng.IntN(2), 1+rng.IntN(6), 2+rng.Int64N(8)
	case form.Small:
		s.dice, s.rolls, s.length = 1+rng.IntN(12), 10+rng.IntN(150), 2+rng.Int64N(form.Pick[int64](rng, 8, 200, maxLength-1))
	case form.Max:
		s.dice = 1 + rng.IntN(form.Pick(rng, 10, 1000, maxLines-1))
		s.rolls, s.length = maxLines-s.dice, maxLength
	}
	return s.fill(rng)
}

// hard has many dice, each of which goes a way of its own, some of them along the two ends.
func hard(rng *rand.Rand) plain.Lane {
	s := shape{20, 200, form.Pick[int64](rng, 5, 30, maxLength), rng.Float64()}
	return s.fill(rng, 1, s.length, 2, s.length-1)
}

// echo has so short a lane that each die rolls to where it, or another, has just been.
func echo(rng *rand.Rand) plain.Lane {
	return shape{dice: 2 + rng.IntN(2), rolls: 4 + rng.IntN(8), length: 2 + rng.Int64N(2), plus: 0.5}.fill(rng)
}

func randomFaces(rng *rand.Rand) (top, front int) {
	for !adjacent(top, front) {
		top, front = 1+rng.IntN(6), 1+rng.IntN(6)
	}
	return top, front
}

// fill puts the first dice on the given positions, and the rest anywhere.
func (s shape) fill(rng *rand.Rand, positions ...int64) plain.Lane {
	c := plain.Lane{Length: s.length}
	for i := range s.dice {
		if i == len(positions) {
			positions = append(positions, 1+rng.Int64N(s.length))
		}
		top, front := randomFaces(rng)
		c.Dice = append(c.Dice, plain.Die{Position: positions[i], Top: top, Front: front})
	}
	for range s.rolls {
		i, sign := rng.IntN(s.dice), byte('-')
		if positions[i] == 1 || positions[i] < s.length && rng.Float64() < s.plus {
			sign = '+'
		}
		positions[i] = plain.Advance(positions[i], sign)
		c.Rolls = append(c.Rolls, plain.Roll{Die: i + 1, Sign: sign})
	}
	return c
}

// everyTurn rolls each of the 24 ways in which a die can lie by -5 to 5 positions.
func everyTurn() plain.Lane {
	c := plain.Lane{Length: 11}
	for i := range 36 * 11 {
		top, front, distance := 1+i%6, 1+i/6%6, i/36-5
		if !adjacent(top, front) {
			continue
		}
		c.Dice = append(c.Dice, plain.Die{Position: 6, Top: top, Front: front})
		for range distance {
			c.Rolls = append(c.Rolls, plain.Roll{Die: len(c.Dice), Sign: '+'})
		}
		for range -distance {
			c.Rolls = append(c.Rolls, plain.Roll{Die: len(c.Dice), Sign: '-'})
		}
	}
	return c
}

func edges(add func(string, plain.Lane)) {
	rng := form.Rand(0, 0)
	add("one-roll-forward", shape{1, 1, 2, 1}.fill(rng, 1))
	add("one-roll-back", shape{1, 1, 2, 0}.fill(rng, 2))
	add("there-and-back", shape{1, 6, 4, 0.5}.fill(rng, 1))
	add("full-turn", shape{1, 4, 5, 1}.fill(rng, 1))
	add("behind-the-start", shape{1, 7, 9, 0}.fill(rng, 8))
	add("dice-that-stay", shape{5, 1, 9, 0.5}.fill(rng))
	add("shared-positions", shape{4, 20, 2, 0.5}.fill(rng, 1, 1, 2, 2))
	add("both-ends", shape{2, 30, maxLength, 0.5}.fill(rng, 1, maxLength))
	add("every-turn", everyTurn())
	add("most-rolls-forward", shape{1, maxLines - 1, maxLength, 1}.fill(rng, maxLength-maxLines+1))
	add("most-rolls-back", shape{1, maxLines - 1, maxLength, 0}.fill(rng, maxLines))
	add("most-dice", lastDieRolls(shape{maxLines - 1, 0, maxLength, 0}.fill(rng)))
}

func lastDieRolls(c plain.Lane) plain.Lane {
	c.Dice[len(c.Dice)-1].Position = c.Length
	c.Rolls = []plain.Roll{{Die: len(c.Dice), Sign: '-'}}
	return c
}
