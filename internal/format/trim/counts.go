package trim

import "slices"

// This file guesses which numbers count something.

// A count is a number, with the guesses at what it counts.
type count struct {
	at      place
	value   int
	guesses [][]list // each is lists that would shrink together, the likeliest first
	sure    bool     // some list has just its size
}

// A list is some items. There may be one fewer than are counted, as with the edges of a tree.
type list struct {
	kind   kind
	starts []place // of the same list in several lines, for words or letters
	bounds []int   // the first line of each item and then the end, for lines
	size   int
}

type kind int

const (
	inLines kind = iota
	inWords
	inLetters
)

func lineList(first, size int) list {
	l := list{kind: inLines, size: size}
	for line := first; line <= first+size; line++ {
		l.bounds = append(l.bounds, line)
	}
	return l
}

// cut takes out some items.
func (l list) cut(t text, from, to int) {
	if l.kind == inLines {
		clear(t[l.bounds[from]:l.bounds[to]])
	}
	for _, at := range l.starts {
		switch line := t[at.line]; {
		case line == nil:
		case l.kind == inWords:
			t[at.line] = slices.Delete(line, at.word+from, at.word+to)
		default:
			line[at.word] = line[at.word][:from] + line[at.word][to:]
		}
	}
}

// counts returns those of the first few lines, and any later ones that have a list of their size right after them.
func (t text) counts() (counts []count) {
	const headerLines, widestHeader, mostCounts = 2, 8, 24
	runEnds := t.runEnds()
	for at, n := range t.numbers(0) {
		isHeader := at.line < headerLines && len(t[at.line]) <= widestHeader
		if n < 1 || !isHeader && !t.headsList(at, n, runEnds) {
			continue
		}
		if counts = append(counts, t.countAt(at, n, runEnds)); len(counts) == mostCounts {
			break
		}
	}
	return counts
}

// runEnds returns for each line the next that has another number of words.
func (t text) runEnds() []int {
	ends := make([]int, len(t))
	for i := len(t) - 1; i >= 0; i-- {
		ends[i] = i + 1
		if i+1 < len(t) && len(t[i+1]) == len(t[i]) {
			ends[i] = ends[i+1]
		}
	}
	return ends
}

func (t text) headsList(at place, n int, runEnds []int) bool {
	const widest = 4
	line, next := t[at.line], at.line+1
	switch {
	case at.word == 0 && len(line)-1 == n && n > 1:
		return true
	case len(line) > widest || next == len(t):
		return false
	}
	ends := runEnds[next] - next
	return n > 1 && (len(t[next]) == n || len(t[next][0]) == n) || ends == n || ends == n-1 || len(t)-next == n
}

func (t text) countAt(at place, n int, runEnds []int) count {
	c := count{at: at, value: n}
	across := t.listsAcross(at, n)
	exact, loose := t.listsDown(at.line+1, n, runEnds)
	c.sure = len(across)+len(exact) > 0
	guess := func(lists ...list) {
		if len(lists) > 0 {
			c.guesses = append(c.guesses, lists)
		}
	}
	guess(slices.Concat(across, exact)...)
	if len(across) > 0 && len(exact) > 0 {
		guess(across...)
	}
	if len(across) > 1 {
		guess(across[0])
	}
	for _, l := range slices.Concat(exact, t.testBlocks(at.line+1, n), loose) {
		guess(l)
	}
	return c
}

// listsAcross returns the lists of words or letters after a count that have its size. Lines that follow each other
// share one.
func (t text) listsAcross(at place, n int) (lists []list) {
	add := func(k kind, start place, size int) {
		if last := len(lists) - 1; last >= 0 && lists[last].kind == k && lists[last].size == size &&
			lists[last].starts[len(lists[last].starts)-1].line >= start.line-1 {
			lists[last].starts = append(lists[last].starts, start)
		} else {
			lists = append(lists, list{kind: k, starts: []place{start}, size: size})
		}
	}
	if n < 2 {
		return nil
	}
	if len(t[at.line])-at.word-1 == n {
		add(inWords, place{at.line, at.word + 1}, n)
	}
	for i := at.line + 1; i < len(t); i++ {
		const fewestShort = 4 // A shorter line has one word fewer by chance.
		switch line := t[i]; {
		case len(line) == n || len(line) == n-1 && n > fewestShort:
			add(inWords, place{i, 0}, len(line))
		case len(line) == 1 && len(line[0]) == n:
			add(inLetters, place{i, 0}, n)
		}
	}
	return lists
}

// listsDown returns the runs of like lines that have a count's size, and then stretches of that size that may be
// part of one.
func (t text) listsDown(first, n int, runEnds []int) (exact, loose []list) {
	const mostRuns = 6
	for start, runs := first, 0; start < len(t) && runs < mostRuns; start, runs = runEnds[start], runs+1 {
		switch size := runEnds[start] - start; {
		case size == n || size == n-1 && n > 2:
			exact = append(exact, lineList(start, size))
		case size > n:
			loose = append(loose, lineList(start, n), lineList(start+size-n, n), lineList(start, n-1))
		}
	}
	if n <= len(t)-first {
		loose = append(loose, lineList(first, n), lineList(len(t)-n, n))
	}
	return exact, loose
}

// testBlocks returns the ways in which the rest of a text is n cases, each of some
// lines and as many more as some numbers on its first line say.
func (t text) testBlocks(first, n int) (lists []list) {
	const mostFixed, mostCounts = 4, 3
	if n < 2 || n > len(t)-first {
		return nil
	}
	if (len(t)-first)%n == 0 {
		lists = append(lists, t.blocks(first, (len(t)-first)/n, 0))
	}
	for chosen := 1; chosen < 1<<mostCounts; chosen++ {
		for fixed := range mostFixed {
			if l := t.blocks(first, fixed, chosen); l.size == n {
				lists = append(lists, l)
			}
		}
	}
	return lists
}

// blocks returns no list unless the blocks end with the text. The chosen words are bits.
func (t text) blocks(first, fixed, chosen int) list {
	bounds := []int{first}
	for line := first; line < len(t); {
		size := fixed
		for word := 0; chosen>>word > 0; word++ {
			if chosen>>word&1 == 0 {
				continue
			}
			n, ok := t.number(place{line, word})
			if !ok || n < 0 || n > len(t) {
				return list{}
			}
			size += n
		}
		if line += size; size == 0 || line > len(t) {
			return list{}
		}
		bounds = append(bounds, line)
	}
	return list{kind: inLines, bounds: bounds, size: len(bounds) - 1}
}
