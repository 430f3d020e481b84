package game

import (
	"fmt"
	"math"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
)

// staged returns a game with a given piece entering over a given board.
func staged(t *testing.T, piece string, rows ...string) *Game {
	t.Helper()
	g, _ := New(1, MaxColours)
	board, pieces, err := columns.ReadPosition(strings.NewReader(plain.NewGrid(rows...).String() + piece))
	if err != nil {
		t.Fatal(err)
	}
	g.state.Board, g.state.Piece = board, pieces[0]
	return g
}

func pile(row string, height int) (rows []string) {
	for h := range height {
		rows = append(rows, strings.ReplaceAll(row, "#", "GP"[h%2:][:1]))
	}
	return rows
}

func TestSeedFixesThePieces(t *testing.T) {
	for colours, want := range map[int]string{4: "OOY YRO ROY RRB", 6: "OOY RRG YGR RPB"} {
		g, _ := New(7, colours)
		if got := fmt.Sprint(g.state.Piece, g.state.Next, g.draw(), g.draw()); got != want {
			t.Errorf("%d colours give %s, want %s", colours, got, want)
		}
	}
	if _, err := New(1, 7); err == nil {
		t.Error("7 colours are accepted")
	}
}

func TestSteering(t *testing.T) {
	g := staged(t, "BRY", pile("#WWWWW", 12)...)
	for i, step := range []struct {
		action      Action
		ok          bool
		piece       string
		row, column int
	}{
		{Cycle, true, "YBR", 1, 3}, {Left, true, "YBR", 1, 2}, {Left, true, "YBR", 1, 1}, {Left, false, "YBR", 1, 1},
		{SoftDrop, false, "YBR", 1, 1}, {Right, true, "YBR", 1, 2}, {SoftDrop, true, "YBR", 2, 2}, {Left, false, "YBR", 2, 2},
		{0, false, "YBR", 2, 2},
	} {
		if ok, s := g.Press(step.action), g.State(); ok != step.ok || s.Piece.String() != step.piece || s.Row != step.row ||
			s.Column != step.column {
			t.Fatalf("step %d gives %v, with %v in row %d, column %d", i, ok, s.Piece, s.Row, s.Column)
		}
	}
}

func TestFallingAndTheLockDelay(t *testing.T) {
	g := staged(t, "BRY")
	next := g.State().Next
	g.Advance(12*800*time.Millisecond + 399*time.Millisecond)
	if s := g.State(); s.Row != 13 || s.Placed != 0 || !g.Press(Right) {
		t.Fatalf("just before it locks: %+v", s)
	}
	g.Advance(time.Millisecond)
	if s := g.State(); s.Placed != 1 || s.Board.Row(13) != "WWWYWW" || s.Piece != next || s.Row != 1 || s.Column != 3 {
		t.Fatalf("after it locks: %+v", s)
	}
}

func TestSlidingOntoAPileStartsTheLockDelay(t *testing.T) {
	g := staged(t, "BRY", pile("W#WWWW", 12)...)
	g.Advance(700 * time.Millisecond)
	if g.Press(Left); g.Wait() != lockDelay {
		t.Fatalf("on the pile it waits %v", g.Wait())
	}
	g.Advance(300 * time.Millisecond)
	g.Press(Right)
	off := g.Wait()
	if g.Press(Left); off != 100*time.Millisecond || g.Wait() != 100*time.Millisecond {
		t.Errorf("off the pile it waits %v, and back on it %v", off, g.Wait())
	}
}

func TestChainPlaysOutLinkByLink(t *testing.T) {
	g := staged(t, "GBR", "WGWWWW", "GYWWWW", "RRWRWW")
	g.state.Cleared, g.state.Level = 2*jewelsPerLevel-1, 1
	g.Press(HardDrop)
	if s := g.State(); s.Phase != Clearing || s.Vanishing.Count() != 4 || s.Board.Row(13) != "RRRRWW" ||
		s.Score != 30*2*1*2 || s.Level != 2 || g.Press(Left) {
		t.Fatalf("the first link: %+v", s)
	}
	if g.Advance(g.Wait()); g.State().Phase != Settling || g.State().Board.Row(13) != "GYBWWW" {
		t.Fatalf("the fall: %+v", g.State())
	}
	if g.Advance(g.Wait()); g.State().Phase != Falling || g.Wait() != 578*time.Millisecond {
		t.Fatalf("the next piece waits %v: %+v", g.Wait(), g.State())
	}
}

