package die_test

import (
	"fmt"
	"testing"

	"github.com/tumble/tumble/die"
)

var standard = die.Die[int]{Top: 1, South: 2, East: 3, West: 4, North: 5, Bottom: 6}

func TestOrientationsAreClosedUnderEveryTurn(t *testing.T) {
	all := map[die.Die[int]]bool{}
	for _, d := range standard.Orientations() {
		all[d] = true
	}
	if len(all) != 24 || standard.Orientations()[0] != standard {
		t.Fatalf("got %d orientations, the first %v", len(all), standard.Orientations()[0])
	}
	for d := range all {
		for side := die.North; side <= die.West; side++ {
			rolled := d.Roll(side)
			if !all[rolled] || rolled.Face(side) != d.Top || rolled.Roll(side.Opposite()) != d {
				t.Errorf("%v rolled %v gives %v", d, side, rolled)
			}
			if found, ok := standard.Orient(d.Top, side, d.Face(side)); !ok || found != d {
				t.Errorf("Orient gives %v, want %v", found, d)
			}
		}
		if spun := d.Spin(1); !all[spun] || spun.East != d.North || spun != d.Spin(-3) || spun.Spin(-1) != d {
			t.Errorf("%v spun gives %v", d, spun)
		}
	}
}

func TestNoArgumentPanics(t *testing.T) {
	if _, ok := standard.Orient(1, 99, 0); ok || standard.Roll(99) != standard || standard.Face(99) != 0 ||
		die.Side(99).String() != "Side(99)" {
		t.Error("99 is taken for a side")
	}
	if odd := (die.Die[any]{Top: []int{1}}); odd.Equivalent(odd) {
		t.Error("slices compare equal")
	}
}

func ExampleDie_Roll() {
	d := die.Die[string]{Top: "hat", Bottom: "boots", North: "back", South: "face", East: "left", West: "right"}
	fmt.Println(d.Roll(die.South).Top, d.Spin(1).West)
	// Output: back face
}

func ExampleDie_Orient() {
	d := die.Die[int]{Top: 1, South: 2, East: 3, West: 4, North: 5, Bottom: 6}
	turned, ok := d.Orient(6, die.South, 5)
	fmt.Println(turned.East, ok, turned.Equivalent(d))
	_, ok = d.Orient(6, die.South, 1)
	fmt.Println(ok)
	// Output:
	// 3 true true
	// false
}
