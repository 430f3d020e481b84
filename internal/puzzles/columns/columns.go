// Package columns defines the problem columns, with the public package as its fast reader.
package columns

import (
	"fmt"
	"strings"
	"time"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/match"
)

// The judge's limits, all assumed.
const (
	maxCases = 1000
	maxPile  = columns.Height - 3 // under the piece
)

const colours = "BROYGP"

var game = &jewels.Game{Piece: "jewel", Runs: true, Empty: plain.Blank, Rim: plain.Rim, PrintsBoard: true}

// Problem is columns.
var Problem = definition.Problem()

var definition = problem.Def[[]drop, rules]{
	Info: problem.Info{
		Name:    "columns",
		Alias:   "jewelry",
		Summary: "one drop of the game Columns, with its chain",
		Origin:  `the judge problem "Jewelry"`,
		Input: "the number of cases; for each, 13 rows of 6 letters (BROYGP, W for empty), " +
			"the piece's 3 jewels and its column",
		Output:  "each final board",
		Example: "1\n" + strings.Repeat("WWWWWW\n", 9) + "WOGRWG\nORYGOG\nBRRPOB\nRPPORR\n" + "B\nO\nG\n6\n",

		Group:        "case",
		StepsRestart: true,
		Board:        problem.Board{Rows: columns.Height, Empty: "W", Heading: 1},
		Family:       jewels.Family,
		Site:         site.Unknown,
		TimeLimit:    time.Second,
		MemoryLimit:  32 << 20,
	},
	Form:     form.Form[[]drop]{Describe: describe, Legalize: settle},
	Rules:    right,
	Play:     play,
	Followed: true,
	Mistakes: mistakes,
	Fits:     []problem.Fit[[]drop, rules]{fitEagerScans},
	Edges:    edges,
	Hard:     hard,
	Echo:     echo,
	Random:   random,
	Size:     size,
	Vary:     vary,
	Run:      columns.Run,
	Stream:   stream,
	Read:     read,
	IsData:   scan.OnlyOf(colours + "W.").OrCount(),
}

// A drop is one case.
type drop struct {
	rows   []string
	piece  [3]byte
	column int // from 1
}

func dropOf(d plain.Drop) drop { return drop{strings.Fields(d.Grid.String()), d.Piece, d.Col + 1} }

func (d drop) pile() (jewels int) {
	for jewels < len(d.rows) && d.rows[len(d.rows)-1-jewels][d.column-1] != plain.Blank {
		jewels++
	}
	return jewels
}

func describe(f *form.F, drops *[]drop) {
	cases := f.Count(len(*drops), form.Limit{Noun: "case", Min: 1, Max: maxCases})
	f.EndLine()
	for _, d := range form.Each(f, cases, drops) {
		var soFar plain.Grid
		for i, row := range form.Each(f, form.Fixed(columns.Height), &d.rows) {
			game.Row(f, d.rows, i, plain.Cols, colours)
			copy(soFar[i][:], *row)
			for c, jewel := range soFar[i] {
				if jewel != plain.Blank && completesRun(&soFar, cell{i, c}, jewel) {
					run := game.Grid(d.rows[:i+1]).Runs(3, match.AllDirections)[0]
					f.RefuseLetter(c, "a run of "+game.Describe(run), "no run on the board before the piece lands")
					break
				}
			}
			f.EndLine()
		}
		for i := range d.piece {
			f.Letter(&d.piece[i], "a jewel of the piece", colours)
			f.EndLine()
		}
		f.Int(&d.column, "the column", 1, plain.Cols)
		if d.pile() > maxPile {
			f.Refuse(fmt.Sprintf("column %d, which holds %d jewels", d.column, d.pile()), "three free cells for the piece")
		}
		f.EndLine()
	}
}

func size(drops []drop) string {
	jewels := 0
	for _, d := range drops {
		jewels += game.Count(d.rows) + len(d.piece)
	}
	return fmt.Sprintf("%s with %d jewels", words.Count(len(drops), "case"), jewels)
}
