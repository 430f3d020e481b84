package columns_test

import (
	"errors"
	"fmt"
	"log"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/columns"
)

// full is a board with no run and no room.
var full = strings.Repeat("BBRRBB\nOOYYOO\n", 6) + "BBRRBB\n"

func mustParse(t *testing.T, text string) columns.Board {
	t.Helper()
	board, err := columns.ParseBoard(text)
	if err != nil {
		t.Fatal(err)
	}
	return board
}

func ExampleBoard_Moves() {
	board, _ := columns.ParseBoard("GG....\nRR....")
	moves, err := board.Moves(columns.Piece{columns.Red, columns.Blue, columns.Green})
	if err != nil {
		log.Fatal(err)
	}
	for _, move := range moves {
		if _, chain, _ := board.Drop(move.Piece, move.Column); chain.Cleared == 6 {
			fmt.Println(move.Piece, "in column", move.Column, "is the best of", len(moves))
		}
	}
	// Output: BGR in column 3 is the best of 18
}

func TestMoves(t *testing.T) {
	const g, p = columns.Green, columns.Purple
	for _, test := range []struct {
		name, board string
		piece       columns.Piece
		want        string
	}{
		{"no room", full, columns.Piece{g, p, g}, "[]"},
		{"one colour clears itself above the rim", full, columns.Piece{g, g, g},
			"[{GGG 1} {GGG 2} {GGG 3} {GGG 4} {GGG 5} {GGG 6}]"},
		{"room in one column", "B.RRBB\nO.YYOO\nB.RRBB\n" + full[21:], columns.Piece{g, g, p}, "[{GGP 2} {PGG 2} {GPG 2}]"},
	} {
		moves, err := mustParse(t, test.board).Moves(test.piece)
		if got := fmt.Sprint(moves); got != test.want || err != nil {
			t.Errorf("%s: got %s, %v, want %s", test.name, got, err, test.want)
		}
	}
}

func TestErrorsCanBeToldApart(t *testing.T) {
	piece := columns.Piece{columns.Green, columns.Purple, columns.Green}
	overflowed, _, _ := mustParse(t, full).Drop(piece, 1)
	all := []error{columns.ErrOverflow, columns.ErrPiece, columns.ErrColumn, columns.ErrUnsettled}
	for _, test := range []struct {
		board       columns.Board
		piece       columns.Piece
		column      int
		drop, moves error
	}{
		{mustParse(t, full), piece, 1, columns.ErrOverflow, nil},
		{columns.Board{}, columns.Piece{}, 1, columns.ErrPiece, columns.ErrPiece},
		{columns.Board{}, piece, 7, columns.ErrColumn, nil},
		{overflowed, piece, 2, columns.ErrUnsettled, columns.ErrUnsettled},
	} {
		_, _, err := test.board.Drop(test.piece, test.column)
		others := slices.ContainsFunc(all, func(other error) bool { return other != test.drop && errors.Is(err, other) })
		if !errors.Is(err, test.drop) || others {
			t.Errorf("Drop gave %v, want only %v", err, test.drop)
		}
		if _, err := test.board.Moves(test.piece); !errors.Is(err, test.moves) {
			t.Errorf("Moves gave %v, want %v", err, test.moves)
		}
	}
}
