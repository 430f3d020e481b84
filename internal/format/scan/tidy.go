package scan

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

// tidy returns text with its separators as in the layout, and counts its lines.
// Separators at the start are left out. There must be room for all of text.
func (l Layout) tidy(room, text []byte) (tidy []byte, lines int) {
	p := l.tidyGo(room, text, l.tidyVectors(room, text))
	return room[:p.written], p.lines
}

// A progress is how far tidying has come.
type progress struct {
	taken, written, lines int
	ended                 bool // nothing more is to be kept of this run of separators
}

// tidyGo keeps the first line end of a run of separators or, if it has none, the last space.
func (l Layout) tidyGo(room, text []byte, p progress) progress {
	for i := uint(p.taken); i < uint(len(text)); i++ {
		c := text[i]
		switch gapOf[c] {
		case noGap:
			p.ended = false
		case lineEnd:
			if c == '\r' || i == 0 || text[i-1] != '\r' {
				p.lines++
			}
			if p.ended {
				continue
			}
			c, p.ended = l.LineEnd, true
		default:
			if p.ended || l.Space == 0 || i+1 < uint(len(text)) && gapOf[text[i+1]] != noGap {
				continue
			}
			c = l.Space
		}
		room[p.written] = c
		p.written++
	}
	p.taken = len(text)
	return p
}
