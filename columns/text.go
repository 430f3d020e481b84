package columns

import "encoding/binary"

// This file converts between boards and tidy text, which is most of Run's work.

const (
	rowSize   = Width + 1
	boardSize = Height * rowSize
)

// pairPlanes takes two letters as a little-endian number. An entry's bytes are
// planes a, b and c of the two cells in turn, and then 1 if both are letters.
// Hardly any of the table is ever touched, so it takes no memory to speak of.
var pairPlanes [1 << 16]uint64

func init() {
	for first := range Purple + 1 {
		for second := range Purple + 1 {
			pairPlanes[uint16(letters[first])|uint16(letters[second])<<8] = planesOf(first) | planesOf(second)<<8 | 1<<48
		}
	}
}

// boardOf makes a board of six words that each hold the planes of one column.
func boardOf(lanes *[Width]uint64) Board {
	return Board{halfOf(lanes[0], lanes[1], lanes[2], lanes[3]), halfOf(lanes[2], lanes[3], lanes[4], lanes[5])}
}

// halfOf transposes four words of four lanes, and drops the fourth result.
func halfOf(w, x, y, z uint64) half {
	const even, low = 0x0000_ffff_0000_ffff, 0xffff_ffff
	w, x = w&even|x&even<<16, w>>16&0xffff|x&0xffff_0000
	y, z = y&even|z&even<<16, y>>16&0xffff|z&0xffff_0000
	return half{w&low | y<<32, x | z<<32, w>>32 | y&^low}
}

// decodeRowsGo reads 13 rows that start stride bytes apart: 7 with LF, 8 with
// CRLF. The text must go on for a byte past the last row.
func decodeRowsGo(b *Board, text []byte, stride int) bool {
	const upper = Height - 8 // A byte of pairPlanes has room for eight rows.
	high0, high1, high2, highEnds := stackRows(text[:upper*stride+1], stride)
	low0, low1, low2, lowEnds := stackRows(text[upper*stride:Height*stride+1], stride)
	var lanes [Width]uint64
	lanes[0], lanes[1] = unzip(high0, low0)
	lanes[2], lanes[3] = unzip(high1, low1)
	lanes[4], lanes[5] = unzip(high2, low2)
	b.left, b.right = halfOf(lanes[0], lanes[1], lanes[2], lanes[3]), halfOf(lanes[2], lanes[3], lanes[4], lanes[5])
	return highEnds && lowEnds && (lanes[0]&lanes[2]&lanes[4])>>48 == 1<<Height-1
}

// stackRows shifts the pairPlanes of each row into a word for each pair of
// columns, and reports whether all the rows have their line ends.
func stackRows(text []byte, stride int) (first, second, third uint64, ended bool) {
	end, mask := uint64('\n')<<48, uint64(0xff)<<48
	if stride > rowSize {
		end, mask = ('\r'|'\n'<<8)<<48, 0xffff<<48
	}
	var wrong uint64
	for at := 0; at+8 <= len(text); at += stride {
		row := binary.LittleEndian.Uint64(text[at : at+8])
		first = 2*first + pairPlanes[uint16(row)]
		second = 2*second + pairPlanes[uint32(row)>>16]
		third = 2*third + pairPlanes[uint16(row>>32)]
		wrong |= row ^ end
	}
	return first, second, third, wrong&mask == 0
}

// unzip joins the upper and lower rows of a pair of columns, and parts the columns.
func unzip(high, low uint64) (first, second uint64) {
	const even = 0x00ff * floor
	return high&even<<8 | low&even, high&^even | low>>8&even
}

// A boardText is a board as the judge prints it.
type boardText [boardSize]byte

// threeLetters spells three jewels of three bits each, and adds a line end.
var threeLetters = func() (table [1 << 9]uint32) {
	for i := range table {
		table[i] = uint32(letters[i&7]) | uint32(letters[i>>3&7])<<8 | uint32(letters[i>>6])<<16 | '\n'<<24
	}
	return table
}()

func (t *boardText) setGo(b *Board) {
	// The last lane of the left half and the first of the right are not needed.
	left, right := b.left, half{b.right.a >> laneBits, b.right.b >> laneBits, b.right.c >> laneBits}
	for lowest := range 3 {
		l, r := left.everyThird(uint(lowest)), right.everyThird(uint(lowest))
		for at := boardSize - (lowest+1)*rowSize; at >= 0; at -= 3 * rowSize {
			row := (*[rowSize]byte)(t[at:])
			binary.LittleEndian.PutUint32(row[:], spell(l))
			binary.LittleEndian.PutUint32(row[3:], spell(r))
			l, r = l>>3, r>>3
		}
	}
}

// everyThird returns in each lane the Jewels at a height and at every third
// above it, in three bits each.
func (h half) everyThird(height uint) uint64 {
	const thirds = 0o11111 * floor
	height &= 3
	return h.a>>height&thirds + h.b>>height&thirds*2 + h.c>>height&thirds*4
}

// spell returns the threeLetters for the Jewels at the foot of three lanes.
func spell(lanes uint64) uint32 {
	const gather = 1<<55 | 1<<(58-laneBits) | 1<<(61-2*laneBits) // into the top nine bits
	return threeLetters[lanes&0x7_0007_0007*gather>>55]
}

// decodeCase reads one case in the judge's exact layout. It returns the length
// of the case, or 0 if text starts with anything else.
func decodeCase(c *Case, text []byte) int {
	const size = boardSize + 8
	if len(text) < size {
		return 0
	}
	tail := (*[8]byte)(text[boardSize:])
	c.Piece = Piece{jewelOf[tail[0]], jewelOf[tail[2]], jewelOf[tail[4]]}
	c.Column = int(tail[6]) - '0'
	if binary.LittleEndian.Uint64(tail[:])&0xff00_ff00_ff00_ff00 != 0x0a00_0a00_0a00_0a00 || !decodeRows(&c.Board, text[:size], rowSize) {
		return 0
	}
	return size
}

var jewelOf = [256]Jewel{'B': Blue, 'R': Red, 'O': Orange, 'Y': Yellow, 'G': Green, 'P': Purple}
