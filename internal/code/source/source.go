// Package source reads a program just far enough to point into it and to edit
// it: tokens, statements and variables. It accepts any text, and leaves it to
// the compiler to say what is legal.
package source

import (
	"cmp"
	"slices"
	"strings"
)

// A File is a parsed program.
type File struct {
	Syntax     *Syntax
	Text       string
	Tokens     []Token      // without comments
	Top        *Statement   // its Body is the whole program
	Statements []*Statement // all below Top, in the order of the text
	Variables  []*Variable  // in the order of the text

	owners []*Statement // the innermost of each token
}

// Parse reads a program.
func Parse(syntax *Syntax, text string) *File {
	f := ParseStatements(syntax, text)
	f.findVariables()
	return f
}

// ParseStatements leaves out the variables, which cost the most in a long text.
func ParseStatements(syntax *Syntax, text string) *File {
	f := &File{Syntax: syntax, Text: text, Tokens: lex(syntax, text)}
	f.Top = &Statement{Kind: Definition, Head: Span{0, -1}, Span: Span{0, len(f.Tokens) - 1}, Open: -1}
	if syntax.Indented {
		f.parseIndented()
	} else {
		f.Top.Body = f.parseBraced(f.Top.Span, 0)
	}
	f.owners = make([]*Statement, len(f.Tokens))
	f.link(f.Top)
	return f
}

func (f *File) link(s *Statement) {
	for i := s.First; i <= s.Last; i++ {
		f.owners[i] = s
	}
	for i, child := range s.Body {
		child.Parent, child.Index = s, i
		f.Statements = append(f.Statements, child)
		f.link(child)
	}
}

// Owner returns the innermost statement that holds a token.
func (f *File) Owner(token int) *Statement { return f.owners[token] }

// At returns a token, or an empty one if there is no such token.
func (f *File) At(i int) Token {
	if i < 0 || i >= len(f.Tokens) {
		return Token{Partner: -1}
	}
	return f.Tokens[i]
}

// Is reports whether a token is one of the words.
func (f *File) Is(i int, words ...string) bool { return slices.Contains(words, f.At(i).Text) }

// Spells reports whether the tokens from one on are these words, in order.
func (f *File) Spells(first int, words ...string) bool {
	for i, word := range words {
		if !f.Is(first+i, word) {
			return false
		}
	}
	return true
}

// LineAt returns the number of the line that holds a byte.
func (f *File) LineAt(offset int) int { return 1 + strings.Count(f.Text[:offset], "\n") }

// LineStart returns the offset of the line that holds a byte.
func (f *File) LineStart(offset int) int { return strings.LastIndexByte(f.Text[:offset], '\n') + 1 }

// LineEnd returns the offset of the line after the one that holds a byte.
func (f *File) LineEnd(offset int) int {
	if i := strings.IndexByte(f.Text[offset:], '\n'); i >= 0 {
		return offset + i + 1
	}
	return len(f.Text)
}

// Indent returns the white space that starts a token's line.
func (f *File) Indent(token int) string {
	line := f.Text[f.LineStart(f.At(token).Start):]
	return line[:len(line)-len(strings.TrimLeft(line, " \t"))]
}

// Newline returns the file's kind of line end.
func (f *File) Newline() string {
	if strings.Contains(f.Text, "\r\n") {
		return "\r\n"
	}
	return "\n"
}

// A Change replaces the bytes from Start up to End.
type Change struct {
	Start, End int
	Text       string
}

// Apply returns the text with some changes, which must not overlap. Insertions
// at one place keep their order.
func (f *File) Apply(changes ...Change) string {
	changes = slices.Clone(changes)
	slices.SortStableFunc(changes, func(a, b Change) int { return cmp.Or(a.Start-b.Start, a.End-b.End) })
	var text strings.Builder
	done := 0
	for _, c := range changes {
		text.WriteString(f.Text[done:c.Start])
		text.WriteString(c.Text)
		done = c.End
	}
	text.WriteString(f.Text[done:])
	return text.String()
}

// Overlap reports whether any two of the changes touch the same byte, or one
// inserts into what another replaces.
func Overlap(changes []Change) bool {
	for i, a := range changes {
		for _, b := range changes[:i] {
			if a.Start < b.End && b.Start < a.End {
				return true
			}
		}
	}
	return false
}

// Difference returns the one shortest change from a text to another.
func Difference(old, text string) Change {
	if old == text {
		return Change{}
	}
	start, kept, shorter := 0, 0, min(len(old), len(text))
	for start < shorter && old[start] == text[start] {
		start++
	}
	for start+kept < shorter && old[len(old)-1-kept] == text[len(text)-1-kept] {
		kept++
	}
	return Change{Start: start, End: len(old) - kept, Text: strings.Clone(text[start : len(text)-kept])}
}

// Replace returns the change that puts text in the place of a span.
func (f *File) Replace(s Span, text string) Change {
	return Change{f.Tokens[s.First].Start, f.Tokens[s.Last].End, text}
}

// Before returns the change that inserts text before a token.
func (f *File) Before(token int, text string) Change {
	return Change{f.Tokens[token].Start, f.Tokens[token].Start, text}
}

// After returns the change that inserts text after a token.
func (f *File) After(token int, text string) Change {
	return Change{f.Tokens[token].End, f.Tokens[token].End, text}
}
