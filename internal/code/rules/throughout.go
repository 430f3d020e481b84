package rules

import (
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// throughout applies a change to a whole head, body or case, or to two statements that are alike.
func throughout(
	change func(e *edit.Editor, at *source.Statement, span source.Span, extra float64),
) func(*edit.Editor, *source.Statement) {
	const largest = 150
	return func(e *edit.Editor, s *source.Statement) {
		if !s.Head.Empty() {
			change(e, s, s.Head, 0)
		}
		if len(s.Body) > 0 && s.Last-s.First < largest && s.Kind != source.Definition {
			change(e, s.Body[0], edit.From(s.Body[0], edit.EndOf(s).Beside).Span(), 0.5)
		}
		next, last := s.Sibling(1), s
		for s.Kind == source.Label && last.Sibling(1) != nil && last.Sibling(1).Kind != source.Label {
			last = last.Sibling(1)
		}
		if last != s {
			change(e, next, edit.From(next, last).Span(), 0.5)
		}
		if s.Kind == source.Simple && next != nil && next.Kind == source.Simple && e.Is(next.First, e.At(s.First).Text) {
			change(e, s, edit.From(s, next).Span(), 2)
		}
	}
}

// mixedUpVariables offers that two variables change places, that one stands for another, or that a pair stands for
// a pair.
func mixedUpVariables(e *edit.Editor, at *source.Statement, span source.Span, extra float64) {
	var variables []*source.Variable
	for i := range span.All() {
		if v := e.Variable(i); v != nil && !span.Holds(v.Token) && !slices.Contains(variables, v) {
			variables = append(variables, v)
		}
	}
	visible := e.Visible(span.First)
	for i, a := range variables {
		for _, b := range variables[:i] {
			if !e.Alike(a, b) {
				continue
			}
			e.OfferAt(at, extra-e.Kinship(a, b), exchanged(e, span, a.Name, b.Name)...)
			for j := 1; j < len(visible) && e.Kinship(a, b) > 0; j++ {
				c, d := visible[j-1], visible[j]
				if e.Alike(b, c) && e.Alike(a, d) && e.Alike(c, d) && e.Kinship(c, d) > 0 && a != c && b != d {
					changes := append(everywhere(e, span, b.Name, c.Name), everywhere(e, span, a.Name, d.Name)...)
					e.OfferAt(at, 2+2*extra-e.Kinship(b, c)-e.Kinship(a, d), changes...)
				}
			}
		}
		for _, other := range visible {
			if changes := everywhere(e, span, a.Name, other.Name); len(changes) > 1 && e.Alike(a, other) {
				e.OfferAt(at, 2.5+extra-e.Kinship(a, other), changes...)
			}
		}
	}
}

func mixedUpPlaces(e *edit.Editor, at *source.Statement, span source.Span, extra float64) {
	const most = 7
	var places []string // numbers, strings and fields
	for i := range span.All() {
		isField := e.IsMember(i) && !e.IsCall(i)
		isIndex := e.At(i).Kind == source.Number && e.Runs(at) || edit.IsShortString(e.At(i)) && e.StartsIndex(i)
		if (isIndex || isField) && !slices.Contains(places, e.At(i).Text) && len(places) < most {
			places = append(places, e.At(i).Text)
		}
	}
	for i, a := range places {
		for _, b := range places[:i] {
			e.OfferAt(at, extra, exchanged(e, span, a, b)...)
		}
		if n, err := strconv.Atoi(a); err == nil && n < 7 && len(everywhere(e, span, a, a)) == 2 {
			for face := range 7 {
				e.OfferAt(at, 1.5+extra, everywhere(e, span, a, strconv.Itoa(face))...)
			}
		}
	}
}

func mixedUpOperators(e *edit.Editor, at *source.Statement, span source.Span, extra float64) {
	for _, pair := range [][2]string{{"<", "<="}, {">", ">="}, {"&&", "||"}, {"and", "or"}, {"+", "-"}, {"+=", "-="},
		{"++", "--"}} {
		for _, changes := range [][]source.Change{everywhere(e, span, pair[0], pair[1]),
			everywhere(e, span, pair[1], pair[0]), exchanged(e, span, pair[0], pair[1])} {
			if len(changes) > 1 {
				e.OfferAt(at, 2*extra, changes...)
			}
		}
	}
}

// everywhere returns the changes that replace a word throughout a span.
func everywhere(e *edit.Editor, span source.Span, old, word string) []source.Change {
	var changes []source.Change
	for i := range span.All() {
		if e.Is(i, old) && e.Editable(e.Owner(i)) {
			changes = append(changes, e.Replace(source.One(i), word))
		}
	}
	return changes
}

func exchanged(e *edit.Editor, span source.Span, a, b string) []source.Change {
	return append(everywhere(e, span, a, b), everywhere(e, span, b, a)...)
}
