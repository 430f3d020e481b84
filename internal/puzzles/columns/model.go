package columns

import (
	"cmp"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/match"
)

// rules are the steps of the plain rules, for a mistake to replace.
type rules struct {
	jewels.Rules
	aside      int // how many columns to the right the piece is dropped
	upsideDown bool
	find       func(g *plain.Grid) plain.Marks

	// recall mixes what is left of earlier links and cases into a link's marks,
	// and says whether another link follows.
	recall func(m *memory, found plain.Marks) (marks plain.Marks, more bool)
}

// A memory is what a program could fail to reset.
type memory struct {
	cases, links int  // finished so far, the links in this case
	clearedLast  bool // the case before had a link

	// What has vanished in this case, in the one before, in that case's
	// last link, and in all earlier cases.
	current, previous, lastLink, earlier plain.Marks
}

var none plain.Marks

var right = rules{
	find: func(g *plain.Grid) plain.Marks {
		marks, _ := g.Find()
		return marks
	},
	recall: func(_ *memory, found plain.Marks) (plain.Marks, bool) { return found, found != none },
}

func union(a, b plain.Marks) plain.Marks {
	for r := range a {
		for c := range a[r] {
			a[r][c] = a[r][c] || b[r][c]
		}
	}
	return a
}

func play(drops []drop, r rules, t *problem.Trace) {
	var m memory
	for _, d := range drops {
		t.Begin()
		d.column += r.aside
		if d.column < 1 || d.column > plain.Cols || d.pile() > maxPile {
			t.Stray()
			return
		}
		conclude(r.drop(d, &m, func(s stage) { t.Step(s.Step) }), t)
	}
}

func conclude(g *jewels.Grid, t *problem.Trace) {
	for _, row := range game.Rows(g)[plain.Rim:] {
		t.Print(row)
	}
	t.Conclude(func() problem.Step { return problem.Say(game.Stage(g, jewels.End), "end: no run is left") })
}

// drop plays one case, and returns its final grid.
func (r *rules) drop(d drop, m *memory, observe func(stage)) *jewels.Grid {
	g := d.grid()
	s := stage{Stage: game.Stage(g, jewels.Start), drop: d}
	top := plain.Rows - d.pile() - len(d.piece)
	s.Top = min(s.Top, top)
	observe(s)

	if r.upsideDown {
		slices.Reverse(d.piece[:])
	}
	s.Event, s.Moves = jewels.Land, d.place(g, top)
	observe(s)

	var last plain.Marks
	more := true
	find := func(g *jewels.Grid) []jewels.Match {
		if !more {
			return nil
		}
		found := r.find(new(plainGrid(g)))
		var marks plain.Marks
		marks, more = r.recall(m, found)
		m.links++
		if found != none {
			m.current, last = union(m.current, found), found
		}
		more = more || marks == none // Then it is up to the cascade.
		return matchesOf(marks)
	}
	for s.Stage = range game.Cascade(g, r.Rules, find) {
		for _, gone := range s.Matches {
			s.cleared += len(gone.Cells)
		}
		observe(s)
	}
	*m = memory{
		cases: m.cases + 1, clearedLast: last != none, previous: m.current, lastLink: last,
		earlier: union(m.earlier, m.current),
	}
	return g
}

// grid returns the board with the empty rows above its rim.
func (d drop) grid() *jewels.Grid {
	return game.Grid(slices.Concat([]string{"WWWWWW", "WWWWWW", "WWWWWW"}, d.rows))
}

// place puts the piece in its column from a row down, as if it had fallen from the top.
func (d drop) place(g *jewels.Grid, top int) (moves []match.Move) {
	for i, jewel := range d.piece {
		to := match.Cell{Row: top + i, Column: d.column - 1}
		_ = g.Set(to, jewel) // The rim has room for a piece.
		moves = append(moves, match.Move{From: match.Cell{Row: i, Column: to.Column}, To: to})
	}
	return moves
}

func plainGrid(g *jewels.Grid) (p plain.Grid) {
	for r := range p {
		for c := range p[r] {
			p[r][c] = cmp.Or(g.At(match.Cell{Row: r, Column: c}), plain.Blank)
		}
	}
	return p
}

// matchesOf returns some marks as one match of no colour, or none.
func matchesOf(marks plain.Marks) []jewels.Match {
	if marks == none {
		return nil
	}
	var cells []match.Cell
	for r := range marks {
		for c, marked := range marks[r] {
			if marked {
				cells = append(cells, match.Cell{Row: r, Column: c})
			}
		}
	}
	return []jewels.Match{{Cells: cells}}
}
