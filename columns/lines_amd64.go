//go:build !purego

package columns

import "golang.org/x/sys/cpu"

// directions has the step to the next cell, and the cells that can start a line.
var directions = [2]lines{{up, falling, across, rising}, {twoAbove, twoBelow, 1<<64 - 1, twoAbove}}

// findLines is findLinesGo, with the four directions side by side in a vector.
func findLines(b *Board, found *[2]lines) bool {
	if cpu.X86.HasAVX2 {
		return findLinesAVX2(b, found, &directions)
	}
	return findLinesGo(b, found)
}

//go:noescape
func findLinesAVX2(b *Board, found, directions *[2]lines) bool
