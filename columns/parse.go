package columns

import (
	"fmt"
	"io"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/scan"
)

const (
	wantCell  = "B, R, O, Y, G, P, or W for empty"
	wantJewel = "B, R, O, Y, G or P"
)

// A parser reads one case, or one board and its pieces, however it is written.
type parser struct {
	*scan.Scanner
	number int64 // of the case, or 0

	// The rows, and where each of their cells was written.
	rows   [Height][Width]Jewel
	places [Height][Width]scan.Position

	// A row with a spaced cell too many is only noticed further on, since the
	// next value may share its line. These remember where the fault lies.
	line, overfull cellLine
}

// A cellLine is a line of the input and the number of letters read from it.
type cellLine struct {
	start scan.Position
	cells int
}

// name returns the name of a part of the input, with the case it is in.
func (p *parser) name(format string, args ...any) string {
	if p.number > 0 {
		format, args = format+" of case %d", append(args, p.number)
	}
	return fmt.Sprintf(format, args...)
}

// word reads a word of letters into the start of jewels and places, as far as
// there is room, and returns its length, or 0 if it is anything else.
func (p *parser) word(jewels []Jewel, places []scan.Position) int {
	word, at := p.Word(), p.Start()
	for i, c := range word {
		j := jewelOf[c&capital]
		if j == Empty && c != 'W' && c != 'w' && c != '.' {
			return 0
		}
		if i < len(jewels) {
			jewels[i], places[i] = j, scan.Position{Line: at.Line, Column: at.Column + int64(i)}
		}
	}
	if at.Line != p.line.start.Line {
		p.endLine()
		p.line = cellLine{start: at}
	}
	p.line.cells += len(word)
	return len(word)
}

func (p *parser) endLine() {
	if p.overfull.cells == 0 && Width < p.line.cells && p.line.cells < 2*Width {
		p.overfull = p.line
	}
}

func (p *parser) wrongRow(row cellLine, name string) error {
	if p.overfull.cells > 0 {
		row, name = p.overfull, p.name("each row")
	}
	return p.Fault(row.start, "a row of "+letterCount(row.cells, "cell"), "6 cells in "+name)
}

// letterCount words a number of letters. The Scanner cuts a long word short.
func letterCount(n int, noun string) string {
	if n > scan.MaxWord {
		return "more than " + words.Count(scan.MaxWord, noun)
	}
	return words.Count(n, noun)
}

// row reads the row with an index from 0.
func (p *parser) row(r int) error {
	n, err := p.cells(r)
	if err != nil {
		return err
	}
	return p.checkRow(r, n)
}

// cells reads a row until it is full or its line ends, and returns its length.
func (p *parser) cells(r int) (n int, err error) {
	for n == 0 || n < Width && !p.AtLineEnd() {
		more := p.word(p.rows[r][n:], p.places[r][n:])
		if more == 0 {
			return 0, p.Expected("%s (6 cells: %s)", p.name("row %d", r+1), wantCell)
		}
		n += more
	}
	return n, nil
}

func (p *parser) checkRow(r, n int) error {
	if n < Width {
		p.endLine()
	}
	if n != Width {
		return p.wrongRow(cellLine{p.places[r][0], n}, p.name("row %d", r+1))
	}
	return nil
}

// board reads 13 rows.
func (p *parser) board() (Board, error) {
	for r := range Height {
		if err := p.row(r); err != nil {
			return Board{}, err
		}
	}
	return p.stack(Height)
}

// stack stands the first n rows on the floor of a board.
func (p *parser) stack(n int) (Board, error) {
	var lanes [Width]uint64
	for r, row := range p.rows[:n] {
		for c, j := range row {
			if j != Empty && r+1 < n && p.rows[r+1][c] == Empty {
				return Board{}, p.Fault(p.places[r][c],
					fmt.Sprintf("%v above an empty cell in %s", j, p.name("row %d, column %d", r+1, c+1)),
					"every jewel to rest on another or on the floor")
			}
			lanes[c] = lanes[c]<<1 | planesOf(j)
		}
	}
	return boardOf(&lanes), nil
}

// piece reads three jewels, which must share a line if oneLine is set.
func (p *parser) piece(name func() string, oneLine bool) (piece Piece, err error) {
	var places [len(piece)]scan.Position
	n := 0
	for n == 0 || n < len(piece) && (!oneLine || !p.AtLineEnd()) {
		more := p.word(piece[n:], places[n:])
		for _, j := range piece[n:min(n+more, len(piece))] {
			if j == Empty {
				more = 0
			}
		}
		if more == 0 {
			return piece, p.Expected("jewel %d of %s (%s)", n+1, name(), wantJewel)
		}
		n += more
	}
	if n != len(piece) {
		return piece, p.Fault(places[0], letterCount(n, "jewel"), "3 jewels in "+name())
	}
	return piece, nil
}

// readCase reads a case and drops its piece.
func readCase(s *scan.Scanner, number int64) (c Case, after Board, err error) {
	p := parser{Scanner: s, number: number}
	if c.Board, err = p.board(); err != nil {
		return c, after, err
	}
	if c.Piece, err = p.piece(func() string { return p.name("the piece") }, false); err != nil {
		return c, after, err
	}
	column, ok := s.Int(1, Width)
	if !ok {
		if p.overfull.cells > 0 && p.overfull.cells < Width+len(c.Piece) {
			return c, after, p.wrongRow(p.overfull, "")
		}
		return c, after, s.Expected("%s (1 to 6)", p.name("the column"))
	}
	c.Column = int(column)
	if after, _, err = c.Board.Drop(c.Piece, c.Column); err != nil {
		return c, after, s.Fault(s.Start(),
			fmt.Sprintf("a jewel left above the rim of column %d when the chain of case %d ends", column, number),
			"the piece to fit or to clear")
	}
	return c, after, nil
}

func parseBoard(r io.Reader) (Board, error) {
	p := parser{Scanner: scan.New(r)}
	n := 0
	for ; n < Height && !p.AtEnd(); n++ {
		if err := p.row(n); err != nil {
			return Board{}, err
		}
	}
	if !p.AtEnd() {
		p.Word()
		return Board{}, p.Expected("the end of the board after 13 rows")
	}
	return p.stack(n)
}

// rowLetters make a line a row of a board, and so no heading.
const rowLetters = "BROYGPW."
