// Package stamp defines the problem stamp, with the public package as its fast reader.
package stamp

import (
	"fmt"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles/dice"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/stamp"
)

// The judge's limits.
const (
	maxSide     = 20
	maxValue    = 9
	maxCommands = 1000
)

// Problem is stamp.
var Problem = definition.Problem()

var definition = problem.Def[plain.Stamp, rules]{
	Info: problem.Info{
		Name:    "stamp",
		Alias:   "boj14499",
		Summary: "a die that trades numbers with a board",
		Origin:  "Baekjoon Online Judge 14499",
		Address: "https://www.acmicpc.net/problem/14499",
		Input:   `"N M row col K", N rows of M cells, K commands (1-4: E, W, N, S)`,
		Output:  "the top face after each roll that stays on the board",
		Example: "3 4 1 0 12\n2 0 7 1\n0 5 3 0\n4 0 9 6\n1 1 1 1 3 2 2 4 4 1 3 3\n",

		Family:      dice.Family,
		Site:        site.Baekjoon,
		TimeLimit:   2 * time.Second,
		MemoryLimit: 512 << 20,
	},
	Form:     form.Form[plain.Stamp]{Describe: describe},
	Rules:    right,
	Play:     play,
	Followed: true,
	Guesses:  guesses,
	Mistakes: mistakes,
	Fits:     []problem.Fit[plain.Stamp, rules]{fitRoll, fitFilledDie, fitNoOrientation},
	Edges:    edges,
	Hard:     hard,
	Echo:     echo,
	Random:   random,
	Size:     size,
	Simpler:  simpler,
	Vary:     vary,
	Run:      stamp.Run,
	Stream:   stream,
}

func describe(f *form.F, s *plain.Stamp) {
	rows := f.Count(len(s.Board), form.Limit{Noun: "row", Min: 1, Max: maxSide})
	cols := f.Count(form.Width(s.Board), form.Limit{Noun: "column", Min: 1, Max: maxSide})
	f.Int(&s.Row, "the start row", 0, rows.Len()-1)
	f.Int(&s.Col, "the start column", 0, cols.Len()-1)
	commands := f.Count(len(s.Commands), form.Limit{Noun: "command", Min: 1, Max: maxCommands})
	f.EndLine()
	for row, cells := range form.Each(f, rows, &s.Board) {
		for col, cell := range form.Each(f, cols, cells) {
			if row == s.Row && col == s.Col {
				f.Int(cell, "the start cell", 0, 0)
			} else {
				f.Int(cell, "a cell", 0, maxValue)
			}
		}
		f.EndLine()
	}
	for _, command := range form.Each(f, commands, &s.Commands) {
		f.Int(command, "a command", 1, 4)
	}
	f.EndLine()
}

func size(s plain.Stamp) string {
	return fmt.Sprintf("%s on a %d by %d board", words.Count(len(s.Commands), "command"), len(s.Board), len(s.Board[0]))
}
