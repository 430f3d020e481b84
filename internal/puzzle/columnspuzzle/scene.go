package columnspuzzle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/picture"
	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/internal/scan"
)

// A scene is the start of a case, or one step of its drop.
type scene struct {
	drop          columns.Case
	group, number int64
	step          columns.Step
	before        columns.Board
	last          bool
}

func (s *scene) Place() (step, group int64) { return s.number, s.group }

func (s *scene) Sentence() string {
	sentence := fmt.Sprintf("case %d, %s", s.group, s.happening())
	if s.last {
		line := (s.group-1)*columns.Height + 1
		sentence += fmt.Sprintf("; no run is left, so it prints this board as output lines %d to %d", line, line+columns.Height-1)
	}
	return sentence
}

// happening is the sentence without its case.
func (s *scene) happening() string {
	switch link := s.step.Chain.Links; s.step.Event {
	case columns.Land:
		bottom := columns.Height - s.drop.Board.Pile(s.drop.Column)
		return fmt.Sprintf("landing: %v comes to rest in column %d, rows %d to %d", s.drop.Piece, s.drop.Column, bottom-2, bottom)
	case columns.Clear:
		return fmt.Sprintf("link %d: %s vanish, in %s", link, scan.Count(s.step.Cells.Count(), "jewel"), describeRuns(s.runs()))
	case columns.Fall:
		switch n := len(s.falls()); n {
		case 0:
			return fmt.Sprintf("after link %d: nothing has to fall", link)
		case 1:
			return fmt.Sprintf("after link %d: 1 jewel falls", link)
		default:
			return fmt.Sprintf("after link %d: %d jewels fall", link, n)
		}
	}
	return fmt.Sprintf("start: the piece %v, from top to bottom, is over column %d", s.drop.Piece, s.drop.Column)
}

// runs returns the runs that vanish in this step.
func (s *scene) runs() []run {
	if s.step.Event != columns.Clear {
		return nil
	}
	grid := gridOf(s.before)
	return slices.Collect(runsOf(&grid))
}

func gridOf(b columns.Board) plain.Grid {
	return plain.NewGrid(rows(b, columns.TopRow, columns.Height)...)
}

func describeRuns(runs []run) string {
	switch len(runs) {
	case 1:
		return fmt.Sprintf("a run of %v", runs[0])
	case 2:
		return fmt.Sprintf("runs of %v and %v", runs[0], runs[1])
	}
	return fmt.Sprintf("%d runs at once", len(runs))
}

// falls returns the row and column of each jewel that has just fallen, and how far.
func (s *scene) falls() (falls [][3]int) {
	for column := 1; column <= columns.Width && s.step.Event == columns.Fall; column++ {
		holes := 0
		for row := columns.Height; row >= columns.TopRow; row-- {
			if s.before.At(row, column) == columns.Empty {
				holes++
			} else if holes > 0 {
				falls = append(falls, [3]int{row + holes, column, holes})
			}
		}
	}
	return falls
}

func (s *scene) cells() (cells [][2]int) {
	for row, column := range s.step.Cells.All() {
		cells = append(cells, [2]int{row, column})
	}
	return cells
}

// shown returns the board to draw, on which a link's jewels are still in place.
func (s *scene) shown() columns.Board {
	if s.step.Event == columns.Clear {
		return s.before
	}
	return s.step.Board
}

func (s *scene) Picture() picture.Picture {
	var marks plain.Marks
	brackets, legend := "[]", "[ ] the piece"
	switch s.step.Event {
	case columns.Land, columns.Clear:
		for row, column := range s.step.Cells.All() {
			marks[row-columns.TopRow][column-1] = true
		}
		if s.step.Event == columns.Clear {
			brackets, legend = "**", "* * vanishes"
		}
	case columns.Fall:
		for _, fall := range s.falls() {
			marks[fall[0]-columns.TopRow][fall[1]-1] = true
		}
		brackets, legend = " v", "v has fallen"
	}
	// All the steps of a case keep one height, so that the eye can follow a jewel.
	height := max(highest(gridOf(s.drop.Board)), s.drop.Board.Pile(s.drop.Column)+len(s.drop.Piece))
	p := draw(gridOf(s.shown()), marks, brackets, height)
	margin := p.Width() + 3
	if marks != none {
		p.Put(1, margin, picture.Faint, legend)
	}
	for i, r := range s.runs() {
		p.Put(2+i, margin, picture.Plain, fmt.Sprintf("%v from row %d, column %d", r, r.r+columns.TopRow, r.c+1))
	}
	return p
}

func rows(b columns.Board, from, to int) (rows []string) {
	for row := from; row <= to; row++ {
		rows = append(rows, b.Row(row))
	}
	return rows
}

func (s *scene) event() string {
	if s.number == 0 {
		return "start"
	}
	return s.step.Event.String()
}

func (s *scene) Record() any {
	record := struct {
		Case  int64    `json:"case"`
		Step  int64    `json:"step"`
		Event string   `json:"event"`
		Chain int      `json:"chain"`
		Cells [][2]int `json:"cells,omitempty"`
		Board []string `json:"board"`
		Above []string `json:"above,omitempty"`
	}{Case: s.group, Step: s.number, Event: s.event(), Chain: s.step.Chain.Links, Board: rows(s.step.Board, 1, columns.Height)}
	if s.step.Event != columns.Fall {
		record.Cells = s.cells()
	}
	above := rows(s.step.Board, columns.TopRow, 0)
	if slices.ContainsFunc(above, func(row string) bool { return row != "WWWWWW" }) {
		record.Above = above
	}
	return record
}

// State is a ColumnsState of stage.js.
func (s *scene) State() any {
	state := map[string]any{
		"event":   s.event(),
		"board":   strings.TrimLeft(strings.Join(rows(s.shown(), columns.TopRow, columns.Height), ""), "W"),
		"piece":   s.drop.Piece.String(),
		"column":  s.drop.Column,
		"link":    s.step.Chain.Links,
		"cleared": s.step.Chain.Cleared,
	}
	if s.step.Event == columns.Fall {
		state["cells"] = s.falls()
	} else {
		state["cells"] = s.cells()
	}
	return state
}

func (s *scene) Read() []puzzle.Excerpt {
	p := s.drop.Piece
	excerpts := []puzzle.Excerpt{
		{Number: 2*s.group - 1, Text: strings.TrimSpace(s.drop.Board.String())},
		{Number: 2 * s.group, Text: fmt.Sprintf("%v\n%v\n%v\n%d", p[0], p[1], p[2], s.drop.Column)},
	}
	if s.number == 0 {
		return excerpts[:1]
	}
	return excerpts
}

func (s *scene) Printed() (lines []puzzle.Line) {
	for row := 1; s.last && row <= columns.Height; row++ {
		lines = append(lines, puzzle.Line{Number: (s.group-1)*columns.Height + int64(row), Text: s.step.Board.Row(row)})
	}
	return lines
}
