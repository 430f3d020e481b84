package repair

import (
	"cmp"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

// hints gathers the words and the sizes that a program for the problem is likely to need.
func (s *search) hints() edit.Hints {
	hints := edit.Hints{Words: vocabulary(s.tests)}
	if s.suite.Generator == nil {
		hints.Sizes = statedSizes(s.suite.ByWeight()[s.suite.Cases-1], s.failure)
		return hints
	}
	largest := s.suite.Generator.Random(form.Rand(s.suite.Seed, poolStream+1), form.Max)
	for _, c := range []problem.Case{s.failure, largest} {
		for _, d := range c.Dimensions() {
			hints.Sizes = append(hints.Sizes, d.Count, roundUp(d.Count))
		}
	}
	return hints
}

// statedSizes returns the numbers that some inputs start with, which mostly count something.
func statedSizes(cases ...problem.Case) (sizes []int) {
	const mostCounts, largest = 3, 1 << 24
	for _, c := range cases {
		header, _, _ := strings.Cut(c.Input(), "\n")
		words := strings.Fields(header)
		for _, word := range words[:min(len(words), mostCounts)] {
			if n, err := strconv.Atoi(word); err == nil && 0 < n && n < largest {
				sizes = append(sizes, n, roundUp(n))
			}
		}
		sizes = append(sizes, roundUp(len(header)))
	}
	return sizes
}

// vocabulary returns the commonest words of some cases that are not numbers. The
// rows of a board are too various to be among them, so first letters count too.
func vocabulary(tests []test) []string {
	const most, looked = 12, 40
	counts := map[string]int{}
	for _, t := range tests[:min(len(tests), looked)] {
		seen := map[string]bool{}
		for word := range strings.FieldsSeq(t.Expected + t.Input[:min(len(t.Input), smallInput)]) {
			if !strings.ContainsAny(word, "0123456789") {
				seen[word], seen[word[:1]] = true, true
			}
		}
		for word := range seen {
			counts[word]++
		}
	}
	words := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], len(b)-len(a), cmp.Compare(a, b))
	})
	return words[:min(len(words), most)]
}

// roundUp returns the next number that is one digit and then zeros, as a problem's limits are.
func roundUp(n int) int {
	unit := int(math.Pow10(int(math.Log10(float64(max(n, 1))))))
	return (n + unit - 1) / unit * unit
}
