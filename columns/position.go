package columns

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/scan"
)

// MaxPieces is the most pieces that [ReadPosition] takes.
const MaxPieces = 10_000

// ReadPosition reads the input of a search: up to 13 rows, which stand on the floor
// as in [ParseBoard], and then one or more pieces, each on one line. Bad input
// gives an *input.Error.
func ReadPosition(r io.Reader) (Board, []Piece, error) {
	p := parser{Scanner: scan.New(r)}
	headings, mayBeShort := 0, true
	for heading := p.Heading(scan.OnlyOf(rowLetters)); heading != ""; heading = p.Heading(scan.OnlyOf(rowLetters)) {
		headings++
		// Only counting to 13 shows that such a line was not the first row.
		mayBeShort = mayBeShort && !resemblesRow(heading)
	}
	board, pieces, err := p.boardBeforePieces(mayBeShort)
	if err != nil {
		if headings > 0 {
			err = fmt.Errorf("%w (%s at the top taken for a heading)", err, words.Count(headings, "line"))
		}
		return Board{}, nil, err
	}
	for len(pieces) == 0 || !p.AtEnd() {
		if len(pieces) == MaxPieces {
			p.Word()
			return Board{}, nil, p.Expected("the end of the input after %d pieces, which is the limit", MaxPieces)
		}
		piece, err := p.piece(func() string { return fmt.Sprintf("piece %d", len(pieces)+1) }, true)
		if err != nil {
			return Board{}, nil, err
		}
		pieces = append(pieces, piece)
	}
	return board, pieces, nil
}

// resemblesRow reports whether a heading may be a row with a wrong letter or two.
func resemblesRow(heading string) bool {
	cells, others := 0, 0
	for _, c := range strings.ToUpper(heading) {
		if strings.ContainsRune("BROYGPW.", c) {
			cells++
		} else if !unicode.IsSpace(c) {
			others++
		}
	}
	return cells >= Width-2 && others <= 2
}

// boardBeforePieces also returns the first piece if that is what ended the board.
func (p *parser) boardBeforePieces(mayBeShort bool) (Board, []Piece, error) {
	for r := range Height {
		n, err := p.cells(r)
		if err != nil {
			return Board{}, nil, err
		}
		piece := Piece(p.rows[r][:])
		if mayBeShort && n == len(piece) && !slices.Contains(piece[:], Empty) {
			board, err := p.shortBoard(r)
			return board, []Piece{piece}, err
		}
		if err := p.checkRow(r, n); err != nil {
			return Board{}, nil, err
		}
	}
	board, err := p.stack(Height)
	return board, nil, err
}

// shortBoard refuses a last row such as "GRB BYB", which could be two pieces.
func (p *parser) shortBoard(rows int) (Board, error) {
	if rows == 0 {
		return Board{}, nil
	}
	last, at := p.rows[rows-1], p.places[rows-1]
	inThrees := at[2].Column == at[0].Column+2 && at[3].Column > at[2].Column+1
	if inThrees && !slices.Contains(last[:], Empty) {
		return Board{}, p.Fault(at[0], "what may be a row or two pieces", "6 cells together, or one piece a line")
	}
	return p.stack(rows)
}
