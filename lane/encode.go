package lane

import (
	"encoding/binary"
	"io"
	"math/bits"
)

// write prints each die's position and top face.
func (l *Lane) write(w io.Writer) error {
	const atOnce = 2048 // dice
	var text []byte
	for number := 1; number <= len(l.bases); number++ {
		d := l.Die(number)
		text = append(appendNumber(text, uint64(d.Position)), ' ', '0'+byte(d.Top), '\n')
		if number%atOnce == 0 || number == len(l.bases) {
			if _, err := w.Write(text); err != nil {
				return err
			}
			text = text[:0]
		}
	}
	return nil
}

// appendNumber is [strconv.AppendUint] for a positive number, in half the time.
// The output is written on one core, after all else, so it shows.
func appendNumber(text []byte, n uint64) []byte {
	const zeros = 0x30_30_30_30_30_30_30_30
	if n >= 1e8 {
		return binary.LittleEndian.AppendUint64(appendNumber(text, n/1e8), eightDigits(n%1e8)+zeros)
	}
	digits := eightDigits(n)
	leading := bits.TrailingZeros64(digits) / 8
	text = binary.LittleEndian.AppendUint64(text, (digits+zeros)>>(8*leading))
	return text[:len(text)-leading]
}

// eightDigits puts each digit in a byte, the first in the lowest. It halves the
// number into fours, pairs and digits, and divides all the parts at once.
func eightDigits(n uint64) uint64 {
	fours := n/10_000 | n%10_000<<32
	hundreds := fours * (1<<20/100 + 1) >> 20 & 0x7f_0000_007f
	pairs := hundreds | (fours-100*hundreds)<<16
	tens := pairs * (1<<10/10 + 1) >> 10 & 0x000f_000f_000f_000f
	return tens | (pairs-10*tens)<<8
}
