package java

import (
	"testing"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
)

var examples = []edittest.Example{
	{
		Rule: "same-for-equal", Within: 3, Syntax: Syntax,
		Text: "class A { void f(String s) { if («s == \"+\"→s.equals(\"+\")») return; } }",
	},
	{
		Rule: "never-flushed", Within: 3, Syntax: Syntax,
		Text: "class A { void f(PrintWriter out) {\n out.print(1);\n«→ out.flush();\n»} }",
	},
	{
		Rule: "line-end-left", Within: 3, Syntax: Syntax,
		Text: "class A { void f(Scanner in) {\n g(in.nextInt());\n«→ in.nextLine();\n» g(in.nextLine());\n} }",
	},
	{
		Rule: "narrow-input", Within: 10, Syntax: Syntax,
		Text: "class A { void f(Scanner in) { g(in.«nextInt→nextLong»()); } }",
	},
	{
		Rule: "arrays-equals", Within: 3, Syntax: Syntax,
		Text: "class A { void f(int[] a, int[] b) { g(«a.equals(b)→java.util.Arrays.equals(a, b)»); } }",
	},
}

func TestRules(t *testing.T) {
	edittest.Check(t, Dialect.Rules, examples, func(f *source.File) []edit.Edit {
		return edit.Propose(f, Dialect, rules.All(), edit.Hints{})
	})
}
