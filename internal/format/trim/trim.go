// Package trim makes smaller inputs from one whose format it does not know. It guesses
// which numbers count what follows, so many of its inputs are illegal: a validator must decide.
package trim

import (
	"hash/maphash"
	"iter"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/format/form"
)

// Weight is what trimming lowers: first an input's length, and then its digits.
func Weight(input string) int64 {
	const digitBits = 24
	var digits int64
	for _, char := range []byte(input) {
		if '0' <= char && char <= '9' {
			digits += int64(char - '0')
		}
	}
	return int64(len(input))<<digitBits + min(digits, 1<<digitBits-1)
}

// Simpler yields inputs that weigh less, each once, the boldest cuts first.
func Simpler(input string) iter.Seq[string] {
	return func(yield func(string) bool) {
		t, weight := parse(input), Weight(input)
		counts := t.counts()
		seed, seen := maphash.MakeSeed(), map[uint64]bool{}
		for _, moves := range []iter.Seq[text]{t.countedCuts(counts), t.renumberings(counts), t.plainCuts(),
			t.lowerings(counts)} {
			for changed := range moves {
				simpler := changed.String()
				key := maphash.String(seed, simpler)
				if seen[key] || simpler == "" || Weight(simpler) >= weight {
					continue
				}
				seen[key] = true
				if !yield(simpler) {
					return
				}
			}
		}
	}
}

// A text is lines of words. A line that has been cut is nil, so that the others keep their numbers.
type text [][]string

// A place is that of a word.
type place struct{ line, word int }

func parse(input string) (t text) {
	for line := range strings.Lines(input) {
		t = append(t, strings.Split(strings.TrimSuffix(line, "\n"), " "))
	}
	return t
}

func (t text) String() string {
	var input strings.Builder
	for _, line := range t {
		if line != nil {
			input.WriteString(strings.Join(line, " "))
			input.WriteByte('\n')
		}
	}
	return input.String()
}

func (t text) clone() text {
	copied := slices.Clone(t)
	for i, line := range t {
		copied[i] = slices.Clone(line)
	}
	return copied
}

// number reports whether there is a whole number at a place, written in the usual way.
func (t text) number(at place) (int, bool) {
	if at.line >= len(t) || at.word >= len(t[at.line]) {
		return 0, false
	}
	word := t[at.line][at.word]
	n, err := strconv.Atoi(word)
	return n, err == nil && (word == "0" || word[0] != '0')
}

func (t text) set(at place, n int) { t[at.line][at.word] = strconv.Itoa(n) }

// numbers yields those from a line on.
func (t text) numbers(from int) iter.Seq2[place, int] {
	return func(yield func(place, int) bool) {
		for line := from; line < len(t); line++ {
			for word := range t[line] {
				if n, ok := t.number(place{line, word}); ok && !yield(place{line, word}, n) {
					return
				}
			}
		}
	}
}

// plainCuts are for what no number counts: lines, and the longest line's words, and the longest word's letters.
func (t text) plainCuts() iter.Seq[text] {
	var widest, longest place
	for i, line := range t {
		if len(line) > len(t[widest.line]) {
			widest.line = i
		}
		for j, word := range line {
			if len(word) > len(t[longest.line][longest.word]) {
				longest = place{i, j}
			}
		}
	}
	return func(yield func(text) bool) {
		if len(t) == 0 {
			return
		}
		lists := []list{lineList(0, len(t)), {inWords, []place{widest}, nil, len(t[widest.line])},
			{inLetters, []place{longest}, nil, len(t[longest.line][longest.word])}}
		for _, l := range lists {
			const mostTries = 32 // More only repeat the validator's refusal.
			tries := 0
			for from, to := range form.Cuts(l.size) {
				if tries++; tries > mostTries || to-from == l.size {
					break
				}
				cut := t.clone()
				l.cut(cut, from, to)
				if !yield(cut) {
					return
				}
			}
		}
	}
}
