// Package edittest checks rules against examples.
package edittest

import (
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// An Example is a program with «what is wrong→what is right» marked in it.
type Example struct {
	Rule   string
	Within int // the fix is among this many of the cheapest edits
	Syntax *source.Syntax
	Text   string
}

// Texts returns the program before and after its fix.
func (x Example) Texts() (wrong, right string) {
	for i, part := range strings.Split(strings.ReplaceAll(x.Text, "»", "«"), "«") {
		before, after := part, part
		if i%2 == 1 {
			before, after, _ = strings.Cut(part, "→")
		}
		wrong, right = wrong+before, right+after
	}
	return wrong, right
}

// Check holds that each of some rules has an example, and that each example is fixed by its
// own rule, early enough. propose returns the edits of all the rules together.
func Check(t *testing.T, rules []edit.Rule, examples []Example, propose func(*source.File) []edit.Edit) {
	t.Helper()
	for _, rule := range rules {
		if !slices.ContainsFunc(examples, func(x Example) bool { return x.Rule == rule.Name }) {
			t.Errorf("%s has no example", rule.Name)
		}
	}
	for _, x := range examples {
		wrong, right := x.Texts()
		f := source.Parse(x.Syntax, wrong)
		edits := propose(f)
		i := slices.IndexFunc(edits, func(e edit.Edit) bool { return f.Apply(e.Changes...) == right })
		switch {
		case i < 0:
			t.Errorf("%s: no edit makes\n%s", x.Rule, x.Text)
		case edits[i].Rule.Name != x.Rule || i >= x.Within:
			t.Errorf("%s within %d: got %s at %d for %q", x.Rule, x.Within, edits[i].Rule.Name, i+1, x.Text)
		}
	}
}
