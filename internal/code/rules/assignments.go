package rules

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// resultDropped offers a = f(a) for f(a).
func resultDropped(e *edit.Editor, s *source.Statement) {
	code := e.Code(s)
	if s.Kind != source.Simple || !e.IsName(s.First) || e.Operand(s.First) != code ||
		!e.Is(code.Last, ")") || e.Prints(s) {
		return
	}
	open := e.Tokens[code.Last].Partner
	arguments := e.Split(e.Inside(max(0, open)), ",")
	if e.Is(open-1, functions(e, len(arguments))...) {
		for _, v := range e.Visible(s.First) {
			if e.Mentions(code, v.Name) || e.Mentions(e.Top.Span, "return") && e.Depth[v] > 0 {
				e.Offer(-edit.When(e.Mentions(code, v.Name), 3), e.Before(s.First, v.Name+" = "))
			}
		}
	} else if e.Variable(s.First) != nil && e.Is(open-1, "strip", "replace", "trim", "substring", "concat") {
		e.Offer(-4, e.Before(s.First, e.Tokens[s.First].Text+" = "))
	}
}

// exchangeForMove offers, for an exchange of two values, that one is copied or moved over the other.
func exchangeForMove(e *edit.Editor, s *source.Statement) {
	var pair []source.Span
	if target, value, ok := e.Sides(s); ok {
		pair = e.Split(target, ",")
		if len(pair) != 2 || !strings.HasPrefix(e.Of(value), e.Of(pair[1])) ||
			!strings.HasSuffix(e.Of(value), e.Of(pair[0])) {
			return
		}
	} else if call := e.Find(s.Head, "swap"); call >= 0 {
		pair = e.Arguments(call)
	}
	if len(pair) != 2 || s.Kind != source.Simple {
		return
	}
	for i := range pair {
		to, from := e.Of(pair[i]), pair[1-i]
		copying := e.Replace(e.Code(s), to+" = "+e.Of(from))
		e.Offer(0.5, copying)
		for _, empty := range comparedValues(e, from) {
			e.Offer(0, append(e.Insert(edit.After(s), e.Assign(e.Of(from), empty)), copying)...)
		}
	}
}

func swappedNames(e *edit.Editor, s *source.Statement) {
	if declares(e, s) {
		declared := e.Declared(s)
		for i, v := range declared[1:] {
			e.Exchange(source.One(declared[i].Token), source.One(v.Token), 0.5)
		}
	}
	target, value, assigns := e.Sides(s)
	switch in := e.Find(s.Head, "in"); {
	case !e.Lists:
	case s.Kind == source.Loop && in > 0:
		e.ExchangeAny(e.Split(source.Span{First: s.First + 1, Last: in - 1}, ","))
	case e.Is(s.First, "return"):
		e.ExchangeAny(e.Split(source.Span{First: s.First + 1, Last: s.Last}, ","))
	case assigns && len(e.Split(value, ",")) > 1: // That is plainer than to exchange their targets, and the same.
		e.ExchangeAny(e.Split(value, ","))
	case assigns:
		e.ExchangeAny(e.Split(target, ","))
	}
}

func reversedAssignment(e *edit.Editor, s *source.Statement) {
	if target, value, ok := e.Sides(s); ok && e.IsPlaces(target) && e.IsPlaces(value) {
		e.Exchange(target, value, edit.When(e.Find(target, ",") >= 0, 1.5))
	}
}

func swappedValues(e *edit.Editor, s *source.Statement) {
	_, value, assigns := e.Sides(s)
	for distance := 1; distance <= 3 && assigns; distance++ {
		if _, other, ok := e.Sides(s.Sibling(distance)); ok {
			e.Exchange(value, other, edit.When(distance > 1, 1))
		}
	}
}

// wrongSource offers an element or a field that is used nearby in the place of a plain value.
func wrongSource(e *edit.Editor, s *source.Statement) {
	_, value, ok := e.Sides(s)
	if !ok || e.Operand(value.First) != value || e.Is(value.Last, ")") {
		return
	}
	for _, other := range placesIn(e, e.Whole(s.Parent).Span()) {
		if other.Last > other.First || value.Last > value.First {
			e.Rewrite(value, 0, e.Of(other))
		}
	}
}
