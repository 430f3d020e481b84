package match_test

import (
	"cmp"
	"maps"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/tumble/tumble/match"
)

// A plain grid follows the rules in the most obvious way, however slow.
type plain [][]int

func randomPlain(random *rand.Rand) plain {
	p := make(plain, 1+random.IntN(9))
	columns, kinds := 1+random.IntN(9), 2+random.IntN(4)
	for r := range p {
		for range columns {
			p[r] = append(p[r], random.IntN(kinds))
		}
	}
	return p
}

func (p plain) pieces() map[match.Cell]int {
	pieces := map[match.Cell]int{}
	for r, row := range p {
		for c, piece := range row {
			if piece != 0 {
				pieces[cell(r, c)] = piece
			}
		}
	}
	return pieces
}

// runs walks from every piece in every direction, and keeps the lines that no
// equal piece extends.
func (p plain) runs(n int, along match.Directions) (runs []match.Match[int]) {
	steps := map[match.Directions][2]int{
		match.Across: {0, 1}, match.Down: {1, 0}, match.DownRight: {1, 1}, match.DownLeft: {1, -1},
	}
	pieces := p.pieces()
	for first, piece := range pieces {
		for direction, step := range steps {
			nth := func(i int) match.Cell { return cell(first.Row+i*step[0], first.Column+i*step[1]) }
			var cells []match.Cell
			for pieces[nth(len(cells))] == piece {
				cells = append(cells, nth(len(cells)))
			}
			if along&direction != 0 && len(cells) >= n && pieces[nth(-1)] != piece {
				runs = append(runs, match.Match[int]{Piece: piece, Cells: cells})
			}
		}
	}
	return runs
}

// groups gives every piece a label, and merges the labels of equal neighbours.
func (p plain) groups(n int) (groups []match.Match[int]) {
	pieces := p.pieces()
	labels := map[match.Cell]match.Cell{}
	for c := range pieces {
		labels[c] = c
	}
	for c, piece := range pieces {
		for _, next := range []match.Cell{cell(c.Row+1, c.Column), cell(c.Row, c.Column+1)} {
			if pieces[next] != piece {
				continue
			}
			old := labels[next]
			for other, label := range labels {
				if label == old {
					labels[other] = labels[c]
				}
			}
		}
	}
	members := map[match.Cell][]match.Cell{}
	for c, label := range labels {
		members[label] = append(members[label], c)
	}
	for label, cells := range members {
		if len(cells) >= n {
			groups = append(groups, match.Match[int]{Piece: pieces[label], Cells: cells})
		}
	}
	return groups
}

func (p plain) clear(matches []match.Match[int]) (cleared []int) {
	found := map[match.Cell]int{}
	for _, m := range matches {
		for _, c := range m.Cells {
			found[c] = m.Piece
			p[c.Row][c.Column] = 0
		}
	}
	return slices.Sorted(maps.Values(found))
}

// fall lowers pieces by one row at a time.
func (p plain) fall() {
	for range p {
		for r := 1; r < len(p); r++ {
			for c := range p[r] {
				if p[r][c] == 0 {
					p[r][c], p[r-1][c] = p[r-1][c], 0
				}
			}
		}
	}
}

func cell(row, column int) match.Cell { return match.Cell{Row: row, Column: column} }

func readingOrder(a, b match.Cell) int { return cmp.Or(a.Row-b.Row, a.Column-b.Column) }

func sorted(matches []match.Match[int]) (out []match.Match[int]) {
	for _, m := range matches {
		m.Cells = slices.SortedFunc(slices.Values(m.Cells), readingOrder)
		out = append(out, m)
	}
	slices.SortFunc(out, func(a, b match.Match[int]) int { return slices.CompareFunc(a.Cells, b.Cells, readingOrder) })
	return out
}

func inReadingOrder(matches []match.Match[int]) bool {
	for _, m := range matches {
		if m.Cells[0] != slices.MinFunc(m.Cells, readingOrder) {
			return false
		}
	}
	return slices.IsSortedFunc(matches, func(a, b match.Match[int]) int { return readingOrder(a.Cells[0], b.Cells[0]) })
}

func TestCascadeAgreesWithPlainRules(t *testing.T) {
	longest := 0
	for seed := range uint64(2000) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := randomPlain(random)
		n, along := random.IntN(6), match.Directions(random.IntN(16))
		rule := func(g *match.Grid[int]) []match.Match[int] { return g.Runs(n, along) }
		plainRule := func() []match.Match[int] { return p.runs(n, along) }
		if seed%2 == 0 {
			rule = func(g *match.Grid[int]) []match.Match[int] { return g.Groups(n) }
			plainRule = func() []match.Match[int] { return p.groups(n) }
		}

		grid, moved := mustGrid(t, p), (*match.Grid[int])(nil)
		steps := 0
		links, err := grid.Cascade(rule, func(step match.Step[int]) {
			if step.Link != steps/2+1 || step.Event != match.Clear+match.Event(steps%2) {
				t.Fatalf("seed %d: step %d is the %v of link %d", seed, steps, step.Event, step.Link)
			}
			steps++
			switch step.Event {
			case match.Clear:
				want := plainRule()
				if !reflect.DeepEqual(sorted(step.Matches), sorted(want)) || !inReadingOrder(step.Matches) {
					t.Fatalf("seed %d: found %v in %v, want %v", seed, step.Matches, p, want)
				}
				slices.Sort(step.Cleared)
				if cleared := p.clear(want); !slices.Equal(step.Cleared, cleared) {
					t.Fatalf("seed %d: cleared %v, want %v", seed, step.Cleared, cleared)
				}
				moved = grid.Clone()
			case match.Fall:
				p.fall()
				for _, m := range step.Moves {
					if m.From == m.To || moved.At(m.To) != 0 || moved.Swap(m.From, m.To) != nil {
						t.Fatalf("seed %d: %v is no fall in\n%v", seed, m, moved)
					}
				}
			}
			if !reflect.DeepEqual(plain(grid.Rows()), p) || moved.String() != grid.String() {
				t.Fatalf("seed %d: after %+v got\n%vor by its moves\n%vwant %v", seed, step, grid, moved, p)
			}
		})
		if left := plainRule(); err != nil || steps != 2*links || len(left) > 0 {
			t.Fatalf("seed %d: %d links in %d steps, %v, leaving %v", seed, links, steps, err, left)
		}
		longest = max(longest, links)
	}
	if longest < 4 {
		t.Errorf("the longest cascade has only %d links", longest)
	}
}
