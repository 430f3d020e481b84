// Package jewels is what the problems about falling grids share: the cascade,
// the mistakes that people make in it, and the stage that shows it.
package jewels

import (
	"cmp"
	_ "embed"
	"strings"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels/jewelcode"
	"github.com/tumble/tumble/match"
)

//go:embed stage.js
var script string

// Family is the problems that use a [Stage].
var Family = &problem.Family{Name: "Falling jewels", Script: script, Expert: jewelcode.Expert{}}

type (
	// A Grid holds the letters BROYGP, or the digits 1 to 9, as text. An empty cell is 0.
	Grid = match.Grid[byte]

	// A Match is a run or a group.
	Match = match.Match[byte]
)

// A Game is a problem's words for its things.
type Game struct {
	Piece string // what falls: "jewel"
	Runs  bool   // what vanishes is a run, not a group
	Empty byte   // the letter of an empty cell
	Rim   int    // how many of a grid's rows lie above the well

	PrintsBoard bool // the answer shows where the pieces end up
}

// Grid returns the grid that has some rows, the top one first. They must make a rectangle.
func (game *Game) Grid(rows []string) *Grid {
	g, _ := match.New[byte](len(rows), len(rows[0]))
	for r, row := range rows {
		for c := range len(row) {
			if row[c] != game.Empty {
				_ = g.Set(match.Cell{Row: r, Column: c}, row[c])
			}
		}
	}
	return g
}

// Rows is the inverse of [Game.Grid].
func (game *Game) Rows(g *Grid) []string {
	height, width := g.Size()
	letters := make([]byte, 0, height*width)
	for r := range height {
		for c := range width {
			letters = append(letters, cmp.Or(g.At(match.Cell{Row: r, Column: c}), game.Empty))
		}
	}
	all, rows := string(letters), make([]string, height)
	for r := range rows {
		rows[r] = all[r*width:][:width]
	}
	return rows
}

// Settled returns some rows after all their pieces have fallen.
func (game *Game) Settled(rows []string) []string {
	g := game.Grid(rows)
	g.Fall()
	return game.Rows(g)
}

// Pile describes rows of letters, the top one first, in which no piece is over an empty cell.
func (game *Game) Pile(f *form.F, rows *[]string, height, width int, colours string) {
	for i := range form.Each(f, form.Fixed(height), rows) {
		game.Row(f, *rows, i, width, colours)
		f.EndLine()
	}
}

// Row describes one row of a [Game.Pile], without its line end.
func (game *Game) Row(f *form.F, rows []string, i, width int, colours string) {
	f.Letters(&rows[i], "a row", width, string(game.Empty)+colours)
	for col := 0; i > 0 && col < width; col++ {
		if above := rows[i-1][col]; above != game.Empty && rows[i][col] == game.Empty {
			f.RefuseLetter(col, "an empty cell under "+string(above), "every "+game.Piece+" to rest on another or on the floor")
		}
	}
}

// Count returns how many pieces some rows hold.
func (game *Game) Count(rows []string) (pieces int) {
	for _, row := range rows {
		pieces += len(row) - strings.Count(row, string(game.Empty))
	}
	return pieces
}
