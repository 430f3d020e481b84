package rules

import (
	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func hiddenVariable(e *edit.Editor, s *source.Statement) {
	if declared := e.Declared(s); declares(e, s) && !declared[0].Value.Empty() &&
		e.Lookup(declared[0].Name, s.First-1) != nil {
		e.Offer(0, e.Cut(s.First, declared[0].Token))
	}
}

func staticLocal(e *edit.Editor, s *source.Statement) {
	if e.Is(s.First, "static") && declares(e, s) {
		e.Offer(0, e.Cut(s.First, s.First+1))
	}
}

func narrowType(e *edit.Editor, s *source.Statement) {
	word := e.Find(s.Head, "int", "short", "char", "byte", "unsigned", "size_t", "bool")
	if word < 0 || !declares(e, s) || word >= e.Declared(s)[0].Token {
		return
	}
	wider := "int"
	if e.Is(word, "int") {
		wider = e.Long
	}
	e.Try(word, edit.When(e.Is(word, "int", "char", "bool"), 1.5), wider)
}

// declares reports whether a statement is a type and some variables.
func declares(e *edit.Editor, s *source.Statement) bool {
	return e.Syntax.Typed && s.Kind == source.Simple && len(e.Declared(s)) > 0
}
