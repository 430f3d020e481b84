package edit

import (
	"slices"

	"github.com/tumble/tumble/internal/code/source"
)

// This file has the questions that many rules ask of a program.

// The operators, in any language.
var (
	Comparisons = []string{"<", "<=", ">", ">=", "==", "!=", "===", "!=="}
	Connectives = []string{"&&", "||", "and", "or"}
	Assignments = []string{"=", "+=", "-=", "*=", "/=", "%=", "|=", "&=", "^="}
)

// Editable reports whether a statement's own tokens may be changed.
func (e *Editor) Editable(s *source.Statement) bool {
	isMacro := e.Is(s.First+1, "define")
	return (s.Kind != source.Directive || isMacro) && s.Kind != source.Type
}

// TestOf returns a head's condition, or that which a statement assigns or returns. It may be empty.
func (e *Editor) TestOf(s *source.Statement) source.Span {
	test := e.Condition(s)
	if test.Empty() && s.Kind == source.Simple && e.Find(s.Head, Connectives...) >= 0 {
		test = e.Code(s)
		test.First = max(test.First, e.Find(test, "=", "return")+1)
	}
	return test
}

// Sides returns the target and the value of a statement that is one plain assignment.
func (e *Editor) Sides(s *source.Statement) (target, value source.Span, ok bool) {
	if s == nil || s.Kind != source.Simple {
		return target, value, false
	}
	parts := e.Split(e.Code(s), "=")
	if len(parts) != 2 {
		return target, value, false
	}
	return parts[0], parts[1], true
}

// IsPlaces reports whether a span is a list of things that can be assigned to.
func (e *Editor) IsPlaces(span source.Span) bool {
	return !slices.ContainsFunc(e.Split(span, ","), func(item source.Span) bool {
		return !e.IsName(item.First) || e.Operand(item.First) != item || e.Is(item.Last, ")")
	})
}

// InType reports whether a token comes before the name in a declaration.
func (e *Editor) InType(i int) bool {
	s := e.Owner(i)
	if s.Kind == source.Definition || s.Kind == source.Directive && !e.Is(s.First+1, "define") {
		return true
	}
	declared := e.Declared(s)
	angle := e.Is(i, "<", ">") &&
		(e.Is(i+1, slices.Concat(source.PlainTypes, []string{">", "("})...) && !e.Is(i-1, ")", "]") && e.Variable(i-1) == nil)
	return e.Syntax.Typed && (angle || len(declared) > 0 && i < declared[0].Token)
}

// IsTarget reports whether the operand at a token is assigned to or read into.
func (e *Editor) IsTarget(i int) bool {
	s, next := e.Owner(i), e.Operand(i).Last+1
	if e.Is(next, Assignments...) || e.Is(next, "++", "--") || e.Is(i-1, "++", "--") {
		return true
	}
	if e.Is(i-1, ">>") && e.Mentions(s.Head, "cin") || e.Is(i-1, "&") && !e.EndsOperand(i-2) {
		return true
	}
	left := source.Span{First: s.First, Last: e.Find(s.Head, "=", "in") - 1}
	return e.Lists && s.Kind != source.Branch && slices.Contains(slices.Collect(e.Outer(left)), i)
}

// IsNumeric reports whether an operand may be a number, and is not just a literal.
func (e *Editor) IsNumeric(o source.Span) bool {
	v := e.Variable(o.First)
	if v != nil && e.Depth[v] == e.Indexes(o.First) &&
		(e.Class(v) == "" || e.Depth[v] > 0 && e.Class(v) != "char" && e.Class(v) != "boolean") {
		return !e.IsCall(o.First)
	}
	if e.Is(o.Last, ")") {
		called := e.Tokens[o.Last].Partner - 1
		return e.Is(called, "len", "int", "size", "length", "nextInt", "parseInt", "strlen", "Number", "abs", "index",
			"get", "ni", "ord")
	}
	return o.Last > o.First && e.At(o.Last).Kind == source.Name && v != nil
}

// LastBrackets returns the bracket that opens an operand's last call or index, and the items in it, or else -1.
func (e *Editor) LastBrackets(o source.Span) (open int, items []source.Span) {
	open = e.At(o.Last).Partner
	if open <= o.First || open > o.Last {
		return -1, nil
	}
	return open, e.Split(e.Inside(open), ",")
}

// Unused returns a name like this one that the program does not have.
func (e *Editor) Unused(name string) string {
	for e.Mentions(e.Top.Span, name) {
		name += "_"
	}
	return name
}

// Bounds returns what the program's loops count up to, and its tests compare with.
func (e *Editor) Bounds(at int) []string {
	var found []string
	for i, token := range e.Tokens {
		isBound := e.Is(i-1, "<", ">=") && !e.InType(i-1) || e.Is(i-2, "range") && e.Is(i+1, ")")
		n, _ := token.Int()
		if isBound && (n > 4 || e.IsCount(e.Lookup(token.Text, at))) && !slices.Contains(found, token.Text) {
			found = append(found, token.Text)
		}
	}
	return found[:min(len(found), 5)]
}
