package rules

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func wrongVariable(e *edit.Editor, i int) {
	v, s := usedAt(e, i), e.Owner(i)
	if v == nil {
		return
	}
	for _, other := range e.Visible(i) {
		near := e.Mentions(around(e, s), other.Name)
		unused := e.Uses[other] <= 1
		forgotten := unused && e.Owner(other.Token).Parent == s.Parent && s.Parent.Kind == source.Branch
		likeness := e.Kinship(v, other) + edit.When(near, 1) + edit.When(unused, 1) + edit.When(forgotten, 3)
		if e.Alike(v, other) {
			e.Try(i, -likeness, other.Name)
		} else if e.Lists && e.Depth[other] >= e.Indexes(i) && e.Depth[v] > 0 {
			e.Try(i, 2-likeness, other.Name)
		}
	}
}

func variableForNumber(e *edit.Editor, i int) {
	if !e.IsCount(usedAt(e, i)) || e.IsTarget(i) {
		return
	}
	e.Try(i, 0, "0", "1")
	for _, n := range e.Numbers {
		e.Try(i, 2, strconv.Itoa(n))
	}
}

// usedAt returns the variable that a token names and does not declare, or nil.
func usedAt(e *edit.Editor, i int) *source.Variable {
	if v := e.Variable(i); v != nil && (v.Token != i || !e.Syntax.Typed) {
		return v
	}
	return nil
}

// unknownName offers the names that differ by a letter or two from one that is never defined.
func unknownName(e *edit.Editor, i int) {
	name := e.At(i).Text
	if e.Syntax.Typed || !e.IsName(i) || e.Variable(i) != nil || e.Is(i-1, ".") || e.Owner(i).Kind == source.Definition {
		return
	}
	var known []string
	for _, v := range e.Visible(i) {
		known = append(known, v.Name)
	}
	for _, s := range e.Statements {
		known = append(known, e.FunctionName(s))
	}
	for _, other := range known {
		change := source.Difference(strings.ToLower(name), strings.ToLower(other))
		distance := max(change.End-change.Start, len(change.Text))
		if other != "" && distance <= min(2, len(name)/2) && !slices.Contains(known, name) {
			e.Try(i, float64(distance), other)
		}
	}
}

// around returns a statement's head with those before and after it.
func around(e *edit.Editor, s *source.Statement) source.Span {
	span := s.Head
	if before := s.Sibling(-1); before != nil && len(before.Body) == 0 {
		span.First = before.First
	} else if before == nil && s.Parent != e.Top {
		span.First = s.Parent.First
	}
	if after := s.Sibling(1); after != nil && len(s.Body) == 0 {
		span.Last = after.Head.Last
	} else if len(s.Body) > 0 {
		span.Last = s.Body[0].Head.Last
	}
	return span
}

// wrongMember knows the usual pairs of libraries, and the program's own functions and fields.
func wrongMember(e *edit.Editor, i int) {
	confuse(e, i, 0, "min max", "any all", "pop popleft", "first second")
	confuse(e, i, 1, "append appendleft", "front back", "push_back push_front", "pop_back pop_front", "addFirst addLast",
		"pollFirst pollLast", "removeFirst removeLast", "peekFirst peekLast", "next nextLine", "copy deepcopy")
	confuse(e, i, 2, "append extend", "push pop shift unshift", "poll peek", "read readline", "find rfind")
	confuse(e, i, 3, "begin rbegin", "strip split", "sorted reversed list")
	if e.Is(i-1, ".") {
		confuse(e, i, 0, "print println")
	}
	var names []string
	switch {
	case e.At(i).Kind != source.Name || e.Variable(i) != nil || e.Owner(i).Kind == source.Definition:
	case e.IsCall(i):
		names = functions(e, len(e.Arguments(i)))
	case e.IsMember(i):
		names = fields(e)
	}
	if e.Is(i, names...) {
		e.Try(i, 1, names...)
	}
}

func fields(e *edit.Editor) []string {
	var names []string
	for _, v := range e.Variables {
		if e.Owner(v.Token).Parent.Kind == source.Type && !e.Mentions(e.Owner(v.Token).Head, "static") &&
			e.Owner(v.Token).Kind == source.Simple {
			names = append(names, v.Name)
		}
	}
	for i, token := range e.Tokens {
		if e.Is(i-2, "self", "this") && e.Is(i-1, ".") && !e.IsCall(i) && !slices.Contains(names, token.Text) {
			names = append(names, token.Text)
		}
	}
	return names
}

// functions returns the program's functions that take a number of arguments.
func functions(e *edit.Editor, arguments int) []string {
	var names []string
	for _, s := range e.Statements {
		open := e.Find(s.Head, "(")
		if s.Kind != source.Definition || open < 0 || !e.IsName(open-1) || e.Is(open-1, "main", "__init__") {
			continue
		}
		count := len(e.Split(e.Inside(open), ","))
		if e.Is(open+1, "self", "void") {
			count--
		}
		if count == arguments {
			names = append(names, e.Tokens[open-1].Text)
		}
	}
	return names
}
