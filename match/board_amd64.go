//go:build !purego

package match

import "golang.org/x/sys/cpu"

// A Mask is one vector, and a column one of its 16-bit lanes.

func (b *Board) fours() Mask {
	if cpu.X86.HasAVX2 {
		return foursAVX2(b)
	}
	return b.foursGo()
}

func (b *Board) clearAndFall(cells Mask) {
	if cpu.X86.HasAVX2 {
		clearAndFallAVX2(b, cells, b.ground())
	} else {
		b.clearAndFallGo(cells)
	}
}

//go:noescape
func foursAVX2(b *Board) Mask

//go:noescape
func clearAndFallAVX2(b *Board, cells Mask, ground uint64)
