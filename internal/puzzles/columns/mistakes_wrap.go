package columns

import (
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// A wrap is a way in which the lines of one direction go on past an edge.
type wrap int

const (
	noWrap wrap = iota
	roundSides
	roundRim
	roundBoth
	roundEither // but not both at once
	intoNextRow // in a flat array, with the row checked
	alongArray  // in a flat array, with only the index checked
)

// An overhang is the most cells that a line may have on the low side of an edge
// (left, top) and on the high side: an index may stray by one, or by two.
type overhang struct{ low, high int }

func wrapArounds() (family []mistake) {
	const wraps = int(alongArray) + 1
	for _, across := range []wrap{noWrap, roundSides, intoNextRow} {
		for _, down := range []wrap{noWrap, roundRim} {
			for i := range wraps * wraps {
				for _, o := range []overhang{{2, 2}, {2, 1}, {1, 2}} {
					if modes := [4]wrap{across, down, wrap(i % wraps), wrap(i / wraps)}; modes != [4]wrap{} {
						family = append(family, wrapAround(modes, o))
					}
				}
			}
		}
	}
	return family
}

// crossing returns the cells that a program takes for a line that leaves the
// board, and the edges that it joins, or noWrap if it takes none.
func (w wrap) crossing(from cell, d [2]int, o overhang) ([]cell, wrap) {
	cells, way, fits := line(from, d, 3), noWrap, true
	cross := func(edge wrap, high int) {
		way, fits = way|edge, fits && high <= o.high && 3-high <= o.low
	}
	end, flat := cells[2], w == intoNextRow || w == alongArray
	if end.c < 0 {
		cross(roundSides, -end.c)
	} else if end.c >= plain.Cols {
		cross(roundSides, plain.Cols-from.c)
	}
	if end.r >= plain.Rows && w != alongArray {
		cross(roundRim, plain.Rows-from.r)
	}
	cells = wrapped(cells, flat)
	allowed := w == way || w == roundBoth || w == roundEither && way != roundBoth ||
		flat && way == roundSides && cells[1].onBoard() && cells[2].onBoard()
	if !allowed || !fits {
		return nil, noWrap
	}
	return cells, way
}

func wrapAround(modes [4]wrap, o overhang) mistake {
	var extra [][3]cell
	ways := noWrap
	for from, direction := range starts {
		if cells, way := modes[direction].crossing(from, plain.Directions[direction], o); way != noWrap {
			extra, ways = append(extra, [3]cell(cells)), ways|way
		}
	}
	find := func(g *plain.Grid) plain.Marks {
		marks, _ := g.Find()
		for _, cells := range extra {
			a, b, c := cells[0], cells[1], cells[2]
			if jewel := g[a.r][a.c]; jewel != plain.Blank && jewel == g[b.r][b.c] && jewel == g[c.r][c.c] {
				marks[a.r][a.c], marks[b.r][b.c], marks[c.r][c.c] = true, true, true
			}
		}
		return marks
	}
	m := mistake{
		ID: "wraps-around", Stage: problem.Vanishing,
		Summary: "The program lets runs wrap around an edge. Check every index. " +
			"In Python, a negative index counts from the end. In C, an index past the end of a row reads the next row.",
	}
	joined := named(int(ways), []string{"the left column to the right", "the top row to the bottom"}, "and")
	return m.Member("It joins "+joined+".", func(r *rules) { r.find = find })
}
