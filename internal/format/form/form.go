// Package form derives all that is done with a problem's input from one
// description of it: reading, validating, writing, generating and shrinking.
//
// A description is a function that names each value of the input in order, by
// a call on an [F]. It is run once for each job, and must do nothing else.
package form

import (
	"iter"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
)

// A Form is the format of inputs of type In.
type Form[In any] struct {
	Describe func(*F, *In)

	// Legalize, if set, makes a generated or shrunk input obey the rules that
	// Describe enforces with [F.Refuse].
	Legalize func(*In)
}

// A Limit says how many of something an input has.
type Limit struct {
	Noun     string // in the singular
	Min, Max int    // the judge's

	// Reading accepts as many as Most, if that is more than Max, and with
	// None it accepts 0.
	Most int
	None bool
}

// An F walks an input. After a fault it yields the lowest valid values and
// ends all lists, so a description needs no error checks.
type F struct {
	mode  mode
	fills bool // the mode supplies the values; otherwise the input is shared, and only read
}

// A mode is one job. A method is given the value that the input holds, and
// returns the value that it should hold.
type mode interface {
	number(name string, lo, hi, v int) int
	word(name string, words []string, v string) string
	letters(name string, n int, alphabet, v string) string
	text(l Limit, alphabet, v string) string
	count(l Limit, n int) Count
	each(Count) iter.Seq[int]
	series(l Limit, closing string, n int) iter.Seq[int]
	endLine()
	refuse(letter int, found, expected string)
}

func store[T any](f *F, place *T, value T) {
	if f.fills {
		*place = value
	}
}

// Int is a number in lo..hi, which is not negative. Its name has an article: "a face".
func (f *F) Int(v *int, name string, lo, hi int) { store(f, v, f.mode.number(name, lo, hi, *v)) }

// Int64 is like [F.Int], for a value that is kept in 64 bits.
func (f *F) Int64(v *int64, name string, lo, hi int64) {
	store(f, v, int64(f.mode.number(name, int(lo), int(hi), int(*v))))
}

// Word is one of some words.
func (f *F) Word(v *string, name string, words []string) { store(f, v, f.mode.word(name, words, *v)) }

// Letters is a word of n letters from an alphabet, the simplest of which comes first.
func (f *F) Letters(v *string, name string, n int, alphabet string) {
	store(f, v, f.mode.letters(name, n, alphabet, *v))
}

// Letter is a word of one letter.
func (f *F) Letter(v *byte, name, alphabet string) {
	i := max(0, strings.IndexByte(alphabet, *v))
	store(f, v, f.mode.letters(name, 1, alphabet, alphabet[i:i+1])[0])
}

// Text is a word of any length that fills the rest of its line.
func (f *F) Text(v *string, l Limit, alphabet string) { store(f, v, f.mode.text(l, alphabet, *v)) }

// Amount is a number that makes a case large, though no list has that length.
func (f *F) Amount(v *int, l Limit) { store(f, v, f.mode.count(l, *v).n) }

// EndLine ends a line of the judge's layout.
func (f *F) EndLine() { f.mode.endLine() }

// Refuse rejects the last value, for a reason that its range does not express.
func (f *F) Refuse(found, expected string) { f.mode.refuse(0, found, expected) }

// RefuseLetter rejects one of the last [F.Letters], counting from 0.
func (f *F) RefuseLetter(i int, found, expected string) { f.mode.refuse(i, found, expected) }

// A Count is the length of one or more lists.
type Count struct {
	n     int
	tally *tally // set while an input is recorded, unless the length is fixed
}

// Len returns the length, for a range that depends on it.
func (c Count) Len() int { return c.n }

// Count is a number that gives the length of lists further on. n is that
// length in the input at hand.
func (f *F) Count(n int, l Limit) Count { return f.mode.count(l, n) }

// Fixed returns a length that is not written, since it is always the same.
func Fixed(n int) Count { return Count{n: n} }

// Width returns the length of the rows of a table, for [F.Count].
func Width[T any](rows [][]T) int {
	if len(rows) == 0 {
		return 0
	}
	return len(rows[0])
}

// Each yields the elements of a list, for the caller to describe.
func Each[L ~[]T, T any](f *F, c Count, list *L) iter.Seq2[int, *T] {
	return elements(f, f.mode.each(c), list)
}

// UntilZero is like [Each] for a list that a line with a 0 closes.
func UntilZero[L ~[]T, T any](f *F, l Limit, list *L) iter.Seq2[int, *T] {
	return elements(f, f.mode.series(l, "0", len(*list)), list)
}

// UntilEnd is like [Each] for a list that goes on to the end of the input.
func UntilEnd[L ~[]T, T any](f *F, l Limit, list *L) iter.Seq2[int, *T] {
	return elements(f, f.mode.series(l, "", len(*list)), list)
}

// elements grows a list only as its elements arrive, so a false count costs nothing.
func elements[L ~[]T, T any](f *F, indexes iter.Seq[int], list *L) iter.Seq2[int, *T] {
	return func(yield func(int, *T) bool) {
		for i := range indexes {
			if f.fills {
				*list = append(*list, *new(T))
			}
			if !yield(i, &(*list)[i]) {
				return
			}
		}
	}
}

// upTo yields the numbers below n for as long as ok holds.
func upTo(n int, ok func() bool) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := 0; i < n && ok(); i++ {
			if !yield(i) {
				return
			}
		}
	}
}

func always() bool { return true }

func (l Limit) name() string { return "the number of " + words.Plural(l.Noun) }
