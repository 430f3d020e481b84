package js

import (
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
)

var examples = []edittest.Example{
	{Rule: "text-for-number", Within: 50, Syntax: Syntax, Text: "const n = lines[0];\nf(«n→Number(n)» + 1);"},
	{
		Rule: "last-line-empty", Within: 3, Syntax: Syntax,
		Text: "const lines = fs.readFileSync(0, 'utf8').«→trim().»split('\\n');",
	},
}

func TestRules(t *testing.T) {
	edittest.Check(t, Dialect.Rules, examples, func(f *source.File) []edit.Edit {
		return edit.Propose(f, Dialect, rules.All(), edit.Hints{})
	})
}
