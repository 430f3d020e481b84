package python

import (
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
)

var examples = []edittest.Example{
	{Rule: "one-list-two-names", Within: 3, Syntax: Syntax, Text: "«a = b = [0]→a = [0]\nb = [0]»\n"},
	{Rule: "rows-are-one-list", Within: 3, Syntax: Syntax, Text: "g = «[[0] * 6] * 13→[[0] * 6 for _ in range(13)]»\n"},
	{Rule: "missing-global", Within: 10, Syntax: Syntax, Text: "x = 0\ndef f():\n«→    global x\n»    x += 1\n"},
	{Rule: "true-division", Within: 3, Syntax: Syntax, Text: "f(n «/→//» 2)\n"},
	{Rule: "is-for-equals", Within: 3, Syntax: Syntax, Text: "if c «is→==» 'W': f()\n"},
	{Rule: "wrong-range", Within: 3, Syntax: Syntax, Text: "for i, d in enumerate(x«→, 1»): pass"},
	{Rule: "wrong-range", Within: 10, Syntax: Syntax, Text: "for r in range(12, 0«→, -1»): f(r)"},
	{Rule: "half-a-range", Within: 10, Syntax: Syntax, Text: "r = f()\nif «→0 <= »r < 12: g()\n"},
	{Rule: "stray-bound", Within: 50, Syntax: Syntax, Text: "if 0 < r« < 9→»: g()\n"},
	{Rule: "stray-part", Within: 20, Syntax: Syntax, Text: "f(input()«.lower()→»)\n"},
	{Rule: "pops-wrong-end", Within: 5, Syntax: Syntax, Text: "f(q.pop(«→0»))\n"},
	{Rule: "wrong-type", Within: 5, Syntax: Syntax, Text: "n = «input()→int(input())»\n"},
	{Rule: "wrong-order", Within: 10, Syntax: Syntax, Text: "for c in «piece→reversed(piece)»: f(c)\n"},
	{Rule: "rows-for-columns", Within: 10, Syntax: Syntax, Text: "g = f()\nh(g[0][0], len(g«→[0]»))\n"},
	{Rule: "prints-a-list", Within: 10, Syntax: Syntax, Text: "row = f()\nprint(«→*»row)\n"},
	{Rule: "prompts", Within: 3, Syntax: Syntax, Text: "n = input(«'Size: '→»)\nm = input(«'Moves: '→»)\n"},
	{
		Rule: "missing-self", Within: 3, Syntax: Syntax,
		Text: "class D:\n    def top(self):\n        return self.faces[0] + «→self.»faces[1]\n",
	},
	{Rule: "unsorted-cells", Within: 10, Syntax: Syntax, Text: "gone = f()\nfor r, c in «gone→sorted(gone)»: g(r, c)\n"},
}

func TestRules(t *testing.T) {
	edittest.Check(t, Dialect.Rules, examples, func(f *source.File) []edit.Edit {
		return edit.Propose(f, Dialect, rules.All(), edit.Hints{})
	})
}
