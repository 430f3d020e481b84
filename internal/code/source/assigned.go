package source

import "slices"

// findAssigned finds the names that a statement is the first to set.
func (f *File) findAssigned(s *Statement) {
	scope := f.scopeOf(s)
	switch {
	case s.Kind == Definition:
		for _, parameter := range f.Split(f.Inside(s.First+2), ",") {
			f.bind(One(parameter.First), s.Span, Span{0, -1})
		}
	case s.Kind == Simple && f.Find(s.Head, "=") > s.First:
		sides := f.Split(s.Head, "=")
		for _, target := range sides[:len(sides)-1] {
			if annotation := f.Find(target, ":"); annotation > 0 {
				target.Last = annotation - 1
			}
			f.bind(target, scope, sides[len(sides)-1])
		}
	}
	for i := range s.Head.All() {
		if f.Is(i, "as") && s.Kind == Branch && i < s.Head.Last {
			f.bind(One(i+1), scope, Span{0, -1})
		}
		if f.Is(i, "|") && f.Is(i-1, "do", "{") && f.Syntax.Closer != "" {
			f.bind(Span{i + 1, f.Find(Span{i + 1, s.Head.Last}, "|") - 1}, s.Span, Span{0, -1})
		}
		if in := f.Find(Span{i, s.Head.Last}, "in"); f.Is(i, "for") && in > i {
			if i > s.First {
				scope = s.Head
			}
			f.bind(Span{i + 1, in - 1}, scope, Span{0, -1})
		}
	}
}

func (f *File) scopeOf(s *Statement) Span {
	if function := s.Within(Definition); function != nil {
		return function.Span
	}
	return f.Top.Span
}

// bind adds the plain names among the targets of an assignment.
func (f *File) bind(targets, scope, value Span) {
	if f.Is(targets.First, "(", "[") && f.Tokens[targets.First].Partner == targets.Last {
		targets = f.Inside(targets.First)
	}
	for _, target := range f.Split(targets, ",") {
		if target.First != target.Last || !f.IsName(target.First) {
			continue
		}
		name := f.Tokens[target.First].Text
		if slices.ContainsFunc(f.Variables, func(v *Variable) bool { return v.Name == name && v.Scope == scope }) {
			continue
		}
		v := f.add(target.First, scope, "")
		if target == targets {
			v.Value = value
		}
	}
}
