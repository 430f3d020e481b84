package columns_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
)

func caseOf(t testing.TB, d plain.Drop) columns.Case {
	t.Helper()
	board, pieces, err := columns.ReadPosition(strings.NewReader(d.Grid.String() + string(d.Piece[:])))
	if err != nil {
		t.Fatal(err)
	}
	return columns.Case{Board: board, Piece: pieces[0], Column: d.Col + 1}
}

func gridOf(b columns.Board) plain.Grid {
	var rows []string
	for row := columns.TopRow; row <= columns.Height; row++ {
		rows = append(rows, b.Row(row))
	}
	return plain.NewGrid(rows...)
}

// checkDrop compares every step of a drop with the plain model's.
func checkDrop(t *testing.T, d plain.Drop) {
	t.Helper()
	c, grid := caseOf(t, d), d.Grid
	traced, tracedChain, tracedErr := c.Board.Trace(c.Piece, c.Column, func(step columns.Step) {
		switch step.Event {
		case columns.Land:
			grid.Land(d.Piece, d.Col)
		case columns.Clear:
			want, _ := grid.Find()
			var got plain.Marks
			for row, column := range step.Cells.All() {
				got[row-columns.TopRow][column-1] = true
			}
			if got != want || step.Cells.Count() != grid.Clear(want) {
				t.Fatalf("link %d clears the wrong cells in\n%s", step.Chain.Links, plain.Columns{d}.Input())
			}
		case columns.Fall:
			grid.Fall()
		}
		if gridOf(step.Board) != grid {
			t.Fatalf("wrong board after %v %d of\n%s", step.Event, step.Chain.Links, plain.Columns{d}.Input())
		}
	})
	want := d.Grid
	wantChain := want.Drop(d.Piece, d.Col)
	board, chain, err := c.Board.Drop(c.Piece, c.Column)
	if gridOf(board) != want || board.String() != want.String() || plain.Chain(chain) != wantChain ||
		errors.Is(err, columns.ErrOverflow) != want.Overflows() || board.Pile(c.Column) != want.Pile(d.Col) ||
		traced != board || tracedChain != chain || !errors.Is(tracedErr, err) {
		t.Fatalf("got %+v, %v and\n%vwant %+v for\n%s", chain, err, board, wantChain, plain.Columns{d}.Input())
	}
	if reread, _ := columns.ParseBoard(board.String()); err == nil && reread != board {
		t.Fatalf("equal boards differ under ==:\n%v", board)
	}
}

func TestDropAgreesWithPlain(t *testing.T) {
	rng := testkit.Rand(1)
	for i := range 6000 {
		checkDrop(t, testkit.Drop(rng, 1+i%6, columns.Height, i%5 < 2))
	}
}

// The top of a piece on a full column is next to the foot of the next column
// in a bit plane, but not on the board.
func TestPiecesAboveTheRim(t *testing.T) {
	rng := testkit.Rand(2)
	for i := range 3000 {
		d := testkit.Drop(rng, 3, columns.Height, true)
		d.Col = i % plain.Cols
		for h := range 11 + i/6%3 {
			d.Grid[plain.Rows-1-h][d.Col] = "YGP"[h%3]
		}
		checkDrop(t, d)
	}
}

func longestChains(t testing.TB) (cases []columns.Case) {
	for _, s := range testkit.Samples(t, "testdata") {
		reader, _ := columns.NewReader(strings.NewReader(s.In))
		c, err := reader.Next()
		if err != nil {
			t.Fatal(err)
		}
		cases = append(cases, c)
	}
	if len(cases) != 3 {
		t.Fatalf("found %d of the 3 chains", len(cases))
	}
	return cases
}

func TestLongestChains(t *testing.T) {
	for _, c := range longestChains(t) {
		var board columns.Board
		var chain columns.Chain
		allocs := testing.AllocsPerRun(10, func() { board, chain, _ = c.Board.Drop(c.Piece, c.Column) })
		if chain.Links != 26 || chain.Cleared != 78 || board != (columns.Board{}) || allocs != 0 {
			t.Errorf("got %+v with %v allocations, and\n%v", chain, allocs, board)
		}
	}
}

func TestBadArguments(t *testing.T) {
	good := columns.Piece{columns.Red, columns.Red, columns.Red}
	board, _ := columns.ParseBoard("BWWWWW\nRRWWWW")
	var floating columns.Board
	_, _, _ = board.Trace(good, 3, func(step columns.Step) {
		if step.Event == columns.Clear {
			floating = step.Board
		}
	})
	for _, c := range []columns.Case{{board, good, 0}, {board, good, 7}, {board, columns.Piece{}, 1},
		{board, columns.Piece{1, 1, 7}, 1}, {floating, good, 1}} {
		if after, _, err := c.Board.Drop(c.Piece, c.Column); err == nil || after != c.Board {
			t.Errorf("%v on column %d gives %v and\n%v", c.Piece, c.Column, err, after)
		}
	}
	if board.At(99, 1) != columns.Empty || board.At(13, -1) != columns.Empty || board.Pile(7) != 0 ||
		columns.Jewel(200).String() != "?" {
		t.Error("something is found off the board")
	}
}

func BenchmarkDrop(b *testing.B) {
	// Too many cases for a branch predictor to learn.
	const n = 1 << 14
	rng, drops, cases := testkit.Rand(3), make([]plain.Drop, n), make([]columns.Case, n)
	for i := range drops {
		drops[i] = testkit.Drop(rng, 4+i%3, 10, true)
		cases[i] = caseOf(b, drops[i])
	}
	measure := func(name string, drop func(i int)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				drop(i % n)
			}
			b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), "drops/s")
		})
	}
	measure("packed", func(i int) { _, _, _ = cases[i].Board.Drop(cases[i].Piece, cases[i].Column) })
	measure("plain", func(i int) {
		grid := drops[i].Grid
		grid.Drop(drops[i].Piece, drops[i].Col)
	})
}

func BenchmarkLongestChains(b *testing.B) {
	cases := longestChains(b)
	for i := 0; b.Loop(); i++ {
		c := &cases[i%len(cases)]
		_, _, _ = c.Board.Drop(c.Piece, c.Column)
	}
	b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(26*b.N), "ns/link")
}

func TestPairsAgreeWithPlain(t *testing.T) {
	rng := testkit.Rand(4)
	for range 500 {
		d, want := testkit.Drop(rng, 3, columns.Height, false), 0
		for i := range plain.Rows * plain.Cols * len(plain.Directions) {
			r, c, step := i/24, i/4%6, plain.Directions[i%4]
			if endRow, endCol := r+2*step[0], c+2*step[1]; endRow >= plain.Rows || endCol < 0 || endCol >= plain.Cols {
				continue
			}
			line := string([]byte{d.Grid[r][c], d.Grid[r+step[0]][c+step[1]], d.Grid[r+2*step[0]][c+2*step[1]]})
			if jewels := strings.ReplaceAll(line, "W", ""); len(jewels) == 2 && jewels[0] == jewels[1] {
				want++
			}
		}
		if got := caseOf(t, d).Board.Pairs(); got != want {
			t.Fatalf("got %d pairs, want %d in\n%v", got, want, d.Grid)
		}
	}
}
