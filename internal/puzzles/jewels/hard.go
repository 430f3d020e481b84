package jewels

import (
	"math/rand/v2"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/match"
)

// This file searches for boards on which a rare fault changes the length of a
// chain of groups. The fault must be met, and then more links must follow, since
// a wrong board seldom has the same chain as the right one.

// The size of the board, and of the smallest group.
const (
	PuyoRows  = 12
	PuyoCols  = 6
	puyoGroup = 4
)

// HardGroups returns the rows of a board with a hard link, and a long chain after it.
func (game *Game) HardGroups(rng *rand.Rand, colours string) []string {
	const steps = 60
	t, palette := form.Pick(rng, traits...), []byte(colours)
	rng.Shuffle(len(palette), func(i, j int) { palette[i], palette[j] = palette[j], palette[i] })
	palette = palette[:form.Pick(rng, 3, 4, 4, 5)]

	// Neither the size nor any cell is out of range.
	best, _ := match.NewBoard(PuyoRows, PuyoCols)
	paint := func(b *match.Board, at match.Cell) { _ = b.Set(at, 1+rng.IntN(len(palette))) }
	lowest := form.Pick(rng, PuyoRows, PuyoRows, PuyoRows-3, PuyoRows/3)
	for col := range PuyoCols {
		for height := range lowest + rng.IntN(PuyoRows-lowest+1) {
			paint(&best, place(col, height))
		}
	}
	l := new(link)
	bestWorth := l.worth(best, t)
	for range steps {
		varied := best
		for range 1 + rng.IntN(3) {
			if at := place(rng.IntN(PuyoCols), rng.IntN(PuyoRows)); varied.Filled().Has(at) {
				paint(&varied, at)
			}
		}
		if worth := l.worth(varied, t); worth >= bestWorth {
			best, bestWorth = varied, worth
		}
	}
	return game.Rows(gridOf(&best, palette))
}

func place(col, height int) match.Cell { return match.Cell{Row: PuyoRows - 1 - height, Column: col} }

// worth plays a board in l. Its worth is that of its best link: for its trait, and for the links that follow it.
func (l *link) worth(b match.Board, t trait) (worth int) {
	const ofTrait, ofLink = 100, 12
	l.board = b
	l.board.Cascade(func() match.Mask {
		l.vanishing = l.board.Groups(puyoGroup)
		if l.vanishing.Empty() {
			return l.vanishing
		}
		if worth > 0 {
			worth += ofLink
		}
		if worth < ofTrait {
			worth = max(worth, ofTrait*min(t.measure(l), t.enough)/t.enough)
		}
		return l.vanishing
	})
	return worth
}

// gridOf is the inverse of [match.BoardOf].
func gridOf(b *match.Board, pieces []byte) *Grid {
	g, _ := match.New[byte](b.Size())
	for cell := range b.Filled().All() {
		_ = g.Set(cell, pieces[b.At(cell)-1]) // The two are of one size.
	}
	return g
}
