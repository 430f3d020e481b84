package source

// A StatementKind is a class of statements.
type StatementKind int

// The kinds of statement.
const (
	Simple     StatementKind = iota
	Branch                   // if, else, switch, try and the like; else if is one
	Loop                     // for, while, do, or a macro that is used like them
	Definition               // of a function, or of the whole file
	Type                     // a class, a struct or a namespace
	Label                    // case 1: or public:
	Directive                // a line for the preprocessor, or an import
)

// A Statement may have others as its body. An else follows its if as a sibling.
type Statement struct {
	Span
	Kind StatementKind
	Head Span // all that comes before the body, and its brace or colon
	Open int  // the brace or colon that opens the body, or -1
	Body []*Statement

	Parent *Statement
	Index  int // in the parent's body
}

// Sibling returns the statement that is some places later, or nil.
func (s *Statement) Sibling(distance int) *Statement {
	if i := s.Index + distance; s.Parent != nil && 0 <= i && i < len(s.Parent.Body) {
		return s.Parent.Body[i]
	}
	return nil
}

// Within returns the nearest statement of a kind around this one, or nil.
func (s *Statement) Within(kind StatementKind) *Statement {
	for s = s.Parent; s != nil && s.Kind != kind; {
		s = s.Parent
	}
	return s
}

// Continues reports whether a statement is the second part of the one before it.
func (f *File) Continues(s *Statement) bool {
	return s != nil && f.Is(s.First, "else", "elif", "elsif", "catch", "except", "finally")
}

// Runs reports whether a statement stands where code runs, rather than among definitions.
func (f *File) Runs(s *Statement) bool {
	if s.Parent == f.Top {
		return f.Syntax.Script
	}
	return s.Parent != nil && s.Parent.Kind != Type
}

// FunctionName returns the name that a statement defines, or "" if it is no function.
func (f *File) FunctionName(s *Statement) string {
	if s.Kind != Definition {
		return ""
	}
	name := f.Find(s.Head, "(", "=") - 1
	if assigned := f.Find(s.Head, "="); assigned >= 0 {
		name = assigned - 1
	}
	if !f.IsName(name) {
		return ""
	}
	return f.At(name).Text
}

// Code returns a statement's head without the semicolon at its end.
func (f *File) Code(s *Statement) Span {
	if f.Is(s.Head.Last, ";") {
		return Span{s.Head.First, s.Head.Last - 1}
	}
	return s.Head
}

// Condition returns what an if or a while tests, or the middle of a for. It is
// empty for any other statement.
func (f *File) Condition(s *Statement) Span {
	none := Span{0, -1}
	keyword := f.Find(s.Head, "if", "elif", "elsif", "unless", "while", "until", "for")
	if s.Kind != Branch && s.Kind != Loop || keyword < 0 {
		return none
	}
	test := Span{keyword + 1, s.Head.Last}
	if f.Is(test.First, "(") && f.Tokens[test.First].Partner == test.Last {
		test = f.Inside(test.First)
	}
	if !f.Is(keyword, "for") {
		return test
	}
	if parts := f.Split(test, ";"); len(parts) == 3 {
		return parts[1]
	}
	return none
}

// maxDepth keeps the parsers' stacks small. Anything deeper has no statements.
const maxDepth = 100
