package source

import "strings"

// NamesPath reports whether a literal looks like the name of a file or a folder.
func (t Token) NamesPath() bool {
	text := t.Contents()
	dot := strings.LastIndexByte(text, '.')
	hasExtension := dot > 0 && dot < len(text)-1 && !strings.ContainsAny(text, "%{ ")
	return hasExtension || strings.Contains(text, "/") || strings.Contains(text, `:\`)
}

// FilesRead returns the literals that may name a file which the program opens to read.
func (f *File) FilesRead() []int {
	if !f.Mentions(f.Top.Span, f.Syntax.Opening...) {
		return nil
	}
	var literals []int
	for i, token := range f.Tokens {
		s := f.Owner(i)
		isArgument := f.Is(i-1, "(") && (f.Is(i-2, f.Syntax.Opening...) || f.Is(i-3, f.Syntax.Opening...))
		writes := f.Mentions(s.Head, "stdout", "stderr", "ofstream", "FileWriter", "FileOutputStream", "writeFileSync",
			"appendFileSync", "Create", "WriteFile", "require", "import") &&
			!f.Mentions(s.Head, "stdin", "readFileSync", "createReadStream")
		isName := token.Kind == String && (isArgument || token.NamesPath()) && !strings.HasPrefix(token.Contents(), "/dev/")
		if isName && !writes && !isWritingMode(f, i+2) && s.Kind != Directive && len(literals) < 3 {
			literals = append(literals, i)
		}
	}
	return literals
}

// isWritingMode reports whether a token is a mode such as "w" or "ab", after a file's name.
func isWritingMode(f *File, i int) bool {
	mode := f.At(i).Contents()
	return f.Is(i-1, ",") && strings.Trim(mode, "waxbt+") == "" && strings.ContainsAny(mode, "wax")
}
