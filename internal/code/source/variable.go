package source

import (
	"slices"
	"strings"
)

// A Variable is a name that holds a value: a constant, a field or a parameter too.
type Variable struct {
	Name  string
	Token int  // where it is declared, or first set
	Scope Span // where it can be seen

	Type  string // as written, where declarations have one, without const and the like
	Sizes []Span // of an array that is declared with them
	Value Span   // that it starts with; empty if there is none
}

var modifiers = strings.Fields(
	`const constexpr static final public private protected register volatile inline extern mut`)

// PlainTypes are the words of the types that hold a number.
var PlainTypes = strings.Fields(`int long short char bool boolean byte float double unsigned signed size_t int64_t`)

// IsName reports whether a token is a name that a program may define.
func (f *File) IsName(token int) bool {
	return f.At(token).Kind == Name && !f.Is(token, f.Syntax.Keywords...)
}

// Lookup returns the variable that a name means at a token, or nil.
func (f *File) Lookup(name string, at int) *Variable {
	var found *Variable
	for _, v := range f.Variables {
		if v.Name == name && v.Scope.Holds(at) && (found == nil || v.Scope.First >= found.Scope.First) {
			found = v
		}
	}
	return found
}

// Variable returns the variable that a token names, or nil.
func (f *File) Variable(token int) *Variable {
	if f.At(token).Kind != Name || f.Is(token-1, ".", "->", "::") {
		return nil
	}
	return f.Lookup(f.Tokens[token].Text, token)
}

// Declared returns the variables that a statement's head declares.
func (f *File) Declared(s *Statement) []*Variable {
	var declared []*Variable
	for _, v := range f.Variables {
		if s.Head.Holds(v.Token) {
			declared = append(declared, v)
		}
	}
	return declared
}

// Local reports whether a variable belongs to a function, and not to the file or a type.
func (f *File) Local(v *Variable) bool {
	s := f.Owner(v.Token)
	return s.Kind == Definition || s.Parent != f.Top && f.Runs(s)
}

func (f *File) findVariables() {
	for _, s := range f.Statements {
		switch {
		case f.Syntax.Indented:
			f.findAssigned(s)
		case s.Kind == Directive:
			f.findMacro(s)
		case s.Kind == Simple:
			f.declare(f.Code(s), f.scopeAfter(s))
		case s.Kind == Loop || s.Kind == Definition:
			f.findInHead(s)
		}
	}
	f.findGlobals()
	for i := range f.Tokens {
		f.findInExpression(i)
	}
	slices.SortStableFunc(f.Variables, func(a, b *Variable) int { return a.Token - b.Token })
}

func (f *File) scopeAfter(s *Statement) Span {
	if s.Parent.Kind == Type {
		return s.Parent.Span
	}
	return Span{s.First, s.Parent.Last}
}

func (f *File) findMacro(s *Statement) {
	name := s.First + 2
	if f.Is(s.First+1, "define") && name < s.Last && f.Tokens[name].End < f.Tokens[name+1].Start &&
		f.At(name+1).Kind != Name {
		f.Variables = append(f.Variables, &Variable{
			Name: f.Tokens[name].Text, Token: name, Scope: Span{name, f.Top.Last}, Type: "int", Value: Span{name + 1, s.Last},
		})
	}
}

// findInHead finds a function's parameters and a loop's counter.
func (f *File) findInHead(s *Statement) {
	open := f.Find(s.Head, "(")
	if open < 0 || f.Inside(open).Empty() {
		return
	}
	inside := f.Inside(open)
	switch {
	case s.Kind == Definition:
		if holdsLambda := inside.Last > s.Head.Last || f.Find(s.Head, "=") >= 0; !holdsLambda {
			f.addParameters(inside, s.Span)
		}
		// The first list was a receiver.
		if name := inside.Last + 2; f.Is(open-1, "func") && f.IsName(name) && f.IsCall(name) {
			f.addParameters(f.Inside(name+1), s.Span)
		}
	case f.Is(open-1, "for", f.Syntax.LoopWord):
		if parts := f.Split(inside, ";", ":", "of"); len(parts) > 0 {
			if in := f.Find(parts[0], "in"); in >= 0 && !f.IsName(in) {
				parts[0].Last = in - 1
			}
			f.declare(parts[0], s.Span)
		}
	case f.Syntax.Preprocessed && !f.Is(open-1, "while") && f.IsName(inside.First):
		f.add(inside.First, s.Span, "int")
	}
}

func (f *File) addParameters(list, scope Span) {
	for _, parameter := range f.parameters(list) {
		switch {
		case f.Syntax.NameFirst:
			if f.Is(parameter.First, "mut", "val", "var", "vararg") && parameter.First < parameter.Last {
				parameter.First++
			}
			f.addDeclarator(One(parameter.First), scope, "")
		case f.Syntax.BareParameters || parameter.First == parameter.Last && f.Syntax.Arrow != "":
			f.addDeclarator(parameter, scope, "")
		default:
			f.declare(parameter, scope)
		}
	}
}

