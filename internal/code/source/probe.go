package source

// Precede returns the changes that make a simple statement run just before
// another. They are for a machine to read, and move no line except where blocks go by indentation.
func (f *File) Precede(s *Statement, code string) []Change {
	switch parent := s.Parent; {
	case f.Syntax.Indented && f.Tokens[s.First].StartsLine:
		return []Change{f.Before(s.First, code+"\n"+f.Indent(s.First))}
	case !f.Syntax.Indented && parent.Open < 0 && parent != f.Top:
		return []Change{f.Before(s.First, "{ "+code+"; "), f.After(f.ChainEnd(s).Last, " }")}
	}
	return []Change{f.Before(s.First, code+"; ")}
}

// Follow returns the changes that make simple statements run just after one.
func (f *File) Follow(s *Statement, code string) []Change {
	switch {
	case f.Syntax.Indented:
		return []Change{f.After(s.Last, "; "+code)}
	case s.Parent.Open < 0 && s.Parent != f.Top:
		return []Change{f.Before(s.First, "{ "), f.After(s.Last, "; "+code+"; }")}
	}
	return []Change{f.After(s.Last, "; "+code+";")}
}

// Enter returns the changes that make a simple statement run first in a body.
func (f *File) Enter(s *Statement, code string) []Change {
	switch {
	case !f.Syntax.Indented && s.Open >= 0:
		return []Change{f.After(s.Open, " "+code+"; ")}
	case len(s.Body) > 0:
		return f.Precede(s.Body[0], code)
	}
	return nil
}

// ChainEnd returns the last of the elses that follow a statement, or the statement itself.
func (f *File) ChainEnd(s *Statement) *Statement {
	for f.Continues(s.Sibling(1)) {
		s = s.Sibling(1)
	}
	return s
}
