package columns

import "encoding/binary"

// This file converts between boards and tidy text, which is most of Run's work.

const (
	rowSize   = Width + 1
	boardSize = Height * rowSize

	// notALetter is a fourth plane, set by any byte that is no cell.
	notALetter = 1 << (3 * laneBits)
)

// letterPlanes is planesOf by letter.
var letterPlanes = func() (table [256]uint64) {
	for c := range table {
		table[c] = notALetter
	}
	for j := range Purple + 1 {
		table[letters[j]] = planesOf(j)
	}
	return table
}()

// boardOf makes a board of six words that each hold the planes of one column.
func boardOf(lanes *[Width]uint64) Board {
	plane := func(shift uint) (left, right uint64) {
		pair := func(c int) uint64 { return lanes[c]>>shift&0xffff | lanes[c+1]>>shift&0xffff<<laneBits }
		return pair(0) | pair(2)<<(2*laneBits), pair(2) | pair(4)<<(2*laneBits)
	}
	var b Board
	b.left.a, b.right.a = plane(0)
	b.left.b, b.right.b = plane(laneBits)
	b.left.c, b.right.c = plane(2 * laneBits)
	return b
}

// decodeRowsGo reads 13 rows that start stride bytes apart: 7 with LF, 8 with
// CRLF. The text must go on for a byte past the last row.
func decodeRowsGo(b *Board, text []byte, stride int) bool {
	var l0, l1, l2, l3, l4, l5 uint64
	end, mask := uint16('\n'), uint16(0xff)
	if stride > rowSize {
		end, mask = '\r'|'\n'<<8, 0xffff
	}
	for r := range Height {
		row := (*[8]byte)(text[r*stride:])
		if binary.LittleEndian.Uint16(row[Width:])&mask != end {
			return false
		}
		l0, l1, l2 = 2*l0+letterPlanes[row[0]], 2*l1+letterPlanes[row[1]], 2*l2+letterPlanes[row[2]]
		l3, l4, l5 = 2*l3+letterPlanes[row[3]], 2*l4+letterPlanes[row[4]], 2*l5+letterPlanes[row[5]]
	}
	*b = boardOf(&[Width]uint64{l0, l1, l2, l3, l4, l5})
	return l0|l1|l2|l3|l4|l5 < notALetter
}

// A boardText is a board as the judge prints it.
type boardText [boardSize]byte

func (t *boardText) setGo(b *Board) {
	for r := range Height {
		left, right := b.left.level(uint(Height-1-r)), b.right.level(uint(Height-1-r))
		*(*[rowSize]byte)(t[r*rowSize:]) = [rowSize]byte{
			letters[left&7], letters[left>>16&7], letters[left>>32&7], letters[left>>48&7],
			letters[right>>32&7], letters[right>>48&7], '\n',
		}
	}
}

// level returns the Jewel at one height of each lane, at the foot of that lane.
func (h half) level(height uint) uint64 {
	return h.a>>height&floor | h.b>>height&floor<<1 | h.c>>height&floor<<2
}

// decodeCase reads one case in the judge's exact layout, with LF or with CRLF.
// It returns the length of the case, or 0 if text starts with anything else.
func decodeCase(c *Case, text []byte) int {
	if len(text) < boardSize+8 {
		return 0
	}
	stride, tail := rowSize, binary.LittleEndian.Uint64(text[boardSize:])
	size, ends := boardSize+8, tail&0xff00_ff00_ff00_ff00 == 0x0a00_0a00_0a00_0a00
	jewels := [4]byte{byte(tail), byte(tail >> 16), byte(tail >> 32), byte(tail >> 48)}
	if text[Width] == '\r' {
		if stride, size = rowSize+1, Height*(rowSize+1)+12; len(text) < size {
			return 0
		}
		t := (*[12]byte)(text[size-12:])
		ends = string(t[1:3]) == "\r\n" && string(t[4:6]) == "\r\n" && string(t[7:9]) == "\r\n" && string(t[10:]) == "\r\n"
		jewels = [4]byte{t[0], t[3], t[6], t[9]}
	}
	c.Piece = Piece{jewelOf[jewels[0]], jewelOf[jewels[1]], jewelOf[jewels[2]]}
	c.Column = int(jewels[3]) - '0'
	if !ends || !decodeRows(&c.Board, text[:size], stride) {
		return 0
	}
	return size
}

var jewelOf = [256]Jewel{'B': Blue, 'R': Red, 'O': Orange, 'Y': Yellow, 'G': Green, 'P': Purple}

// afterLastCase finds the last line that ends in a column number.
func afterLastCase(text []byte) int {
	for i := len(text) - 2; i >= 0; i-- {
		if text[i]-'1' >= Width {
			continue
		}
		if text[i+1] == '\n' {
			return i + 2
		}
		if i+2 < len(text) && text[i+2] == '\n' {
			return i + 3
		}
	}
	return 0
}
