package columns

import (
	"math/bits"
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// This file has the programs that miss runs at the edge of the board. Each is a
// [sight], and a set of edges is a number with one bit for each.

const leftEdge, rightEdge, topEdge, bottomEdge, allEdges = 1, 2, 4, 8, 15

var edgeNames = []string{"the left column", "the right column", "the top row", "the bottom row"}

// margins has a number of rows or columns for each edge.
type margins [4]int

// within returns the edges in whose margin the cell lies.
func (at cell) within(m margins) (edges int) {
	for i, distance := range [...]int{at.c, plain.Cols - 1 - at.c, at.r - plain.Rim, plain.Rows - 1 - at.r} {
		if distance < m[i] {
			edges |= 1 << i
		}
	}
	return edges
}

// touched returns the edges that are within depth of either end of part of a run.
func (r run) touched(from, to, depth int) int {
	m := margins{depth, depth, depth, depth}
	return r.at(from).within(m) | r.at(to).within(m)
}

// shortLoops are loops whose bounds stop one short of some edges.
func shortLoops() (all []sight) {
	const sides, ends = leftEdge | rightEdge, topEdge | bottomEdge
	var sets []int
	for edges := range allEdges + 1 {
		sets = append(sets, edges)
	}
	for skipped := range form.Fours(sets...) { // by each direction
		// A loop for one direction is short where its lines end. One for several skips the same edges in all.
		ownLoops := skipped[0]&^sides == 0 && skipped[1]&^ends == 0
		some := slices.Max(skipped[:])
		oneLoop := !slices.ContainsFunc(skipped[:], func(edges int) bool { return edges != 0 && edges != some })
		if !ownLoops && !oneLoop {
			continue
		}
		byThrees := func(r run, offset int) bool { return r.touched(offset, offset+2, 1)&skipped[r.direction] == 0 }
		// A count of equal jewels that is not checked at the end of the line loses the whole run.
		byCounting := func(r run, _ int) bool { return r.touched(0, r.length-1, 1)&skipped[r.direction] == 0 }
		all = append(all, byThrees, byCounting)
	}
	return all
}

// A narrowScan looks along a line from each cell, and keeps out of some margins.
type narrowScan struct {
	starts, further margins // that it does not start in, and does not look into
	looks           [4]look // in each direction
	follows         bool    // it goes on past three jewels
}

// A look is the way in which a scan goes from a cell.
type look struct{ forward, backward bool }

// reaches reports whether the scan can start at one offset of a run, and get to another.
func (s narrowScan) reaches(r run, from, to int) bool {
	for i := min(from, to); i <= max(from, to); i++ {
		if i != from && r.at(i).within(s.further) != 0 {
			return false
		}
	}
	return r.at(from).within(s.starts) == 0
}

func (s narrowScan) fromMiddle(r run, offset int) bool {
	return s.reaches(r, offset+1, offset) && s.reaches(r, offset+1, offset+2)
}

func (s narrowScan) fromEnd(r run, offset int) bool {
	look, first, last := s.looks[r.direction], offset, offset+2
	for start := range r.length {
		before := start == first || start < first && s.follows
		after := start == last || start > last && s.follows
		if before && look.forward && s.reaches(r, start, last) || after && look.backward && s.reaches(r, start, first) {
			return true
		}
	}
	return false
}

// narrowScans start from too few cells, or test the further cells against bounds that are too tight.
func narrowScans() (all []sight) {
	forward, backward, both := look{forward: true}, look{backward: true}, look{true, true}
	usualLooks := [][4]look{
		{forward, forward, forward, forward}, {forward, forward, forward, backward},
		{forward, backward, backward, backward}, {backward, backward, backward, backward}, {both, both, both, both},
	}
	for m := range form.Fours(0, 1, 2) {
		fromCorner := func(r run, offset int) bool { // of the box round the line
			return cell{r.at(offset).r, min(r.at(offset).c, r.at(offset+2).c)}.within(m) == 0
		}
		all = append(all, fromCorner)
		for _, s := range []narrowScan{{starts: m}, {further: m}} {
			all = append(all, s.fromMiddle)
			for _, s.looks = range usualLooks {
				for _, s.follows = range []bool{false, true} {
					all = append(all, s.fromEnd)
				}
			}
		}
	}
	return all
}

// skippedEdges describes each program by the lines that it misses, so that
// programs with one output get one explanation.
func skippedEdges() (family []mistake) {
	m := mistake{
		ID: "skips-edge", Stage: problem.Vanishing,
		Summary: "The program misses runs at the edge of the board. Check the bounds of its loops.",
	}
	threes, fours := possibleRuns(3), possibleRuns(4)
	known := map[string]bool{}
	for _, sees := range slices.Concat(shortLoops(), narrowScans()) {
		effect := sees.verdicts(threes) + sees.verdicts(fours)
		if known[effect] {
			continue
		}
		known[effect] = true
		missed := slices.DeleteFunc(slices.Clone(threes), func(r run) bool { return sees(r, 0) })
		if detail, ok := describeMissed(missed); ok {
			family = append(family, seeing(m, detail, sees))
		}
	}
	return family
}

func possibleRuns(length int) (runs []run) {
	for from, direction := range starts {
		if r := (run{cell: from, direction: direction, length: length}); r.at(length - 1).onBoard() {
			runs = append(runs, r)
		}
	}
	return runs
}

// verdicts has a letter for each line of three in some runs, which says whether it is seen.
func (sees sight) verdicts(runs []run) string {
	var letters []byte
	for _, r := range runs {
		for offset := range r.length - 2 {
			letters = append(letters, strconv.FormatBool(sees(r, offset))[0])
		}
	}
	return string(letters)
}

// describeMissed names the fewest edges that account for some runs of three.
func describeMissed(missed []run) (string, bool) {
	directions := 0
	for _, r := range missed {
		directions |= 1 << r.direction
	}
	for i, verb := range []string{"touch ", "lie in or next to "} {
		edges := fewestEdges(missed, i+1)
		if edges == 0 {
			continue
		}
		detail := "The runs that it misses " + verb + named(edges, edgeNames, "or")
		if directions != allDirections {
			detail += ", and go " + named(directions, directionNames, "or")
		}
		return detail + ".", true
	}
	return "", false
}

// fewestEdges returns the smallest set that has an edge within depth of each run, or 0.
func fewestEdges(runs []run, depth int) (best int) {
	for edges := allEdges; edges > 0 && len(runs) > 0; edges-- {
		covers := !slices.ContainsFunc(runs, func(r run) bool { return r.touched(0, 2, depth)&edges == 0 })
		if covers && (best == 0 || bits.OnesCount(uint(edges)) < bits.OnesCount(uint(best))) {
			best = edges
		}
	}
	return best
}
