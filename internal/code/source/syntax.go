package source

// A Syntax is what sets a language's grammar apart from that of braces and semicolons.
type Syntax struct {
	Keywords []string // that no variable is named

	// Tokens.
	HashComments   bool   // in the place of // and /* */
	StringPrefixes string // letters that may start a literal
	Lifetimes      bool   // a quote may start a name
	Patterns       bool   // a slash may start a regular expression
	DigitQuotes    bool   // a quote may part digits

	// Statements.
	Indented     bool   // blocks go by indentation, and a variable is made by assigning to it
	Closer       string // if set, such a block ends with this word, and starts with no colon
	BareHeads    bool   // a head needs no brackets, and ends at its brace
	LineEnds     bool   // a statement may end with its line
	LoopWord     string // that starts a loop, besides for, while and do
	Preprocessed bool
	Script       bool // statements run at the top of a file

	// Declarations.
	Typed          bool // they start with a type
	BareParameters bool
	NameFirst      bool   // a parameter's name comes before its type
	Arrow          string // between the parameters of a lambda and its body

	// The names by which programs read their input, print, and open files.
	Reading, Printing, Opening []string
}

// LineComment returns what starts a comment that runs to the end of its line.
func (s *Syntax) LineComment() string {
	if s.HashComments {
		return "#"
	}
	return "//"
}

// Reads reports whether a statement's head takes input, as far as its words tell.
func (f *File) Reads(s *Statement) bool { return f.Mentions(s.Head, f.Syntax.Reading...) }

// Prints reports whether a statement's head writes to standard output, as far as its words tell.
func (f *File) Prints(s *Statement) bool {
	setsUp := f.Mentions(s.Head, "tie", "sync_with_stdio")
	return !setsUp && f.Mentions(s.Head, f.Syntax.Printing...)
}

// Opens reports whether a statement's head opens a file, as far as its words tell.
func (f *File) Opens(s *Statement) bool { return f.Mentions(s.Head, f.Syntax.Opening...) }
