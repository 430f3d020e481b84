package search

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
)

type position struct {
	grid    plain.Grid
	letters []string
	board   columns.Board
	pieces  []columns.Piece
}

func newPosition(t testing.TB, grid plain.Grid, letters ...string) position {
	t.Helper()
	board, pieces, err := columns.ReadPosition(strings.NewReader(grid.String() + strings.Join(letters, "\n")))
	if err != nil {
		t.Fatal(err)
	}
	return position{grid, letters, board, pieces}
}

func randomPieces(rng *rand.Rand, n, colours int) (letters []string) {
	for range n {
		letters = append(letters,
			string([]byte{"BROYGP"[rng.IntN(colours)], "BROYGP"[rng.IntN(colours)], "BROYGP"[rng.IntN(colours)]}))
	}
	return letters
}

// crowded returns a board without runs that has a few free cells in each column.
func crowded(rng *rand.Rand, free int) plain.Grid {
	grid := plain.NewGrid()
	for c := range plain.Cols {
		for h := range columns.Height - rng.IntN(free+1) {
			grid[plain.Rows-1-h][c] = "BROYGP"[(h+2*c)%6]
		}
	}
	return grid
}

type plainPlan struct {
	moves []string
	value int
}

// bruteForce tries every move on the plain model, and counts the boards it reaches.
func bruteForce(grid plain.Grid, pieces []string, goal Goal, sofar plainPlan, nodes *int) plainPlan {
	best := sofar
	for i := 0; i < 18 && len(pieces) > 0; i++ {
		after, piece := grid, (pieces[0] + pieces[0])[3-i%3:][:3]
		chain := after.Drop([3]byte([]byte(piece)), i/3)
		if after.Overflows() {
			continue
		}
		*nodes++
		value := [...]int{Cleared: sofar.value + chain.Cleared, Score: sofar.value + 30*chain.Lines,
			Chain: max(sofar.value, chain.Links)}[goal]
		plan := bruteForce(after, pieces[1:], goal,
			plainPlan{append(slices.Clip(sofar.moves), fmt.Sprint(piece, i/3+1)), value}, nodes)
		if len(plan.moves) > len(best.moves) || len(plan.moves) == len(best.moves) && plan.value > best.value {
			best = plan
		}
	}
	return best
}

// replayed checks a plan's totals on the plain model.
func replayed(t *testing.T, p position, plan Plan, goal Goal) (got plainPlan) {
	t.Helper()
	var cleared, score, longest int
	for i, m := range plan.Moves {
		piece := (p.letters[i] + p.letters[i])[3-m.Cycles:][:3]
		chain := p.grid.Drop([3]byte([]byte(piece)), m.Column-1)
		if m.Piece.String() != piece || plain.Chain(m.Chain) != chain || p.grid.Overflows() {
			t.Fatalf("move %d, %+v, replays as %s with %+v", i+1, m, piece, chain)
		}
		cleared, score, longest = cleared+chain.Cleared, score+30*chain.Lines, max(longest, chain.Links)
		got.moves = append(got.moves, fmt.Sprint(piece, m.Column))
	}
	if plan.Cleared != cleared || plan.Score != score || plan.Chain != longest || plan.Board.String() != p.grid.String() {
		t.Fatalf("%+v replays to %d, %d, %d and\n%v", plan, cleared, score, longest, p.grid)
	}
	got.value = [...]int{cleared, score, longest}[goal]
	return got
}

func TestExactAgreesWithBruteForce(t *testing.T) {
	rng, stuck := testkit.Rand(1), 0
	for i := range 120 {
		grid, n := testkit.Drop(rng, 3+i%4, columns.Height, i%7 > 0).Grid, 1+rng.IntN(3)
		if i%2 == 0 {
			grid, n = crowded(rng, 4), 1+rng.IntN(4)
		}
		p, goal := newPosition(t, grid, randomPieces(rng, n, 3+i%4)...), Goal(i%3)
		plan, err := Best(t.Context(), p.board, p.pieces, Options{Goal: goal})
		got, want := replayed(t, p, plan, goal), bruteForce(p.grid, p.letters, goal, plainPlan{}, new(int))
		if !reflect.DeepEqual(got, want) || !plan.Optimal || errors.Is(err, ErrNoRoom) != (len(want.moves) < n) {
			t.Fatalf("goal %d gives %v, %v; want %v for %v on\n%v", goal, got, err, want, p.letters, grid)
		}
		if err != nil {
			stuck++
		}
	}
	if stuck == 0 {
		t.Error("no position ran out of room")
	}
}

