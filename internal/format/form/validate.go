package form

import (
	"iter"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/format/strict"
)

// Validate checks an input against the judge's limits and exact layout.
func (form Form[In]) Validate(r *strict.Reader) {
	form.Describe(&F{mode: &validator{r: r}, fills: true}, new(In))
}

// A validator is the mode of [Form.Validate].
type validator struct {
	r      *strict.Reader
	inLine bool          // a value has been read on this line
	start  scan.Position // of the last value
}

// next moves to the next value, and returns it unread.
func (v *validator) next() string {
	if v.inLine {
		v.r.Space()
	}
	v.inLine, v.start = true, v.r.Here()
	return v.r.Word()
}

func (v *validator) number(name string, lo, hi, _ int) int {
	word := v.next()
	n, ok := scan.ParseInt([]byte(word), int64(lo), int64(hi))
	switch {
	case !ok:
		v.r.Expected(aNumber(name, lo, hi))
		return lo
	case len(word) > 1 && word[0] == '0':
		v.r.Expected(name + " without a leading zero")
	}
	v.r.Skip(word)
	return int(n)
}

func (v *validator) word(name string, words []string, _ string) string {
	word := v.next()
	if !slices.Contains(words, word) {
		v.r.Expected(aWord(name, words))
		return words[0]
	}
	v.r.Skip(word)
	return word
}

func (v *validator) letters(name string, n int, alphabet, _ string) string {
	word := v.next()
	if len(word) != n || strings.Trim(word, alphabet) != "" {
		v.r.Expected(someLetters(name, n, alphabet))
		return strings.Repeat(alphabet[:1], n)
	}
	v.r.Skip(word)
	return word
}

func (v *validator) text(l Limit, alphabet, _ string) string {
	word := v.next()
	if len(word) < l.Min || len(word) > l.Max || strings.Trim(word, alphabet) != "" {
		v.r.Expected(aText(l.Noun, l.Min, l.Max, alphabet))
		return ""
	}
	v.r.Skip(word)
	return word
}

func (v *validator) count(l Limit, _ int) Count { return Count{n: v.number(l.name(), l.Min, l.Max, 0)} }

func (v *validator) each(c Count) iter.Seq[int] { return upTo(c.n, v.r.OK) }

func (v *validator) series(l Limit, closing string, _ int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; v.r.OK(); i++ {
			closed := v.r.AtEnd()
			if closing != "" {
				closed = v.r.Word() == closing
			}
			switch {
			case closed && i < l.Min:
				v.r.Expected(noFewerThan(l.Min, l.Noun))
			case closed && closing == "":
				return
			case closed:
				v.r.Skip(closing)
				v.endLine()
				return
			case v.r.AtEnd():
				v.r.Expected(anotherOrTheEnd(l.Noun, closing))
			case i == l.Max:
				v.r.Expected(noMoreThan(l.Max, l.Noun, closing))
			case !yield(i):
				return
			}
		}
	}
}

func (v *validator) endLine() {
	v.r.EndLine()
	v.inLine = false
}

func (v *validator) refuse(letter int, found, expected string) {
	v.r.Fail(scan.Position{Line: v.start.Line, Column: v.start.Column + int64(letter)}, found, expected)
}
