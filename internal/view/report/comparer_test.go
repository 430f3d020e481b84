package report

import (
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/testkit"
)

func TestAComparerAgreesWithWholeLists(t *testing.T) {
	rng := testkit.Rand(1)
	for range 3000 {
		expected := strings.Fields(strings.Repeat("1 22 333 ", 9))[:rng.IntN(28)]
		actual := slices.Concat(expected, []string{"4", "5"})[:rng.IntN(len(expected)+3)]
		for i := range len(actual) - 1 {
			if rng.IntN(20) == 0 {
				actual[i] = []string{"", "0", " 1"}[rng.IntN(3)]
			}
		}
		first, wrong := min(len(expected), len(actual)), max(len(expected), len(actual))
		for i := first - 1; i >= 0; i-- {
			if expected[i] == actual[i] {
				wrong--
			} else {
				first = i
			}
		}

		const rows = 4
		end := []string{"\n", "\r\n", " \t\r"}[rng.IntN(3)]
		c := newComparer(strings.Join(actual, end)+strings.Repeat(end, rng.IntN(3)), rows)
		for piece := range slices.Chunk([]byte(strings.Join(slices.Concat(expected, []string{""}), "\n")), 1+rng.IntN(9)) {
			_, _ = c.Write(piece)
		}
		d := c.difference()
		isNear := func(e excerpt, all []string) bool {
			return e.count == len(all) && slices.Equal(e.lines, all[max(0, first-rows):min(len(all), first+rows+1)])
		}
		if d.first != first || d.wrong != wrong || d.shown != (wrong > 0) || !isNear(d.expected, expected) ||
			!isNear(d.actual, actual) {
			t.Fatalf("%q against %q gives %+v", actual, expected, d)
		}
	}
}
