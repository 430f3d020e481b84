package stamp

import (
	"fmt"
	"io"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/dice"
	"github.com/tumble/tumble/stamp"
)

// maxQuotedCells is the largest board that a page repeats in its input pane.
const maxQuotedCells = 10_000

func stream(r io.Reader, s *problem.Stream) error {
	reader, err := stamp.NewReader(r)
	if err != nil {
		return err
	}
	defer reader.Close()
	s.Introduce(intro(reader))
	next := &scene{game: reader.Game()}
	s.Show(next)
	for err == nil && s.OK() {
		at := s.At()
		if n := s.Unwanted(); n > 0 {
			var lines int64
			lines, err = reader.Skip(n)
			s.Jump(problem.Place{Step: at.Step + min(n, reader.Count()+1-at.Step), Lines: at.Lines + lines})
			continue
		}
		next.number = at.Step
		next.step, err = reader.Next()
		if err != nil {
			break
		}
		if !next.step.Ignored {
			s.Print(next.step.Top)
		}
		s.Show(next)
	}
	return problem.Ended(err)
}

// A scene is a game after some commands. It is a [problem.Streamed].
type scene struct {
	game   *stamp.Game
	step   stamp.Step
	number int64
}

func (s *scene) Step() problem.Step {
	b := &dice.Board{Cell: s.game.Cell}
	b.Rows, b.Cols = s.game.Size()
	b.Row, b.Col = s.game.Position()
	return narrate(s.number, s.step, dice.Stage{Die: s.game.Die(), Board: b})
}

// narrate words a command by its number, or the start as number 0.
func narrate(number int64, step stamp.Step, stage dice.Stage) problem.Step {
	b, toward := stage.Board, dice.Turn(step.Command.Side())
	switch {
	case number == 0:
		return problem.Say(stage, "start: the die is on row %d, column %d, with 0 on every face", b.Row, b.Col)
	case step.Ignored:
		b.Blocked = toward
		return problem.Say(stage,
			"command %d, %v, is ignored: it would leave the board, so nothing turns and nothing is printed", number, toward)
	}
	stage.Turn, b.Met = toward, []int{step.Found, step.Bottom}
	roll := problem.Say(stage, "roll %d, %v, onto %d: the %v face, %d, comes up", number, toward, step.Found,
		step.Command.Side().Opposite(), step.Top)
	if step.Found == 0 {
		return roll.Adding("; the cell takes the bottom face, %d", step.Bottom)
	}
	return roll.Adding("; the bottom face takes the %d, and the cell becomes 0", step.Found)
}

func (s *scene) Record() any {
	var printed *int
	if s.number > 0 && !s.step.Ignored {
		printed = &s.step.Top
	}
	row, col := s.game.Position()
	return struct {
		Step    int64            `json:"step"`
		Command int              `json:"command,omitempty"`
		Ignored bool             `json:"ignored"`
		Row     int              `json:"row"`
		Col     int              `json:"col"`
		Die     dice.Record[int] `json:"die"`
		Cell    int              `json:"cell"`
		Printed *int             `json:"printed,omitempty"`
	}{s.number, int(s.step.Command), s.step.Ignored, row, col, dice.Record[int](s.game.Die()),
		s.game.Cell(row, col), printed}
}

func (s *scene) Read() []problem.Excerpt {
	if s.number == 0 {
		return nil
	}
	return []problem.Excerpt{{Number: s.number, Text: strconv.Itoa(int(s.step.Command)), Inline: true}}
}

func intro(reader *stamp.Reader) problem.Intro {
	game := reader.Game()
	rows, cols := game.Size()
	row, col := game.Position()
	var header strings.Builder
	fmt.Fprint(&header, rows, cols, row, col, reader.Count())
	if rows*cols > maxQuotedCells {
		fmt.Fprintf(&header, "\n(%d cells)", rows*cols)
	} else {
		for i := range rows * cols {
			separator := ' '
			if i%cols == 0 {
				separator = '\n'
			}
			fmt.Fprintf(&header, "%c%d", separator, game.Cell(i/cols, i%cols))
		}
	}
	return problem.Intro{
		Summary:  fmt.Sprintf("%d by %d board, %s", rows, cols, words.Count(reader.Count(), "command")),
		Header:   header.String(),
		Excerpts: reader.Count(),
	}
}
