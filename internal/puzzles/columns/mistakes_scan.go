package columns

import (
	"context"
	"slices"
	"strings"
	"sync"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// An eagerScan is a search for runs that removes each as it finds it.
type eagerScan struct {
	cells  []cell     // in the order of the scan
	passes [][][2]int // the directions that each pass tries at a cell
	reach  reach
	after  afterRun
}

// A reach is how far a scan looks from a cell, backward and forward.
type reach struct{ back, forward int }

var reaches = []reach{{0, 2}, {0, plain.Rows}, {1, 1}, {plain.Rows, plain.Rows}}

// An afterRun is what a scan does at a cell where it has removed a run.
type afterRun int

const (
	nextCell      afterRun = iota
	nextDirection          // with the colour that the cell had
	startOver              // after letting the jewels fall
)

func (s eagerScan) find(start *plain.Grid) (marks plain.Marks) {
	g := *start
	for _, directions := range s.passes {
		for _, at := range s.cells {
			for i, jewel := 0, g[at.r][at.c]; i < len(directions) && jewel != plain.Blank; i++ {
				d := directions[i]
				extent := func(sign, most int) (n int) {
					for n < most && g.At(at.r+sign*(n+1)*d[0], at.c+sign*(n+1)*d[1]) == jewel {
						n++
					}
					return n
				}
				back, forward := extent(-1, s.reach.back), extent(1, s.reach.forward)
				if back+forward < 2 {
					continue
				}
				for _, gone := range line(at.step(d, -back), d, back+1+forward) {
					g[gone.r][gone.c], marks[gone.r][gone.c] = plain.Blank, true
				}
				if s.after == startOver {
					return marks
				} else if s.after == nextCell {
					break
				}
			}
		}
	}
	return marks
}

// scanOrder returns the cells by rows or by columns, from any corner.
func scanOrder(byColumns, upward, leftward bool) (cells []cell) {
	const height = plain.Rows - plain.Rim
	for i := range height * plain.Cols {
		r, c := i/plain.Cols, i%plain.Cols
		if byColumns {
			r, c = i%height, i/height
		}
		if upward {
			r = height - 1 - r
		}
		if leftward {
			c = plain.Cols - 1 - c
		}
		cells = append(cells, cell{plain.Rim + r, c})
	}
	return cells
}

// headings returns the usual ways of pointing the four directions.
func headings(order []cell) (all [][4][2]int) {
	// A scan that looks all eight ways finds each run from the end that it meets first.
	var along, against [4][2]int
	middle := cell{plain.Rows / 2, plain.Cols / 2}
	for i, d := range plain.Directions {
		along[i], against[i] = d, [2]int{-d[0], -d[1]}
		if slices.Index(order, middle.step(d, 1)) < slices.Index(order, middle) {
			along[i], against[i] = against[i], along[i]
		}
	}
	for _, h := range [][4][2]int{
		along, against, plain.Directions,
		{{0, 1}, {1, 0}, {1, 1}, {-1, 1}},
		{{0, 1}, {-1, 0}, {-1, -1}, {-1, 1}},
		{{0, 1}, {-1, 0}, {1, 1}, {-1, 1}},
	} {
		if !slices.Contains(all, h) {
			all = append(all, h)
		}
	}
	return all
}

// fitEagerScans rules out all of them together, as they are very many, unless the
// other rules give what was seen wherever each link has just one run of three.
// There, every eager scan finds the right jewels.
func fitEagerScans(_ context.Context, others rules, seen []problem.Seen[[]drop]) []mistake {
	const boardSize = columns.Height * plain.Cols
	var ambiguous bool
	others.find = func(g *plain.Grid) plain.Marks {
		marks, lines := g.Find()
		ambiguous = ambiguous || lines > 1
		return marks
	}
	for _, o := range seen {
		if problem.Predict(play, o.In, others).Strays {
			continue
		}
		printed := strings.Join(strings.Fields(o.Values), "")
		if o.Crashed || len(printed) != boardSize*len(o.In) {
			return nil
		}
		for i := range o.In {
			ambiguous = false
			p := problem.Predict(play, o.In[i:i+1], others)
			if !ambiguous && strings.ReplaceAll(p.Output, "\n", "") != printed[i*boardSize:][:boardSize] {
				return nil
			}
		}
	}
	return eagerScans()
}

var eagerScans = sync.OnceValue(func() (family []mistake) {
	m := mistake{
		ID:    "clears-while-scanning",
		Stage: problem.Vanishing,
		Summary: "The program removes a run as soon as it finds it. " +
			"So it misses other runs that share a jewel with that run. Mark all the runs first, and then remove them together.",
	}
	for corner := range 8 {
		order := scanOrder(corner&4 != 0, corner&2 != 0, corner&1 != 0)
		for h, heading := range headings(order) {
			for d := range form.Permutations(heading[:]) {
				for _, passes := range [][][][2]int{{d}, {d[:1], d[1:2], d[2:3], d[3:]}, {d[:1], d[1:2], d[2:]}, {d[:2], d[2:]}} {
					for i := range len(reaches) * 3 {
						s := eagerScan{order, passes, reaches[i/3], afterRun(i % 3)}
						if !s.redundant(corner, h) {
							family = append(family, m.Member("", func(r *rules) { r.find = s.find }))
						}
					}
				}
			}
		}
	}
	return family
})

// redundant reports whether another corner or heading gives the same scan, or
// one too like it to be worth the time.
func (s eagerScan) redundant(corner, heading int) bool {
	looksBothWays, shared := s.reach.back > 0, len(s.passes) < len(plain.Directions)
	return looksBothWays && heading > 0 ||
		len(s.passes) > 1 && corner&5 != 0 ||
		!shared && s.after == nextDirection
}
