// Package languages has the only list of them.
package languages

import (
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

// All returns the languages that tumble builds.
func All() []*lang.Language {
	return []*lang.Language{
		c.Language(),
		c.PlusPlus(),
		csharp.Language(),
		golang.Language(),
		java.Language(),
		js.Language(),
		java.Kotlin(),
		python.Language(),
		ruby.Language(),
		rust.Language(),
	}
}

// Of returns the language of a file by its extension, or nil.
func Of(path string) *lang.Language { return lang.Of(All(), path) }
