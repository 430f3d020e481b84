package game_test

import (
	"fmt"
	"log"
	"time"

	"github.com/tumble/tumble/columns/game"
)

func Example() {
	g, err := game.New(7, game.MaxColours)
	if err != nil {
		log.Fatal(err)
	}
	g.Press(game.Left)
	g.Advance(2 * time.Second)
	fmt.Println("row", g.State().Row, "of column", g.State().Column)
	g.Press(game.HardDrop)
	fmt.Println(g.State().Board.Count(), "jewels on the board")
	// Output:
	// row 3 of column 2
	// 3 jewels on the board
}
