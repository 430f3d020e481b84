package rules

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func oppositeTest(e *edit.Editor, s *source.Statement) {
	switch test := e.TestOf(s); {
	case test.Empty():
	case test.Last > test.First && e.Operand(test.First) != test:
		e.Wrap(test, 2.5, e.Not+"(%s)")
	default:
		e.Offer(0, e.Before(test.First, e.Not))
	}
}

// wrongTest offers, for a test of one value, a test of another that its branches use.
func wrongTest(e *edit.Editor, s *source.Statement) {
	test := e.Condition(s)
	if s.Kind != source.Branch || test.Empty() || len(e.Split(test, edit.Comparisons...)) > 2 ||
		e.Find(test, edit.Connectives...) >= 0 {
		return
	}
	for _, cell := range placesIn(e, e.Whole(s).Span()) {
		for _, value := range comparedValues(e, cell) {
			e.Rewrite(test, edit.When(cell.First == cell.Last, 2), e.Of(cell)+" == "+value)
			e.Rewrite(test, edit.When(cell.First == cell.Last, 2), e.Of(cell)+" != "+value)
		}
	}
}

func oppositePart(e *edit.Editor, _ *source.Statement, _ source.Span, parts []source.Span) {
	for _, part := range parts {
		if e.Operand(part.First) == part {
			e.Offer(0, e.Before(part.First, e.Not))
		}
	}
}

func needlessPart(e *edit.Editor, _ *source.Statement, _ source.Span, parts []source.Span) {
	for i, part := range parts[1:] {
		e.Offer(0, e.CutAfter(parts[i].Last, part.Last))
		e.Offer(0, e.Cut(parts[i].First, part.First))
	}
}

func orderOfParts(e *edit.Editor, _ *source.Statement, _ source.Span, parts []source.Span) {
	for i, part := range parts[1:] {
		e.Exchange(parts[i], part, 0)
		if len(parts) > 2 {
			e.Offer(0.5, e.Before(parts[i].First, "("), e.After(part.Last, ")"))
		}
	}
}

func chainedComparison(e *edit.Editor, _ *source.Statement, _ source.Span, parts []source.Span) {
	for _, part := range parts {
		if sides := e.Split(part, edit.Comparisons...); len(sides) == 3 && !e.Chains {
			e.Offer(0, e.After(sides[1].Last, e.And+e.Of(sides[1])))
		}
	}
}

func missingBound(e *edit.Editor, s *source.Statement, test source.Span, parts []source.Span) {
	for _, index := range indexesNear(e, s, parts) {
		addPart(e, test, 0, index+" >= 0", index+" < 0")
		addPart(e, test, 2.5, index+" > 0", index+" == 0")
		for _, bound := range e.Bounds(test.First) {
			addPart(e, test, 1.5, index+" < "+bound, index+" >= "+bound)
		}
	}
}

func missingPart(e *edit.Editor, _ *source.Statement, test source.Span, _ []source.Span) {
	for _, cell := range cellsIn(e, test) {
		for _, value := range comparedValues(e, cell) {
			addPart(e, test, 0, e.Of(cell)+" != "+value, e.Of(cell)+" == "+value)
		}
	}
}

// addPart offers a test that starts with one more part, in whichever sense suits its other parts.
func addPart(e *edit.Editor, test source.Span, extra float64, holds, fails string) {
	usesOr, usesAnd := e.Find(test, "||", "or") >= 0, e.Find(test, "&&", "and") >= 0
	if !usesOr {
		e.Offer(extra, e.Before(test.First, holds+e.And))
	}
	if !usesAnd {
		e.Offer(extra+edit.When(!usesOr, 0.5), e.Before(test.First, fails+e.Or))
	}
}

// indexesNear returns the expressions that a test compares or indexes with, and those that its body does.
func indexesNear(e *edit.Editor, s *source.Statement, parts []source.Span) []string {
	var found []string
	note := func(span source.Span) {
		if e.IsCount(e.Variable(span.First)) && !e.Mentions(span, "++", "--", "=", ":") &&
			!slices.Contains(found, e.Of(span)) && !span.Empty() {
			found = append(found, e.Of(span))
		}
	}
	for _, part := range parts {
		if sides := e.Split(part, "<", "<=", ">", ">="); len(sides) > 1 {
			note(sides[0])
			note(sides[1])
		}
	}
	for i := range around(e, s).All() {
		if e.Is(i, "[") && i > s.First {
			note(e.Inside(i))
		}
	}
	return found[:min(len(found), 6)]
}

// cellsIn returns the first few elements of arrays, and plain variables, that a test compares for equality.
func cellsIn(e *edit.Editor, test source.Span) []source.Span {
	var cells []source.Span
	for i := range e.Outer(test) {
		if e.Variable(i) != nil && len(cells) < 2 && (e.Indexes(i) > 0 || e.IsOperandOf(source.One(i), "==", "!=")) {
			cells = append(cells, e.Operand(i))
		}
	}
	return cells
}
