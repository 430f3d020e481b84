//go:build !amd64 || purego

package match

func (b *Board) fours() Mask { return b.foursGo() }

func (b *Board) clearAndFall(cells Mask) { b.clearAndFallGo(cells) }
