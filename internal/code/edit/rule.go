package edit

import "github.com/tumble/tumble/internal/code/source"

// A Rule is one kind of bug, and the way to fix it.
type Rule struct {
	Name string

	// Cost is how unlikely the bug is: each point about halves its chance. The
	// commonest cost 3 or 4, and the rarest that are worth trying 10.
	Cost float64

	// Lesson is shown beside the line, once an edit of the rule is seen to fix the
	// program. So it must be true of every such line, and not give the fix away.
	Lesson string

	// RemovesOutput marks a rule whose edits only take out what a program prints.
	RemovesOutput bool

	// Rewrites marks a rule that writes a whole piece anew. Such an edit may be right, and yet pass no more cases.
	Rewrites bool

	propose func(*Editor)
}

// Quieting returns the rule with [Rule.RemovesOutput] set.
func (r Rule) Quieting() Rule {
	r.RemovesOutput = true
	return r
}

// Rewriting returns the rule with [Rule.Rewrites] set.
func (r Rule) Rewriting() Rule {
	r.Rewrites = true
	return r
}

// OnFile returns a rule that looks at the file once.
func OnFile(name string, cost float64, propose func(*Editor), lesson string) Rule {
	return Rule{Name: name, Cost: cost, Lesson: lesson, propose: propose}
}

// OnHeads returns a rule that looks at each statement, declaration and macro.
func OnHeads(name string, cost float64, propose func(*Editor, *source.Statement), lesson string) Rule {
	return OnFile(name, cost, func(e *Editor) {
		for _, e.at = range e.Statements {
			if e.Editable(e.at) {
				propose(e, e.at)
			}
		}
	}, lesson)
}

// OnStatements returns a rule that looks at each statement which stands where code runs.
func OnStatements(name string, cost float64, propose func(*Editor, *source.Statement), lesson string) Rule {
	return OnHeads(name, cost, func(e *Editor, s *source.Statement) {
		if e.Runs(s) {
			propose(e, s)
		}
	}, lesson)
}

// OnGaps returns a rule that looks at each statement beside which another may be missing.
func OnGaps(name string, cost float64, propose func(*Editor, *source.Statement), lesson string) Rule {
	return OnStatements(name, cost, func(e *Editor, s *source.Statement) {
		if s.Kind == source.Simple || s.Kind == source.Branch || s.Kind == source.Loop {
			propose(e, s)
		}
	}, lesson)
}

// OnTokens returns a rule that looks at each token.
func OnTokens(name string, cost float64, propose func(*Editor, int), lesson string) Rule {
	return OnHeads(name, cost, func(e *Editor, s *source.Statement) {
		for i := range s.All() {
			if e.Owner(i) == s {
				propose(e, i)
			}
		}
	}, lesson)
}

// OnOperands returns a rule that looks at each operand, such as a[i].f(x).
func OnOperands(name string, cost float64, propose func(*Editor, source.Span), lesson string) Rule {
	return OnTokens(name, cost, func(e *Editor, i int) {
		starts := e.EndsOperand(i) && !e.Is(i, ")", "]") || e.Is(i, "(", "[") && !e.EndsOperand(i-1)
		isHead := e.Is(i-1, "if", "while", "for", "switch") && !e.Syntax.Indented
		if starts && !isHead && !e.Is(i-1, ".", "->", "::") && !e.InType(i) {
			propose(e, e.Operand(i))
		}
	}, lesson)
}

// OnValues returns a rule that looks at each operand which is read.
func OnValues(name string, cost float64, propose func(*Editor, source.Span), lesson string) Rule {
	return OnOperands(name, cost, func(e *Editor, o source.Span) {
		if v := e.Variable(o.First); !e.IsTarget(o.First) && (v == nil || v.Token != o.First) {
			propose(e, o)
		}
	}, lesson)
}

// OnTests returns a rule that looks at each condition, and each in brackets within one, with its parts between ands
// and ors.
func OnTests(
	name string, cost float64,
	propose func(e *Editor, s *source.Statement, test source.Span, parts []source.Span), lesson string,
) Rule {
	return OnHeads(name, cost, func(e *Editor, s *source.Statement) {
		tests := []source.Span{e.TestOf(s)}
		for i := range tests[0].All() {
			if e.Is(i, "(") && !e.EndsOperand(i-1) && e.Find(e.Inside(i), Connectives...) >= 0 {
				tests = append(tests, e.Inside(i))
			}
		}
		for _, test := range tests {
			if parts := e.Split(test, Connectives...); len(parts) > 0 {
				propose(e, s, test, parts)
			}
		}
	}, lesson)
}
