// Package languages has the only list of them.
package languages

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/csharp"
	"github.com/tumble/tumble/internal/lang/golang"
	"github.com/tumble/tumble/internal/lang/java"
	"github.com/tumble/tumble/internal/lang/js"
	"github.com/tumble/tumble/internal/lang/python"
	"github.com/tumble/tumble/internal/lang/ruby"
	"github.com/tumble/tumble/internal/lang/rust"
)

// table pairs how each language is built with how its programs are edited.
var table = []struct {
	language func() *lang.Language
	dialect  *edit.Dialect
}{
	{c.Language, c.Dialect},
	{c.PlusPlus, c.Dialect},
	{csharp.Language, csharp.Dialect},
	{golang.Language, golang.Dialect},
	{java.Language, java.Dialect},
	{js.Language, js.Dialect},
	{java.Kotlin, java.KotlinDialect},
	{python.Language, python.Dialect},
	{ruby.Language, ruby.Dialect},
	{rust.Language, rust.Dialect},
}

// All returns the languages that tumble builds.
func All() []*lang.Language {
	var all []*lang.Language
	for _, row := range table {
		all = append(all, row.language())
	}
	return all
}

// DialectOf returns that of one of [All].
func DialectOf(l *lang.Language) *edit.Dialect {
	return table[slices.IndexFunc(All(), func(other *lang.Language) bool { return other.Name == l.Name })].dialect
}

// Of returns the language of a file by its extension, or nil.
func Of(path string) *lang.Language { return lang.Of(All(), path) }