func TestGameOver(t *testing.T) {
	for name, test := range map[string]struct {
		piece  string
		rows   []string
		action Action
		want   Phase
	}{
		"a jewel above the rim":  {"BRY", pile("W#WWWW", 11), Left, Over},
		"the entry cell blocked": {"BRY", pile("WW#WWW", 10), Cycle, Over},
		"another column full":    {"BRY", pile("W#WWWW", 10), Left, Falling},
		"cleared above the rim":  {"BBB", pile("WW#WWW", 12), Cycle, Falling},
	} {
		g := staged(t, test.piece, test.rows...)
		g.Press(test.action)
		g.Press(HardDrop)
		if g.Advance(clearTime + settleTime); g.State().Phase != test.want {
			t.Errorf("%s: phase %d, want %d", name, g.State().Phase, test.want)
		}
	}
	idle, _ := New(1, MaxColours)
	for _, g := range []*Game{idle, {}} {
		if g.Advance(math.MaxInt64); g.State().Phase != Over || g.Press(HardDrop) || g.Wait() != 0 {
			t.Errorf("a game left alone ends as %+v", g.State())
		}
	}
}

// Random play must score what the plain rules say, link by link.
func TestScoreAgreesWithPlain(t *testing.T) {
	rng, longest := testkit.Rand(1), 0
	for seed := range uint64(100) {
		g, _ := New(seed, MinColours)
		grid, score, cleared := plain.NewGrid(), 0, 0
		for g.State().Phase == Falling {
			for range 6 {
				g.Press(Action(1 + rng.IntN(4)))
			}
			s := g.State()
			grid.Land([3]byte([]byte(s.Piece.String())), s.Column-1)
			g.Press(HardDrop)
			for link := 1; g.State().Phase == Clearing; link++ {
				marks, lines := grid.Find()
				score += 30 * lines * link * (cleared/35 + 1)
				cleared, longest = cleared+grid.Clear(marks), max(longest, link)
				grid.Fall()
				g.Advance(clearTime + settleTime)
			}
			if s := g.State(); s.Score != score || s.Cleared != cleared || s.Board.String() != grid.String() {
				t.Fatalf("seed %d: got %+v, want score %d and %d cleared", seed, s, score, cleared)
			}
		}
	}
	if longest < 3 {
		t.Errorf("the longest chain had only %d links", longest)
	}
}

func TestHintStaysWithinReach(t *testing.T) {
	g := staged(t, "BRR", append(pile("WWW#WW", 8), "WWWYWR")...)
	if move, _ := g.State().Hint(); move.Column != 6 || move.Piece.String() != "BRR" {
		t.Errorf("from above the wall, the hint is %+v", move)
	}
	for range 6 {
		g.Press(SoftDrop)
	}
	if move, ok := g.State().Hint(); !ok || move.Column > 3 {
		t.Errorf("from beside the wall, the hint is %+v", move)
	}
}

// survives follows the hints for a number of pieces.
func survives(seed uint64, pieces int) bool {
	g, _ := New(seed, MaxColours)
	for s := g.State(); s.Phase != Over && (s.Placed < pieces || s.Phase != Falling); s = g.State() {
		if s.Phase != Falling {
			g.Advance(g.Wait())
			continue
		}
		move, _ := s.Hint()
		for g.State().Placed == s.Placed {
			g.Press(g.State().Toward(move))
		}
	}
	return g.State().Phase != Over
}

func TestHintsKeepTheGameGoing(t *testing.T) {
	if !survives(1, 500) {
		t.Error("the game ended within 500 pieces")
	}
}

func BenchmarkSurvival(b *testing.B) {
	survivors := 0
	for b.Loop() {
		for seed := range uint64(20) {
			if survives(seed+1, 10_000) {
				survivors++
			}
		}
	}
	b.ReportMetric(float64(survivors)/float64(b.N), "survivors/20-seeds")
}
