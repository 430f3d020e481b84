package cli

import (
	"os"
	"path/filepath"
	"sync"
	"testing"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
)

func TestRunsThatShareAFolderLoseNothing(t *testing.T) {
	const cases, runs = 4, 16
	dir, p := t.TempDir(), allPuzzles[0]
	var all sync.WaitGroup
	for i := range runs {
		all.Go(func() {
			failure := &judge.Run{Case: p.Generator.Edges()[i%cases].Case}
			failure.Stdout = string(rune('a' + i))
			found := &tester.Report{
				Problem: p, Findings: diagnose.Findings{Judgment: judge.Judgment{Verdict: site.WrongAnswer, Failure: failure}},
			}
			saved, err := saveFailure(dir, p, "my.py", found)
			if err != nil {
				t.Error(err)
				return
			}
			for file, want := range map[string]string{saved[0]: failure.Case.Input(), saved[1]: failure.Case.Output(),
				saved[3]: failure.Stdout} {
				if got, _ := os.ReadFile(file); string(got) != want {
					t.Errorf("%s has %q, want %q", file, got, want)
				}
			}
		})
	}
	all.Wait()
	if files, _ := filepath.Glob(filepath.Join(dir, "*.*")); len(files) != 2*cases {
		t.Errorf("want a pair of files for each case, got %q", files)
	}
}
