package match_test

import (
	"encoding/json"
	"errors"
	"math"
	"reflect"
	"strings"
	"testing"

	"github.com/tumble/tumble/match"
)

func mustGrid[T comparable](t *testing.T, rows [][]T) *match.Grid[T] {
	t.Helper()
	grid, err := match.FromRows(rows)
	if err != nil {
		t.Fatal(err)
	}
	return grid
}

func TestNew(t *testing.T) {
	grid, err := match.New[int](2, 3)
	if err != nil {
		t.Fatal(err)
	}
	if rows, columns := grid.Size(); rows != 2 || columns != 3 || grid.String() != "...\n...\n" {
		t.Errorf("got %d by %d:\n%v", rows, columns, grid)
	}
	for _, size := range [][2]int{{0, 1}, {1, 0}, {-1, -1}, {1 << 16, 1 << 16}, {math.MaxInt, 2}} {
		if _, err := match.New[int](size[0], size[1]); err == nil {
			t.Errorf("New%v gave no error", size)
		}
	}
}

func TestCellsOutsideChangeNothing(t *testing.T) {
	grid := mustGrid(t, [][]int{{1, 2}, {3, 4}})
	for _, outside := range []match.Cell{cell(-1, 0), cell(1, -1), cell(2, 0), cell(0, 2)} {
		stray := func(*match.Grid[int]) []match.Match[int] {
			return []match.Match[int]{{Cells: []match.Cell{cell(0, 0)}}, {Cells: []match.Cell{outside}}}
		}
		_, cascade := grid.Cascade(stray, nil)
		errs := []error{grid.Set(outside, 9), grid.Swap(outside, cell(0, 0)), grid.Swap(cell(0, 0), outside), cascade}
		for _, err := range errs {
			if !errors.Is(err, match.ErrOutside) {
				t.Errorf("%v: got %v, want ErrOutside", outside, err)
			}
		}
		if grid.At(outside) != 0 || grid.String() != "12\n34\n" {
			t.Errorf("%v holds %d in\n%v", outside, grid.At(outside), grid)
		}
	}
}

func TestCopiesShareNothing(t *testing.T) {
	rows := [][]int{{1, 2}}
	grid := mustGrid(t, rows)
	rows[0][0] = 7
	grid.Rows()[0][0] = 8
	if err := grid.Clone().Set(cell(0, 0), 9); err != nil || grid.String() != "12\n" {
		t.Errorf("got %v and\n%v", err, grid)
	}
}

func TestCascadeEndsWhenTheRuleFindsOnlyEmptyCells(t *testing.T) {
	grid := mustGrid(t, [][]int{{1, 2}, {3, 4}})
	corner := func(*match.Grid[int]) []match.Match[int] {
		return []match.Match[int]{{Cells: []match.Cell{cell(1, 0)}}}
	}
	if links, err := grid.Cascade(corner, nil); links != 2 || err != nil || grid.String() != ".2\n.4\n" {
		t.Errorf("got %d links, %v and\n%v", links, err, grid)
	}
	if _, err := grid.Cascade(nil, nil); err == nil {
		t.Error("a nil rule gave no error")
	}
}

func TestZeroGridHasNoCells(t *testing.T) {
	var grid match.Grid[int]
	if grid.Rows() != nil || grid.Runs(1, match.AllDirections) != nil || grid.Groups(1) != nil || grid.Fall() != nil ||
		grid.String() != "" {
		t.Error("found something in the zero Grid")
	}
}

func TestParse(t *testing.T) {
	grid, err := match.Parse("\ufeff\r\n  .🍋\r\n\n\t🍒a")
	if err != nil {
		t.Fatal(err)
	}
	if want := [][]string{{"", "🍋"}, {"🍒", "a"}}; !reflect.DeepEqual(grid.Rows(), want) {
		t.Errorf("got %q, want %q", grid.Rows(), want)
	}
	for text, want := range map[string]string{
		" \n":           "at least one cell",
		"ab\nc":         "row 1 has length 1, but row 0 has length 2",
		"ab\nc d":       "row 1 has a space",
		"a\xff":         "not valid UTF-8",
		"a\u2764\ufe0f": "row 0 has U+FE0F",
	} {
		if _, err := match.Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestStringAlignsWidePieces(t *testing.T) {
	if got, want := mustGrid(t, [][]int{{0, 12}, {1, 2}}).String(), " . 12\n 1  2\n"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestJSON(t *testing.T) {
	const want = "[[0,12],[1,2]]"
	var grid match.Grid[int]
	if err := json.Unmarshal([]byte(want), &grid); err != nil {
		t.Fatal(err)
	}
	for _, bad := range []string{"[]", "[[1],[]]", `[["a"]]`, "{}"} {
		if json.Unmarshal([]byte(bad), &grid) == nil {
			t.Errorf("%s gave no error", bad)
		}
	}
	if got, err := json.Marshal(grid); string(got) != want {
		t.Errorf("got %s, %v, want %s", got, err, want)
	}
}
