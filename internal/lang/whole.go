package lang

import (
	"slices"

	"github.com/tumble/tumble/internal/code/source"
)

// isWholeProgram reports whether a text starts by itself, and reads or prints as a solution does.
// A helper that only tests itself is none.
func (l *Language) isWholeProgram(f *source.File) bool {
	reads := f.Mentions(f.Top.Span, l.Syntax.Reading...) || f.Mentions(f.Top.Span, l.Syntax.Opening...)
	if l.Syntax.Script {
		prints := f.Mentions(f.Top.Span, l.Syntax.Printing...)
		return reads && prints && slices.ContainsFunc(f.Statements, func(s *source.Statement) bool {
			return startsWork(f, s)
		})
	}
	for i := range f.Tokens {
		if f.Spells(i, l.Entry...) {
			return reads || l.Syntax.Preprocessed // A file with a main cannot be included beside another.
		}
	}
	return false
}

// startsWork reports whether a script's statement runs at once, and prints or calls one of the script's functions.
func startsWork(f *source.File, s *source.Statement) bool {
	passesCallback := s.Kind == source.Definition && !f.Is(s.First, "def", "function", "async")
	if s.Kind != source.Simple && !passesCallback || s.Within(source.Definition) != f.Top || s.Within(source.Type) != nil {
		return false
	}
	if f.Find(s.Head, "=", "export") >= 0 {
		return false // It only defines something.
	}
	return f.Mentions(s.Span, f.Syntax.Printing...) ||
		slices.ContainsFunc(f.Statements, func(other *source.Statement) bool {
			name := f.FunctionName(other)
			return name != "" && f.Mentions(s.Span, name)
		})
}
