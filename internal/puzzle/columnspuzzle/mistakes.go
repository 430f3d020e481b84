package columnspuzzle

import (
	"iter"
	"slices"
	"sync"

	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
)

type variant = puzzle.Variant[rules]

func (lab) Models(mistakes int, _ []puzzle.Observation) iter.Seq[puzzle.Model] {
	return puzzle.Models(right, variants(), mistakes)
}

var variants = sync.OnceValue(func() []variant {
	return slices.Concat(simpleMistakes(), missingDirections(), onlyThrees(), wrapArounds(), skippedEdges(), staleStates(), eagerScans())
})

func simpleMistakes() []variant {
	mistake := func(id, summary string, apply func(*rules)) variant {
		return variant{Mistake: puzzle.Mistake{ID: id, Summary: summary}, Apply: apply}
	}
	all := []variant{
		mistake("no-cascade", "The program stops after the first link. Jewels that fall can make new runs, so look again until none is left.",
			func(r *rules) { r.oneLink = true }),
		mistake("piece-upside-down", "The program drops the piece in reverse order. The first jewel in the input is the top one.",
			func(r *rules) {
				r.land = func(g *plain.Grid, p [3]byte, c int) { g.Land([3]byte{p[2], p[1], p[0]}, c) }
			}),
		mistake("never-falls", "The program leaves jewels hanging where they are. After a link, every jewel falls as far as it can.",
			func(r *rules) { r.fall = func(*plain.Grid) {} }),
	}
	for i := range 4 {
		all = append(all, mistake("falls-one-cell", "The program lets jewels fall by only one cell in each link. They fall as far as they can before runs are looked for again.",
			func(r *rules) { r.fall, r.fallsWithout = fallOneCell(i%2 == 1), i >= 2 }))
	}
	return all
}

// fallOneCell moves down every jewel that has a gap anywhere below it or, with
// lowestOnly, just those that have one right below.
func fallOneCell(lowestOnly bool) func(*plain.Grid) {
	return func(g *plain.Grid) {
		for c := range plain.Cols {
			for r := plain.Rows - 1; r > 0; r-- {
				if g[r][c] == plain.Blank && g[r-1][c] != plain.Blank {
					g[r][c], g[r-1][c] = g[r-1][c], plain.Blank
					if lowestOnly {
						r--
					}
				}
			}
		}
	}
}

func staleStates() (family []variant) {
	add := func(detail string, recall func(m *memory, found plain.Marks) (plain.Marks, bool)) {
		family = append(family, variant{
			Mistake: puzzle.Mistake{ID: "stale-state", Summary: "The program carries something over from one case into the next. Reset it for each case.", Detail: detail},
			Family:  true,
			Apply:   func(r *rules) { r.recall = recall },
		})
	}
	for _, stale := range []func(*memory) bool{
		func(m *memory) bool { return m.cases > 0 },
		func(m *memory) bool { return m.earlier != none },
		func(m *memory) bool { return m.clearedLast },
		func(m *memory) bool { return m.cases > 0 && !m.clearedLast },
	} {
		add("In later cases it does not look for runs, as if a flag still said that the chain is over.",
			func(m *memory, found plain.Marks) (plain.Marks, bool) {
				if stale(m) {
					return none, false
				}
				return found, found != none
			})
		add("In later cases it stops after one link, as if a flag still said that the chain is over.",
			func(m *memory, found plain.Marks) (plain.Marks, bool) { return found, found != none && !stale(m) })
	}
	atFirst := func(m *memory, marks plain.Marks) plain.Marks {
		if m.links > 0 {
			return none
		}
		return marks
	}
	for _, left := range []func(*memory) plain.Marks{
		func(m *memory) plain.Marks { return atFirst(m, m.lastLink) },
		func(m *memory) plain.Marks { return atFirst(m, m.previous) },
		func(m *memory) plain.Marks { return atFirst(m, m.earlier) },
		func(m *memory) plain.Marks { return m.previous },
		func(m *memory) plain.Marks { return m.earlier },
		func(m *memory) plain.Marks { return union(m.earlier, m.current) },
	} {
		const detail = "Cells that were marked to vanish stay marked."
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) {
			if found == none {
				return none, false
			}
			return union(found, left(m)), true
		})
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) { return union(found, left(m)), found != none })
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) { return union(found, left(m)), true })
	}
	return family
}
