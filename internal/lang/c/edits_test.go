package c

import (
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
)

var examples = []edittest.Example{
	{Rule: "never-set", Within: 3, Syntax: SyntaxCPP, Text: "void f() { bool mark[2][2]«→ = {}»; }"},
	{
		Rule: "copy-or-reference", Within: 3, Syntax: SyntaxCPP,
		Text: "struct D { int t; }; D a[2];\nvoid f() { D «→&»d = a[0]; d.t++; }",
	},
	{Rule: "returns-nothing", Within: 3, Syntax: SyntaxCPP, Text: "«int→void» roll() { f(); }"},
	{Rule: "order-of-input", Within: 5, Syntax: SyntaxCPP, Text: "void f() { cin >> «d.front >> top→top >> d.front»; }"},
	{
		Rule: "line-end-left", Within: 5, Syntax: SyntaxCPP,
		Text: "void f(int n, string s) {\n cin >> n;\n«→ cin.ignore();\n» getline(cin, s);\n}",
	},
	{Rule: "stray-endl", Within: 20, Syntax: SyntaxCPP, Text: "void f(int n) { cout << n << «endl→\" \"»; }"},
	{
		Rule: "two-readers", Within: 3, Syntax: SyntaxCPP,
		Text: "void f(int n) {\n« ios::sync_with_stdio(false);\n→» scanf(\"%d\", &n);\n cin >> n;\n}",
	},
	{
		Rule: "unsorted-cells", Within: 20, Syntax: SyntaxCPP,
		Text: "vector<pair<int, int>> gone;\nvoid f() {\n«→ sort(gone.begin(), gone.end());\n" +
			"» for (auto cell : gone) g(cell);\n}",
	},
}

func TestRules(t *testing.T) {
	edittest.Check(t, Dialect.Rules, examples, func(f *source.File) []edit.Edit {
		return edit.Propose(f, Dialect, rules.All(), edit.Hints{})
	})
}
