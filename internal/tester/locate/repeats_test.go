package locate

import (
	"fmt"
	"testing"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/java"
	"github.com/tumble/tumble/internal/lang/python"
)

func TestRepeats(t *testing.T) {
	java := func(body string) *source.File {
		return source.Parse(java.Syntax, "class A { void f() {\n"+body+"\n} }")
	}
	python := func(text string) *source.File { return source.Parse(python.Syntax, text) }
	for _, test := range []struct {
		file *source.File
		want string
	}{
		{java("if (x > 0 && g[x][y] == g[x][y]) x++;"), "[{2 This condition compares g[x][y] with itself.}]"},
		{java("while (!(x < 0 || y >= n ||\nx<0)) x++;"), "[{3 This condition checks x<0 twice.}]"},
		{java("if (c == 1) x++;\nelse if (c == 2) x--;\nelse if (c == 1) y++;"),
			"[{4 This condition repeats the one on line 2, so its branch never runs.}]"},
		{python("if a > b: f()\nelif a > b: g()"),
			"[{2 This condition repeats the one on line 1, so its branch never runs.}]"},
		{python("if a > b: a = 0\nif a > b: g()"), "[]"},
		{python("if a and b or a and c: f()"), "[]"},
		{python("if input() == input(): f()"), "[]"},
		{python("if a == a + 1 or 0 <= a <= 0 or (): f()"), "[]"},
		{java("if (g[i++] == g[i++]) x++;"), "[]"},
		{java("if (a) { if (b) x++; }\nelse if (b) x--;"), "[]"},
	} {
		if got := fmt.Sprint(repeatsIn(test.file)); got != test.want {
			t.Errorf("got %s for\n%s", got, test.file.Text)
		}
	}
}

func FuzzRepeats(f *testing.F) {
	f.Add(true, "if not (a or a): pass\nelif a < a: pass")
	f.Add(false, "void f() { if (!(a)) ; else if (!(a)) ; for (;a && a;) ; }")
	f.Fuzz(func(t *testing.T, indented bool, text string) {
		file := source.Parse(map[bool]*source.Syntax{true: python.Syntax, false: c.Syntax}[indented], text)
		for _, line := range repeatsIn(file) {
			if line.Line < 1 || line.Line > file.LineAt(len(text)) {
				t.Errorf("there is no line %d", line.Line)
			}
		}
	})
}
