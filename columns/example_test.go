package columns_test

import (
	"fmt"
	"log"

	"github.com/tumble/tumble/columns"
)

func ExampleBoard_Drop() {
	board, err := columns.ParseBoard("GG....\nRR....")
	if err != nil {
		log.Fatal(err)
	}
	board, chain, err := board.Drop(columns.Piece{columns.Blue, columns.Green, columns.Red}, 3)
	fmt.Println(board.Row(13), chain.Cleared, err)
	// Output: WWBWWW 6 <nil>
}

func ExampleBoard_Trace() {
	board, _ := columns.ParseBoard("GG....\nRR....")
	_, _, err := board.Trace(columns.Piece{columns.Green, columns.Blue, columns.Red}, 3, func(step columns.Step) {
		fmt.Println(step.Event, step.Cells.Count(), step.Board.Row(13))
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// land 3 RRRWWW
	// clear 3 WWWWWW
	// fall 3 GGBWWW
}
