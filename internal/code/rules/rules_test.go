package rules_test

import (
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/languages"
)

func propose(f *source.File) []edit.Edit {
	hints := edit.Hints{Words: []string{"W"}, Sizes: []int{20}}
	all := languages.All()
	language := all[slices.IndexFunc(all, func(l *lang.Language) bool { return reflect.DeepEqual(l.Syntax, f.Syntax) })]
	return edit.Propose(f, languages.DialectOf(language), rules.All(), hints)
}

// FuzzPropose holds that every edit of any text, in any language, can be applied and changes it.
func FuzzPropose(f *testing.F) {
	all := languages.All()
	for i, x := range examples {
		wrong, _ := x.Texts()
		f.Add(uint8(slices.IndexFunc(all, func(l *lang.Language) bool { return l.Syntax == x.Syntax })), wrong)
		f.Add(uint8(i), wrong)
	}
	f.Fuzz(func(t *testing.T, language uint8, text string) {
		file := source.Parse(all[int(language)%len(all)].Syntax, text[:min(len(text), 300)])
		file.FilesRead()
		for _, e := range propose(file) {
			if file.Apply(e.Changes...) == file.Text {
				t.Fatalf("%+v changes nothing", e)
			}
		}
	})
}

func TestRules(t *testing.T) { edittest.Check(t, rules.All(), examples, propose) }

func TestPutsNothingWhereItCannotRun(t *testing.T) {
	f := source.Parse(c.Syntax, "void f(int n) {\n while (1) {\n  if (n) {\n   break;\n  }\n  show(n);\n }\n}")
	for _, e := range propose(f) {
		if edited := f.Apply(e.Changes...); strings.Contains(edited, "if (n) {\n   break;\n   show(n);") {
			t.Errorf("an edit gives\n%s", edited)
		}
	}
}
