package stamp

import (
	"encoding/binary"
	"slices"

	"github.com/tumble/tumble/internal/format/scan"
)

// decodeCells takes numbers for as long as cells has room.
func decodeCells(cells []int32, text []byte) ([]int32, int) {
	at := 0
	for len(cells) < cap(cells) {
		value, end := scan.BulkInt(text, at)
		if value < 0 || value > MaxValue {
			break
		}
		cells, at = append(cells, int32(value)), end
	}
	return cells, at
}

// decodeCommands takes digits that are each followed by a space.
func decodeCommands(commands []Command, text []byte) ([]Command, int) {
	commands = slices.Grow(commands, len(text)/2)
	count := decodeSpaced(commands[len(commands):cap(commands)], text)
	commands = commands[:len(commands)+count]
	at := 2 * count
	for ; at+1 < len(text) && text[at]-'1' <= 3 && text[at+1] == ' '; at += 2 {
		commands = append(commands, Command(text[at]-'0'))
	}
	return commands, at
}

// Taking spacedOnes from four tidy commands leaves 0..3 in each pair of bytes.
const (
	spacedOnes = 0x2031_2031_2031_2031 // "1 1 1 1 "
	spareBits  = 0xfffc_fffc_fffc_fffc
)

// decodeSpacedGo takes groups of commands that are each followed by a space,
// and returns how many commands that is. There must be room for them.
func decodeSpacedGo(commands []Command, text []byte) (count int) {
	for ; len(text) >= 16; text = text[16:] {
		low := binary.LittleEndian.Uint64(text) - spacedOnes
		high := binary.LittleEndian.Uint64(text[8:]) - spacedOnes
		if (low|high)&spareBits != 0 {
			break
		}
		eight := (evenBytes(low) | evenBytes(high)<<32) + 0x01_01_01_01_01_01_01_01
		// The compiler makes one store of these.
		to := (*[8]Command)(commands[count:])
		to[0], to[1], to[2], to[3] = Command(eight), Command(eight>>8), Command(eight>>16), Command(eight>>24)
		to[4], to[5], to[6], to[7] = Command(eight>>32), Command(eight>>40), Command(eight>>48), Command(eight>>56)
		count += 8
	}
	return count
}

// evenBytes packs bytes 0, 2, 4 and 6 of a word whose other bytes are zero.
func evenBytes(word uint64) uint64 {
	word = (word | word>>8) & 0x0000_ffff_0000_ffff
	return (word | word>>16) & 0xffff_ffff
}
