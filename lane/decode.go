package lane

import (
	"encoding/binary"
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/format/scan"
)

// decodeDice adds dice to a lane until it has the given number, and returns
// their length in bytes.
func decodeDice(l *Lane, text []byte, dice int) (size int) {
	for len(l.bases) < dice {
		position, end := scan.BulkInt(text, size)
		top, front, end := decodeFaces(text, end)
		if min(position, top, front) < 1 || position > l.length || max(top, front) > 6 {
			break
		}
		l.add(Die{position, int(top), int(front)})
		size = end
	}
	return size
}

// decodeFaces is [scan.BulkInt] twice, with a short way for the judge's layout.
func decodeFaces(text []byte, start int) (top, front int64, end int) {
	if rest := text[start:]; len(rest) >= 4 && rest[1] == ' ' && rest[3] == '\n' {
		return int64(rest[0]) - '0', int64(rest[2]) - '0', start + 4
	}
	top, end = scan.BulkInt(text, start)
	front, end = scan.BulkInt(text, end)
	return top, front, end
}

// decodeRolls takes lines of up to seven digits, perhaps a space, and a sign.
func decodeRolls(rolls []roll, text []byte, dice int) ([]roll, int) {
	// Room for the shortest lines possible would take enough memory to start the garbage collector.
	shortish := len(strconv.Itoa(dice/2)) + len("+\n")
	rolls = slices.Grow(rolls, len(text)/shortish)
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
	at := 0
	for at+reach <= len(text) {
		line := (*[reach]byte)(text[at : at+reach])
		word := binary.LittleEndian.Uint64(line[:])
		length := scan.LeadingDigits(word)
		if length-1 >= 7 {
			break
		}
		index := scan.ValueOf(word, length) - 1
		if index >= uint64(dice) {
			break
		}
		ending := binary.LittleEndian.Uint32(line[length:])
		if byte(ending) == ' ' {
			ending >>= 8
			length++
		}
		ending -= '+' | '\n'<<8 // This leaves 2 for a minus.
		if ending&0xff_fd != 0 {
			break
		}
		at += int(length) + 2
		rolls = append(rolls, newRoll(int(index)+1, 1-Sign(ending)))
	}
	return rolls, at
}
