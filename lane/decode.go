package lane

import (
	"encoding/binary"
	"math/bits"
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/scan"
)

// decodeDice adds dice to a lane until it has the given number, and returns
// their length in bytes.
func decodeDice(l *Lane, text []byte, dice int) (size int) {
	for len(l.bases) < dice {
		position, end := scan.BulkInt(text, size)
		top, end := scan.BulkInt(text, end)
		front, end := scan.BulkInt(text, end)
		if min(position, top, front) < 1 || position > l.length || max(top, front) > 6 {
			break
		}
		l.add(Die{position, int(top), int(front)})
		size = end
	}
	return size
}

// shortestRoll is the length of "1+\n".
const shortestRoll = 3

// decodeRolls takes lines of up to seven digits, perhaps a space, and a sign.
func decodeRolls(rolls []roll, text []byte, dice int) ([]roll, int) {
	rolls = slices.Grow(rolls, len(text)/shortestRoll)
	rolls, n := decodeVectors(rolls, text, dice)
	rolls, more := decodeWords(rolls, text[n:], dice)
	if n += more; len(text)-n < reach {
		var padded [2 * reach]byte
		copy(padded[:], text[n:])
		rolls, more = decodeWords(rolls, padded[:], dice)
		n += more
	}
	return rolls, n
}

// reach is how far decodeWords looks from the start of a line.
const reach = 16

// decodeWords reads each line as a machine word.
// It leaves the lines that start within reach of the end of text.
func decodeWords(rolls []roll, text []byte, dice int) ([]roll, int) {
	const eachByte = 0x01_01_01_01_01_01_01_01
	// Most numbers are as long as one near the last. Guessing so lets the
	// processor start on a line before it has measured the one before.
	usual := uint(len(strconv.Itoa(dice * 2 / 3)))
	usualEnd := uint64(0x10) << (8 * usual)
	at := 0
	for at+reach <= len(text) {
		line := (*[reach]byte)(text[at : at+reach])
		word := binary.LittleEndian.Uint64(line[:])
		// Digits have bit 4 set, and a space or a sign does not.
		others, length := ^word&(0x10*eachByte), usual
		if others&-others != usualEnd {
			length = uint(bits.TrailingZeros64(others|1<<63)) / 8
		}
		length &= 7
		digits := (word ^ '0'*eachByte) << (56 - 8*length) << 8
		if (digits|(digits+6*eachByte))&(0xf0*eachByte) != 0 {
			break
		}
		index := valueOf(digits) - 1
		if index >= uint64(dice) {
			break
		}
		ending := binary.LittleEndian.Uint32(line[length:])
		if byte(ending) == ' ' {
			ending >>= 8
			length++
		}
		// What is left is "+\n" or "+ ", plus 2 for a minus.
		ending -= '+'
		if after := ending & 0xff_fd; after != '\n'<<8 && after != ' '<<8 {
			break
		}
		at += int(length) + 2
		rolls = append(rolls, roll(index)<<2|roll(ending&2))
	}
	return rolls, at
}

// valueOf joins eight digits, the most significant in the low byte, first into
// pairs, then into fours and then into one number.
func valueOf(digits uint64) uint64 {
	pairs := digits * (10<<8 + 1) >> 8 & 0x00ff_00ff_00ff_00ff
	fours := pairs * (100<<16 + 1) >> 16 & 0x0000_ffff_0000_ffff
	return fours * (10_000<<32 + 1) >> 32
}
