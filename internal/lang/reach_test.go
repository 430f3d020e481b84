package lang_test

import (
	"testing"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/languages"
)

func FuzzLoads(f *testing.F) {
	f.Add("#include <a.h\nimport a.*; from . import (b as c,)\nmod d; require('./e') require_relative 'f'\n#include")
	f.Fuzz(func(t *testing.T, text string) {
		for _, l := range languages.All() {
			if l.Loads == nil {
				continue
			}
			file := source.Parse(l.Syntax, text)
			for _, load := range l.Loads(file) {
				if load.Line < 1 || load.Line > file.LineAt(len(text)) {
					t.Errorf("%s: %+v is on no line", l.Name, load)
				}
			}
		}
	})
}
