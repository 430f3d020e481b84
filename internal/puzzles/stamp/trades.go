package stamp

import (
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

func swap(cell, face int) (int, int) { return face, cell }

func wrongCopies() []mistake {
	const takesZero = "The program copies the cell to the bottom face even when the cell is 0. " +
		"On a 0 cell, the bottom face should keep its value, and the cell should get that value."
	return []mistake{
		problem.Simple("never-stamps", problem.Trading,
			"The program leaves a 0 cell at 0. The cell should take the value of the bottom face. "+
				"If a line already does that, check whether a missing `else` lets the next line undo it.",
			func(r *rules) { r.onBlank = func(_, bottom int) (int, int) { return 0, bottom } }),
		problem.Simple("never-clears", problem.Trading,
			"The program does not clear a cell after copying it to the bottom face. The cell should become 0.",
			func(r *rules) { r.onValue = func(cell, _ int) (int, int) { return cell, cell } }),
		problem.Simple("always-takes", problem.Trading, takesZero,
			func(r *rules) { r.onBlank = func(_, _ int) (int, int) { return 0, 0 } }),
		problem.Simple("always-takes", problem.Trading, takesZero,
			func(r *rules) { r.onBlank = swap }),
		problem.Simple("always-swaps", problem.Trading,
			"The program swaps the cell and the bottom face. On a 0 cell, the bottom face should keep its value. "+
				"Any other cell should become 0.",
			func(r *rules) { r.onBlank, r.onValue = swap, swap }),
	}
}

// wrongTrades use two faces in a trade. To use one wrong face throughout has the
// output of prints-wrong-face or of wrong-roll.
func wrongTrades() (family []mistake) {
	m := mistake{
		ID: "stamps-wrong-face", Stage: problem.Trading,
		Summary: "The program copies to or from the wrong face. A 0 cell should take the value of the bottom face. " +
			"Any other cell should give its value to the bottom face.",
	}
	// A program that mirrors its rolls has north where another has south.
	name := func(side int) string {
		return [...]string{"the top face", "the bottom face", "a side face"}[min(side, plain.North)]
	}
	for _, stamps := range sides {
		for _, takes := range sides {
			if stamps != takes {
				detail := "It copies " + name(stamps) + " to a 0 cell, and any other cell to " + name(takes) + "."
				family = append(family, m.Member(detail, func(r *rules) { r.stamps, r.takes = stamps, takes }))
			}
		}
	}
	return family
}

// earlyTrades are few enough to be paired with any other mistake. To trade just
// before the next turn only delays the trade, which shows once the start is wrong.
func earlyTrades() []mistake {
	m := mistake{
		ID: "trades-before-move", Stage: problem.Trading,
		Summary: "The program copies between the die and the cell that the die is about to leave. " +
			"It should first move and turn the die, and then copy with the new cell.",
	}
	beforeMove := func(detail string, beforeTip, onIgnored bool) mistake {
		return m.Way(detail, func(r *rules) {
			r.tradesBeforeMove, r.tradesBeforeTip = true, beforeTip
			r.ignored.trade = r.ignored.trade || onIgnored
		})
	}
	return []mistake{
		beforeMove("", true, false),
		beforeMove("It does so even on a command that would leave the board.", true, true),
		beforeMove("It turns the die before it copies.", false, false),
		problem.Simple("trades-before-roll", problem.Trading,
			"The program copies between the die and the new cell before it turns the die. "+
				"It should use the face that is on the bottom after the roll.",
			func(r *rules) { r.tradesBeforeTip = true }),
	}
}
