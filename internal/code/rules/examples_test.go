package rules_test

import (
	"github.com/tumble/tumble/internal/code/edit/edittest"
	"github.com/tumble/tumble/internal/lang/c"
	"github.com/tumble/tumble/internal/lang/java"
	"github.com/tumble/tumble/internal/lang/python"
)

var examples = []edittest.Example{
	{Rule: "strict-comparison", Within: 3, Syntax: python.Syntax, Text: "n, m = 1, 2\nif 0 «<→<=» n: print(n)\n"},
	{Rule: "wrong-comparison", Within: 5, Syntax: python.Syntax, Text: "n = f()\nif n «==→!=» 0: g(n)\n"},
	{Rule: "wrong-operator", Within: 3, Syntax: python.Syntax, Text: "x = f()\ny = x «+→-» 1\n"},
	{Rule: "and-for-or", Within: 5, Syntax: c.Syntax, Text: "void f(int x, int n) { if (x < 0 «&&→||» x >= n) return; }"},
	{Rule: "wrong-truth", Within: 3, Syntax: python.Syntax, Text: "found = «True→False»\n"},
	{Rule: "wrong-jump", Within: 3, Syntax: python.Syntax, Text: "for c in s:\n    if c: «break→continue»\n    f(c)\n"},
	{Rule: "wrong-member", Within: 5, Syntax: c.SyntaxCPP, Text: "void f(queue<int> q) { g(q.«back→front»()); }"},
	{
		Rule: "wrong-member", Within: 5, Syntax: c.Syntax,
		Text: "struct D { int top, east; } d;\nvoid f() { g(d.«east→top»); }",
	},
	{Rule: "assignment-for-test", Within: 3, Syntax: c.Syntax, Text: "void f(int x) { if («x = 0→x == 0») x++; }"},
	{Rule: "sets-or-adds", Within: 50, Syntax: python.Syntax, Text: "total = 0\nfor x in s:\n    total «=→+=» x\n"},
	{Rule: "step-too-soon", Within: 20, Syntax: c.Syntax, Text: "int a[9], n;\nvoid f() { a[«++n→n++»] = 0; }"},
	{Rule: "stray-sign", Within: 3, Syntax: c.Syntax, Text: "void f(int done) { if («!→»done) return; }"},
	{Rule: "wrong-number", Within: 5, Syntax: python.Syntax, Text: "for i in range(«5→6»): f(i)\n"},
	{
		Rule: "wrong-number", Within: 100, Syntax: c.Syntax,
		Text: "int a, b, c;\nvoid f() {\n if (c == 1) a = «3→4»;\n if (c == 2) a = «3→4»;\n}",
	},
	{Rule: "too-small", Within: 5, Syntax: c.Syntax, Text: "int a[«19→20»][«19→20»];"},
	{
		Rule: "number-for-variable", Within: 100, Syntax: c.Syntax,
		Text: "void f(int n) { for (int i = 0; i < «4→n»; i++) g(i); }",
	},
	{Rule: "variable-for-number", Within: 20, Syntax: python.Syntax, Text: "n = f()\ng(«n→0»)\n"},
	{Rule: "wrong-variable", Within: 10, Syntax: python.Syntax, Text: "n, m = 1, 2\nprint(«n→m»)\n"},
	{
		Rule: "wrong-variable", Within: 200, Syntax: c.Syntax,
		Text: "int a, b, c;\nvoid f() {\n if (c == 1) { int t = a; a = b; b = «c→t»; }\n" +
			" if (c == 2) { int t = a; a = c; b = «c→t»; }\n}",
	},
	{Rule: "wrong-text", Within: 50, Syntax: python.Syntax, Text: "t = ['12«4→3»4', '4321']"},
	{Rule: "wrong-text", Within: 10, Syntax: c.Syntax, Text: "int main() { int n; printf(\"%d«→\\n»\", n); }"},
	{
		Rule: "swapped-items", Within: 20, Syntax: c.Syntax,
		Text: "int main() { int x, y; scanf(\"%d %d\", «&y, &x→&x, &y»); }",
	},
	{
		Rule: "swapped-indexes", Within: 20, Syntax: c.Syntax,
		Text: "int g[9][9];\nvoid f(int r, int c) { g[«c][r→r][c»] = 0; }",
	},
	{Rule: "stray-term", Within: 5, Syntax: python.Syntax, Text: "x = f()\ng(x« + 1→»)\n"},
	{Rule: "stray-call", Within: 10, Syntax: c.Syntax, Text: "void f(int d) { g(«abs(d)→d»); }"},
	{Rule: "off-by-one", Within: 3, Syntax: python.Syntax, Text: "c = int(input())«→ - 1»\n"},
	{Rule: "off-by-one", Within: 50, Syntax: c.Syntax, Text: "void f(int x, int y) {\n x = x«→ - 1»;\n y = y«→ - 1»;\n}"},
	{Rule: "opposite-value", Within: 50, Syntax: c.Syntax, Text: "void f(int top, int front) { top = «→-»front; }"},
	{Rule: "missing-term", Within: 50, Syntax: c.Syntax, Text: "int g[9];\nvoid f(int r, int k) { h(k, g[r«→ + k»]); }"},
	{
		Rule: "wrong-end", Within: 100, Syntax: c.Syntax,
		Text: "int a[3];\nvoid f() { for (int i = 0; i < 3; i++) g(a[«→2 - »i]); }",
	},
	{Rule: "negative-remainder", Within: 5, Syntax: c.Syntax, Text: "void f(int d) { g(«d % 4→(d % 4 + 4) % 4»); }"},
	{
		Rule: "narrow-product", Within: 50, Syntax: java.Syntax,
		Text: "class A { void f(int a, int b) { g(«→(long) »a * b); } }",
	},
	{Rule: "second-name", Within: 3, Syntax: python.Syntax, Text: "d = [0]\nt = d«→[:]»\nd[0] = t[0]\n"},
	{
		Rule: "old-or-new-value", Within: 20, Syntax: c.Syntax,
		Text: "int f[2]; void g() { int old = f[0]; f[0] = f[1]; f[1] = «f[0]→old»; }",
	},
	{Rule: "opposite-test", Within: 5, Syntax: python.Syntax, Text: "if «→not »done(): f()\n"},
	{
		Rule: "wrong-test", Within: 200, Syntax: python.Syntax,
		Text: "g = [1]; d = [0]\nif «d[0] != 0→g[0] == 0»:\n  g[0] = d[0]",
	},
	{Rule: "opposite-part", Within: 50, Syntax: c.Syntax, Text: "void f(int x, int seen) { if (x > 0 && «→!»seen) g(); }"},
	{Rule: "needless-part", Within: 50, Syntax: c.Syntax, Text: "void f(int x, int y) { if (x > 0« && y→») g(); }"},
	{
		Rule: "order-of-parts", Within: 100, Syntax: java.Syntax,
		Text: "class A { int[] g; void f(int i) { if («g[i] > 0 && i < 9→i < 9 && g[i] > 0») h(); } }",
	},
	{
		Rule: "chained-comparison", Within: 3, Syntax: c.Syntax,
		Text: "void f(int x, int n) { if (0 <= x«→ && x» < n) g(); }",
	},
	{
		Rule: "missing-bound", Within: 50, Syntax: c.SyntaxCPP,
		Text: "void f(int x, int n) { if («→x < 0 || »x >= n) return; }",
	},
	{
		Rule: "missing-part", Within: 100, Syntax: python.Syntax,
		Text: "g = ['W']\nif «→g[0] != 'W' and »g[0] == g[1]: f()\n",
	},
	{
		Rule: "mark-not-tested", Within: 100, Syntax: python.Syntax,
		Text: "s = [False]; g = [1]\nfor y in q:\n  if 0 <= y < 9 and «→not s[y] and »g[y] == 1:\n    s[y] = True\n",
	},
	{
		Rule: "mark-not-tested", Within: 50, Syntax: java.Syntax,
		Text: "class A { int[] g, seen; void f(int y) { if («→seen[y] != 0 || »g[y] != 1) return; seen[y] = 1; } }",
	},
	{Rule: "hidden-variable", Within: 3, Syntax: java.Syntax, Text: "class A { int x; void f() { «int →»x = 1; } }"},
	{Rule: "static-local", Within: 5, Syntax: c.Syntax, Text: "void f() { «static →»int count = 0; g(count); }"},
	{Rule: "narrow-type", Within: 10, Syntax: c.Syntax, Text: "void f() { «short→int» position; g(&position); }"},
	{Rule: "result-dropped", Within: 3, Syntax: python.Syntax, Text: "s = input()\n«→s = »s.strip()\n"},
	{
		Rule: "exchange-for-move", Within: 50, Syntax: python.Syntax,
		Text: "a = [0]; b = [0]\n«a[0], b[0] = b[0], a[0]→a[0] = b[0]\nb[0] = 0»\n",
	},
	{Rule: "swapped-names", Within: 5, Syntax: python.Syntax, Text: "«m, n→n, m» = f()\n"},
	{
		Rule: "reversed-assignment", Within: 20, Syntax: c.Syntax,
		Text: "int g[1], d[1];\nvoid f() { «d[0] = g[0]→g[0] = d[0]»; }",
	},
	{Rule: "swapped-values", Within: 20, Syntax: c.Syntax, Text: "int a, b;\nvoid f() { a = «g(1); b = h→h; b = g(1)»; }"},
	{
		Rule: "wrong-source", Within: 100, Syntax: c.Syntax,
		Text: "int d[6], g[9], t;\nvoid f(int i) { h(g[i]); t = «d[0]→g[i]»; }",
	},
	{Rule: "overwritten", Within: 20, Syntax: python.Syntax, Text: "a = b = 1\n«a = 7 - b\nb = a→a, b = 7 - b, a»\n"},
	{
		Rule: "overwritten-array", Within: 20, Syntax: python.Syntax,
		Text: "d = [0]\n«→before = d.copy()\n»for i in range(6):\n    d[i] = «d→before»[5 - i]\n",
	},
	{
		Rule: "order-of-copies", Within: 100, Syntax: c.Syntax,
		Text: "int a, b, c, d; void f() { int t = a; «d = t; c = d; b = c; a = b→a = b; b = c; c = d; d = t»; }",
	},
	{
		Rule: "wrong-cycle", Within: 20, Syntax: c.Syntax,
		Text: "int a, b, c, d; void f() { int t = a; «a = b; b = c; c = d; d = t→a = d; d = c; c = b; b = t»; }",
	},
	{
		Rule: "reversed-cycle", Within: 200, Syntax: c.Syntax,
		Text: "int d[6], o[6];\nvoid f() { «d[0] = o[1]; d[1] = o[5]; d[5] = o[0]→d[1] = o[0]; d[5] = o[1]; d[0] = o[5]»; }",
	},
	{
		Rule: "mixed-up-variables", Within: 20, Syntax: c.Syntax,
		Text: "int n, m;\nvoid f(int r, int c) { if (r >= «m→n» || c >= «n→m») return; }",
	},
	{Rule: "mixed-up-places", Within: 50, Syntax: c.Syntax, Text: "int d[6];\nvoid f(int x) { d[«2→3»] = x + d[«2→3»]; }"},
	{
		Rule: "mixed-up-operators", Within: 20, Syntax: c.Syntax,
		Text: "void f(int r, int c) { if (r «<=→<» 0 || c «<=→<» 0) return; }",
	},
	{
		Rule: "shifted-range", Within: 50, Syntax: c.Syntax,
		Text: "void f(int x, int y, int n) {\n if (x < «0→1» || x «>=→>» n) return;\n" +
			" if (y < «0→1» || y «>=→>» n) return;\n}",
	},
	{
		Rule: "missing-direction", Within: 50, Syntax: python.Syntax,
		Text: "for a, b in [(0, 1), (1, 0), (1, 1)«→, (1, -1)»]: pass",
	},
	{
		Rule: "missing-direction", Within: 100, Syntax: python.Syntax,
		Text: "for j in x:\n  if j < 4 and g[j+1] == g[j+2]:\n    f(j)\n«→  if j >= 2 and g[j-1] == g[j-2]:\n    f(j)\n»",
	},
	{
		Rule: "missing-direction", Within: 100, Syntax: c.Syntax,
		Text: "int a[«3→4»] = {0, 1, 1«→, 1»}, b[] = {1, 0, 1«→, -1»};\nvoid f() { for (int d = 0; d < «3→4»; d++) g(a[d], " +
			"b[d], 3); }",
	},
	{Rule: "loop-for-if", Within: 20, Syntax: c.Syntax, Text: "void f() { «while→if» (g()) h(); }"},
	{Rule: "if-for-loop", Within: 10, Syntax: python.Syntax, Text: "«if→while» vanish():\n    fall()\n"},
	{
		Rule: "reversed-loop", Within: 50, Syntax: java.Syntax,
		Text: "class A { void f(int n) { for (int i = «0; i < n; i++→n - 1; i >= 0; i--») n--; } }",
	},
	{
		Rule: "swapped-loops", Within: 50, Syntax: python.Syntax,
		Text: "for «r in rows→c in columns»:\n    for «c in columns→r in rows»:\n        f(r, c)\n",
	},
	{Rule: "not-exclusive", Within: 5, Syntax: python.Syntax, Text: "if g() == 0:\n    f()\n«→el»if g() > 1:\n    h()\n"},
	{Rule: "too-exclusive", Within: 5, Syntax: python.Syntax, Text: "if across():\n    f()\n«el→»if down():\n    h()\n"},
	{
		Rule: "missing-else", Within: 100, Syntax: python.Syntax,
		Text: "g = [1]; d = [0]\nif g[0]:\n  d[0] = g[0]«→\nelse:\n  g[0] = d[0]»",
	},
	{Rule: "needless-test", Within: 10, Syntax: python.Syntax, Text: "«if g():\n    →»f()\n"},
	{
		Rule: "swapped-branches", Within: 50, Syntax: c.Syntax,
		Text: "void f(int c) { if (c == 1) { «west(c, 0)→east()»; } else { «east()→west(c, 0)»; } }",
	},
	{Rule: "empty-body", Within: 3, Syntax: c.Syntax, Text: "void f(int x) { if (x)«;→» g(); }"},
	{
		Rule: "debugging-output", Within: 5, Syntax: c.SyntaxCPP,
		Text: "int main() {\n cout.tie(0);\n« cout << 1;\n cout << 2;\n→» f();\n cout << 3;\n}",
	},
	{Rule: "needless-statement", Within: 50, Syntax: python.Syntax, Text: "r, c = 1, 1\n«r -= 1\nc -= 1\n→»"},
	{Rule: "needless-statement", Within: 10, Syntax: python.Syntax, Text: "a = 1; «print(a); →»a += 1\n"},
	{
		Rule: "misplaced", Within: 10, Syntax: python.Syntax,
		Text: "for i in x:  # 주사위\r\n\tif i:\r\n\t\tf(i)\r\n«\t→»\tprint(i)  # 위\r\n",
	},
	{Rule: "swapped-statements", Within: 50, Syntax: c.Syntax, Text: "int n;\nvoid f() { «g(1)→n++»; h(); «n++→g(1)»; }"},
	{
		Rule: "missing-jump", Within: 3, Syntax: c.Syntax,
		Text: "void f(int c) {\n switch (c) {\n case 1:\n  c++;\n«→  break;\n» case 2:\n  c--;\n }\n}",
	},
	{
		Rule: "missing-step", Within: 20, Syntax: python.Syntax,
		Text: "i = 0\nwhile i < 3:\n    if i: «→i += 1; »continue\n    i += 1\n",
	},
	{
		Rule: "step-not-undone", Within: 20, Syntax: python.Syntax,
		Text: "for d in s:\n    x += d\n    if f(x):\n«→        x -= d\n»        continue\n",
	},
	{
		Rule: "missing-assignment", Within: 20, Syntax: c.Syntax,
		Text: "int g[2], d;\nvoid f() {\n  if (g[0])«→ {»\n    d = g[0];\n«→    g[0] = 0;\n  }\n»}",
	},
	{
		Rule: "missing-flag", Within: 10, Syntax: python.Syntax,
		Text: "found = False\nif f():\n    g()\n«→    found = True\n»h(found)\n",
	},
	{
		Rule: "missing-in-branch", Within: 50, Syntax: python.Syntax,
		Text: "if f():\n    east()\n    show(0)\nelse:\n    west()\n«→    show(0)\n»",
	},
	{Rule: "copied-not-moved", Within: 20, Syntax: python.Syntax, Text: "g = [1]\nd = g[0]\n«→g[0] = 0\n»f(d)\n"},
	{
		Rule: "counted-from-one", Within: 20, Syntax: c.SyntaxCPP,
		Text: "int x, y;\nvoid f() {\n cin >> x >> y;\n«→ x++;\n y++;\n» g();\n}",
	},
	{
		Rule: "missing-skip", Within: 50, Syntax: python.Syntax,
		Text: "g = [['W']]\nfor i in x:\n«→    if g[i][0] == 'W': continue\n»    f(g[i][0])\n",
	},
	{
		Rule: "missing-skip", Within: 200, Syntax: c.Syntax,
		Text: "int g[9][8], x, y;\nvoid f() {\n for (int i = 0; i < 9; i++) while (y < 8) {\n  x = y = i;\n" +
			"«→  if (x < 0 || x >= 9 || y < 0 || y >= 8) continue;\n»  g[x][y]++;\n }\n}",
	},
	{
		Rule: "missing-mark", Within: 50, Syntax: c.SyntaxCPP,
		Text: "bool seen[9][9];\nvoid f(int r, int c) {\n«→ seen[r][c] = true;\n» if (!seen[r][c + 1]) f(r, c + 1);\n}",
	},
	{
		Rule: "missing-mark", Within: 50, Syntax: c.Syntax,
		Text: "int visited[9], g[9];\nvoid f(int r) {\n if (visited[r]) return;\n«→ visited[r] = 1;\n» f(g[r]);\n}",
	},
	{
		Rule: "missing-mark", Within: 20, Syntax: python.Syntax,
		Text: "s = [False]\nfor y in q:\n  if not s[y]:\n«→    s[y] = True\n»    q.append(y)\n",
	},
	{
		Rule: "missing-mark", Within: 50, Syntax: c.Syntax,
		Text: "int seen[9][9];\nvoid f(int x, int y) {\n«→ seen[y][x] = 1;\n» if (!seen[y][x + 1]) f(x + 1, y);\n}",
	},
	{
		Rule: "missing-mark", Within: 50, Syntax: python.Syntax,
		Text: "s = [False]\nfor y in q:\n  if s[y]: continue\n  if g[y]:\n«→    s[y] = True\n»    q.append(y)\n",
	},
	{
		Rule: "missing-reset", Within: 20, Syntax: c.SyntaxCPP,
		Text: "int m[2];\nvoid f() {\n«→\tmemset(m, 0, sizeof(m));\n»\tm[0]++;\n}",
	},
	{
		Rule: "next-not-stored", Within: 50, Syntax: python.Syntax,
		Text: "x = 0\nfor d in s:\n    nx = x + d\n    if nx < 0: continue\n«→    x = nx\n»    f()\n",
	},
	{Rule: "never-called", Within: 5, Syntax: python.Syntax, Text: "def fall():\n    pass\nvanish()\n«→fall()\n»"},
	{
		Rule: "missing-line-end", Within: 10, Syntax: python.Syntax,
		Text: "for c in row:\n    print(c, end='')\n«→print()\n»",
	},
	{
		Rule: "missing-statement", Within: 50, Syntax: python.Syntax,
		Text: "show(0)\nfor c in s:\n    f(c)\n«→    show(0)\n»",
	},
	{
		Rule: "called-once", Within: 20, Syntax: c.Syntax,
		Text: "int fall() { return 0; }\nvoid f() { «fall();→while (fall()) {}» }",
	},
	{Rule: "missing-test", Within: 50, Syntax: python.Syntax, Text: "g = [1]\n«d = g[0]→if g[0] != 0:\n    d = g[0]»\n"},
	{Rule: "unknown-name", Within: 5, Syntax: python.Syntax, Text: "board = f()\ng(«bord→board»)\n"},
	{
		Rule: "debugging-output", Within: 5, Syntax: python.Syntax,
		Text: "def show():\n    for r in g:\n        for c in r:\n            print(c)\n        print()\n«show()\n" +
			"for r in g:\n    if r:\n        print(r)\n→»print(n)\n",
	},
	{
		Rule: "one-data-set", Within: 60, Syntax: python.Syntax,
		Text: "«n = int(input())\nprint(n)→while True:\n    n = int(input())\n    if n == 0:\n        break\n    print(n)»\n",
	},
	{
		Rule: "whole-table", Within: 200, Syntax: python.Syntax,
		Text: "dx = [«1, 0, -1, 1→0, 0, -1, 1»]\ndy = [«0, 1, 0, 1→1, -1, 0, 0»]\n",
	},
}
