package columns

import (
	"encoding/binary"
	"fmt"
)

// This file converts between boards and tidy text.

const (
	rowSize   = Width + 1
	boardSize = Height * rowSize
	caseSize  = boardSize + len("B\nR\nY\n1\n")

	// capital is the mask that makes a letter one.
	capital = 0xff &^ ('a' - 'A')
)

// pairPlanes takes two letters as a little-endian number. An entry's bytes are
// planes a, b and c of the two cells in turn, and then 1 if both are letters.
// Hardly any of the table is ever touched, so it takes no memory to speak of.
var pairPlanes [1 << 16]uint64

func init() {
	const cells = "WBROYGPwbroygp."
	for _, first := range cells {
		for _, second := range cells {
			pairPlanes[first|second<<8] = planesOf(jewelOf[first&capital]) | planesOf(jewelOf[second&capital])<<8 | 1<<48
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

// A caseText is a case in the judge's exact layout, though in any of the accepted letters.
type caseText [caseSize]byte

func (t *caseText) set(c *Case) {
	(*boardText)(t[:]).set(&c.Board)
	copy(t[boardSize:], fmt.Sprintf("%v\n%v\n%v\n%d\n", c.Piece[0], c.Piece[1], c.Piece[2], c.Column))
}

// decode reports whether the text has that layout. Whether the piece and the
// column are valid is left to the drop.
func (t *caseText) decode(c *Case) bool {
	const lineEnds = 0x0a00_0a00_0a00_0a00
	tail := t[boardSize:]
	c.Piece = Piece{jewelOf[tail[0]&capital], jewelOf[tail[2]&capital], jewelOf[tail[4]&capital]}
	c.Column = int(tail[6]) - '0'
	return binary.LittleEndian.Uint64(tail)&(0xff00*floor) == lineEnds && t.decodeRows(&c.Board)
}

func (t *caseText) decodeRows(b *Board) bool {
	const upper = Height - 8 // A byte of pairPlanes has room for eight rows.
	high0, high1, high2, highEnds := stackRows(t[:upper*rowSize+1])
	low0, low1, low2, lowEnds := stackRows(t[upper*rowSize : boardSize+1])
	var lanes [Width]uint64
	lanes[0], lanes[1] = unzip(high0, low0)
	lanes[2], lanes[3] = unzip(high1, low1)
	lanes[4], lanes[5] = unzip(high2, low2)
	b.left, b.right = halfOf(lanes[0], lanes[1], lanes[2], lanes[3]), halfOf(lanes[2], lanes[3], lanes[4], lanes[5])
	return highEnds && lowEnds && (lanes[0]&lanes[2]&lanes[4])>>48 == 1<<Height-1
}

// stackRows shifts the pairPlanes of each row into a word for each pair of
// columns, and reports whether all the rows have their line ends.
func stackRows(text []byte) (first, second, third uint64, ended bool) {
	const end, mask = '\n' << 48, 0xff << 48
	var wrong uint64
	for at := 0; at+8 <= len(text); at += rowSize {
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

func (t *boardText) set(b *Board) {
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

var jewelOf = [256]Jewel{'B': Blue, 'R': Red, 'O': Orange, 'Y': Yellow, 'G': Green, 'P': Purple}
