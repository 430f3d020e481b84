package source

import "cmp"

// parseBraced finds the statements of a language with braces. Depth is 0 among
// the file's definitions.
func (f *File) parseBraced(within Span, depth int) []*Statement {
	var statements []*Statement
	for !within.Empty() && depth < maxDepth {
		s := f.parseStatement(within, depth)
		statements = append(statements, s)
		within.First = s.Last + 1
	}
	return statements
}

// parseStatement reads the first statement of a span that is not empty.
func (f *File) parseStatement(within Span, depth int) *Statement {
	first := within.First
	keyword := first
	if f.At(first).Kind == Name && f.Is(first+1, ":", "@") && f.Is(first+2, "for", "while", "do", "loop") {
		keyword += 2
	} else if f.Is(first, "else") && f.Is(first+1, "if") {
		keyword++
	}
	switch {
	case f.Is(first, "#"), f.Is(first, "import", "package") && !f.Syntax.Preprocessed:
		return f.restOfLine(within)
	case f.Is(keyword, "for", "while", "do", cmp.Or(f.Syntax.LoopWord, "for")):
		return f.parseCompound(Loop, within, f.headEnd(keyword, within), depth)
	case f.Is(keyword, "if", "else", "switch", "try", "catch", "finally"):
		return f.parseCompound(Branch, within, f.headEnd(keyword, within), depth)
	case f.Is(first, "{"):
		return f.parseCompound(Branch, within, first-1, depth)
	case f.Is(first, "case", "default"), f.Is(first, "public", "private", "protected") && f.Is(first+1, ":"):
		end := f.Find(within, ":", "->", ";")
		if f.Is(end, "->") {
			return f.parseCompound(Branch, within, end, depth)
		} else if f.Is(end, ":") {
			return &Statement{Span: Span{first, end}, Kind: Label, Head: Span{first, end}, Open: -1}
		}
	case f.isLoopMacro(first) && depth > 0:
		return f.parseCompound(Loop, within, min(within.Last, f.Tokens[first+1].Partner), depth)
	}
	return f.parseOther(within, depth)
}

func (f *File) restOfLine(within Span) *Statement {
	next := f.Skip(within.First)
	for next <= within.Last && !f.Tokens[next].StartsLine && !f.Is(next-1, ";") {
		next = f.Skip(next)
	}
	for f.Is(within.First, "#") && next <= within.Last && !f.Tokens[next].StartsLine {
		next++
	}
	line := Span{within.First, min(next-1, within.Last)}
	return &Statement{Span: line, Kind: Directive, Head: line, Open: -1}
}

// isLoopMacro recognises rep(i, n) before a statement, in a file that defines it as a loop.
func (f *File) isLoopMacro(name int) bool {
	if !f.Syntax.Preprocessed || f.At(name).Kind != Name || !f.IsCall(name) || f.At(name+1).Partner < 0 {
		return false
	}
	if next := f.Skip(name + 1); !f.Is(next, "{") && f.At(next).Kind != Name {
		return false
	}
	return f.expandsToLoop(f.Tokens[name].Text, name)
}

// expandsToLoop follows one macro to another, as from rep to FOR. Only the definitions before a token count.
func (f *File) expandsToLoop(macro string, before int) bool {
	const mostSteps = 4 // Macros may name each other in a ring.
	for step := 0; step < mostSteps && macro != "for" && macro != "while"; step++ {
		definition := 0
		for definition < before && !f.Spells(definition-1, "define", macro) {
			definition++
		}
		if definition == before {
			return false
		}
		macro = f.At(f.Skip(definition + 1)).Text
	}
	return macro == "for" || macro == "while"
}

// headEnd returns the last token of the head that a keyword starts.
func (f *File) headEnd(keyword int, within Span) int {
	end := keyword
	if f.Syntax.BareHeads {
		end = max(end, f.Find(Span{keyword, within.Last}, "{")-1)
	} else if f.Is(keyword+1, "(") && !f.Is(keyword, "else", "do") {
		end = f.Skip(keyword+1) - 1
	}
	return min(end, within.Last)
}

