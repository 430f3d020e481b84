//go:build !purego

package scan

import (
	"sync"

	"golang.org/x/sys/cpu"
)

// tidyVectors does the work of tidyGo 32 bytes at a time. It leaves at least one.
func (l Layout) tidyVectors(room, text []byte) (p progress) {
	const vector = 32
	if !cpu.X86.HasAVX2 || !cpu.X86.HasBMI1 || len(text) <= vector {
		return progress{ended: true}
	}
	p.taken = (len(text) - 1) &^ (vector - 1)
	p.written, p.lines, p.ended = tidyAVX2(room[:len(text)], text[:p.taken], l.Space, l.LineEnd, tables())
	return p
}

// tidyAVX2 looks at one byte past the end of text.
//
//go:noescape
func tidyAVX2(room, text []byte, space, lineEnd byte, tables *tidyTables) (written, lines int, ended bool)

type tidyTables struct {
	// No two separators have the same low four bits, so those find the one that a byte may be.
	gaps, lineEnds [16]byte

	// packs lists the places of the bits of a byte: it is the shuffle that keeps those.
	packs [256][8]byte
}

var tables = sync.OnceValue(func() *tidyTables {
	t := new(tidyTables)
	t.gaps[0], t.lineEnds[0] = 1, 1 // A NUL must not find itself.
	for c, kind := range gapOf {
		if kind != noGap {
			t.gaps[c%16] = byte(c)
		}
		if kind == lineEnd {
			t.lineEnds[c%16] = byte(c)
		}
	}
	for kept := range t.packs {
		places := t.packs[kept][:0]
		for place := range byte(8) {
			if kept>>place&1 == 1 {
				places = append(places, place)
			}
		}
	}
	return t
})
