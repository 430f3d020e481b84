//go:build !purego

package lane

import (
	"bytes"
	"slices"
	"unsafe"

	"golang.org/x/sys/cpu"
)

const (
	// pieceSize keeps the lines in the fastest cache between their two passes.
	pieceSize = 4 << 10

	stride = 64 // the bytes that collectLines takes at a time
	group  = 8  // the lines that decodeLines takes at a time

	shortestLine = len("1 +\n")
)

// A line is the eight bytes before a line feed.
type line [8]byte

// filler makes up the last group of a piece.
var filler = line{4: '\n', '1', ' ', '+'}

// decodeVectors does the work of decodeWords, for as long as the lines are exactly
// the judge's and have at most six digits.
func decodeVectors(rolls []roll, text []byte, dice int) (_ []roll, size int) {
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || len(text) < 2*stride {
		return rolls, 0
	}
	// Lines are loaded from their ends, so some text must come before the first.
	rolls, size = decodeWords(rolls, text[:2*reach], dice)
	if size < len(line{}) {
		return rolls, size
	}
	var lines [pieceSize/shortestLine + group]line
	for len(text)-size >= stride {
		piece := text[size:][:min(pieceSize, (len(text)-size)&^(stride-1))]
		count := collectLines(&lines[0], piece)
		fillers := group - count%group
		for i := range fillers {
			lines[count+i] = filler
		}
		rolls = slices.Grow(rolls, count+fillers)
		room := rolls[len(rolls):][:count+fillers]
		ahead := uintptr(unsafe.Pointer(&piece[0])) + pieceSize*3/2
		taken, valid := decodeLines(room, &lines[0], newRoll(dice, Minus), ahead)
		taken -= fillers * shortestLine
		// If a line was left out or was too long to load, the sizes add up short.
		if !valid || count == 0 || taken != bytes.LastIndexByte(piece, '\n')+1 {
			break
		}
		rolls, size = rolls[:len(rolls)+count], size+taken
	}
	return rolls, size
}

// collectLines stores the lines that end in text, but no more for each stride than could be rolls.
//
//go:noescape
func collectLines(lines *line, text []byte) (count int)

// decodeLines fills rolls, and returns the size that the lines have with their line feeds.
// Meanwhile it fetches memory from an address on, which need not exist.
//
//go:noescape
func decodeLines(rolls []roll, lines *line, last roll, ahead uintptr) (size int, valid bool)
