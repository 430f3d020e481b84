package java

import (
	"cmp"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// A javaOutline is what it takes to name a Java file and to run it.
type javaOutline struct {
	pkg    string
	public string // the top-level type that the file must be named after, if any
	main   string // the class to run, as the JVM names it within its package
	rank   int    // of main, among several
	short  bool   // a main is in no class, as Java 25 allows

	// Tokens: of the package's statement, of the word public, and of the name of main's class.
	pkgSpan              source.Span
	publicWord, mainName int
}

// judgesClass is the class that judges run. It is also what a file is named
// without a public type, and so the class of a main that is in none.
const judgesClass = "Main"

func (o javaOutline) file() string { return cmp.Or(o.public, judgesClass) + ".java" }

func (o javaOutline) class() string {
	return strings.TrimPrefix(o.pkg+"."+cmp.Or(o.main, o.public, judgesClass), ".")
}

func outlineJava(text string) javaOutline { return outlineOf(source.Parse(Syntax, text)) }

func outlineOf(f *source.File) javaOutline {
	var o javaOutline
	o.readMembers(f, source.Span{First: 0, Last: len(f.Tokens) - 1}, "", 0)
	return o
}

// readMembers reads the body of a class, or the whole file if class is empty.
// name is the token that declares it.
func (o *javaOutline) readMembers(f *source.File, body source.Span, class string, name int) {
	const none = -1
	public, declared := none, none
	for i := range f.Outer(body) {
		switch {
		case f.Is(i, "package") && i == 0:
			for part := i + 1; part <= body.Last && !f.Is(part, ";", "public"); part++ {
				o.pkg += f.At(part).Text
				o.pkgSpan = source.Span{First: i, Last: part}
			}
			if f.Is(o.pkgSpan.Last+1, ";") {
				o.pkgSpan.Last++
			}
		case f.Is(i, "public"):
			public = i
		case f.Is(i, "class", "interface", "enum") && !f.Is(i-1, "."), f.Is(i, "record") && f.Is(i+2, "(", "<"):
			declared = i + 1
		case f.Is(i, "void") && f.Is(i+1, "main") && f.Is(i+2, "("):
			o.short = o.short || class == ""
			o.considerMain(cmp.Or(class, judgesClass), name, f.Mentions(f.Inside(i+2), "String"))
		case f.Is(i, "{") && declared != none:
			inner := f.At(declared).Text
			if class != "" {
				inner = class + "$" + inner
			} else if public != none {
				o.public, o.publicWord = inner, public
			}
			o.readMembers(f, f.Inside(i), inner, declared)
			public, declared = none, none
		case f.Is(i, "{", ";"):
			public = none
		}
	}
}

// considerMain prefers a main that takes arguments, and then the class that a judge would run.
func (o *javaOutline) considerMain(class string, name int, takesArguments bool) {
	rank := 1
	switch class {
	case judgesClass:
		rank = 3
	case o.public:
		rank = 2
	}
	if takesArguments {
		rank += 3
	}
	if rank > o.rank {
		o.main, o.mainName, o.rank = class, name, rank
	}
}
