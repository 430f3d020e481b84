//go:build !purego

package lane

import (
	"bytes"

	"golang.org/x/sys/cpu"
)

// decodeVectors does the work of decodeWords four lines at a time, for as long
// as they have at most six digits and end alike. There must be room in rolls.
func decodeVectors(rolls []roll, text []byte, dice int) ([]roll, int) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 {
		return rolls, 0
	}
	lineEnd := "\n"
	if i := bytes.IndexByte(text, '\n'); i > 0 && text[i-1] == '\r' {
		lineEnd = "\r\n"
	}
	count, size := decodeFours(rolls[len(rolls):cap(rolls)], text, lineEnd, newRoll(dice, Minus))
	return rolls[:len(rolls)+count], size
}

//go:noescape
func decodeFours(rolls []roll, text []byte, lineEnd string, last roll) (count, size int)
