package scan

import "bytes"

// A Format describes the records that make up the tail of an input.
type Format[T any] struct {
	// Noun names one record in errors.
	Noun string

	// Last has the characters that a record can end in, and has nowhere else.
	Last string

	// Layout is how the records are separated in tidy text.
	Layout Layout

	// Lines is the number of line feeds in each record of tidy text.
	Lines int

	// Read reads the record with the given number, counting from 1, however it
	// is written.
	Read func(s *Scanner, number int64) (T, error)

	// Decode appends the records at the start of text that are valid and tidy,
	// and returns their length in bytes. Tidy text is ASCII, has no line end
	// but LF, and has a separator after each record. Read must agree with
	// Decode on all that it accepts. Calls may be concurrent.
	Decode func(records []T, text []byte) ([]T, int)
}

// cut returns the offset at which the separators after the last whole record of
// text seem to end, or 0. A wrong guess costs only time.
func (f *Format[T]) cut(text []byte) int {
	for before := len(text); ; {
		before = bytes.LastIndexAny(text[:before], f.Last)
		if before < 0 {
			return 0
		}
		end := afterGaps(text, before+1)
		// At the end of text, anything but LF may be only a part of a line end.
		if end > before+1 && (end < len(text) || text[end-1] == '\n') {
			return end
		}
	}
}
