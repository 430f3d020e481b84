package stamp

import (
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/stamp"
)

// A reach is how many cells past its edge each command may take the die.
type reach [5]int

// wrongReaches returns each way to give some of the edges one of some reaches.
func wrongReaches(cells ...int) (all []reach) {
	for past := range form.Fours(append([]int{0}, cells...)...) {
		all = append(all, reach{1: past[0], past[1], past[2], past[3]})
	}
	return all[1:] // The first is right.
}

// mistakes returns a program that checks every edge, and one that checks only the one ahead.
func (past reach) mistakes(m mistake) (both []mistake) {
	for _, onlyAhead := range []bool{false, true} {
		allows := func(s plain.Stamp, row, col, command int) bool {
			within := [5]bool{1: col < len(s.Board[0])+past[1], col >= -past[2], row >= -past[3], row < len(s.Board)+past[4]}
			return within[command] && (onlyAhead || within == [5]bool{1: true, true, true, true})
		}
		both = append(both, m.Member(m.Detail, func(r *rules) { r.allows = allows }))
	}
	return both
}

// edges lists those that have a given reach.
func (past reach) edges(cells int) string {
	var names []string
	for command := 1; command <= 4; command++ {
		if past[command] == cells {
			names = append(names, stamp.Command(command).Side().String())
		}
	}
	return words.List(names, "and")
}

func wrongEdges() (family []mistake) {
	for _, past := range wrongReaches(-1, 1) {
		var faults []string
		check := "off by one"
		if short := past.edges(-1); short != "" {
			faults = append(faults, "stops one cell short on the "+short)
		}
		if far := past.edges(1); far != "" {
			faults = append(faults, "goes one cell too far on the "+far)
			check = "off by one, or missing" // A crash on the first cell outside hides which.
		}
		family = append(family, past.mistakes(mistake{
			ID:      "edge-off-by-one",
			Stage:   problem.Moving,
			Summary: "The program's check for the edge is " + check + ". Rows run from 0 to N - 1, and columns from 0 to M - 1.",
			Detail:  "It " + words.List(faults, "and") + ".",
		})...)
	}
	return family
}

func uncheckedEdges() (family []mistake) {
	const endless = maxCommands
	for _, past := range wrongReaches(endless) {
		family = append(family, past.mistakes(mistake{
			ID:    "edge-unchecked",
			Stage: problem.Moving,
			Summary: "The program lets the die roll off the board. Check all four edges. " +
				"Python gives no error for a negative index, and C does not check indexes at all.",
			Detail: "Nothing stops it on the " + past.edges(endless) + ".",
		})...)
	}
	return family
}

func inSquare(side, row, col int) bool { return min(row, col) >= 0 && max(row, col) < side }

// ignoredCommands are the mistakes in which commands are ignored, and in what that means.
func ignoredCommands() []mistake {
	return []mistake{
		problem.Simple("prints-ignored", problem.Moving,
			"The program prints the top face for a command that would leave the board. Such a command should print nothing.",
			func(r *rules) { r.ignored.print = true }),
		problem.Simple("prints-ignored", problem.Moving,
			"The program prints 0 for a command that would leave the board. Such a command should print nothing.",
			func(r *rules) { r.ignored.printZero = true }),
		problem.Simple("rolls-ignored", problem.Moving,
			"The program turns the die on a command that would leave the board. Check the edge before turning.",
			func(r *rules) { r.ignored.tip = true }),
		problem.Simple("trades-ignored", problem.Moving,
			"The program copies between the die and the cell again on a command that would leave the board. "+
				"Such a command should do nothing. Copying at the top of the loop, before the move, has the same effect.",
			func(r *rules) { r.ignored.trade = true }),
		problem.Simple("moves-ignored", problem.Moving,
			"The program keeps the new position after a command that would leave the board. The die should stay where it was.",
			func(r *rules) { r.ignored.move = true }),
		problem.Simple("stops-at-edge", problem.Moving,
			"The program stops at the first command that would leave the board. It should go on to the next command.",
			func(r *rules) { r.ignored.stop = true }),
		problem.Simple("bounds-swapped", problem.Moving,
			"The program checks the row against the number of columns, and the column against the number of rows.",
			func(r *rules) {
				r.allows = func(s plain.Stamp, row, col, _ int) bool { return s.Inside(col, row) }
			}),
		problem.Simple("bounds-swapped", problem.Moving,
			"The program checks both the row and the column against the number of rows. "+
				"Check the column against the number of columns.",
			func(r *rules) {
				r.allows = func(s plain.Stamp, row, col, _ int) bool { return inSquare(len(s.Board), row, col) }
			}),
		problem.Simple("bounds-swapped", problem.Moving,
			"The program checks both the row and the column against the number of columns. "+
				"Check the row against the number of rows.",
			func(r *rules) {
				r.allows = func(s plain.Stamp, row, col, _ int) bool { return inSquare(len(s.Board[0]), row, col) }
			}),
		problem.Simple("rolls-in-place", problem.Moving,
			"The program keeps the die on its cell at the edge, but still turns it, copies and prints. "+
				"A command that would leave the board should do nothing.",
			func(r *rules) { r.ignored.tip, r.ignored.trade, r.ignored.print = true, true, true }),
	}
}
