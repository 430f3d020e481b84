package diagnose_test

import (
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/testkit"
)

// BenchmarkNoMistakeFits is the worst case of naming, in which every model has to be refuted.
func BenchmarkNoMistakeFits(b *testing.B) {
	for name, program := range map[string]fake{
		"stamp": printing(stamp, nines),
		"columns/always": printing(columns, func(c problem.Case) string {
			return strings.ReplaceAll(c.Output(), "W\n", "R\n")
		}),
		"columns/seldom": printing(columns, func(c problem.Case) string {
			return strings.ReplaceAll(c.Output(), "RGB", "RBG")
		}),
	} {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				found, err := testkit.Examine(b.Context(), program.request(1, 200))
				if err != nil || found.Failure == nil || found.Model != nil {
					b.Fatal(found.Verdict, found.Mistakes, err)
				}
			}
		})
	}
}
