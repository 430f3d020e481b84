package jewels

import (
	"fmt"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
)

// Step returns a Clear or a Fall with its sentence.
func (s Stage) Step() problem.Step {
	if s.Event == Clear {
		return problem.Say(s, "link %d: %s vanish, in %s", s.Link, words.Count(len(s.Cells()), s.Game.Piece),
			s.Game.describeAll(s.Matches))
	}
	switch len(s.Moves) {
	case 0:
		return problem.Say(s, "after link %d: nothing has to fall", s.Link)
	case 1:
		return problem.Say(s, "after link %d: 1 %s falls", s.Link, s.Game.Piece)
	}
	return problem.Say(s, "after link %d: %s fall", s.Link, words.Count(len(s.Moves), s.Game.Piece))
}

func (game *Game) shape() string {
	if game.Runs {
		return "run"
	}
	return "group"
}

func (game *Game) describeAll(matches []Match) string {
	switch len(matches) {
	case 1:
		return fmt.Sprintf("a %s of %s", game.shape(), game.Describe(matches[0]))
	case 2:
		return fmt.Sprintf("%ss of %s and %s", game.shape(), game.Describe(matches[0]), game.Describe(matches[1]))
	}
	return fmt.Sprintf("%d %ss at once", len(matches), game.shape())
}

// Describe puts a match into words: "4 red", "3 sevens across".
func (game *Game) Describe(m Match) string {
	words := fmt.Sprint(len(m.Cells), " ", pieceNames[m.Piece])
	switch first, last := m.Cells[0], m.Cells[len(m.Cells)-1]; {
	case !game.Runs:
		return words
	case first.Row == last.Row:
		return words + " across"
	case first.Column == last.Column:
		return words + " down"
	case last.Row-first.Row == last.Column-first.Column:
		return words + ` on a \ diagonal`
	}
	return words + " on a / diagonal"
}

// origin says where a match starts.
func (s Stage) origin(m Match) string {
	at := s.numbered(m.Cells[0])
	return fmt.Sprintf("from row %d, column %d", at[0], at[1])
}

var pieceNames = [256]string{
	'B': "blue", 'R': "red", 'O': "orange", 'Y': "yellow", 'G': "green", 'P': "purple",
	'1': "ones", '2': "twos", '3': "threes", '4': "fours", '5': "fives", '6': "sixes", '7': "sevens",
	'8': "eights", '9': "nines",
}