func (f *File) parseCompound(kind StatementKind, within Span, headEnd, depth int) *Statement {
	s := &Statement{
		Span: Span{within.First, max(within.First, headEnd)}, Kind: kind, Head: Span{within.First, headEnd}, Open: -1,
	}
	rest := Span{headEnd + 1, within.Last}
	switch {
	case rest.Empty() || depth >= maxDepth:
		return s
	case f.Is(rest.First, "{"):
		if f.Tokens[rest.First].Partner < 0 {
			return s
		}
		s.Open, s.Last = rest.First, f.Tokens[rest.First].Partner
		s.Body = f.parseBraced(f.Inside(s.Open), depth+1)
	default:
		for more := true; more; {
			part := f.parseStatement(rest, depth+1)
			s.Body, s.Last, rest.First = append(s.Body, part), part.Last, part.Last+1
			more = !rest.Empty() && (f.Is(rest.First, "else") && f.Find(part.Head, "if") >= 0 ||
				f.Is(rest.First, "catch", "finally"))
		}
	}
	if f.Is(headEnd, "do") && f.Is(s.Last+1, "while") && s.Last < within.Last {
		s.Last = f.parseOther(Span{s.Last + 1, within.Last}, maxDepth).Last
	}
	return s
}

// parseOther reads a statement that no keyword starts: a simple one or a definition.
func (f *File) parseOther(within Span, depth int) *Statement {
	s := &Statement{Span: within, Open: -1}
	for i := range f.Outer(within) {
		end := min(f.Skip(i)-1, within.Last)
		if open := f.bodyAt(i); open >= 0 && s.Open < 0 {
			s.Open, s.Head = open, Span{s.First, open - 1}
			s.Kind = f.kindOfDefinition(s.Head)
			s.Body = f.parseBraced(f.Inside(open), depth+1)
			declaresMore := f.Syntax.Preprocessed && f.Find(s.Head, "struct", "class", "union") >= 0 && s.Kind == Type
			if open == i && !declaresMore && f.Find(s.Head, "=") < 0 {
				s.Last = end
				break
			}
		}
		if f.Is(i, ";") || f.lineEndsStatement(end) {
			s.Last = end
			break
		}
	}
	if s.Open < 0 {
		s.Head = s.Span
	}
	return s
}

// bodyAt returns the brace of the statements that start at a token, or that
// are among the arguments that start there, as a callback's do. It is -1 for any
// other token, such as the brace of a table.
func (f *File) bodyAt(i int) int {
	if last := f.Tokens[i].Partner - 1; f.Is(i, "(") && last > i && f.Is(last, "}") {
		i = f.Tokens[last].Partner
	} else if f.Is(i, "(") && f.Syntax.Arrow != "" {
		i = f.Find(f.Inside(i), f.Syntax.Arrow) + 1 // The callback may be any of the arguments.
	}
	if i == 0 || !f.Is(i, "{") || f.Tokens[i].Partner < 0 {
		return -1
	}
	if f.Is(i-1, ")", "=>", "->") || f.Mentions(f.Inside(i), ";", "if", "for", "while", "return") {
		return i
	}
	return -1
}

func (f *File) kindOfDefinition(head Span) StatementKind {
	if f.Find(head, "class", "struct", "union", "namespace", "interface", "enum", "impl", "object") >= 0 &&
		!f.Is(head.Last, ")") {
		return Type
	}
	return Definition
}

// lineEndsStatement applies the rule of the languages that need no semicolon.
func (f *File) lineEndsStatement(last int) bool {
	if !f.Syntax.LineEnds {
		return false
	}
	complete := f.At(last).Kind != Symbol || f.Is(last, ")", "]", "}", "++", "--")
	return complete && f.At(last+1).StartsLine && !f.Is(last+1, ".", "?", ":", "&&", "||", "+", "{")
}
