package match_test

import (
	"encoding/json"
	"errors"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
	"time"

	"github.com/tumble/tumble/match"
)

var colours = []int{1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}

// randomPair returns a grid and a board with the same cells, each one of some colours.
func randomPair(t testing.TB, random *rand.Rand, rows, columns int, palette []int) (*match.Grid[int], match.Board) {
	grid, _ := match.New[int](rows, columns)
	for c := range grid.All() {
		_ = grid.Set(c, palette[random.IntN(len(palette))])
	}
	board, err := match.BoardOf(grid, colours...)
	if err != nil {
		t.Fatal(err)
	}
	return grid, board
}

func maskOf(matches ...match.Match[int]) (cells match.Mask) {
	for _, m := range matches {
		cells = cells.Or(match.MaskOf(m.Cells...))
	}
	return cells
}

func TestABoardAgreesWithAGrid(t *testing.T) {
	longest := 0
	for seed := range uint64(6000) {
		random := rand.New(rand.NewPCG(seed, 0))
		rows, columns := min(1+random.IntN(24), match.MaxRows), min(1+random.IntN(12), match.MaxColumns)
		palette := random.Perm(match.MaxColour + 1)[:1+random.IntN(5)]
		grid, board := randomPair(t, random, rows, columns, palette)
		n, along := []int{-1, 1, 2, 3, 3, 4, 4, 4, 5, 8, 9, 16, 17, 1000}[random.IntN(14)], match.Directions(random.IntN(16))
		rule := func(g *match.Grid[int]) []match.Match[int] { return g.Runs(n, along) }
		find := func() match.Mask { return board.Runs(n, along) }
		if seed%2 == 0 {
			rule = func(g *match.Grid[int]) []match.Match[int] { return g.Groups(n) }
			find = func() match.Mask { return board.Groups(n) }
		}

		var want, got []match.Mask
		wantLinks, _ := grid.Cascade(func(g *match.Grid[int]) []match.Match[int] {
			want = append(want, maskOf(rule(g)...))
			return rule(g)
		}, nil)
		links := board.Cascade(func() match.Mask {
			got = append(got, find())
			return find()
		})
		if links != wantLinks || !slices.Equal(got, want) || !reflect.DeepEqual(board.Grid(), grid) {
			t.Fatalf("seed %d: %d links leave\n%vwant %d and\n%v", seed, links, board, wantLinks, grid)
		}
		grid.Fall()
		board.Fall()
		if fallen, _ := match.BoardOf(grid, colours...); board != fallen {
			t.Fatalf("seed %d: a fall leaves\n%vwant\n%v", seed, board, grid)
		}
		longest = max(longest, links)
	}
	if longest < 6 {
		t.Errorf("the longest cascade has only %d links", longest)
	}
}

func TestMasksAgreeWithCells(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 1))
		grid, board := randomPair(t, random, match.MaxRows, match.MaxColumns, []int{0, 0, 0, 9, 1, 1 + random.IntN(15)})
		nines, count := board.Pieces(9), 0
		for c, piece := range grid.All() {
			near := slices.ContainsFunc([]match.Cell{c, cell(c.Row-1, c.Column), cell(c.Row+1, c.Column),
				cell(c.Row, c.Column-1), cell(c.Row, c.Column+1)},
				func(c match.Cell) bool { return grid.At(c) == 9 })
			inColumn := nines.Column(c.Column)>>c.Row&1 == 1
			if nines.Has(c) != (piece == 9) || inColumn != (piece == 9) || nines.Grow().Has(c) != near || board.At(c) != piece {
				t.Fatalf("seed %d: %v is wrong in\n%v", seed, c, grid)
			}
			if piece == 9 {
				count++
			}
		}
		var groups []match.Mask
		for _, m := range grid.Groups(1) {
			if m.Piece == 9 {
				groups = append(groups, maskOf(m))
			}
		}
		split := slices.Collect(board.Split(nines))
		missing := slices.ContainsFunc(groups, func(group match.Mask) bool { return !slices.Contains(split, group) })
		if nines.Count() != count || match.MaskOf(slices.Collect(nines.All())...) != nines || missing ||
			len(split) != len(groups) {
			t.Fatalf("seed %d: %d cells in %d groups, want %d in %d", seed, nines.Count(), len(split), count, len(groups))
		}
	}
}

