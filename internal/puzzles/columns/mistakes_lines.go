package columns

import (
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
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
	return words.List(members, conjunction)
}

// A sight tells which of a run's lines of three a program sees, by the offset
// of the line's first cell.
type sight func(r run, offset int) bool

// seeing returns the mistake that marks only the lines in sight.
func seeing(m mistake, detail string, sees sight) mistake {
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
	return m.Member(detail, func(r *rules) { r.find = find })
}

func missingDirections() (family []mistake) {
	m := mistake{
		ID: "missing-direction", Stage: problem.Vanishing,
		Summary: "The program does not look for runs in all four directions.",
	}
	for missed := 1; missed <= allDirections; missed++ {
		family = append(family, seeing(m, "It never clears a run "+named(missed, directionNames, "or")+".",
			func(r run, _ int) bool { return missed>>r.direction&1 == 0 }))
	}
	return family
}

func onlyThrees() (family []mistake) {
	m := mistake{
		ID: "only-three", Stage: problem.Vanishing,
		Summary: "The program removes only three jewels of a longer run. The whole run should vanish.",
	}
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
