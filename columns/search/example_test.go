package search_test

import (
	"context"
	"fmt"
	"log"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/search"
)

func ExampleBest() {
	board, _ := columns.ParseBoard("GG....\nRR....")
	pieces := []columns.Piece{{columns.Green, columns.Red, columns.Blue}}
	plan, err := search.Best(context.Background(), board, pieces, search.Options{Goal: search.Cleared})
	if err != nil {
		log.Fatal(err)
	}
	move := plan.Moves[0]
	fmt.Println(move.Piece, "in column", move.Column, "clears", plan.Cleared)
	// Output: BGR in column 3 clears 6
}
