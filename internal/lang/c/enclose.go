package c

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// This file lets many whole programs stand in one file.

// headers returns a file's directives alone. Once they have been read, the
// same includes inside a mutant do nothing.
func headers(f *source.File) string {
	var text strings.Builder
	text.WriteString("#include <stdio.h>\n#include <stdlib.h>\n#include <string.h>\n")
	for _, s := range f.Statements {
		if s.Kind == source.Directive && !f.Is(s.First+1, "pragma") {
			text.WriteString(f.Of(s.Span) + "\n")
		}
	}
	return text.String() + undefined(macros(f))
}

func macros(f *source.File) []string {
	var names []string
	for _, s := range f.Statements {
		if s.Kind == source.Directive && f.Is(s.First+1, "define") {
			names = append(names, f.At(s.First+2).Text)
		}
	}
	return names
}

func undefined(names []string) string {
	var text strings.Builder
	for _, name := range names {
		text.WriteString("#undef " + name + "\n")
	}
	return text.String()
}

// enclosed returns a mutant in such a form that its names meet no other's.
func enclosed(id int, f *source.File) string {
	var changes []source.Change
	for _, s := range f.Statements {
		switch {
		case s.Kind == source.Directive && f.Is(s.First+1, "pragma"):
			changes = append(changes, f.Replace(s.Span, ""))
		case s.Kind == source.Definition && s.Parent == f.Top && f.Mentions(s.Head, "main") && !f.Is(s.First, "void"):
			// Only the real main may end without a return.
			changes = append(changes, f.Before(s.Last, "return 0; "))
		}
	}
	body := fmt.Sprintf("#line 1 \"mutant-%d\"\n%s\n", id, f.Apply(changes...))
	if f.Syntax == SyntaxCPP {
		return fmt.Sprintf("namespace v%d {\n%s}\n#define tumble_main_%[1]d v%[1]d::main\n%[3]s", id, body,
			undefined(macros(f)))
	}
	var renames strings.Builder
	names := globals(f)
	for _, name := range names {
		fmt.Fprintf(&renames, "#define %s tumble_%[1]s_%d\n", name, id)
	}
	return renames.String() + body + undefined(append(names, macros(f)...))
}

// globals returns the names that a file in C defines outside its functions.
func globals(f *source.File) []string {
	var names []string
	for _, s := range f.Top.Body {
		if s.Kind == source.Directive {
			continue
		}
		inValue := false
		for i := range f.Outer(s.Span) {
			inValue = f.Is(i, "=") || inValue && !f.Is(i, ",")
			defined := f.Is(i+1, "(", "[", "=", ",", ";") || f.Is(i+1, "{") && f.Is(i-1, "struct", "union", "enum")
			if f.IsName(i) && defined && !inValue {
				names = append(names, f.Tokens[i].Text)
			}
			if f.Is(i, "{") && (f.Is(i-1, "enum") || f.Is(i-2, "enum")) {
				for _, constant := range f.Split(f.Inside(i), ",") {
					names = append(names, f.Tokens[constant.First].Text)
				}
			}
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}
