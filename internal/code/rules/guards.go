package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// This file has the tests that get forgotten before a statement.

// missingSkip skips an iteration of a loop: for a cell that is empty, or a place that is off the board.
func missingSkip(e *edit.Editor, s *source.Statement) {
	if s.Parent.Kind != source.Loop || e.Continues(s) {
		return
	}
	skip := func(extra float64, test string) {
		e.Offer(extra, e.Insert(edit.Before(s), fmt.Sprintf(e.Inline, e.Head("if", test), "continue"+e.End))...)
	}
	rest := source.Span{First: s.First, Last: s.Parent.Last}
	cells := slices.DeleteFunc(placesIn(e, rest), func(cell source.Span) bool { return !makesSenseAt(e, cell, s.First) })
	for _, cell := range cells {
		for _, value := range comparedValues(e, cell) {
			skip(edit.When(cell.First == cell.Last, 2.5)+edit.When(s.Index > 1, 1.5), e.Of(cell)+" == "+value)
		}
	}
	row, column, ok := placeJustSet(e, s)
	if !ok {
		return
	}
	outside := strings.Join([]string{"%[1]s < 0", "%[1]s >= %s", "%[3]s < 0", "%[3]s >= %s"}, e.Or)
	if e.Chains {
		outside = e.Not + "(0 <= %s < %s" + e.And + "0 <= %s < %s)"
	}
	for _, rows := range e.Bounds(s.First) {
		for _, columns := range e.Bounds(s.First) {
			skip(0.5+edit.When(rows == columns, 1.5), fmt.Sprintf(outside, row, rows, column, columns))
		}
	}
}

// placeJustSet returns two variables that index a board later in a block, if
// the statement before sets one of them.
func placeJustSet(e *edit.Editor, s *source.Statement) (row, column string, ok bool) {
	before := s.Sibling(-1)
	for i := s.First; before != nil && i < s.Parent.Last; i++ {
		if e.Is(i, "[") && e.Is(i+2, "]") && e.Is(i+3, "[") && e.Is(i+5, "]") && e.IsName(i+1) && e.IsName(i+4) {
			row, column = e.At(i+1).Text, e.At(i+4).Text
			return row, column, before.Kind == source.Simple && e.Mentions(before.Head, row, column)
		}
	}
	return "", "", false
}

// missingTest offers that a statement runs only if a value that it uses is not the empty one.
func missingTest(e *edit.Editor, s *source.Statement) {
	r := edit.From(s, s)
	if s.Kind != source.Simple || !e.Movable(r) || !e.OwnsLines(s.Span) || len(e.Declared(s)) > 0 && !e.Syntax.Indented {
		return
	}
	start, end := e.Lines(s.Span)
	for _, cell := range placesIn(e, s.Span) {
		for _, value := range comparedValues(e, cell) {
			for _, comparison := range []string{" != ", " == "} {
				head := e.Head("if", e.Of(cell)+comparison+value)
				text := e.Indented(e.Compound(head, e.TextOf(r), s), e.Indent(s.First))
				e.Offer(edit.When(cell.First == cell.Last, 1.5), source.Change{Start: start, End: end, Text: text})
			}
		}
	}
}
