package source_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/golang"
	"github.com/tumble/tumble/internal/lang/java"
	"github.com/tumble/tumble/internal/lang/js"
	"github.com/tumble/tumble/internal/lang/python"
	"github.com/tumble/tumble/internal/lang/rust"
)

// outline writes each statement as its first word, with its body in brackets.
func outline(f *source.File, statements []*source.Statement) string {
	var words []string
	for _, s := range statements {
		word := f.Tokens[s.First].Text
		if s.Kind == source.Loop {
			word += "*"
		}
		if len(s.Body) > 0 {
			word += "[" + outline(f, s.Body) + "]"
		}
		words = append(words, word)
	}
	return strings.Join(words, " ")
}

var programs = []struct {
	syntax                   *source.Syntax
	text, outline, variables string
}{
	{python.Syntax,
		"import sys\r\nn, m = 1, 2; k = '#'  # x = 1\r\nfor i in (1,\r\n2):\r\n\tif i: a = 1; break\r\n\telse:\r\n" +
			"\t\tb[i] = \\\r\n 2\r\nprint(n)",
		"import n k for*[if[a break] else[b]] print", "n m k i a"},
	{python.Syntax, "def f(a, b=1):\n  '''x:\ny'''\n  return [c for c in a]\n", "def['''x:\ny''' return]", "a b c"},
	{c.SyntaxCPP, "#include <x>\n#define N 5\n#define rep(i,n) for(int i=0;i<n;i++)\nstruct D { int t, f; } d[2];\n" +
		"int main() { vector<vector<int>> v(3); rep(j, N) if (j) a(); else b(); do { c(); } while (0); int w[2][N] = {{1}, " +
		"{2}}; }",
		"# # # struct[int] int[vector rep*[if[a] else[b]] do*[c] int]",
		"N:int t:int f:int v:vector<vector<int>> j:int w:int"},
	{js.Syntax, "function f(r, [a, b], c = 1) { g(r); }\nconst h = (x) => { g(x); };\nwait(h, () => { g(); });",
		"function[g] const[g] wait[g]", "r a b c x"},
	{c.Syntax,
		"int f(char *s) { /* } */ switch (*s) { case '}': s++; break; default: ; } long long a = 1, b; a * b == 1 ? 0 : 1; }",
		"int[switch[case s break default ;] long a]", "s:char* a:long long b:long long"},
	{java.Syntax,
		"import a.b;\nclass 주사위 { static int[] d = {1}; void f(int x) { out: for (int i : d) if (x < i) break out; " +
			"else if (x > i) x++; } }",
		"import class[static void[out*[if[break] else[x]]]]", "d:int[] x:int i:int"},
	{js.Syntax, "const [a, b] = f()\nrl.on('line', (l) => {\n while (a)\n  a--\n b = `\n`\n})\n",
		"const rl[while*[a] b]", "a b l"},
	{golang.Syntax, "package main\nfunc main() {\n x := 1\n for x < 3 {\n x++\n }\n}\n", "package func[x for*[x]]", "x"},
	{golang.Syntax, "func f() {\n for i, c := range s {\n r, k := g(i, c)\n }\n}", "func[for*[r]]", "i c r k"},
	{python.Syntax, "n: int = 0\nwith open(0) as f:\n  while (line := f.readline()): n += 1\n",
		"n with[while*[n]]", "n f line"},
	{java.Syntax,
		"class A { void f() { new Thread(null, () -> { g(); }, 1).start(); s.sort((a, b) -> a - b); s.forEach(c -> { g(); " +
			"}); } }",
		"class[void[new[g] s s[g]]]", "a b c"},
	{c.SyntaxCPP, "void f() { function<int(int, int)> fill = [&](int r, int c) -> int { return g[r](c); }; }",
		"void[function[return]]", "r:int c:int"},
	{js.Syntax, "for (;;) try { f(); } catch { g(); }\nh();", "for*[try[f] catch[g]] h", ""},
	{python.Syntax, "for i, (x, y) in z:\n  a, *rest = f(key=lambda p, q=1: p)\n", "for*[a]", "i x y a rest p q"},
	{python.Syntax, "def f(*args, **named):\n  global n, m\n  n = m = k = 1\nn = 0\n", "def[global n] n",
		"args named m k n"},
	{c.SyntaxCPP, "map<int,int> m; void f(map<int, pair<int, int>> &seen, int n) { g(); }", "map void[g]",
		"m:map<int,int> seen:map<int, pair<int, int>> n:int"},
	{c.SyntaxCPP,
		"#define rep(i,n) FOR(i,0,n)\n#define FOR(i,a,b) for(int i=a;i<b;i++)\n#define f(x) f(x)\n" +
			"void g() { rep(j, 3) h(); f(k) h(); }",
		"# # # void[rep*[h] f]", "j:int"},
	{golang.Syntax, "func (d *Die) roll(r, c int, g [][]int) (top int) {\n h()\n}", "func[h]", "d r c g"},
	{rust.Syntax, "fn f(mut a: i32, m: Map<i32, i32>) { g(); }", "fn[g]", "a m"},
	{js.Syntax, "let s = t.replace(/'|[/]/g, ''); let n = a / b / 2;", "let let", "s n"},
	{rust.Syntax, "fn main() { let mut x = 'a'; 'up: loop { x = 'b'; } }", "fn[let 'up*[x]]", "x"},
}

