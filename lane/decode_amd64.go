//go:build !purego

package lane

import (
	"golang.org/x/sys/cpu"
)

// decodeVectors does the work of decodeWords four lines at a time, for as long
// as they have at most six digits and end alike. There must be room in rolls.
func decodeVectors(rolls []roll, text []byte, dice int) ([]roll, int) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || !cpu.X86.HasBMI2 {
		return rolls, 0
	}
	const lineEnd = "\n"
	var ends lineEnds
	for size := 0; ; {
		piece := text[size:min(size+pieceSize, len(text))]
		if len(piece) < vectorReach {
			return rolls, size
		}
		markLineEnds(&ends, piece, lineEnd)
		count, taken := decodeFours(rolls[len(rolls):cap(rolls)], piece, &ends, len(lineEnd), newRoll(dice, Minus))
		rolls, size = rolls[:len(rolls)+count], size+taken
		if taken <= len(piece)-vectorReach {
			return rolls, size
		}
	}
}

const (
	// pieceSize keeps the text in the fastest cache between its two passes.
	pieceSize = 8 << 10

	// vectorReach is how much text decodeFours needs from the start of a line.
	vectorReach = 128
)

// lineEnds has a bit for each byte of a piece. They are found in a pass of
// their own, since each line has to wait for the end of the one before.
type lineEnds [pieceSize / 8]byte

// markLineEnds sets the bit of each byte at which a line end starts, and clears
// the others. It may leave out the last 32.
//
//go:noescape
func markLineEnds(ends *lineEnds, text []byte, lineEnd string)

//go:noescape
func decodeFours(rolls []roll, text []byte, ends *lineEnds, endSize int, last roll) (count, size int)