func TestBadArgumentsOfABoard(t *testing.T) {
	for _, size := range [][2]int{{0, 1}, {1, 0}, {17, 1}, {1, 9}, {-1, -1}} {
		if _, err := match.NewBoard(size[0], size[1]); err == nil {
			t.Errorf("NewBoard accepts %v", size)
		}
	}
	if _, err := match.BoardOf(mustGrid(t, [][]int{{1, 2}}), 1); err == nil {
		t.Error("BoardOf accepts a piece that it was not told of")
	}
	board, _ := match.BoardOf(mustGrid(t, [][]int{{1, 2}}), colours...)
	before := board
	for _, c := range []match.Cell{cell(-1, 0), cell(0, -1), cell(1, 0), cell(0, 2), cell(16, 0), cell(0, 8)} {
		if err := board.Set(c, 1); !errors.Is(err, match.ErrOutside) || board.At(c) != 0 || board.Filled().Has(c) {
			t.Errorf("%v gives %v", c, err)
		}
	}
	if board.Set(cell(0, 0), 16) == nil || board.Set(cell(0, 0), -1) == nil || board.Cascade(nil) != 0 || board != before {
		t.Errorf("a bad colour or rule is accepted, and leaves %v", board)
	}
	if !board.Pieces(0).Or(board.Pieces(17)).Empty() || board.Filled().Column(-1)|board.Filled().Column(8) != 0 {
		t.Error("a bad colour or column has cells")
	}
	var zero match.Board
	if zero.Fall(); zero.Cascade(zero.Filled) != 0 || zero.String() != "" {
		t.Errorf("the zero Board is %q", zero)
	}
}

type saved struct {
	Board match.Board
	Cells match.Mask
}

func FuzzBoardJSON(f *testing.F) {
	f.Add(`{"Board":[[0,15],[1,2]],"Cells":[{"Row":15,"Column":7}]}`)
	f.Add(`{"Board":null,"Cells":null}`)
	f.Fuzz(func(t *testing.T, text string) {
		var first, second saved
		if json.Unmarshal([]byte(text), &first) != nil {
			return
		}
		written, err := json.Marshal(first)
		if err != nil || json.Unmarshal(written, &second) != nil || first != second {
			t.Errorf("%s comes back as %+v, %v", written, second, err)
		}
	})
}

func TestBoardJSON(t *testing.T) {
	const text = `{"Board":[[0,15],[1,2]],"Cells":[{"Row":15,"Column":7}]}`
	var s saved
	err := json.Unmarshal([]byte(text), &s)
	if written, _ := json.Marshal(s); err != nil || string(written) != text {
		t.Errorf("got %s, %v", written, err)
	}
	for _, bad := range []string{`{"Board":[[16]]}`, `{"Board":[[1,1,1,1,1,1,1,1,1]]}`, `{"Board":[]}`,
		`{"Cells":[{"Row":16}]}`, `{"Cells":1}`} {
		if read := s; json.Unmarshal([]byte(bad), &read) == nil || read != s {
			t.Errorf("%s is accepted", bad)
		}
	}
}

func TestPlayAllocatesNothing(t *testing.T) {
	_, start := randomPair(t, rand.New(rand.NewPCG(1, 2)), 12, 6, colours[:3])
	groups := 0
	allocations := testing.AllocsPerRun(10, func() {
		board := start
		_ = board.Set(cell(0, 0), 1)
		board.Cascade(func() match.Mask {
			cells := board.Groups(5).Or(board.Runs(3, match.AllDirections))
			for range board.Split(cells) {
				groups++
			}
			return cells
		})
	})
	if allocations > 0 || groups == 0 {
		t.Errorf("%v allocations for %d groups", allocations, groups)
	}
}

// BenchmarkPuyo plays 1,000 random full boards of four colours, as Boards and as Grids in turn.
func BenchmarkPuyo(b *testing.B) {
	grids, boards := make([]*match.Grid[int], 1000), make([]match.Board, 1000)
	random := rand.New(rand.NewPCG(1, 3))
	for i := range grids {
		grids[i], boards[i] = randomPair(b, random, 12, 6, colours[:4])
	}
	var onBoards, onGrids time.Duration
	links, gridLinks := 0, 0
	for b.Loop() {
		start := time.Now()
		for _, board := range boards {
			links += board.Cascade(func() match.Mask { return board.Groups(4) })
		}
		onBoards += time.Since(start)
		start = time.Now()
		for _, grid := range grids {
			n, _ := grid.Clone().Cascade(func(g *match.Grid[int]) []match.Match[int] { return g.Groups(4) }, nil)
			gridLinks += n
		}
		onGrids += time.Since(start)
	}
	if links != gridLinks {
		b.Fatalf("%d links on boards, and %d on grids", links, gridLinks)
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(onBoards)/float64(links), "ns/link")
	b.ReportMetric(float64(onGrids)/float64(onBoards), "x-grid")
}
