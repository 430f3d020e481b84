package rules

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// This file finds the material for a new test or statement among what the program has.

// placesIn returns the first few distinct variables, elements and fields of a span that hold one value.
func placesIn(e *edit.Editor, span source.Span) []source.Span {
	const most = 6
	var places []source.Span
	for i := span.First; i <= span.Last && len(places) < most; i++ {
		v := e.Variable(i)
		if v == nil && !e.Is(i, "self", "this") {
			continue
		}
		o := e.Operand(i)
		holdsOne := v == nil || e.Indexes(i) == e.Depth[v] || e.At(o.Last).Kind == source.Name && o.Last > i
		known := slices.ContainsFunc(places, func(other source.Span) bool { return e.Of(other) == e.Of(o) })
		if holdsOne && !known && !e.Is(o.Last, ")") && !e.Is(i, "cin", "cout") && !e.Mentions(o, "++", "--") {
			places = append(places, o)
		}
		i = o.Last
	}
	return places
}

// comparedValues returns the literals that a cell might be compared with.
func comparedValues(e *edit.Editor, cell source.Span) []string {
	var values []string
	for _, literal := range e.Literals {
		isCell := len(literal.Contents()) == 1 && strings.TrimSpace(literal.Contents()) != ""
		if isCell && (!e.Syntax.Typed || literal.Text[0] == '\'') {
			values = append(values, literal.Text)
		}
	}
	if len(values) == 0 && e.IsNumeric(cell) {
		return []string{"0"}
	}
	return values[:min(len(values), 3)]
}

// makesSenseAt reports whether all the variables that a span takes from outside are there at a token.
func makesSenseAt(e *edit.Editor, span source.Span, at int) bool {
	for i := range span.All() {
		if v := e.Variable(i); v != nil && !span.Holds(v.Token) && e.Lookup(v.Name, at) == nil {
			return false
		}
	}
	return true
}

func firstLoop(s *source.Statement) *source.Statement {
	for _, inner := range s.Body {
		if inner.Kind == source.Loop {
			return inner
		}
	}
	return nil
}
