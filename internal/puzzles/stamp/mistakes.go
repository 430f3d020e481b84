package stamp

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/stamp"
)

type (
	mistake     = problem.Mistake[rules]
	observation = problem.Seen[plain.Stamp]
)

// mistakes are in the order of a program's work.
func mistakes() []mistake {
	return slices.Concat(wrongStarts(), wrongMoves(), ignoredCommands(), wrongEdges(), uncheckedEdges(), wrongCopies(),
		earlyTrades(), wrongTrades(), wrongFaces())
}

func wrongStarts() []mistake {
	return []mistake{
		problem.Simple("start-swapped", problem.Reading,
			"The program reads the start position as column, row. The input gives the row first.",
			func(r *rules) { r.start = func(row, col int) (int, int) { return col, row } }),
		problem.Simple("start-off-by-one", problem.Reading,
			"The program counts the start's row and column from 1. The input counts them from 0.",
			func(r *rules) { r.start = func(row, col int) (int, int) { return row - 1, col - 1 } }),
	}
}

func wrongFaces() (family []mistake) {
	m := mistake{
		ID: "prints-wrong-face", Stage: problem.Printing,
		Summary: "The program prints the wrong face. " +
			"It should print the top, which is opposite the face that is copied to and from the board.",
	}
	// A program that mirrors its rolls shows north where another shows south.
	axes := [...]string{"the face that is copied to and from the board", "the north or the south face",
		"the east or the west face"}
	for _, side := range sides[plain.Bottom:] {
		family = append(family, m.Member("Its output matches "+axes[side/2]+".", func(r *rules) { r.shown = side }))
	}
	return family
}

func wrongMoves() (family []mistake) {
	m := mistake{
		ID: "wrong-move", Stage: problem.Moving,
		Summary: "The program maps the command numbers to the wrong directions. " +
			"1 is east, 2 west, 3 north (row - 1) and 4 south.",
	}
	for taken := range form.Fours(1, 2, 3, 4) {
		meaning := [5]int{1: taken[0], taken[1], taken[2], taken[3]}
		var wrong []string
		for command := 1; command <= 4; command++ {
			if meaning[command] != command {
				wrong = append(wrong, fmt.Sprintf("%d for %v", command, stamp.Command(meaning[command]).Side()))
			}
		}
		if wrong != nil {
			family = append(family, m.Member("It takes "+words.List(wrong, "and")+".", func(r *rules) { r.meaning = meaning }))
		}
	}
	return family
}
