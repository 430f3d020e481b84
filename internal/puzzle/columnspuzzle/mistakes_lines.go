package columnspuzzle

import (
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
)

// These families see other lines of three than the rules do. A set of
// directions or of edges is a number with one bit for each.

var directionNames = []string{"across", "down", `on the \ diagonal`, "on the / diagonal"}

const allDirections = 0b1111

// named lists the members of a set.
func named(set int, names []string, conjunction string) string {
	var members []string
	for i, name := range names {
		if set>>i&1 == 1 {
			members = append(members, name)
		}
	}
	return puzzle.List(members, conjunction)
}

// seeing returns a variant that marks only some lines of three of each run,
// given by the offsets of their first cells.
func seeing(m puzzle.Mistake, detail string, sees func(r run, offset int) bool) variant {
	m.Detail = detail
	find := func(g *plain.Grid) (marks plain.Marks) {
		for r := range runsOf(g) {
			for offset := range r.length - 2 {
				for i := 0; i < 3 && sees(r, offset); i++ {
					marks[r.at(offset+i).r][r.at(offset+i).c] = true
				}
			}
		}
		return marks
	}
	return variant{Mistake: m, Family: true, Apply: func(r *rules) { r.find = find }}
}

func missingDirections() (family []variant) {
	m := puzzle.Mistake{ID: "missing-direction", Summary: "The program does not look for runs in all four directions."}
	for missed := 1; missed <= allDirections; missed++ {
		family = append(family, seeing(m, "It never clears a run "+named(missed, directionNames, "or")+".",
			func(r run, _ int) bool { return missed>>r.direction&1 == 0 }))
	}
	return family
}

func onlyThrees() (family []variant) {
	m := puzzle.Mistake{ID: "only-three", Summary: "The program removes only three jewels of a longer run. The whole run vanishes."}
	for affected := allDirections; affected > 0; affected-- {
		detail := ""
		if affected != allDirections {
			detail = "This happens to runs " + named(affected, directionNames, "and") + "."
		}
		for fromEnd := range allDirections + 1 {
			// After three jewels, a scan gives up on the run or goes on with the fourth.
			for _, period := range []int{plain.Rows, 3} {
				if fromEnd&^affected != 0 {
					continue
				}
				family = append(family, seeing(m, detail, func(r run, offset int) bool {
					if fromEnd>>r.direction&1 == 1 {
						offset = r.length - 3 - offset
					}
					return affected>>r.direction&1 == 0 || offset%period == 0
				}))
			}
		}
	}
	return family
}

// The edges, and those that a run in each direction can end on.
const leftEdge, rightEdge, topEdge, bottomEdge, allEdges = 1, 2, 4, 8, 15

var (
	edgeNames = []string{"the left column", "the right column", "the top row", "the bottom row"}
	endEdges  = [4]int{leftEdge | rightEdge, topEdge | bottomEdge, allEdges, allEdges}
)

func (at cell) edges() (set int) {
	for i, on := range [...]bool{at.c == 0, at.c == plain.Cols-1, at.r == plain.Rim, at.r == plain.Rows-1} {
		if on {
			set |= 1 << i
		}
	}
	return set
}

// skippedEdges lets each direction miss the edges that its lines end on, as a
// short loop bound does. One loop for several directions also misses the lines
// that lie along those edges.
func skippedEdges() (family []variant) {
	m := puzzle.Mistake{ID: "skips-edge", Summary: "The program misses runs at the edge of the board. Check the bounds of its loops."}
	for code := 1; code < 1<<16; code++ {
		skipped := [4]int{code & 15, code >> 4 & 15, code >> 8 & 15, code >> 12}
		edges, directions, onlyEnds := 0, 0, true
		for direction, set := range skipped {
			edges, directions = edges|set, directions|min(set, 1)<<direction
			onlyEnds = onlyEnds && set&^endEdges[direction] == 0
		}
		if !onlyEnds && slices.ContainsFunc(skipped[:], func(set int) bool { return set != 0 && set != edges }) {
			continue
		}
		detail := "The runs that it misses touch " + named(edges, edgeNames, "or")
		if directions != allDirections {
			detail += ", and lie " + named(directions, directionNames, "or")
		}
		misses := func(r run, from, to int) bool { return (r.at(from).edges()|r.at(to).edges())&skipped[r.direction] != 0 }
		family = append(family,
			seeing(m, detail+".", func(r run, offset int) bool { return !misses(r, offset, offset+2) }),
			// A count of equal jewels that is not checked at the end of the line loses the whole run.
			seeing(m, detail+".", func(r run, _ int) bool { return !misses(r, 0, r.length-1) }))
	}
	return family
}

// The ways in which the lines of one direction can wrap.
const (
	noWrap = iota
	roundSides
	roundRim
	roundEither // but not both at once
	roundBoth
	intoNextRow
)

func wrapArounds() (family []variant) {
	diagonal := []int{noWrap, roundSides, roundRim, roundEither, roundBoth, intoNextRow}
	for _, across := range []int{noWrap, roundSides, intoNextRow} {
		for _, down := range []int{noWrap, roundRim} {
			for i := range len(diagonal) * len(diagonal) {
				// An index reaches -1, or -2 as well.
				for depth := 1; depth <= 2 && across+down+i > 0; depth++ {
					family = append(family, wrapAround([4]int{across, down, diagonal[i%len(diagonal)], diagonal[i/len(diagonal)]}, depth))
				}
			}
		}
	}
	return family
}

func wrapAround(modes [4]int, depth int) variant {
	var extra [][]cell
	ways := 0
	for i := range (plain.Rows - plain.Rim) * plain.Cols * len(modes) {
		mode, cells := modes[i%4], line(cell{plain.Rim + i/24, i / 4 % 6}, plain.Directions[i%4], 3)
		// Count the cells on the far side of each edge, as negative indices see it.
		side, rim := 0, 0
		if end := cells[2]; end.c < 0 {
			side = -end.c
		} else if end.c >= plain.Cols {
			side = plain.Cols - cells[0].c
		}
		if cells[2].r >= plain.Rows {
			rim = plain.Rows - cells[0].r
		}
		if mode == intoNextRow {
			rim = 0
		}
		way := min(side, 1)*roundSides | min(rim, 1)*roundRim
		cells = wrapped(cells, mode == intoNextRow)
		allowed := [...]bool{
			roundSides: way == roundSides, roundRim: way == roundRim, roundEither: way != roundSides|roundRim,
			roundBoth: true, intoNextRow: cells[1].onBoard() && cells[2].onBoard(),
		}
		if way != 0 && allowed[mode] && max(side, rim) <= depth {
			extra, ways = append(extra, cells), ways|way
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
	return variant{
		Mistake: puzzle.Mistake{
			ID:      "wraps-around",
			Summary: "The program lets runs continue round an edge, as a negative index does in Python, or a flat array at the end of a row.",
			Detail:  fmt.Sprintf("It joins %s.", named(ways, []string{"the left column to the right", "the top row to the bottom"}, "and")),
		},
		Family: true,
		Apply:  func(r *rules) { r.find = find },
	}
}