func TestParse(t *testing.T) {
	for _, p := range programs {
		f := source.Parse(p.syntax, p.text)
		if got := outline(f, f.Top.Body); got != p.outline {
			t.Errorf("%s\nhas the statements %q, want %q", p.text, got, p.outline)
		}
		var variables []string
		for _, v := range f.Variables {
			variables = append(variables, strings.TrimSuffix(v.Name+":"+v.Type, ":"))
		}
		if got := strings.Join(variables, " "); got != p.variables {
			t.Errorf("%s\nhas the variables %q, want %q", p.text, got, p.variables)
		}
	}
}

func TestLookupTakesTheInnermost(t *testing.T) {
	f := source.Parse(c.Syntax, "int x;\nvoid f() {\n{ int x;\nx++; }\nx--; }")
	for step, want := range map[string]int{"++": 3, "--": 1} {
		for i := range f.Tokens {
			if f.Is(i, step) && f.Tokens[f.Variable(i-1).Token].Line != want {
				t.Errorf("x%s is not the x of line %d", step, want)
			}
		}
	}
}

func ExampleFile_Apply() {
	f := source.Parse(python.Syntax, "a[i] = b  # 그대로")
	fmt.Println(f.Apply(f.After(5, "[:]"), f.Replace(f.Operand(0), "c")))
	// Output: c = b[:]  # 그대로
}

// FuzzParse holds that any text gives statements that nest and keep their order.
func FuzzParse(f *testing.F) {
	for i, p := range programs {
		f.Add(uint8(i), p.text)
	}
	f.Fuzz(func(t *testing.T, syntax uint8, text string) {
		file := source.Parse(programs[int(syntax)%len(programs)].syntax, text)
		for _, s := range file.Statements {
			if s.Empty() || !s.Parent.Holds(s.First) || !s.Parent.Holds(s.Last) {
				t.Fatalf("statement %v is not inside %v", s.Span, s.Parent.Span)
			}
			if next := s.Sibling(1); next != nil && next.First <= s.Last {
				t.Fatalf("statements %v and %v overlap", s.Span, next.Span)
			}
			file.Condition(s)
		}
		for i, token := range file.Tokens {
			if token.Text != text[token.Start:token.End] || token.Line != file.LineAt(token.Start) {
				t.Fatalf("%+v is misplaced", token)
			}
			if !file.Operand(i).Holds(i) || !file.OperandBefore(i).Holds(i) {
				t.Fatalf("%+v is not in its operand", token)
			}
		}
	})
}
