package rules

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// A flood fill marks each cell that it has been to, and tests the mark before it
// goes on. With either left out, it never ends.

var markNames = regexp.MustCompile(`(?i)vis|seen|used|mark|check|chk`)

// mark returns the value that marks a cell of a table, or "" if it is no table of marks.
func mark(e *edit.Editor, table *source.Variable) string {
	switch {
	case table == nil || e.Depth[table] == 0:
		return ""
	case strings.Contains(table.Type, "bool") || e.Mentions(table.Value, "false", "False"):
		return e.True
	case !markNames.MatchString(table.Name):
		return ""
	case e.Mentions(e.Top.Span, "false") && !e.Syntax.Typed:
		return "true"
	}
	return "1"
}

// missingMark marks a cell that has been tested on the way to a statement or, at
// the start of a function, the one that it is given.
func missingMark(e *edit.Editor, s *source.Statement) {
	before := stepBefore(s)
	if before.Kind == source.Definition && before == s.Parent && before != e.Top {
		markParameters(e, s)
	}
	for ; before.Kind == source.Branch && !e.Continues(s); before = stepBefore(before) {
		for i := range e.Condition(before).All() {
			if table := e.Variable(i); mark(e, table) != "" && e.Indexes(i) == e.Depth[table] {
				markBefore(e, s, e.Of(e.Operand(i)), table, before.Parent)
			}
		}
	}
}

// stepBefore returns the statement before one or, if it is the first, the one round it.
func stepBefore(s *source.Statement) *source.Statement { return cmp.Or(s.Sibling(-1), s.Parent) }

func markParameters(e *edit.Editor, s *source.Statement) {
	function := s.Parent
	var subscripts []string
	for _, parameter := range e.Declared(function) {
		if e.IsCount(parameter) && parameter.Name != "self" {
			subscripts = append(subscripts, "["+parameter.Name+"]")
		}
	}
	for _, table := range e.Visible(function.Last) {
		if mark(e, table) != "" && e.Depth[table] <= len(subscripts) && e.Mentions(function.Span, table.Name) {
			// visit(x, y) often means table[y][x].
			order := slices.Clone(subscripts[:e.Depth[table]])
			for range min(len(order), 2) {
				markBefore(e, s, table.Name+strings.Join(order, ""), table, function)
				slices.Reverse(order)
			}
		}
	}
}

// markBefore marks a cell before a statement, unless a block does so already.
func markBefore(e *edit.Editor, s *source.Statement, cell string, table *source.Variable, block *source.Statement) {
	for _, other := range e.Statements {
		if target, _, ok := e.Sides(other); ok && block.Holds(other.First) && e.Of(target) == cell {
			return
		}
	}
	e.Offer(0, e.Insert(edit.Before(s), e.Assign(cell, mark(e, table)))...)
}

func markNotTested(e *edit.Editor, s *source.Statement, _ source.Span, parts []source.Span) {
	for _, part := range parts {
		testMarks(e, s, part)
	}
}

// testMarks offers that a test of a cell first looks at that cell's mark.
func testMarks(e *edit.Editor, s *source.Statement, part source.Span) {
	cell := e.Operand(part.First)
	if e.Variable(part.First) == nil || !e.Is(cell.Last, "]") {
		return
	}
	for _, table := range e.Visible(s.First) {
		mark := mark(e, table)
		if mark == "" || e.Depth[table] != e.Indexes(cell.First) || e.Mentions(s.Head, table.Name) {
			continue
		}
		marked := table.Name + e.Of(source.Span{First: cell.First + 1, Last: cell.Last})
		unmarked := e.Not + marked
		if e.Syntax.Typed && !e.Syntax.Preprocessed && mark == "1" {
			marked, unmarked = marked+" != 0", marked+" == 0"
		}
		if passesOver(e, s) {
			e.Offer(0, e.Before(part.First, marked+e.Or))
		} else {
			e.Offer(0, e.Before(part.First, unmarked+e.And))
		}
	}
}

// passesOver reports whether all that a branch does is to leave a cell alone.
func passesOver(e *edit.Editor, branch *source.Statement) bool {
	return len(branch.Body) > 0 && e.Is(branch.Body[0].First, "continue", "return")
}
