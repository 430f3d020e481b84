package source

// This file answers questions on the place of a token or an operand in its expression.

// IsCall reports whether an argument list follows a name.
func (f *File) IsCall(name int) bool { return f.Is(name+1, "(") }

// Arguments returns those of the call that a name starts.
func (f *File) Arguments(name int) []Span { return f.Split(f.Inside(name+1), ",") }

// IsMember reports whether a name is a field or a method of the value before it.
func (f *File) IsMember(name int) bool { return f.Is(name-1, ".", "->") }

// StartsIndex reports whether a token is the first one inside square brackets.
func (f *File) StartsIndex(token int) bool { return f.Is(token-1, "[") }

// IsIndex reports whether an operand is all that some square brackets hold.
func (f *File) IsIndex(operand Span) bool {
	return f.StartsIndex(operand.First) && f.Is(operand.Last+1, "]")
}

// StartsValue reports whether a token is the first one of the value in a plain assignment.
func (f *File) StartsValue(token int) bool { return f.Is(token-1, "=") }

// IsUnary reports whether a sign has no operand on its left.
func (f *File) IsUnary(sign int) bool { return !f.EndsOperand(sign - 1) }

// IsOperandOf reports whether one of some operators stands on either side of an operand.
func (f *File) IsOperandOf(operand Span, operators ...string) bool {
	return f.Is(operand.First-1, operators...) || f.Is(operand.Last+1, operators...)
}
