// Package puzzles defines the problems that tumble knows, each in a file or, if it is large, a folder.
package puzzles

import (
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/columns"
	"github.com/tumble/tumble/internal/puzzles/lane"
	"github.com/tumble/tumble/internal/puzzles/stamp"
)

// All is the only list of the problems, with those of a family together.
var All = []*problem.Problem{
	stamp.Problem,
	lane.Problem,
	itp11a.Problem(),
	itp11b.Problem(),
	itp11c.Problem(),
	itp11d.Problem(),
	uva253.Problem(),
	aoj0502.Problem(),
	uva10409.Problem(),
	boj23288.Problem(),

	columns.Problem,
	boj11559.Problem(),
	aoj1193.Problem(),
}

// Named returns the problem that has exactly that name, or nil.
func Named(name string) *problem.Problem {
	for _, p := range All {
		if p.Name == name {
			return p
		}
	}
	return nil
}

const megabyte = 1 << 20
