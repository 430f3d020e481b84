package stamp_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/tumble/tumble/stamp"
)

func ExampleRun() {
	if err := stamp.Run(strings.NewReader("1 4 0 0 3\n0 7 0 0\n1 1 1\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 0
	// 0
	// 7
}

func ExampleGame_Roll() {
	game, err := stamp.New([][]int{{0, 7}}, 0, 0)
	if err != nil {
		log.Fatal(err)
	}
	step := game.Roll(stamp.East)
	fmt.Println("found", step.Found, "and left", game.Cell(0, 1))
	fmt.Printf("%+v\n", game.Die())
	fmt.Println("off the edge:", game.Roll(stamp.East).Ignored)
	// Output:
	// found 7 and left 0
	// {Top:0 Bottom:7 North:0 South:0 East:0 West:0}
	// off the edge: true
}
