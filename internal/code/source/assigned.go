package source

import "slices"

// findAssigned finds the names that a statement is the first to set.
func (f *File) findAssigned(s *Statement) {
	scope := f.scopeOf(s)
	switch {
	case s.Kind == Definition:
		f.bindParameters(f.Inside(s.First+2), s.Span)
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

func (f *File) bindParameters(list, scope Span) {
	for _, parameter := range f.Split(list, ",") {
		if f.Is(parameter.First, "*", "**") && parameter.First < parameter.Last {
			parameter.First++
		}
		f.bind(One(parameter.First), scope, Span{0, -1})
	}
}

// findGlobals gives back to the file, or to the function outside, the names that a function says are not its own.
func (f *File) findGlobals() {
	for _, s := range f.Statements {
		scope := f.scopeOf(s)
		if !f.Syntax.Indented || !f.Is(s.First, "global", "nonlocal") || scope == f.Top.Span {
			continue
		}
		for i := s.First + 1; i <= s.Last; i++ {
			at := slices.IndexFunc(f.Variables, func(v *Variable) bool { return f.Is(i, v.Name) && v.Scope == scope })
			if at < 0 {
				continue
			}
			own := f.Variables[at]
			f.Variables = slices.Delete(f.Variables, at, at+1)
			if f.Lookup(own.Name, i) == nil { // Only functions set it.
				own.Scope = f.Top.Span
				f.Variables = append(f.Variables, own)
			}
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
		if f.Is(target.First, "*") && target.First < target.Last {
			target.First++
		}
		if f.Is(target.First, "(", "[") && f.Tokens[target.First].Partner == target.Last && target != targets {
			f.bind(target, scope, Span{0, -1})
		}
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
