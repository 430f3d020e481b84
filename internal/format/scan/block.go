package scan

import (
	"slices"
	"sync"
)

// blockSize keeps a block and its records in a core's own cache.
const blockSize = 128 << 10

// A block is a stretch of the input, decoded in the hope that it starts at a
// record. Only the Stream, which gets the blocks in order, knows if it does.
type block[T any] struct {
	text   []byte // in buffer, or in a mapping
	buffer []byte
	mapped bool
	offset int   // of mapped text in its file
	err    error // why the input ended, if text is empty

	records []T
	decoded extent // of the text that they came from

	home  pool[T]
	ready chan struct{}
}

// tidied holds the room in which a worker tidies a block.
var tidied = sync.Pool{New: func() any { return new([]byte) }}

// decode takes the records of the text as it is, and then of the rest once it is tidied.
func (b *block[T]) decode(format *Format[T]) {
	records, size := format.Decode(b.records[:0], b.text)
	b.records = records
	lines := len(records) * format.Lines
	if rest := b.text[size:]; len(rest) > 0 {
		room := tidied.Get().(*[]byte)
		defer tidied.Put(room)
		*room = slices.Grow((*room)[:0], len(rest))[:len(rest)]
		text, moreLines := format.Layout.tidy(*room, rest)
		// Tidy text does not tell where a part of it lies in the input, so it is all or nothing.
		if records, taken := format.Decode(b.records, text); taken == len(text) {
			b.records, size, lines = records, len(b.text), lines+moreLines
		}
	}
	b.decoded = extentOf(b.text[:size], lines)
}
