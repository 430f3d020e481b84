package source

import (
	"iter"
	"slices"
)

// A Span is the tokens from First to Last, both included.
type Span struct{ First, Last int }

// One returns the span of a single token.
func One(token int) Span { return Span{token, token} }

// Empty reports whether the span has no token.
func (s Span) Empty() bool { return s.Last < s.First }

// Holds reports whether a token is in the span.
func (s Span) Holds(token int) bool { return s.First <= token && token <= s.Last }

// All yields the tokens of a span.
func (s Span) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := s.First; i <= s.Last; i++ {
			if !yield(i) {
				return
			}
		}
	}
}

// Of returns the text of a span.
func (f *File) Of(s Span) string {
	if s.Empty() {
		return ""
	}
	return f.Text[f.Tokens[s.First].Start:f.Tokens[s.Last].End]
}

// Inside returns what is between an opening bracket and its partner.
func (f *File) Inside(open int) Span { return Span{open + 1, f.At(open).Partner - 1} }

// Skip returns the token after this one, or after its partner if it opens brackets.
func (f *File) Skip(token int) int { return max(token, f.At(token).Partner) + 1 }

// Outer yields the tokens of a span that are in no brackets of it. Opening
// brackets are among them.
func (f *File) Outer(s Span) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := s.First; i <= s.Last; i = f.Skip(i) {
			if !yield(i) {
				return
			}
		}
	}
}

// Find returns the first of the outer tokens that is one of the words, or -1.
func (f *File) Find(s Span, words ...string) int {
	for i := range f.Outer(s) {
		if f.Is(i, words...) {
			return i
		}
	}
	return -1
}

// Mentions reports whether any token of a span is one of the words.
func (f *File) Mentions(s Span, words ...string) bool {
	for i := range s.All() {
		if f.Is(i, words...) {
			return true
		}
	}
	return false
}

// Split cuts a span at its outer separators, and leaves out empty parts.
func (f *File) Split(s Span, separators ...string) []Span {
	var parts []Span
	first := s.First
	for i := range f.Outer(s) {
		if f.Is(i, separators...) {
			parts = append(parts, Span{first, i - 1})
			first = i + 1
		}
	}
	return slices.DeleteFunc(append(parts, Span{first, s.Last}), Span.Empty)
}

// Operand returns the span that starts at a token and takes in every index,
// call and member after it, as in a[i].f(x).
func (f *File) Operand(first int) Span {
	next := f.Skip(first)
	for {
		switch {
		case f.Is(next, "[", "(") && f.At(next).Partner > next && f.Owner(next) == f.Owner(first):
			next = f.Skip(next)
		case f.Is(next, ".", "->", "::") && f.At(next+1).Kind == Name:
			next += 2
		default:
			return Span{first, next - 1}
		}
	}
}

// OperandBefore returns the operand that ends at a token.
func (f *File) OperandBefore(last int) Span {
	first := last
	for first > 0 {
		switch token := f.At(first); {
		case token.Partner >= 0 && token.Partner < first:
			first = token.Partner
		case f.Is(first, "[", "(") && f.EndsOperand(first-1) && f.Owner(first-1) == f.Owner(first):
			first--
		case f.Is(first-1, ".", "->", "::") && first > 1:
			first -= 2
		default:
			return Span{first, last}
		}
	}
	return Span{first, last}
}

// EndsOperand reports whether a value may end with a token, so that a sign
// after it is a binary operator.
func (f *File) EndsOperand(token int) bool {
	kind := f.At(token).Kind
	return kind == Number || kind == String || kind == Pattern || f.IsName(token) || f.Is(token, ")", "]")
}

// Same reports whether two spans have the same tokens.
func (f *File) Same(a, b Span) bool {
	return slices.EqualFunc(f.Tokens[a.First:a.Last+1], f.Tokens[b.First:b.Last+1], func(x, y Token) bool {
		return x.Text == y.Text
	})
}

// Indexes counts the square brackets after a name.
func (f *File) Indexes(name int) int {
	count := 0
	for i := name + 1; f.Is(i, "["); i = f.Skip(i) {
		count++
	}
	return count
}

// Cut returns the change that removes the tokens from one up to another, with the space after each.
func (f *File) Cut(first, next int) Change {
	return Change{Start: f.Tokens[first].Start, End: f.Tokens[next].Start}
}

// CutAfter returns the change that removes the tokens after one up to a last, with the space before each.
func (f *File) CutAfter(kept, last int) Change {
	return Change{Start: f.Tokens[kept].End, End: f.Tokens[last].End}
}
