package jewels

import (
	"slices"
	"strings"
	"testing"
)

func TestOnlyTheCellsThatDifferAreUnlike(t *testing.T) {
	game := &Game{}
	right := game.Stage(game.Grid([]string{"...", "G..", "RB."}), End).Picture()
	wrong := game.Stage(game.Grid([]string{"...", "...", "RBY"}), End).Picture()
	var marked []string
	for _, span := range right.Unlike(wrong) {
		marked = append(marked, strings.TrimSpace(strings.Split(right.Text(false), "\n")[span[0]][span[1]:span[2]]))
	}
	if !slices.Equal(marked, []string{"G", "."}) {
		t.Errorf("%q are marked in\n%s", marked, right.Text(false))
	}
}
