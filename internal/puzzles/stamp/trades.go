package stamp

import (
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

func swap(cell, face int) (int, int) { return face, cell }

func wrongCopies() []mistake {
	const takesZero = "The program copies the cell to the bottom face even when the cell is 0. On a 0 cell the bottom face should keep its value, and the cell should take it."
	return []mistake{
		problem.Simple("never-stamps", problem.Trading, "The program leaves a 0 cell at 0. The cell should take the value of the bottom face. If a line does that already, check that the next does not undo it for want of an else.",
			func(r *rules) { r.onBlank = func(_, bottom int) (int, int) { return 0, bottom } }),
		problem.Simple("never-clears", problem.Trading, "The program leaves a cell's value in place after copying it to the bottom face. The cell should become 0.",
			func(r *rules) { r.onValue = func(cell, _ int) (int, int) { return cell, cell } }),
		problem.Simple("always-takes", problem.Trading, takesZero,
			func(r *rules) { r.onBlank = func(_, _ int) (int, int) { return 0, 0 } }),
		problem.Simple("always-takes", problem.Trading, takesZero,
			func(r *rules) { r.onBlank = swap }),
		problem.Simple("always-swaps", problem.Trading, "The program exchanges the cell and the bottom face. On a 0 cell the bottom face should keep its value, and any other cell should become 0.",
			func(r *rules) { r.onBlank, r.onValue = swap, swap }),
	}
}

// wrongTrades use two faces in a trade. To use one wrong face throughout has the
// output of prints-wrong-face or of wrong-roll.
func wrongTrades() (family []mistake) {
	m := mistake{ID: "stamps-wrong-face", Stage: problem.Trading, Summary: "The program uses the wrong face in a trade. A 0 cell should take the value of the bottom face, and any other cell should give its value to the bottom face."}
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
	m := mistake{ID: "trades-before-move", Stage: problem.Trading, Summary: "The program trades with the cell that the die is about to leave. It should move and turn the die, and then trade with the cell that it has reached."}
	beforeMove := func(detail string, beforeTip, onIgnored bool) mistake {
		return m.Way(detail, func(r *rules) {
			r.tradesBeforeMove, r.tradesBeforeTip = true, beforeTip
			r.ignored.trade = r.ignored.trade || onIgnored
		})
	}
	return []mistake{
		beforeMove("", true, false),
		beforeMove("It does so even on a command that would leave the board.", true, true),
		beforeMove("It has turned the die by then.", false, false),
		problem.Simple("trades-before-roll", problem.Trading, "The program trades with the new cell before it has turned the die. The face that trades should be the one that the roll brings down.",
			func(r *rules) { r.tradesBeforeTip = true }),
	}
}
