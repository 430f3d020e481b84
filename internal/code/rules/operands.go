package rules

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func strayTerm(e *edit.Editor, o source.Span) {
	extra := -edit.When(e.Of(o) == "1", 3) - edit.When(e.At(o.First).Kind == source.String, 1)
	arithmetic := []string{"+", "-", "*", "/", "//", "%", "<<"}
	if e.Is(o.First-1, arithmetic...) && e.EndsOperand(o.First-2) {
		e.Offer(extra, e.CutAfter(o.First-2, o.Last))
	} else if e.Is(o.Last+1, arithmetic...) && o.Last+2 <= e.Owner(o.First).Last && !e.Is(o.First, "cout") {
		e.Offer(extra, e.Cut(o.First, o.Last+2))
	}
}

func strayCall(e *edit.Editor, o source.Span) {
	open, arguments := e.LastBrackets(o)
	if e.Is(open, "(") && len(arguments) == 1 && o != e.Code(e.Owner(o.First)) && (e.Lists || e.Is(open-1, "abs")) {
		e.Rewrite(o, 0, e.Of(arguments[0]))
	}
}

func endsSum(e *edit.Editor, o source.Span) bool {
	return e.IsNumeric(o) && !e.Is(o.Last+1, "+", "-", "*", "/", "//", "%")
}

func offByOne(e *edit.Editor, o source.Span) {
	if !endsSum(e, o) {
		return
	}
	s, isCall := e.Owner(o.First), e.Is(o.Last, ")")
	extra := -edit.When(s.Kind == source.Loop, 1.5) - edit.When(e.StartsIndex(o.First) || isCall ||
		s.Kind == source.Branch, 0.5)
	e.Offer(extra-edit.When(isCall && e.Reads(s), 1.5), e.After(o.Last, e.Sign("-")+"1"))
	e.Offer(extra+0.2, e.After(o.Last, e.Sign("+")+"1"))
}

func oppositeValue(e *edit.Editor, o source.Span) {
	if e.IsNumeric(o) && e.Owner(o.First).Kind == source.Simple && e.Is(o.First-1, "=", ",") {
		e.Offer(0, e.Before(o.First, "-"))
	}
}

func missingTerm(e *edit.Editor, o source.Span) {
	if !e.StartsIndex(o.First) || !endsSum(e, o) {
		return
	}
	for _, v := range e.Visible(o.First) {
		if e.IsCount(v) && e.Mentions(around(e, e.Owner(o.First)), v.Name) && !e.Is(o.First, v.Name) {
			e.Offer(0, e.After(o.Last, e.Sign("+")+v.Name))
			e.Offer(0.5, e.After(o.Last, e.Sign("-")+v.Name))
		}
	}
}

// wrongEnd offers a loop's counter counted from the other end.
func wrongEnd(e *edit.Editor, o source.Span) {
	v := e.Variable(o.First)
	if v == nil || !e.IsNumeric(o) || o.Last > o.First || !e.IsIndex(o) ||
		e.Owner(v.Token).Kind != source.Loop {
		return
	}
	for loop := e.Owner(o.First).Within(source.Loop); loop != nil; loop = loop.Within(source.Loop) {
		bound := e.Split(e.Condition(loop), "<")
		if call := e.Find(loop.Head, "range"); call >= 0 {
			bound = append([]source.Span{source.One(loop.First + 1)}, e.Arguments(call)...)
		}
		if len(bound) == 2 && e.Of(bound[0]) == v.Name {
			e.Offer(0, e.Before(o.First, e.Plus(e.Of(bound[1]), -1)+e.Sign("-")))
		}
	}
}

func negativeRemainder(e *edit.Editor, o source.Span) {
	if e.Is(o.Last+1, "%") && !e.Floors && e.IsNumeric(o) && o.Last+2 <= e.Owner(o.First).Last {
		divisor := e.Operand(o.Last + 2)
		whole := source.Span{First: o.First, Last: divisor.Last}
		e.Rewrite(whole, 0, fmt.Sprintf("(%s + %s) %% %[2]s", e.Of(whole), e.Of(divisor)))
	}
}

func narrowProduct(e *edit.Editor, o source.Span) {
	if e.Long != "" && e.Is(o.Last+1, "*") && e.IsNumeric(o) {
		e.Wrap(o, 0, "("+e.Long+") %s")
	}
}

func secondName(e *edit.Editor, o source.Span) {
	v := e.Variable(o.First)
	if v == nil || e.Copies == nil || e.Is(o.Last, ")") || !e.Is(o.First-1, "=", "(", ",", "return") ||
		e.Is(o.First-2, "len", "range", "print") {
		return
	}
	depth := e.Depth[v] - e.Indexes(o.First)
	if o.Last > o.First && e.At(o.Last).Kind == source.Name && e.StartsValue(o.First) {
		depth = 1 // A field may be a list.
	}
	if depth > 0 {
		for rank, copying := range e.Copies(v, e.Of(o), depth) {
			e.Rewrite(o, float64(rank)+edit.When(!e.StartsValue(o.First), 3), copying)
		}
	}
}

// oldOrNewValue offers the copy that was made of a value before it was overwritten, and the reverse.
func oldOrNewValue(e *edit.Editor, o source.Span) {
	s := e.Owner(o.First)
	for _, earlier := range e.Statements {
		target, value, ok := e.Sides(earlier)
		if !ok || earlier.Last >= s.First || !earlier.Parent.Holds(s.First) || !e.IsName(target.Last) || !e.IsPlaces(value) {
			continue
		}
		if saved := e.Tokens[target.Last].Text; e.Of(value) == e.Of(o) {
			e.Rewrite(o, 0, saved)
		} else if saved == e.Of(o) {
			e.Rewrite(o, 2, e.Of(value))
		}
	}
}
