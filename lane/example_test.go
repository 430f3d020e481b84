package lane_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/tumble/tumble/lane"
)

func ExampleRun() {
	if err := lane.Run(strings.NewReader("2 9 3\n5 1 2\n1 6 3\n1 +\n2 +\n2 +\n"), os.Stdout); err != nil {
		log.Fatal(err)
	}
	// Output:
	// 6 5
	// 3 1
}

func ExampleLane_Roll() {
	l, err := lane.New(2, []lane.Die{{Position: 1, Top: 1, Front: 2}})
	if err != nil {
		log.Fatal(err)
	}
	step, _ := l.Roll(1, lane.Plus)
	fmt.Printf("%+v\n", step.Die)
	_, err = l.Roll(1, lane.Plus)
	fmt.Println(err)
	// Output:
	// {Position:2 Top:5 Front:1}
	// lane: the roll leaves the lane
}
