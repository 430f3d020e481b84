package trim

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

// A reader is a plain validator: it reads numbers and words, line by line.
type reader struct {
	lines []string
	bad   bool
}

func (r *reader) line() (line string) {
	if r.bad = r.bad || len(r.lines) == 0; !r.bad {
		line, r.lines = r.lines[0], r.lines[1:]
	}
	return line
}

func (r *reader) numbers(count, lo, hi int) []int {
	words, numbers := strings.Fields(r.line()), make([]int, count)
	r.bad = r.bad || len(words) != count
	for i := 0; !r.bad && i < count; i++ {
		_, err := fmt.Sscan(words[i], &numbers[i])
		r.bad = err != nil || numbers[i] < lo || numbers[i] > hi
	}
	if r.bad {
		clear(numbers)
	}
	return numbers
}

func lines(n int, line func(i int) string) (text string) {
	for i := range n {
		text += line(i) + "\n"
	}
	return text
}

func values(n int, value func(i int) int) string {
	return strings.Join(strings.Fields(lines(n, func(i int) string { return fmt.Sprint(value(i)) })), " ")
}

func TestFormatsComeDownToTheirLeast(t *testing.T) {
	for name, test := range map[string]struct {
		input, want string
		fails       func(r *reader) bool
	}{
		"a list": {"500\n" + values(500, func(i int) int { return i * 7 % 1000 }) + "\n", "1\n990\n", func(r *reader) bool {
			return slices.ContainsFunc(r.numbers(r.numbers(1, 1, 500)[0], 0, 999), func(n int) bool { return n >= 990 })
		}},
		"a list on its count's line": {"30 " + values(30, func(i int) int { return i + 40 }) + "\n", "1 57\n",
			func(r *reader) bool {
				all := r.numbers(strings.Count(r.lines[0], " ")+1, 1, 99)
				return all[0] == len(all)-1 && slices.Contains(all, 57)
			}},
		"a square of letters": {"9 9\n" + lines(9,
			func(i int) string { return map[bool]string{true: "...##....", false: "........."}[i == 6] }), "1 2\n##\n",
			func(r *reader) (fails bool) {
				size := r.numbers(2, 1, 9)
				for range size[0] {
					row := r.line()
					r.bad, fails = r.bad || len(row) != size[1], fails || strings.Contains(row, "##")
				}
				return fails
			}},
		"a permutation": {"40\n" + values(40, func(i int) int { return i*7%40 + 1 }) + "\n", "2\n2 1\n",
			func(r *reader) bool {
				n := r.numbers(1, 1, 40)[0]
				order := r.numbers(n, 1, n)
				return len(slices.Compact(slices.Sorted(slices.Values(order)))) == n && !slices.IsSorted(order)
			}},
		"a graph": {"90 60\n" + lines(60, func(i int) string { return fmt.Sprint(i+20, " ", i+21, " ", i%13+1) }),
			"2 1\n1 2 13\n", func(r *reader) (fails bool) {
				size := r.numbers(2, 1, 99)
				for range size[1] {
					edge := r.numbers(3, 1, 99)
					r.bad, fails = r.bad || edge[0] >= edge[1] || edge[1] > size[0], fails || edge[2] == 13
				}
				return fails
			}},
		"cases of several lengths": {"20\n" + lines(20, func(i int) string {
			return fmt.Sprint(i%3+1) + strings.Repeat(fmt.Sprint("\n", i, " 5"), i%3+1)
		}), "1\n1\n11 0\n", func(r *reader) (fails bool) {
			for range r.numbers(1, 1, 20)[0] {
				for range r.numbers(1, 1, 9)[0] {
					fails = r.numbers(2, 0, 99)[0] == 11 || fails
				}
			}
			return fails
		}},
		"a word that nothing counts": {strings.Repeat("ab", 40) + "cc" + strings.Repeat("ab", 9) + "\n", "cc\n",
			func(r *reader) bool {
				return strings.Contains(r.line(), "cc")
			}},
	} {
		t.Run(name, func(t *testing.T) {
			least := test.input
			for before := ""; before != least; {
				before = least
				for input := range Simpler(least) {
					r := &reader{lines: strings.Split(strings.TrimSuffix(input, "\n"), "\n")}
					if test.fails(r) && !r.bad && len(r.lines) == 0 {
						least = input
						break
					}
				}
			}
			if least != test.want {
				t.Errorf("got %q, want %q", least, test.want)
			}
		})
	}
}

func FuzzSimpler(f *testing.F) {
	for _, input := range []string{"3 3\n1 2 3\nabc\n4 5 6\n", "2\n1\n5\n2\n6\n7\n", "5 1 2 3 4 5\n\n-7 \n",
		"9223372036854775807\n1\n", "\n", ""} {
		f.Add(input)
	}
	f.Fuzz(func(t *testing.T, input string) {
		input = input[:min(len(input), 200)]
		for simpler := range Simpler(input) {
			if Weight(simpler) >= Weight(input) || !strings.HasSuffix(simpler, "\n") {
				t.Fatalf("got %q", simpler)
			}
		}
	})
}