func TestNodeCounts(t *testing.T) {
	for want, p := range map[int]position{
		18 + 18*18 + 18*18*18 + 18*18*18*18: newPosition(t, plain.NewGrid(), "BRO", "YGP", "BBR", "OYY"),
		12546:                               newPosition(t, crowded(testkit.Rand(2), 5), "BRO", "YGP", "BBR", "OYY", "GRG"),
		20054:                               newPosition(t, crowded(testkit.Rand(3), 8), "PPB", "RYR", "GOO", "BYG"),
	} {
		plainNodes := 0
		bruteForce(p.grid, p.letters, Cleared, plainPlan{}, &plainNodes)
		if _, nodes := exact(t.Context(), p.board, p.pieces, Cleared); nodes != want || plainNodes != want {
			t.Errorf("%v: %d nodes, and %d on the plain model; want %d", p.letters, nodes, plainNodes, want)
		}
	}
}

func TestBeamPlansReplayOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	for i := range 9 {
		rng, opts := testkit.Rand(i), Options{Goal: Goal(i % 3), Beam: []int{5, 30, 100}[i/3]}
		p := newPosition(t, testkit.Drop(rng, 6, 6, true).Grid, randomPieces(rng, 200, 6)...)
		var plans [2]Plan
		for j, cores := range []int{1, 3} {
			runtime.GOMAXPROCS(cores)
			var err error
			if plans[j], err = Best(t.Context(), p.board, p.pieces, opts); err != nil {
				t.Fatalf("%+v: %v", opts, err)
			}
		}
		if replayed(t, p, plans[0], opts.Goal); plans[0].Optimal || !reflect.DeepEqual(plans[0], plans[1]) {
			t.Errorf("%+v: one core gives %d, optimal %v; three give %d", opts, plans[0].Score, plans[0].Optimal, plans[1].Score)
		}
	}
}

func TestBeamProvesNoRoomOnlyIfItDroppedNothing(t *testing.T) {
	grid := crowded(testkit.Rand(1), 0)
	for r := range 6 {
		grid[plain.Rim+r][0] = plain.Blank
	}
	p := newPosition(t, grid, slices.Repeat([]string{"BYP", "OGR"}, 4)...)
	want := bruteForce(p.grid, p.letters[:5], Cleared, plainPlan{}, new(int))
	for width, proven := range map[int]bool{1: false, 1000: true} {
		plan, err := Best(t.Context(), p.board, p.pieces, Options{Beam: width})
		if got := replayed(t, p, plan, Cleared); !errors.Is(err, ErrNoRoom) || plan.Optimal != proven ||
			proven && !reflect.DeepEqual(got, want) {
			t.Errorf("beam %d gives %v, optimal %v, %v; want %v", width, got, plan.Optimal, err, want)
		}
	}
}

func TestCancelling(t *testing.T) {
	p := newPosition(t, plain.NewGrid(), randomPieces(testkit.Rand(4), 1000, 6)...)
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	calls := 0
	_, beamErr := Best(ctx, p.board, p.pieces, Options{Progress: func(int) { calls++; cancel() }})
	if _, nodes := exact(ctx, p.board, p.pieces[:6], Cleared); !errors.Is(beamErr, context.Canceled) || calls != 1 ||
		nodes > 18+18*18 {
		t.Errorf("the beam gives %v after %d pieces, and the exact search sees %d nodes", beamErr, calls, nodes)
	}
}

func TestBadArguments(t *testing.T) {
	good := []columns.Piece{{columns.Red, columns.Red, columns.Blue}}
	for _, opts := range []Options{{Goal: 9}, {Beam: -1}, {Beam: MaxBeam + 1}} {
		if _, err := Best(t.Context(), columns.Board{}, good, opts); err == nil {
			t.Errorf("%+v is accepted", opts)
		}
	}
	if _, err := Best(t.Context(), columns.Board{}, []columns.Piece{{}}, Options{}); err == nil ||
		Advise(columns.Board{}, columns.Piece{}, good[0]) != nil {
		t.Error("an empty piece is accepted")
	}
	if plan, err := Best(t.Context(), columns.Board{}, nil, Options{}); err != nil || plan.Moves != nil {
		t.Errorf("no pieces give %+v, %v", plan, err)
	}
}

// BenchmarkBest runs each search on one core and on two, side by side.
func BenchmarkBest(b *testing.B) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	rng := testkit.Rand(5)
	grid := testkit.Drop(rng, 6, 5, true).Grid
	for _, search := range []struct {
		name         string
		pieces, beam int
	}{{"exact", 6, 0}, {"beam", 100, 5000}} {
		p := newPosition(b, grid, randomPieces(rng, search.pieces, 6)...)
		b.Run(search.name, func(b *testing.B) {
			var spent [3]time.Duration
			for b.Loop() {
				for cores := 1; cores <= 2; cores++ {
					runtime.GOMAXPROCS(cores)
					start := time.Now()
					if _, err := Best(b.Context(), p.board, p.pieces, Options{Beam: search.beam}); err != nil {
						b.Fatal(err)
					}
					spent[cores] += time.Since(start)
				}
			}
			b.ReportMetric(spent[2].Seconds()/float64(b.N), "s/two-cores")
			b.ReportMetric(float64(spent[1])/float64(spent[2]), "x-one-core")
		})
	}
}
