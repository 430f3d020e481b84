package form

import (
	"errors"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/scan"
)

// MaxValues is the most numbers, words and letters that [Form.Read] takes.
const MaxValues = 5_000_000

// Read reads an input however it was saved or typed. Lines may break anywhere
// between values, and letters may be in either case.
func (form Form[In]) Read(src io.Reader) (In, error) { return form.read(&reader{s: scan.New(src)}) }

// ReadWithinLimits is like [Form.Read], but takes only what the judge could give.
func (form Form[In]) ReadWithinLimits(src io.Reader) (In, error) {
	return form.read(&reader{s: scan.New(src), judging: true})
}

func (form Form[In]) read(r *reader) (in In, err error) {
	r.s.SkipHeadings(form.IsData)
	form.Describe(&F{mode: r, fills: true}, &in)
	if r.ok() && !r.s.AtEnd() {
		r.next()
		r.expected("the end of the input")
	}
	return in, r.err
}

// A reader is the mode of [Form.Read].
type reader struct {
	s       *scan.Scanner
	err     error
	values  int
	judging bool // counts are held to the judge's limits

	last   []byte          // the last word
	unread bool            // next returns it again
	places []scan.Position // of the last value, or of each of its letters
}

func (r *reader) ok() bool { return r.err == nil }

func (r *reader) next() []byte {
	if !r.ok() {
		return nil
	}
	if !r.unread {
		r.last = r.s.Word()
		r.charge(1)
	}
	r.unread, r.places = false, append(r.places[:0], r.s.Start())
	return r.last
}

func (r *reader) charge(values int) {
	r.values += values
	if r.values > MaxValues {
		r.expected("at most " + words.Grouped(MaxValues) + " values in one input")
	}
}

func (r *reader) expected(what string) {
	if r.ok() {
		r.err = r.s.Expected("%s", what)
	}
}

func (r *reader) number(name string, lo, hi, _ int) int {
	n, ok := scan.ParseInt(r.next(), int64(lo), int64(hi))
	if !ok {
		r.expected(aNumber(name, lo, hi))
		return lo
	}
	return int(n)
}

func (r *reader) word(name string, words []string, _ string) string {
	typed := r.next()
	for _, word := range words {
		if strings.EqualFold(word, string(typed)) {
			return word
		}
	}
	r.expected(aWord(name, words))
	return words[0]
}

// letters takes them with or without spaces between, but all on one line.
func (r *reader) letters(name string, n int, alphabet, _ string) string {
	var letters []byte
	var places []scan.Position
	for r.ok() && len(letters) < n {
		if len(letters) > 0 && r.s.AtLineEnd() {
			r.err = r.s.Fault(places[0], "only "+words.Count(len(letters), "character"), someLetters(name, n, alphabet))
			break
		}
		word := r.next()
		var bad int
		letters, bad = appendLetters(letters, word, alphabet)
		if len(word) == 0 || bad >= 0 || len(letters) > n {
			r.expectedAt(max(bad, 0), someLetters(name, n, alphabet))
		}
		for i := range word {
			places = append(places, scan.Position{Line: r.s.Start().Line, Column: r.s.Start().Column + int64(i)})
		}
	}
	r.charge(n - 1)
	if !r.ok() {
		return strings.Repeat(alphabet[:1], n)
	}
	r.places = places
	return string(letters)
}

func (r *reader) text(l Limit, alphabet, _ string) string {
	lo, hi := r.accepts(l)
	var letters []byte
	// The scanner hands over a long word in pieces.
	for more := true; more; more = r.ok() && !r.s.AtLineEnd() {
		word := r.next()
		var bad int
		letters, bad = appendLetters(letters, word, alphabet)
		if bad >= 0 || len(letters) > hi {
			r.expectedAt(max(bad, 0), aText(l.Noun, lo, hi, alphabet))
		}
	}
	if len(letters) < lo {
		r.expected(aText(l.Noun, lo, hi, alphabet))
	}
	return string(letters)
}

