package columns

import (
	"cmp"
	"fmt"
	"io"
	"math"
	"strings"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

func stream(r io.Reader, s *problem.Stream) error {
	reader, err := columns.NewReader(r)
	if err != nil {
		return err
	}
	defer reader.Close()
	count := reader.Count()
	s.Introduce(problem.Intro{Summary: words.Count(count, "case"), Header: fmt.Sprint(count), Excerpts: 2 * count})
	// No input that is read to its end has enough cases for the lines to overflow.
	after := func(cases int64) problem.Place { return problem.Place{Group: cases, Lines: cases * columns.Height} }

	skipped := max(s.Only()-1, 0)
	_ = reader.Skip(skipped) // The reader repeats its error below.
	s.Jump(after(skipped))
	for s.OK() && s.At().Group < cmp.Or(s.Only(), count) {
		c, err := reader.Next()
		if err != nil {
			break
		}
		s.Begin()
		end := right.drop(dropOfCase(c), new(memory), func(st stage) { s.Show(scene{st, s.At()}) })
		conclude(end, &s.Trace)
	}
	if !s.OK() {
		return nil
	}
	s.Jump(after(count))
	return problem.Ended(reader.Skip(math.MaxInt64))
}

// read also takes dots for empty cells, and a piece as one word.
func read(r io.Reader) (drops []drop, err error) {
	reader, err := columns.NewReader(r)
	if err != nil {
		return nil, err
	}
	defer reader.Close()
	for len(drops) <= maxCases {
		c, err := reader.Next()
		if err != nil {
			return drops, problem.Ended(err)
		}
		drops = append(drops, dropOfCase(c))
	}
	return drops, nil
}

func dropOfCase(c columns.Case) drop {
	return drop{strings.Fields(c.Board.String()), [3]byte([]byte(c.Piece.String())), c.Column}
}

// A scene is a stage in its place. It is a [problem.Streamed].
type scene struct {
	stage
	at problem.Place
}

func (s scene) Record() any {
	rows := s.Rows()
	above := rows[:plain.Rim]
	if game.Count(above) == 0 {
		above = nil
	}
	return struct {
		Case  int64        `json:"case"`
		Step  int64        `json:"step"`
		Event jewels.Event `json:"event"`
		Chain int          `json:"chain"`
		Cells [][2]int     `json:"cells,omitempty"`
		Board []string     `json:"board"`
		Above []string     `json:"above,omitempty"`
	}{s.at.Group, s.at.Step, s.Event, s.Link, s.Places(), rows[plain.Rim:], above}
}

// Read returns the board and, once the piece has landed, the piece.
func (s scene) Read() []problem.Excerpt {
	d := s.drop
	return []problem.Excerpt{
		{Number: 2*s.at.Group - 1, Text: strings.Join(d.rows, "\n")},
		{Number: 2 * s.at.Group, Text: fmt.Sprintf("%c\n%c\n%c\n%d", d.piece[0], d.piece[1], d.piece[2], d.column)},
	}[:min(s.at.Step+1, 2)]
}
