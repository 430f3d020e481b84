package jewels

import (
	"strings"

	"github.com/tumble/tumble/internal/problem"
)

// A Mistake is one in the shared rules. [problem.Within] makes it one in a problem's own.
type Mistake = problem.Mistake[Rules]

// Mistakes are the ways in which people get the fall and the chain wrong.
func (game *Game) Mistakes() []Mistake {
	all := []Mistake{
		{
			ID:    "no-cascade",
			Stage: problem.Vanishing,
			Summary: "The program stops after the first link. Jewels that fall can make new runs. " +
				"If the program has a loop for that, check that each round resets its marks and flags.",
			Apply: func(r *Rules) { r.oneLink = true },
		},
		{
			ID:    "never-falls",
			Stage: problem.Falling,
			Summary: "The program leaves jewels floating above empty cells. " +
				"After a link, every jewel should fall as far as it can.",
			Apply: func(r *Rules) { r.fall = func([]byte) {} },
		},
	}
	if !game.PrintsBoard {
		all = all[:1]
		all[0].Detail = "Another possible cause is that the jewels never fall."
	}
	oneCell := Mistake{
		ID: "falls-one-cell", Stage: problem.Falling,
		Summary: "The program lets jewels fall by only one cell in each link. " +
			"They should fall as far as they can before it looks for runs again.",
	}
	partly := Mistake{
		ID: "falls-partly", Stage: problem.Falling,
		Summary: "The program leaves gaps under some jewels after a fall. Every jewel should fall as far as it can.",
	}
	var family []Mistake
	for idle := range keepsFalling + 1 {
		falling := func(fall func([]byte)) func(*Rules) {
			return func(r *Rules) { r.fall, r.idle = fall, idle }
		}
		for _, fall := range []func([]byte){fallOneCell, lowestFallsOneCell} {
			oneCell.Apply = falling(fall)
			all = append(all, oneCell)
		}
		family = append(family,
			partly.Member("Only the jewel just above a gap falls through it.", falling(passDown)),
			partly.Member("After shifting a pile down by one, it does not look at the same cell again.", falling(shiftOnce)))
	}
	all = append(all, family...)

	words := strings.NewReplacer("jewel", game.Piece, "Jewel", strings.ToUpper(game.Piece[:1])+game.Piece[1:], "runs",
		game.shape()+"s")
	for i, m := range all {
		all[i].Summary, all[i].Detail = words.Replace(m.Summary), words.Replace(m.Detail)
	}
	return all
}

// fallOneCell moves down every piece that has a gap anywhere below it.
func fallOneCell(pile []byte) {
	for i := len(pile) - 1; i > 0; i-- {
		if pile[i] == 0 {
			pile[i], pile[i-1] = pile[i-1], 0
		}
	}
}

// lowestFallsOneCell moves down only those that have a gap right below.
func lowestFallsOneCell(pile []byte) {
	for i := len(pile) - 1; i > 0; i-- {
		if pile[i] == 0 && pile[i-1] != 0 {
			pile[i], pile[i-1] = pile[i-1], 0
			i--
		}
	}
}

// passDown makes one pass from the top, so that a piece falls through a gap but
// those above it stay.
func passDown(pile []byte) {
	for i := range len(pile) - 1 {
		if pile[i+1] == 0 {
			pile[i+1], pile[i] = pile[i], 0
		}
	}
}

// shiftOnce shifts all that is above a gap by one cell, and moves on up.
func shiftOnce(pile []byte) {
	for gap := len(pile) - 1; gap > 0; gap-- {
		if pile[gap] == 0 {
			copy(pile[1:], pile[:gap])
			pile[0] = 0
		}
	}
}
