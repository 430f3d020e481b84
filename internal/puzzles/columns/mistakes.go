package columns

import (
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

type mistake = problem.Mistake[rules]

func mistakes() []mistake {
	shared := problem.Within(func(r *rules) *jewels.Rules { return &r.Rules }, game.Mistakes())
	return slices.Concat(shared, missingDirections(), onlyThrees(), wrapArounds(), skippedEdges(), staleStates(),
		wrongLandings())
}

func wrongLandings() []mistake {
	aside := mistake{
		ID: "column-off-by-one", Stage: problem.Reading,
		Summary: "The program drops the piece into the wrong column. The input counts the columns from 1.",
	}
	return []mistake{
		problem.Simple("piece-upside-down", problem.Reading,
			"The program drops the piece in reverse order. The first jewel in the input is the top one.",
			func(r *rules) { r.upsideDown = true }),
		aside.Way("The piece lands one column too far to the right.", func(r *rules) { r.aside = 1 }),
		aside.Way("The piece lands one column too far to the left.", func(r *rules) { r.aside = -1 }),
	}
}

func staleStates() (family []mistake) {
	stale := mistake{
		ID: "stale-state", Stage: problem.Starting,
		Summary: "The program keeps marks or a flag from the previous test case. Reset them at the start of every case. " +
			"Also reset the marks before every link.",
	}
	add := func(detail string, recall func(m *memory, found plain.Marks) (plain.Marks, bool)) {
		family = append(family, stale.Member(detail, func(r *rules) { r.recall = recall }))
	}
	addMarks := func(detail string, left func(*memory) plain.Marks) {
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) {
			if found == none {
				return none, false
			}
			return union(found, left(m)), true
		})
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) { return union(found, left(m)), found != none })
		add(detail, func(m *memory, found plain.Marks) (plain.Marks, bool) { return union(found, left(m)), true })
	}
	for _, flagged := range []func(*memory) bool{
		func(m *memory) bool { return m.cases > 0 },
		func(m *memory) bool { return m.earlier != none },
		func(m *memory) bool { return m.clearedLast },
		func(m *memory) bool { return m.cases > 0 && !m.clearedLast },
	} {
		add("In later cases it does not look for runs, as if a flag still said that the chain is over.",
			func(m *memory, found plain.Marks) (plain.Marks, bool) {
				if flagged(m) {
					return none, false
				}
				return found, found != none
			})
		add("In later cases it stops after one link, as if a flag still said that the chain is over.",
			func(m *memory, found plain.Marks) (plain.Marks, bool) { return found, found != none && !flagged(m) })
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
	} {
		addMarks("Cells that were marked to vanish stay marked.", left)
	}
	addMarks("Cells that were marked to vanish stay marked, even from one link to the next.",
		func(m *memory) plain.Marks { return union(m.earlier, m.current) })

	stale = mistake{
		ID: "stale-marks", Stage: problem.Vanishing,
		Summary: "The program keeps its marks from one link to the next, so jewels that fall into marked cells vanish too. " +
			"Reset the marks before every link.",
	}
	addMarks("", func(m *memory) plain.Marks { return m.current })
	return family
}