// appendLetters spells a word as the alphabet does. It also returns the index
// of the first letter that is not in it, or -1.
func appendLetters(letters, word []byte, alphabet string) ([]byte, int) {
	for i, c := range word {
		if lower := c | 0x20; 'a' <= lower && lower <= 'z' && strings.IndexByte(alphabet, c) < 0 {
			c ^= 0x20
		}
		if strings.IndexByte(alphabet, c) < 0 {
			return letters, i
		}
		letters = append(letters, c)
	}
	return letters, -1
}

// expectedAt is like expected, but points at one letter of the word.
func (r *reader) expectedAt(letter int, what string) {
	if !r.ok() {
		return
	}
	r.expected(what)
	if fault, ok := errors.AsType[*input.Error](r.err); ok {
		fault.Column += int64(letter)
	}
}

func (r *reader) accepts(l Limit) (lo, hi int) {
	switch {
	case r.judging:
		return l.Min, l.Max
	case l.None:
		return 0, max(l.Max, l.Most)
	}
	return l.Min, max(l.Max, l.Most)
}

func (r *reader) count(l Limit, _ int) Count {
	lo, hi := r.accepts(l)
	return Count{n: r.number(l.name(), lo, hi, 0)}
}

func (r *reader) each(c Count) iter.Seq[int] { return upTo(c.n, r.ok) }

func (r *reader) series(l Limit, closing string, _ int) iter.Seq[int] {
	lo, hi := r.accepts(l)
	return func(yield func(int) bool) {
		for i := 0; r.ok(); i++ {
			if closing == "" && i >= lo && r.s.AtEnd() {
				return
			}
			switch word := string(r.next()); {
			case i < lo && (word == closing || word == ""):
				r.expected(noFewerThan(lo, l.Noun))
			case word == "":
				r.expected(anotherOrTheEnd(l.Noun, closing))
			case word == closing:
				return
			case i == hi:
				r.expected(noMoreThan(hi, l.Noun, closing))
			default:
				r.unread = true
				if !yield(i) {
					return
				}
			}
		}
	}
}

func (r *reader) endLine() {}

func (r *reader) refuse(letter int, found, expected string) {
	if r.ok() {
		r.err = r.s.Fault(r.places[letter], found, expected)
	}
}

// IsData is the format's [scan.DataTest]. It errs on the side of data, since a
// mistyped line that was skipped would shift every answer.
func (form Form[In]) IsData(words []string) bool {
	if len(words) == 1 && scan.IsNumber(words[0]) {
		first, _, _ := strings.Cut(form.Write(form.least()), "\n")
		return scan.IsNumber(first)
	}
	return slices.ContainsFunc(form.kinds(), func(k kind) bool { return k.resembles(words) })
}

func (k kind) resembles(words []string) bool {
	if k.words != nil {
		return k.hasWord(words)
	}
	line, known := strings.ToLower(strings.Join(words, "")), 0
	for _, c := range line {
		if strings.ContainsRune(strings.ToLower(k.alphabet), c) {
			known++
		}
	}
	// A line of the right length is data whatever its letters, unless it is as
	// short as the words that headings are made of.
	const longWord = 10
	return 2*known > len(line) ||
		k.length >= longWord && (len(words) == 1 && len(line) == k.length || k.longestRun(line) >= longWord)
}

// hasWord reports whether a line is one of the kind's words, or has one after a count.
func (k kind) hasWord(line []string) bool {
	for i, typed := range line {
		known := slices.ContainsFunc(k.words, func(word string) bool { return strings.EqualFold(word, typed) })
		if known && (len(line) == 1 || i > 0 && scan.IsNumber(line[i-1])) {
			return true
		}
	}
	return false
}

func (k kind) longestRun(line string) (longest int) {
	for run := range strings.FieldsFuncSeq(line,
		func(c rune) bool { return !strings.ContainsRune(strings.ToLower(k.alphabet), c) }) {
		longest = max(longest, len(run))
	}
	return longest
}
