package puzzles_test

import (
	"bytes"
	"fmt"
	"math"
	"math/rand/v2"
	"strings"
)

// This file writes plain random inputs, and shares no code with the suite's generators.

type scribe struct {
	*rand.Rand
	strings.Builder
}

func (s *scribe) line(values ...any) { fmt.Fprintln(&s.Builder, values...) }

func (s *scribe) between(lo, hi int) int { return lo + s.IntN(hi-lo+1) }

// count is mostly small, and now and then anything up to hi.
func (s *scribe) count(lo, hi int) int {
	if s.IntN(50) == 0 {
		return s.between(lo, hi)
	}
	return min(hi, lo-1+int(math.Pow(float64(min(hi, 60)+1), s.Float64())))
}

func (s *scribe) numbers(n, lo, hi int) []any {
	values := make([]any, n)
	for i := range values {
		values[i] = s.between(lo, hi)
	}
	return values
}

func (s *scribe) letters(n int, alphabet string) string {
	word := make([]byte, n)
	for i := range word {
		word[i] = alphabet[s.IntN(len(alphabet))]
	}
	return string(word)
}

// die has the same few values as others, in any order, so that some are the same.
func (s *scribe) die(values []any) {
	s.Shuffle(len(values), func(i, j int) { values[i], values[j] = values[j], values[i] })
	s.line(values...)
}

func (s *scribe) faces() []any { return s.numbers(6, 0, []int{2, 5, 100}[s.IntN(3)]) }

func (s *scribe) games(most, longest int, words ...string) {
	for range s.between(1, most) {
		n := s.count(1, longest)
		s.line(n)
		for range n {
			s.line(words[s.IntN(len(words))])
		}
	}
	s.line(0)
}

// piles returns settled rows, in which fits says what may stand in each cell.
func (s *scribe) piles(rows int, colours string, empty byte, fits func(board [][]byte, r, c int) bool) [][]byte {
	board := make([][]byte, rows)
	for r := range board {
		board[r] = bytes.Repeat([]byte{empty}, 6)
	}
	lowest := s.IntN(rows + 1)
	for c := range 6 {
		for r, top := rows-1, rows-s.between(lowest, rows); r >= top && (r == rows-1 || board[r+1][c] != empty); r-- {
			for try := 0; try < 9 && board[r][c] == empty; try++ {
				if board[r][c] = colours[s.IntN(len(colours))]; !fits(board, r, c) {
					board[r][c] = empty
				}
			}
		}
	}
	return board
}

func endsNoRun(board [][]byte, r, c int) bool {
	same := func(dr, dc int) bool {
		return r+dr >= 0 && r+dr < len(board) && c+dc >= 0 && board[r+dr][c+dc] == board[r][c]
	}
	for _, d := range [][2]int{{1, 0}, {0, -1}, {1, -1}, {-1, -1}} {
		if same(d[0], d[1]) && same(2*d[0], 2*d[1]) {
			return false
		}
	}
	return true
}

var independent = map[string]func(s *scribe){
	"stamp": func(s *scribe) {
		rows, cols, commands := s.count(1, 20), s.count(1, 20), s.count(1, 1000)
		row, col := s.IntN(rows), s.IntN(cols)
		s.line(rows, cols, row, col, commands)
		for r := range rows {
			cells := s.numbers(cols, 0, 9)
			if r == row {
				cells[col] = 0
			}
			s.line(cells...)
		}
		s.line(s.numbers(commands, 1, 4)...)
	},
	"lane": func(s *scribe) {
		dice, rolls, length := s.count(1, 50), s.count(1, 1000), []int{2, 10, 1e9}[s.IntN(3)]
		s.line(dice, length, rolls)
		at := make([]int, dice)
		for i := range at {
			at[i] = s.between(1, length)
			top, front := s.between(1, 6), s.between(1, 6)
			for top == front || top+front == 7 {
				front = s.between(1, 6)
			}
			s.line(at[i], top, front)
		}
		for range rolls {
			i, way := s.IntN(dice), 2*s.IntN(2)-1
			if at[i]+way < 1 || at[i]+way > length {
				way = -way
			}
			at[i] += way
			s.line(i+1, "- +"[way+1:][:1])
		}
	},
	"columns": func(s *scribe) {
		cases := s.between(1, 2)
		s.line(cases)
		for range cases {
			turn, column := s.IntN(6), s.IntN(6)
			colours := "BROYGPBROYGP"[turn:][:s.between(3, 6)]
			fits := func(board [][]byte, r, c int) bool { return (c != column || r >= 3) && endsNoRun(board, r, c) }
			fmt.Fprintf(&s.Builder, "%s\n", bytes.Join(s.piles(13, colours, 'W', fits), []byte("\n")))
			for range 3 {
				s.line(s.letters(1, colours))
			}
			s.line(column + 1)
		}
	},
	"boj11559": func(s *scribe) {
		colours := "RGBPYRGBPY"[s.IntN(5):][:s.between(2, 5)]
		fmt.Fprintf(&s.Builder, "%s\n",
			bytes.Join(s.piles(12, colours, '.', func([][]byte, int, int) bool { return true }), []byte("\n")))
	},
	"aoj1193": func(s *scribe) {
		for range s.between(1, 3) {
			rows, lowest := s.between(1, 10), s.between(1, 8)
			highest := s.between(lowest+1, 9)
			s.line(rows)
			for range rows {
				s.line(s.numbers(5, lowest, highest)...)
			}
		}
		s.line(0)
	},
	"boj23288": func(s *scribe) {
		rows, cols, lowest := s.count(2, 20), s.count(2, 20), s.between(1, 8)
		highest := s.between(lowest+1, 9)
		s.line(rows, cols, s.count(1, 1000))
		for range rows {
			s.line(s.numbers(cols, lowest, highest)...)
		}
	},
	"itp1-11-a": func(s *scribe) {
		s.die(s.faces())
		s.line(s.letters(s.count(1, 100), "NESW"))
	},
	"itp1-11-b": func(s *scribe) {
		f, queries := s.Perm(101), s.between(1, 24)
		s.line(f[0], f[1], f[2], f[3], f[4], f[5])
		s.line(queries)
		for queries > 0 {
			if top, south := s.IntN(6), s.IntN(6); top != south && top+south != 5 {
				s.line(f[top], f[south])
				queries--
			}
		}
	},
	"itp1-11-c": func(s *scribe) {
		values := s.faces()
		s.die(values)
		if s.IntN(3) == 0 {
			values[0] = values[1]
		}
		s.die(values)
	},
	"itp1-11-d": func(s *scribe) {
		n, values := s.count(2, 100), s.faces()
		s.line(n)
		for range n {
			s.die(values)
			if s.IntN(n) > 1 {
				values[0] = s.IntN(101)
			}
		}
	},
	"uva253": func(s *scribe) {
		for range s.count(1, 30) {
			s.line(s.letters(12, "rgb"))
		}
	},
	"aoj0502":  func(s *scribe) { s.games(3, 1000, "North", "East", "South", "West", "Right", "Left") },
	"uva10409": func(s *scribe) { s.games(3, 1024, "north", "east", "south", "west") },
}
