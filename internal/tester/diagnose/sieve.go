package diagnose

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/tester/judge"
)

// A sieve tells a program's answers from the rest of what it prints.
type sieve struct {
	pattern pattern

	// from returns the index of the value at which a line's answer starts, or a
	// negative number if the line has none.
	from func(line) int

	// keeps picks among n lines that all look like answers.
	keeps func(i, n int) bool
}

func (s sieve) apply(output string) string { return s.sift(s.pattern.parse(output)) }

func (s sieve) sift(lines []line) string {
	var answers [][]string
	for _, l := range lines {
		if from := s.from(l); from >= 0 && from+s.pattern.width <= len(l.values) {
			answers = append(answers, l.values[from:from+s.pattern.width])
		}
	}
	var out strings.Builder
	for i, answer := range answers {
		if s.keeps(i, len(answers)) {
			out.WriteString(strings.Join(answer, " "))
			out.WriteByte('\n')
		}
	}
	return out.String()
}

// chooseSieves returns the sieve that keeps the lines with nothing but an answer on
// them and, if another fits the runs better, that one.
func chooseSieves(runs []judge.Run) []sieve {
	p := patternOf(runs)
	if p.width == 0 {
		return nil
	}
	outputs := make([][]line, len(runs))
	for i, run := range runs {
		outputs[i] = p.parse(run.Stdout)
	}
	var candidates []sieve
	for _, from := range p.places(slices.Concat(outputs...)) {
		for _, keeps := range picks() {
			candidates = append(candidates, sieve{p, from, keeps})
		}
	}

	winner, mostSized, mostRight := 0, 0, 0
	for i, s := range candidates {
		sized, right := s.score(runs, outputs)
		// Only the number of lines may outvote the simplest sieve. By its values, a
		// debugging line could pass for the answer that the program gets wrong.
		if sized > mostSized || sized == mostSized && winner > 0 && right > mostRight {
			winner, mostSized, mostRight = i, sized, right
		}
	}
	if winner == 0 {
		return candidates[:1]
	}
	return []sieve{candidates[0], candidates[winner]}
}

// score counts the runs that are left with as many lines as the answer, and with the answer.
func (s sieve) score(runs []judge.Run, outputs [][]line) (sized, right int) {
	for i, run := range runs {
		left := s.sift(outputs[i])
		if strings.Count(left, "\n") == strings.Count(run.Expected, "\n") {
			sized++
		}
		if left == run.Expected {
			right++
		}
	}
	return sized, right
}

// The commonest patterns of line, and the first values of each, are tried for the answer.
const maxPatterns, maxOffset = 4, 8

// places returns the ways of finding an answer on a line, the simplest first:
// alone, among words, after a prompt, at either end, or in a common pattern.
func (p pattern) places(lines []line) []func(line) int {
	all := []func(line) int{
		func(l line) int { return only(len(l.values) == p.width && l.bare(), 0) },
		func(l line) int { return only(len(l.values) == p.width, 0) },
		func(l line) int { return only(l.prompted == p.width, len(l.values)-p.width) },
		func(line) int { return 0 },
		func(l line) int { return len(l.values) - p.width },
	}
	counts := map[string]int{}
	for _, l := range lines {
		if len(l.values) >= p.width {
			counts[l.pattern]++
		}
	}
	patterns := slices.SortedFunc(maps.Keys(counts), func(a, b string) int {
		return cmp.Or(counts[b]-counts[a], strings.Compare(a, b))
	})
	for _, pattern := range patterns[:min(len(patterns), maxPatterns)] {
		for offset := range min(strings.Count(pattern, hole)-p.width, maxOffset) + 1 {
			all = append(all, func(l line) int { return only(l.pattern == pattern, offset) })
		}
	}
	return all
}

func only(holds bool, index int) int {
	if !holds {
		return -1
	}
	return index
}

// picks keep all lines, all but a few at either end, or one in every two or three.
func picks() []func(i, n int) bool {
	all := []func(i, n int) bool{func(_, _ int) bool { return true }}
	for count := 1; count <= 3; count++ {
		all = append(all, func(i, _ int) bool { return i >= count }, func(i, n int) bool { return i < n-count })
	}
	for period := 2; period <= 3; period++ {
		for phase := range period {
			all = append(all, func(i, _ int) bool { return i%period == phase })
		}
	}
	return all
}
