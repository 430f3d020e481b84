package jewels

import (
	"math"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/match"
)

// A RunRule finds what vanishes where runs go only across, for a mistake to replace.
// The zero RunRule is right.
type RunRule struct {
	longer int                 // than three, that a run must be
	also   match.Directions    // besides Across
	trim   trimmer             // or nil
	pick   func([]Match) Match // the only run that vanishes, or nil
}

// A trimmer returns the cells of a run that vanish, on a grid of some width.
type trimmer func(run []match.Cell, width int) []match.Cell

// Find returns the runs that vanish before the next fall.
func (r RunRule) Find(g *Grid) []Match {
	runs := g.Runs(3+r.longer, match.Across|r.also)
	if r.trim != nil {
		_, width := g.Size()
		for i, run := range runs {
			runs[i].Cells = r.trim(run.Cells, width)
		}
		runs = slices.DeleteFunc(runs, func(m Match) bool { return len(m.Cells) == 0 })
	}
	if r.pick != nil && len(runs) > 0 {
		return []Match{r.pick(runs)}
	}
	return runs
}

// WrongRuns are the ways in which people misjudge a run across.
func WrongRuns() []problem.Mistake[RunRule] {
	type mistake = problem.Mistake[RunRule]
	size := mistake{
		ID: "wrong-group-size", Stage: problem.Vanishing,
		Summary: "The program clears runs of the wrong lengths. A run should vanish if it is three long or more.",
	}
	three := mistake{
		ID: "only-three", Stage: problem.Vanishing,
		Summary: "The program clears only three cells of a longer run. The whole run should vanish.",
	}
	edge := mistake{
		ID: "skips-edge", Stage: problem.Vanishing,
		Summary: "The program mishandles a run that reaches the last column. Check the bounds of its loops, " +
			"and what it does at the end of a row.",
	}
	single := mistake{
		ID: "one-group-a-link", Stage: problem.Vanishing,
		Summary: "The program starts the fall as soon as one run has vanished. It should first clear every run on the board.",
	}
	return []mistake{
		{
			ID: "extra-direction", Stage: problem.Vanishing,
			Summary: "The program also clears vertical runs. Only horizontal runs should vanish.", Apply: func(r *RunRule) {
				r.also = match.Down
			},
		},
		size.Member("It needs four or more.", func(r *RunRule) { r.longer = 1 }),
		size.Member("It also clears pairs.", func(r *RunRule) { r.longer = -1 }),
		three.Member("It clears the three on the left.", func(r *RunRule) { r.trim = firstThree }),
		three.Member("It clears the three on the right.", func(r *RunRule) { r.trim = lastThree }),
		edge.Member("It leaves the last cell of such a run.", func(r *RunRule) { r.trim = shortOfEdge(2) }),
		edge.Member("It never looks at that column.", func(r *RunRule) { r.trim = shortOfEdge(3) }),
		edge.Member("It leaves all of such a run.", func(r *RunRule) { r.trim = shortOfEdge(math.MaxInt) }),
		single.Member("It clears the highest run first.", func(r *RunRule) {
			r.pick = func(runs []Match) Match { return runs[0] }
		}),
		single.Member("It clears the lowest run first.", func(r *RunRule) {
			r.pick = func(runs []Match) Match { return runs[len(runs)-1] }
		}),
	}
}

func firstThree(run []match.Cell, _ int) []match.Cell { return run[:min(3, len(run))] }
func lastThree(run []match.Cell, _ int) []match.Cell  { return run[max(0, len(run)-3):] }

// shortOfEdge takes the last column out of a run. What is left vanishes only if it is long enough.
func shortOfEdge(enough int) trimmer {
	return func(run []match.Cell, width int) []match.Cell {
		switch last := len(run) - 1; {
		case run[last].Column < width-1:
			return run
		case last >= enough:
			return run[:last]
		}
		return nil
	}
}
