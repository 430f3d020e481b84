package scan

import "slices"

// A gap is the kind of a separator that bulk decoding knows.
type gap uint8

const (
	noGap gap = iota
	space
	lineEnd
)

var gapOf = [256]gap{' ': space, '\t': space, ',': space, ';': space, '\n': lineEnd, '\r': lineEnd}

// afterGaps returns the first offset from at on that holds no gap.
func afterGaps(text []byte, at int) int {
	for at < len(text) && gapOf[text[at]] != noGap {
		at++
	}
	return at
}

// A Layout says which one byte stands for a run of separators in tidy text.
type Layout struct {
	Space   byte // for a run within a line; with 0, it is left out
	LineEnd byte // for a run that has a line end
}

// tidy appends text with its separators as in the layout, and counts its lines.
// Separators at the start are left out.
func (l Layout) tidy(tidy, text []byte) (_ []byte, lines int) {
	tidy = slices.Grow(tidy, len(text))
	written, taken, lines, ended := l.tidyVectors(tidy[len(tidy):cap(tidy)], text)
	tidy = l.tidyGo(tidy[:len(tidy)+written], text[taken:], ended)
	lines += countLines(text[taken:])
	if 0 < taken && text[taken-1] == '\r' && text[taken] == '\n' {
		lines--
	}
	return tidy, lines
}

// tidyGo keeps the first line end of a run of separators or, if it has none, the
// last space. With ended, text starts in a run of which nothing more is to be kept.
func (l Layout) tidyGo(tidy, text []byte, ended bool) []byte {
	for i, c := range text {
		switch kind := gapOf[c]; {
		case kind == noGap:
			tidy, ended = append(tidy, c), false
		case ended:
		case kind == lineEnd:
			tidy, ended = append(tidy, l.LineEnd), true
		case l.Space != 0 && (i+1 == len(text) || gapOf[text[i+1]] == noGap):
			tidy = append(tidy, l.Space)
		}
	}
	return tidy
}
