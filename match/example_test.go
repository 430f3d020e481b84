package match_test

import (
	"fmt"
	"log"

	"github.com/tumble/tumble/match"
)

// A game like Candy Crush: swap two sweets, clear runs across and down, and
// refill the grid from a bag.
func Example() {
	grid, err := match.Parse(`
		cbdc
		dacb
		abad
		bdbc`)
	if err != nil {
		log.Fatal(err)
	}
	threes := func(g *match.Grid[string]) []match.Match[string] {
		return g.Runs(3, match.Across|match.Down)
	}
	bag := []string{"c", "b", "a", "d", "b", "d"}
	refill := func() {
		for cell, sweet := range grid.All() {
			if sweet == "" && len(bag) > 0 {
				_ = grid.Set(cell, bag[0]) // All yields no cell outside the grid.
				bag = bag[1:]
			}
		}
	}

	if err := grid.Swap(match.Cell{Row: 1, Column: 1}, match.Cell{Row: 2, Column: 1}); err != nil {
		log.Fatal(err)
	}
	score := 0
	links, err := grid.Cascade(threes, func(step match.Step[string]) {
		switch step.Event {
		case match.Clear:
			fmt.Println("link", step.Link, "clears", step.Cleared)
			score += 10 * step.Link * len(step.Cleared)
		case match.Fall:
			refill()
		}
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("links:", links, "score:", score)
	fmt.Print(grid)
	// Output:
	// link 1 clears [a a a]
	// link 2 clears [b b b]
	// links: 2 score: 90
	// cdac
	// cbdb
	// ddcd
	// bdbc
}

// In Puyo Puyo, four or more of a colour vanish in any shape.
func ExampleGrid_Groups() {
	grid, err := match.Parse(`
		G..
		RGY
		RRY
		GRG
		GGY`)
	if err != nil {
		log.Fatal(err)
	}
	fours := func(g *match.Grid[string]) []match.Match[string] { return g.Groups(4) }
	links, err := grid.Cascade(fours, nil)
	fmt.Println(links, err)
	fmt.Print(grid)
	// Output:
	// 2 <nil>
	// ...
	// ...
	// ..Y
	// ..Y
	// ..Y
}

// Each digit scores its value, and only runs across vanish.
func ExampleGrid_Cascade() {
	grid, err := match.FromRows([][]int{
		{1, 2, 5, 5},
		{4, 7, 7, 7},
		{3, 5, 2, 1},
		{9, 9, 6, 6},
	})
	if err != nil {
		log.Fatal(err)
	}
	across := func(g *match.Grid[int]) []match.Match[int] { return g.Runs(3, match.Across) }
	sum := 0
	links, err := grid.Cascade(across, func(step match.Step[int]) {
		for _, digit := range step.Cleared {
			sum += digit
		}
	})
	fmt.Println(links, sum, err)
	// Output: 1 21 <nil>
}

// Puyo Puyo as a solver plays it: garbage (#) joins no group, but goes with one beside it.
func ExampleBoard_Cascade() {
	grid, err := match.Parse(`
		G..
		R#Y
		RR#
		GRG
		GGY`)
	if err != nil {
		log.Fatal(err)
	}
	const garbage = 1
	board, err := match.BoardOf(grid, "#", "R", "G", "Y")
	if err != nil {
		log.Fatal(err)
	}
	links := board.Cascade(func() match.Mask {
		coloured := board
		coloured.Clear(board.Pieces(garbage))
		popped := coloured.Groups(4)
		for group := range board.Split(popped) {
			fmt.Println("a group of", group.Count())
		}
		return popped.Or(popped.Grow().And(board.Pieces(garbage)))
	})
	fmt.Println("links:", links)
	fmt.Print(board)
	// Output:
	// a group of 4
	// a group of 4
	// links: 2
	// ...
	// ...
	// ..4
	// ..3
	// ..4
}
