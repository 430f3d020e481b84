package rules

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// confuse offers, for a token that is one of some words, each of the others.
func confuse(e *edit.Editor, i int, extra float64, groups ...string) {
	for _, group := range groups {
		if words := strings.Fields(group); e.Is(i, words...) && isWordOrOperator(e, i) {
			e.Try(i, extra, words...)
		}
	}
}

func isWordOrOperator(e *edit.Editor, i int) bool {
	if e.At(i).Kind == source.Name {
		return e.Variable(i) == nil
	}
	isUnary := e.Is(i, "+", "-", "*", "&") && e.IsUnary(i)
	return !isUnary && !e.InType(i)
}

func strictComparison(e *edit.Editor, i int) { confuse(e, i, 0, "< <=", "> >=") }

func wrongComparison(e *edit.Editor, i int) {
	confuse(e, i, 0, "== !=")
	confuse(e, i, 1, "< >", "<= >=")
	confuse(e, i, 2, "< <= > >= == !=")
}

func wrongOperator(e *edit.Editor, i int) {
	confuse(e, i, 0, "+ -")
	confuse(e, i, 0.5, "++ --", "+= -=")
	confuse(e, i, 1.5, "/ %", "& |")
	confuse(e, i, 4, "+ - * / %")
	if e.Is(i, "//") && !e.InType(i) {
		e.Try(i, 2.5, "%", "*")
	}
}

func andForOr(e *edit.Editor, i int) {
	confuse(e, i, 0, "&& ||", "and or")
	if e.Is(i, "&", "|") && e.Condition(e.Owner(i)).Holds(i) && !e.InType(i) {
		e.Try(i, 0.5, strings.TrimSpace(map[string]string{"&": e.And, "|": e.Or}[e.At(i).Text]))
	}
}

func wrongTruth(e *edit.Editor, i int) { confuse(e, i, 0, "true false", "True False") }

func wrongJump(e *edit.Editor, i int) {
	confuse(e, i, 0, "break continue")
	s := e.Owner(i)
	if e.Is(i, "break", "continue") && s.Within(source.Definition) != nil {
		e.Try(i, 3.5, "return")
	}
	if e.Is(i, "return") && s.Within(source.Loop) != nil {
		e.Rewrite(e.Code(s), 1.5, "continue")
		e.Rewrite(e.Code(s), 1.5, "break")
	}
}

func assignmentForTest(e *edit.Editor, i int) {
	switch s := e.Owner(i); {
	case e.Is(i, "=") && e.Condition(s).Holds(i) && !e.InType(i):
		e.Try(i, 0, "==")
	case e.Is(i, "==") && s.Kind == source.Simple && e.Operand(s.First).Last == i-1:
		e.Try(i, 0, "=")
	}
}

func setsOrAdds(e *edit.Editor, i int) {
	switch s := e.Owner(i); {
	case !e.Is(i, "=", "+=", "-=", "*=", "|=") || e.InType(i):
	case !e.Is(i, "="):
		e.Try(i, 0, "=")
	case !e.Condition(s).Holds(i) && len(e.Declared(s)) == 0 && e.Runs(s):
		e.Try(i, 1, "+=")
		e.Try(i, 2.5, "-=", "|=")
	}
}

// stepTooSoon turns i++ into ++i, and back, where the value is used.
func stepTooSoon(e *edit.Editor, i int) {
	s := e.Owner(i)
	if !e.Is(i, "++", "--") || e.InType(i) || s.Kind == source.Loop && !e.Condition(s).Holds(i) {
		return
	}
	operand := e.Operand(min(i+1, e.Top.Last))
	if e.EndsOperand(i - 1) {
		operand = e.OperandBefore(i - 1)
	}
	whole := source.Span{First: min(i, operand.First), Last: max(i, operand.Last)}
	if whole != e.Code(s) {
		e.Exchange(source.One(i), operand, 0)
		e.Rewrite(whole, 1, e.Of(operand))
	}
}

func straySign(e *edit.Editor, i int) {
	isUnary := e.Is(i, "-", "&", "*") && e.IsUnary(i) && !e.InType(i) && !e.Is(i-1, "(")
	if e.Is(i, "not", "!") || isUnary || e.Is(i, "-") && e.Is(i-1, "(") {
		e.Offer(edit.When(e.Is(i, "&", "*"), 3), source.Change{Start: e.At(i).Start, End: max(e.At(i+1).Start, e.At(i).End)})
	}
}

func opensList(e *edit.Editor, i int) bool {
	return e.Is(i, "(", "[", "{") && e.Owner(i).Open != i && e.At(i).Partner > i
}

func swappedItems(e *edit.Editor, i int) {
	if opensList(e, i) {
		e.ExchangeAny(e.Split(e.Inside(i), ","))
	}
}

func swappedIndexes(e *edit.Editor, i int) {
	if opensList(e, i) && e.Is(i, "[") && e.Is(e.Skip(i), "[") {
		e.Exchange(e.Inside(i), e.Inside(e.Skip(i)), 0)
	}
}
