package c

import (
	_ "embed"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

// Stand-ins for headers that judges have.
var (
	//go:embed support/stdc++.h
	everythingHeader string
	//go:embed support/atcoder.h
	atcoderHeader string
)

//go:embed support/tmpfile.h
var tmpfileHeader string

// missingHeader returns the name of the header that the compiler could not find, or
// was not allowed to read, if any.
func missingHeader(failure *lang.CompileError) string {
	return failure.Find(
		`error: (?:(.+): (?:No such file or directory|Permission denied)|'(.+)' file not found|cannot open file '(.+)': )`)
}

// includes is a [lang.Language.Loads].
func includes(f *source.File) []lang.Load {
	var loads []lang.Load
	for i, token := range f.Tokens {
		if !f.Spells(i, "#", "include") {
			continue
		}
		name := f.At(i + 2).Contents()
		if f.Is(i+2, "<") {
			start := f.At(i + 2).End
			name, _, _ = strings.Cut(f.Text[start:f.LineEnd(start)], ">")
		}
		loads = append(loads, lang.Load{Path: name, Line: token.Line})
	}
	return loads
}

// provide returns a recipe that finds a missing header. Any folder that it adds
// is searched last, so that the standard library wins.
func provide(r lang.Recipe, header string) (lang.Recipe, bool) {
	everything := header == "bits/stdc++.h"
	switch {
	case !isCPP(r) && (everything || path.Ext(header) == ""):
		return asCPP(r)
	case everything:
		return withStandIn(r, header, everythingHeader)
	case path.Dir(header) == "atcoder":
		return withStandIn(r, header, atcoderHeader)
	}
	return r, false
}

// withStandIn gives each stand-in a folder of its own, so that asking twice for
// one shows that it did not help.
func withStandIn(r lang.Recipe, header, text string) (lang.Recipe, bool) {
	folder := standInFolder + strings.ReplaceAll(header, "/", "-")
	_, err := r.WriteSupport(folder+"/"+header, text)
	if err != nil {
		return r, false
	}
	return searching(r, filepath.Join(r.Scratch, folder))
}

const standInFolder = "stand-in-"

func hasStandIn(r lang.Recipe, library string) bool {
	return slices.ContainsFunc(r.Flags, func(flag string) bool {
		return strings.HasPrefix(filepath.Base(flag), standInFolder+library)
	})
}

func searching(r lang.Recipe, folder string) (lang.Recipe, bool) {
	if slices.Contains(r.Flags, folder) {
		return r, false
	}
	return r.WithFlags("-idirafter", folder), true
}
