package rules

import (
	"fmt"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// This file has the statements that get forgotten at the end of a block, or beside any other.

// endsBlock reports whether nothing runs after a statement in its block or its case.
func endsBlock(s *source.Statement) bool {
	return s.Sibling(1) == nil || s.Sibling(1).Kind == source.Label
}

// onTheWayOut returns a putter for the last place of a block: before its jump, or else after its last statement.
func onTheWayOut(e *edit.Editor, s *source.Statement, beforeJump, afterLast float64) (edit.Putter, bool) {
	if e.Jumps(s) {
		return e.Putting(edit.Before(s), beforeJump), true
	}
	return e.Putting(edit.After(s), afterLast), endsBlock(s)
}

func missingJump(e *edit.Editor, s *source.Statement) {
	if !endsBlock(s) || s.Parent.Kind != source.Branch {
		return
	}
	put := e.Putting(edit.After(s), edit.When(s.Sibling(1) == nil, 2))
	if s.Within(source.Loop) != nil || e.Is(s.Parent.First, "switch") {
		put(0, "break"+e.End)
	}
	if s.Within(source.Loop) != nil {
		put(0.5, "continue"+e.End)
	}
	if f := s.Within(source.Definition); f != nil && (!e.Syntax.Typed || e.Mentions(f.Head, "void")) {
		put(2, "return"+e.End)
	}
}

func missingStep(e *edit.Editor, s *source.Statement) {
	loop := s.Within(source.Loop)
	put, leaves := onTheWayOut(e, s, 0, 1)
	if !leaves || loop == nil || !e.Is(loop.First, "while") {
		return
	}
	for i := range e.Condition(loop).All() {
		if v := e.Variable(i); e.IsCount(v) {
			put(0, e.Stepped(v.Name, "+"))
			put(0.5, e.Stepped(v.Name, "-"))
		}
	}
}

func stepNotUndone(e *edit.Editor, s *source.Statement) {
	opposite := map[string]string{"++": "--", "--": "++", "+=": "-=", "-=": "+="}
	text := ""
	for taken := s.Parent.Sibling(-1); e.Jumps(s) && taken != nil &&
		taken.Kind == source.Simple; taken = taken.Sibling(-1) {
		step := e.Find(taken.Head, "++", "--", "+=", "-=")
		if step < 0 {
			break
		}
		sign := e.At(step).Text
		text = strings.TrimSpace(strings.Replace(e.Of(taken.Span), sign, opposite[sign], 1) + "\n" + text)
		e.Offer(0, e.Insert(edit.Before(s), text)...)
	}
}

func missingAssignment(e *edit.Editor, s *source.Statement) {
	if put, leaves := onTheWayOut(e, s, 1, edit.When(s.Parent.Kind != source.Branch, 1.5)); leaves {
		assignmentsAmong(e, s.Parent, put)
	}
}

// assignmentsAmong puts the assignments that can be made of what a statement and its other branches use.
func assignmentsAmong(e *edit.Editor, s *source.Statement, put edit.Putter) {
	if s == e.Top || s.Kind == source.Definition {
		return
	}
	places := placesIn(e, e.Whole(s).Span())
	for _, target := range places {
		extra := edit.When(target.First == target.Last, 2) + edit.When(len(places) > 3, 1.5)
		for _, value := range append(comparedValues(e, target), "0") {
			put(extra, e.Assign(e.Of(target), value))
		}
		for _, value := range places {
			if value != target {
				put(extra+1, e.Assign(e.Of(target), e.Of(value)))
			}
		}
	}
}

// missingFlag sets a flag or counts, for the variables that start as a truth or a number.
func missingFlag(e *edit.Editor, s *source.Statement) {
	if !endsBlock(s) {
		return
	}
	put := e.Putting(edit.After(s), 0)
	for _, v := range e.Visible(s.Last) {
		opposite,
			isFlag := map[string]string{"false": "true", "true": "false", "False": "True", "True": "False"}[e.Of(v.Value)]
		used := edit.When(e.Uses[v] > 2, 2.5)
		if isFlag {
			put(used, e.Assign(v.Name, opposite))
		} else if e.IsCount(v) && e.At(v.Value.First).Kind == source.Number && !v.Value.Empty() &&
			e.Owner(v.Token).Kind == source.Simple {
			put(1+used, e.Stepped(v.Name, "+"))
			put(1.5+used, e.Stepped(v.Name, "-"))
			put(4, e.Assign(v.Name, e.Of(v.Value)))
		}
	}
}

func missingInBranch(e *edit.Editor, s *source.Statement) {
	branch := s.Parent
	if branch.Kind != source.Branch {
		return
	}
	for _, other := range branch.Parent.Body {
		for _, inner := range other.Body {
			r := e.Whole(inner)
			samePlace := other.Kind == source.Branch && (inner.Index == s.Index || inner.Index == s.Index+1)
			if !samePlace || r.First != inner || !e.Movable(r) || strings.Contains(e.Of(branch.Span), e.Of(r.Span())) {
				continue
			}
			if !e.Continues(s.Sibling(1)) {
				e.Offer(edit.When(!endsBlock(s), 1), e.Insert(edit.After(s), e.TextOf(r))...)
			}
			if s.Index == 0 {
				e.Offer(0.5, e.Insert(edit.Before(s), e.TextOf(r))...)
			}
		}
	}
}

// missingStatement offers the short statements of the file that could stand after one.
func missingStatement(e *edit.Editor, s *source.Statement) {
	const longest, most = 30, 60
	offered := 0
	for _, other := range e.Statements {
		r := e.Whole(other)
		fits := other != s && r.First == other && r.Last.Last-other.First <= longest && e.Runs(other) && e.Movable(r)
		if fits && offered < most && !e.Continues(s.Sibling(1)) && !declares(e, other) && makesSenseAt(e, r.Span(), s.Last) {
			e.Offer(edit.When(!endsBlock(s), 1), e.Insert(edit.After(s), e.TextOf(r))...)
			offered++
		}
	}
}

func neverCalled(e *edit.Editor, s *source.Statement) {
	if !endsBlock(s) && s.Kind != source.Simple {
		return
	}
	own := ""
	if function := s.Within(source.Definition); function != nil {
		own = e.FunctionName(function)
	}
	for _, name := range functions(e, 0) {
		if strings.Count(e.Text, name+"(") == 1 && name != own {
			e.Offer(edit.When(!endsBlock(s), 1), e.Insert(edit.After(s), name+"()"+e.End)...)
		}
	}
}

// calledOnce offers that a call is made until it returns false.
func calledOnce(e *edit.Editor, s *source.Statement) {
	code := e.Code(s)
	isCall := s.Kind == source.Simple && e.Is(code.Last, ")") && e.Operand(s.First) == code
	if isCall && e.Is(s.First, functions(e, len(e.Arguments(s.First)))...) {
		e.Rewrite(s.Span, 0, fmt.Sprintf(e.Inline, e.Head("while", e.Of(code)), e.Nothing))
	}
}

func missingLineEnd(e *edit.Editor, s *source.Statement) {
	mayPrintRow := s.Kind == source.Loop || e.Is(s.First, "if") && s.Sibling(1) == nil
	if mayPrintRow && e.EndLine != nil && len(s.Body) > 0 && e.Prints(edit.EndOf(s).Beside) {
		e.Offer(0, e.Insert(edit.After(s), e.EndLine(e, s))...)
	}
}
