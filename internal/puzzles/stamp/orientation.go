package stamp

import (
	"context"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// flip takes the table to give the next bottom face from the last one. A face is
// known by the side that it started on, so opposite faces differ in the lowest bit.
func (t *table) flip(before plain.Faces, down, command int) (after plain.Faces, nextDown int) {
	nextDown = t[command-1][down]
	if nextDown == open {
		after[plain.Top] = through(command, down)
		return after, open
	}
	for face := range before {
		after[sideOf(face, nextDown)] = before[sideOf(face, down)]
	}
	return after, nextDown
}

// sideOf returns where a face is kept while another is down. Only the top and
// the bottom mean anything.
func sideOf(face, down int) int {
	axis := (face/2 - down/2 + 3) % 3
	return 2*axis + (face^down^1)&1
}

// fitNoOrientation looks for a table of bottom faces that, with the other
// rules, explains what was seen.
func fitNoOrientation(ctx context.Context, others rules, seen []observation) []mistake {
	var next table
	m := mistake{
		ID: "no-orientation",
		Instead: "The bottom face alone does not tell which way the die is turned. " +
			"Keep all six faces, and move four of them on each roll.",
		Stage: problem.Rolling,
		Summary: "The program computes the next bottom face from only the current bottom face. " +
			"A die with the same face down can be turned in four ways, so keep track of all six faces.",
	}.Member("", func(r *rules) { r.nextBottom = &next })
	search := tableSearch{rules: problem.Apply(others, m), table: &next, paired: true}
	if !search.fit(ctx, others, seen) {
		return nil
	}
	for command := range next {
		for down, face := range next[command] {
			if face == open { // No case got here, so any face will do.
				next[command][down] = down
			}
		}
	}
	return []mistake{m}
}