// parameters cuts a list at its commas, except those inside a type such as map<int, int>.
func (f *File) parameters(list Span) (parameters []Span) {
	open := 0
	for _, part := range f.Split(list, ",") {
		if open > 0 {
			parameters[len(parameters)-1].Last = part.Last
		} else {
			parameters = append(parameters, part)
		}
		if text := f.Of(part); !strings.Contains(text, "=") {
			open += strings.Count(text, "<") - strings.Count(text, ">")
		}
	}
	return parameters
}

// findInExpression finds the names that a token brings in: those before a :=, or a lambda's parameters.
func (f *File) findInExpression(i int) {
	s, before := f.Owner(i), f.At(i-1)
	switch {
	case f.Is(i, ":=") && f.Syntax.Indented:
		f.bind(One(i-1), f.scopeOf(s), Span{0, -1})
	case f.Is(i, "lambda") && f.Syntax.Indented:
		if colon := f.Find(Span{i, s.Last}, ":"); colon > i {
			f.bindParameters(Span{i + 1, colon - 1}, Span{i, f.lambdaAt(colon).Last})
		}
	case f.Is(i, ":=") && s.Kind == Simple:
		f.bind(Span{s.First, i - 1}, Span{s.First, s.Parent.Last}, Span{i + 1, f.Code(s).Last})
	case f.Is(i, ":="):
		f.bind(Span{s.First + 1, i - 1}, Span{s.First, f.ChainEnd(s).Last}, Span{0, -1})
	case f.Is(i, f.Syntax.Arrow) && !f.Is(s.First, "case", "default"):
		if f.Is(i-1, ")") && before.Partner >= 0 {
			f.addParameters(f.Inside(before.Partner), f.lambdaAt(before.Partner))
		} else if f.IsName(i - 1) {
			f.add(i-1, f.lambdaAt(i-1), "")
		}
	case f.Is(i, "(") && f.At(i).Partner > i:
		captures := f.Syntax.Preprocessed && f.Is(i-1, "]") && !f.EndsOperand(before.Partner-1)
		if captures || f.Is(i-1, "function") && f.Syntax.BareParameters {
			f.addParameters(f.Inside(i), f.lambdaAt(i))
		}
	}
}

// lambdaAt returns the lambda whose parameters start at a token. It ends with its argument or its statement.
func (f *File) lambdaAt(first int) Span {
	next := first
	for next <= f.Owner(first).Last && !f.Is(next, ",", ";", ")", "]", "}") {
		next = f.Skip(next)
	}
	return Span{first, min(next-1, f.Top.Last)}
}

func (f *File) add(token int, scope Span, typeName string) *Variable {
	v := &Variable{Name: f.Tokens[token].Text, Token: token, Scope: scope, Type: typeName, Value: Span{0, -1}}
	f.Variables = append(f.Variables, v)
	return v
}

// declare adds the variables of a span, if it is a type followed by declarators.
func (f *File) declare(code Span, scope Span) {
	for f.Is(code.First, modifiers...) && (f.Syntax.Typed || !f.Is(code.First, "const")) {
		code.First++
	}
	next := f.typeEnd(code)
	if next <= code.First || next > code.Last {
		return
	}
	typeName := strings.Join(strings.Fields(f.Of(Span{code.First, next - 1})), " ")
	if !f.Syntax.Typed {
		typeName = ""
	}
	for _, part := range f.Split(Span{next, code.Last}, ",") {
		f.addDeclarator(part, scope, typeName)
	}
}

// typeEnd returns the token after the type that starts a span.
func (f *File) typeEnd(code Span) int {
	i := code.First
	if f.Is(i, "let", "var", "val", "const") {
		return i + 1
	}
	if f.Is(i, "struct", "enum") {
		i++
	}
	if !f.IsName(i) || !f.Syntax.Typed || f.Is(i, "delete", "goto") {
		return -1
	}
	for i++; f.Is(i, "::", ".") || f.Is(i, PlainTypes...); i++ {
		if f.Is(i, "::", ".") {
			i++
		}
	}
	for angles := 0; f.Is(i, "<") || angles > 0; i++ {
		if i > code.Last {
			return -1
		}
		angles += strings.Count(f.Tokens[i].Text, "<") - strings.Count(f.Tokens[i].Text, ">")
	}
	for f.Is(i, "[") && f.Is(i+1, "]", ",") {
		i = f.Skip(i)
	}
	if !f.IsName(i) && !f.Is(i, "*", "**", "&") && !f.Is(i-1, "auto") {
		return -1
	}
	return i
}

func (f *File) addDeclarator(part Span, scope Span, typeName string) {
	name := part.First
	for ; f.Is(name, "*", "**", "&", "mut"); name++ {
		typeName += strings.Trim(f.Tokens[name].Text, "&mut")
	}
	if f.Is(name, "[") && part.Holds(name) {
		for _, bound := range f.Split(f.Inside(name), ",") {
			f.add(bound.First, scope, "")
		}
		return
	}
	if name > part.Last || !f.IsName(name) || name < part.Last && !f.Is(name+1, "=", "[", "(", "{", ":") {
		return
	}
	v := f.add(name, scope, typeName)
	next := name + 1
	for ; f.Is(next, "[") && next < part.Last; next = f.Skip(next) {
		v.Sizes = append(v.Sizes, f.Inside(next))
	}
	if f.Is(next, "=") {
		next++
	}
	v.Value = Span{next, part.Last}
}
