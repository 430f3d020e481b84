package java

import (
	"path"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

// classesNamed is a [lang.Language.Loads]. Java needs no import for a class of the same
// package, so any name that the text does not declare may be a file's.
func classesNamed(f *source.File) []lang.Load {
	root := ""
	if pkg := outlineOf(f).pkg; pkg != "" {
		root = strings.Repeat("../", 1+strings.Count(pkg, "."))
	}
	known := declaredNames(f)
	folders := []string{""}
	var loads []lang.Load
	for i, token := range f.Tokens {
		if token.Kind != source.Name || f.Is(i-1, ".") {
			continue
		}
		// Each longer part of a.b.C may be a class.
		name := token.Text
		for next := i + 1; f.Is(next, ".") && token.Text != "java"; next += 2 {
			if f.Is(next+1, "*") {
				folders = append(folders, root+name)
				break
			}
			name += "/" + f.At(next+1).Text
			loads = append(loads, lang.Load{Path: root + name + ".java", Line: token.Line})
		}
		if known[token.Text] {
			continue
		}
		known[token.Text] = true
		for _, folder := range folders {
			loads = append(loads, lang.Load{Path: path.Join(folder, token.Text+".java"), Line: token.Line})
		}
	}
	return loads
}

func declaredNames(f *source.File) map[string]bool {
	names := map[string]bool{}
	for i, token := range f.Tokens {
		isType := f.Is(i-1, "class", "interface", "enum", "record")
		isMethod := f.IsCall(i) && !f.Is(i-1, "new")
		isVariable := f.Is(i+1, "=", ";", ":") && !f.Is(i-1, "instanceof", "throws", ",")
		if isType || isMethod || isVariable {
			names[token.Text] = true
		}
	}
	return names
}
