//go:build !purego

package columns

import "golang.org/x/sys/cpu"

// Text runs along rows and a Board along columns. The assembly turns one into
// the other with byte shuffles, which the tables in this file describe.

func decodeRows(b *Board, text []byte, stride int) bool {
	if !cpu.X86.HasAVX2 {
		return decodeRowsGo(b, text, stride)
	}
	_ = text[Height*stride+1] // The last load ends here.
	return decodeRowsAVX2(b, &text[0], stride, &decodings[stride-rowSize])
}

func (t *boardText) set(b *Board) {
	if !cpu.X86.HasAVX2 {
		t.setGo(b)
		return
	}
	encodeRowsAVX2(t, b, &encodings)
}

//go:noescape
func decodeRowsAVX2(b *Board, text *byte, stride int, tables *decoding) bool

//go:noescape
func encodeRowsAVX2(t *boardText, b *Board, tables *encoding)

// A decoding gathers the text into four vectors of two lanes each: three pairs
// of columns, and the line ends.
type decoding struct {
	gather   [4][7][32]byte // for each vector, a shuffle of each load
	lineEnds [32]byte       // what the fourth vector must be
	nibble   [16]byte       // the mask for a letter's hash
	letter   [16]byte       // by hash
	jewel    [16]byte       // by hash
}

// decodings is for LF and for CRLF.
var decodings = [2]decoding{newDecoding("\n"), newDecoding("\r\n")}

func newDecoding(lineEnd string) (d decoding) {
	const zero = 0x80 // in a shuffle
	for i := range len(d.gather) * 7 * 32 {
		d.gather[i/(7*32)][i/32%7][i%32] = zero
	}
	stride := Width + len(lineEnd)
	for row := range Height {
		// The loads start at rows 0, 2, 4, 6, 8, 10 and 11, and take two rows.
		load := row / 2
		offset := (row - min(2*load, Height-2)) * stride
		for c := range stride {
			place := c%2*laneBits + Height - 1 - row
			d.gather[c/2][load][place] = byte(offset + c)
			if c >= Width {
				d.lineEnds[place] = lineEnd[c-Width]
			}
		}
	}
	for hash := range d.letter {
		d.nibble[hash], d.letter[hash] = 15, 'W' // 'W' has another hash, so it matches nothing here.
	}
	for j := range Purple + 1 {
		hash := (letters[j] + letters[j]>>4) & 15
		d.letter[hash], d.jewel[hash] = letters[j], byte(j)
	}
	return d
}

// An encoding says where in a plane each byte of three stores finds its bit.
// A line end tests no bit, which reads as 7.
type encoding struct {
	source, bit [3][32]byte
	letter      [16]byte // by Jewel
}

var encodings = func() (e encoding) {
	for store, start := range [3]int{0, 32, boardSize - 32} {
		for i := range 32 {
			height, c := Height-1-(start+i)/rowSize, (start+i)%rowSize
			if c < Width {
				lane := c + c/4*2 // The right half follows the left, and repeats two lanes.
				e.source[store][i], e.bit[store][i] = byte(2*lane+height/8), 1<<(height%8)
			}
		}
	}
	copy(e.letter[:], letters[:7]+"\n")
	return e
}()
