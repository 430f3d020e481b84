package c

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/rules"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/run/proc"
	"github.com/tumble/tumble/internal/testkit"
)

const branchHost = `#include <cstdio>
struct Sum { int v; Sum() { v = 1; } void add(int d) { v += d; } } sum;
int main() {
	int n = 0; // to be read
	scanf("%d", &n);
	for (int i = 0; i < n; i++) {
		if (i == 1) continue;
		else if (i > 3) { sum.add(2); }
		int twice = 2 * i;
		switch (twice) { case 0: sum.v++; break; default: sum.v += twice; }
#ifdef LOCAL
		n--;
#endif
		if (sum.v > 5) { printf("%d\n", sum.v); }
	}
}
`

func built(t *testing.T, text string) *lang.Program {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a.cpp")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	testkit.NeedFor(t, path)
	p, err := lang.FromFile(t.Context(), path, lang.Setting{
		Host: proc.Machine{}, Languages: []*lang.Language{PlusPlus()}, Site: site.Baekjoon, Scratch: t.TempDir(),
	})
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// outputs returns what each mutant that builds prints for 5, or that it failed.
func outputs(t *testing.T, b *batch, mutants []string) map[int]string {
	t.Helper()
	printed := map[int]string{}
	err := b.Try(t.Context(), b.program.Text, mutants, func(i int, p host.Program) error {
		result, err := p.Run(t.Context(), "5\n", host.Limits{Time: 50 * time.Millisecond, Output: 1000})
		printed[i] = result.Stdout
		if result.Crashed() {
			printed[i] = "failed"
		}
		if err != nil {
			return fmt.Errorf("%w for %+v", err, source.Difference(b.program.Text, mutants[i]))
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return printed
}

func TestBranchesDoWhatCopiesDo(t *testing.T) {
	testkit.Slow(t)
	p := built(t, branchHost)
	var mutants []string
	inside := 0
	for _, e := range edit.Propose(p.Parsed(), Dialect, rules.All(), edit.Hints{})[:300] {
		mutants = append(mutants, p.Parsed().Apply(e.Changes...))
		if _, ok := branchOf(p.Parsed(), mutants[len(mutants)-1]); ok {
			inside++
		}
	}
	branching, copying := &batch{program: p, forks: runtime.GOOS != "windows"}, &batch{
		program: p, forks: runtime.GOOS != "windows",
	}
	copying.copiesOnly.Store(true)
	if branching.precompile(t.Context()); branching.precompiled.Load() == nil {
		t.Error("the headers were not precompiled")
	}
	got, want := outputs(t, branching, mutants), outputs(t, copying, mutants)
	if branching.copiesOnly.Load() || inside < len(mutants)/2 {
		t.Fatalf("%d of %d mutants are branches; refused: %v", inside, len(mutants), branching.copiesOnly.Load())
	}
	for i, text := range mutants {
		if got[i] != want[i] {
			t.Errorf("a branch gives %q, and a copy %q, for %+v", got[i], want[i], source.Difference(branchHost, text))
		}
	}
}

func TestAMutantThatCannotStartCostsOnlyItself(t *testing.T) {
	const before, after = "#include <cstdio>\nstruct S { int v; S() { ", " } } s;\nint main() { printf(\"%d\", s.v); }"
	b := &batch{program: built(t, before+"v = 1;"+after), forks: runtime.GOOS != "windows"}
	b.copiesOnly.Store(true)
	if got := outputs(t, b, []string{before + "*(volatile int *)0 = 1;" + after, before + "v = 2;" + after}); b.forks &&
		got[1] != "2" {
		t.Errorf("got %v", got)
	}
}

func TestABaseThatTakesNoBranchesIsCopied(t *testing.T) {
	const before, after = "#include <cstdio>\nconstexpr int f() { return ", "; }\nint main() { printf(\"%d\", f()); }"
	if got := outputs(t, &batch{program: built(t, before+"1"+after)}, []string{before + "2" + after}); got[0] != "2" {
		t.Errorf("got %v", got)
	}
}
