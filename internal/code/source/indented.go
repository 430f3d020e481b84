package source

import "slices"

// parseIndented finds the statements of a language whose blocks go by indentation.
func (f *File) parseIndented() {
	open := []*Statement{f.Top}
	for first := 0; first < len(f.Tokens); {
		next := f.Skip(first)
		for next < len(f.Tokens) && !f.Tokens[next].StartsLine {
			next = f.Skip(next)
		}
		for len(open) > 1 && len(f.Indent(open[len(open)-1].First)) >= len(f.Indent(first)) {
			open = open[:len(open)-1]
		}
		for _, s := range open[1:] {
			s.Last = next - 1
		}
		parent := open[len(open)-1]
		if f.Is(first, f.Syntax.Closer) && len(parent.Body) > 0 {
			parent.Body[len(parent.Body)-1].Last, first = next-1, next
			continue
		}
		statements := f.parseLine(Span{first, next - 1})
		parent.Body = append(parent.Body, statements...)
		if len(statements) == 1 && statements[0].Open == next-1 && len(open) < maxDepth {
			open = append(open, statements[0])
		}
		first = next
	}
}

// parseLine reads one logical line.
func (f *File) parseLine(line Span) []*Statement {
	kind, colon := Simple, f.Find(line, ":")
	switch f.Tokens[line.First].Text {
	case "if", "elif", "elsif", "else", "try", "except", "finally", "with", "unless", "when":
		kind = Branch
	case "match", "case":
		if colon > line.First && f.Find(Span{line.First, colon}, "=") < 0 {
			kind = Branch
		}
	case "for", "while", "until":
		kind = Loop
	case "def":
		kind = Definition
	case "class":
		kind = Type
	}
	if f.Syntax.Closer != "" {
		return f.parseUnmarked(line, kind)
	}
	if kind == Simple || colon < 0 || f.IsName(line.First) && !f.Is(line.First, "match", "case") {
		return f.parseSimple(line)
	}
	body := f.parseSimple(Span{colon + 1, line.Last})
	return []*Statement{{Span: line, Kind: kind, Head: Span{line.First, colon - 1}, Open: colon, Body: body}}
}

// parseUnmarked reads a line whose end, and no colon, opens any body.
func (f *File) parseUnmarked(line Span, kind StatementKind) []*Statement {
	if f.Find(line, "do") >= 0 {
		kind = Loop
	}
	if kind == Simple || f.Is(line.Last, f.Syntax.Closer) {
		return f.parseSimple(line)
	}
	return []*Statement{{Span: line, Kind: kind, Head: line, Open: line.Last}}
}

func (f *File) parseSimple(line Span) []*Statement {
	var statements []*Statement
	for _, part := range f.Split(line, ";") {
		s := &Statement{Span: part, Head: part, Open: -1}
		if f.Is(part.First, "import", "from", "@") {
			s.Kind = Directive
		}
		statements = append(statements, s)
	}
	return slices.Clip(statements)
}
