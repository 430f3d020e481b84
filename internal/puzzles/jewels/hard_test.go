package jewels

import (
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/match"
)

func TestTheMeasuresOfALink(t *testing.T) {
	type measures struct{ count, largest, forks, rings, crossed, flat, stacked, gaps, fall, fromTop int }
	for rows, want := range map[string]measures{
		"BR.... RRR...":                      {count: 1, largest: 4, forks: 1, stacked: 1, gaps: 1, fall: 1},
		"B..... RRR... GGR... GGR... RRR...": {count: 2, largest: 8, rings: 1, crossed: 1, stacked: 2, gaps: 1, fall: 4},
		"Y..... RR.... BR.... RR....":        {count: 1, largest: 5, stacked: 1, gaps: 2, fall: 2},
		"RRRRGG BYBYGG":                      {count: 2, largest: 4, rings: 1, flat: 1, stacked: 1},
		strings.Repeat("RB.... RG.... ", 6):  {count: 1, largest: 12, stacked: 1, fromTop: 1},
	} {
		all := append(slices.Repeat([]string{"......"}, PuyoRows), strings.Fields(rows)...)
		board, err := match.BoardOf((&Game{Empty: '.'}).Grid(all[len(all)-PuyoRows:]), []byte("RGBY")...)
		l := &link{board: board, vanishing: board.Groups(puyoGroup)}
		got := measures{l.count(), l.largest(), l.forks(), l.rings(), l.crossed(), l.flat(), l.stacked(), l.gaps(),
			l.fall(), l.fromTop()}
		if got != want || err != nil {
			t.Errorf("%s gives %+v, %v; want %+v", rows, got, err, want)
		}
	}
}

func BenchmarkHardGroups(b *testing.B) {
	game, rng := &Game{Empty: '.'}, form.Rand(1, 0)
	for b.Loop() {
		game.HardGroups(rng, "RGBPY")
	}
}
