package lane

import (
	"fmt"
	"io"
	"math"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/lane"
)

func stream(r io.Reader, s *problem.Stream) error {
	reader, err := lane.NewReader(r)
	if err != nil {
		return err
	}
	defer reader.Close()
	dice, length := reader.Lane().Size()
	s.Introduce(problem.Intro{
		Summary: fmt.Sprintf("%s on a lane of %d, %s", words.Count(dice, "die"), length,
			words.Count(reader.Count(), "roll")),
		Header:   fmt.Sprint(dice, length, reader.Count()),
		Excerpts: int64(dice) + reader.Count(),
	})
	next := &scene{dice: int64(dice), length: length}
	show := func(number int64, step lane.Step) {
		next.number, next.step = number, step
		s.Jump(problem.Place{Group: int64(step.Number), Step: number})
		s.Show(next)
	}
	for die := 1; die <= dice; die++ {
		show(0, lane.Step{Number: die, Die: reader.Lane().Die(die)})
	}

	done := s.Unwanted()
	err = reader.Skip(done)
	for ; err == nil && s.OK() && done < s.To(); done++ {
		if s.Only() != 0 {
			var skipped int64
			skipped, err = reader.SkipOthers(int(s.Only()), s.To()-done)
			done += skipped
		}
		if err != nil || done == s.To() {
			break
		}
		var step lane.Step
		step, err = reader.Next()
		if err == nil {
			show(done+1, step)
		}
	}
	if !s.OK() {
		return nil
	}
	if err := reader.Skip(math.MaxInt64); err != io.EOF {
		return err
	}
	for die := 1; die <= dice; die++ {
		d := reader.Lane().Die(die)
		s.Jump(problem.Place{Group: int64(die), Step: reader.Count() + 1, Lines: int64(die - 1)})
		s.Print(d.Position, d.Top)
		s.Conclude(func() problem.Step { return narrateEnd(die, stage{die: d}) })
	}
	return nil
}

// read also takes a roll as one word.
func read(r io.Reader) (l plain.Lane, err error) {
	reader, err := lane.NewReader(r)
	if err != nil {
		return l, err
	}
	defer reader.Close()
	dice, length := reader.Lane().Size()
	l.Length = length
	for die := range dice {
		l.Dice = append(l.Dice, plain.Die(reader.Lane().Die(die+1)))
	}
	for len(l.Rolls) < maxLines {
		step, err := reader.Next()
		if err != nil {
			return l, problem.Ended(err)
		}
		l.Rolls = append(l.Rolls, plain.Roll{Die: step.Number, Sign: step.Sign.String()[0]})
	}
	return l, nil
}

// A scene is one die at the start, or after a roll. It is a [problem.Streamed].
type scene struct {
	number       int64
	step         lane.Step
	dice, length int64
}

func (s *scene) Step() problem.Step {
	return narrate(s.number, stage{s.step.Die, s.step.Number, s.step.Sign, s.length, picture.Columns - 4})
}

// narrate words a roll by its number, or a die's start as number 0.
func narrate(roll int64, on stage) problem.Step {
	d := on.die
	if roll == 0 {
		return problem.Say(on, "start: die %d is on %d, with %d on top and %d in front", on.number, d.Position,
			d.Top, d.Front)
	}
	turn := "the back face, %d, comes up, and the top, %d, goes to the front"
	if on.sign == lane.Minus {
		turn = "the front face, %d, comes up, and the bottom, %d, goes to the front"
	}
	return problem.Say(on, "roll %d, die %d %v, onto %d: "+turn, roll, on.number, on.sign, d.Position, d.Top, d.Front)
}

func narrateEnd(die int, on stage) problem.Step {
	return problem.Say(on, "die %d ends on %d with %d on top", die, on.die.Position, on.die.Top)
}

func (s *scene) Record() any {
	sign := ""
	if s.number > 0 {
		sign = s.step.Sign.String()
	}
	return struct {
		Step     int64  `json:"step"`
		Die      int    `json:"die"`
		Sign     string `json:"sign,omitempty"`
		Position int64  `json:"position"`
		Top      int    `json:"top"`
		Front    int    `json:"front"`
	}{s.number, s.step.Number, sign, s.step.Die.Position, s.step.Die.Top, s.step.Die.Front}
}

func (s *scene) Read() []problem.Excerpt {
	if d := s.step.Die; s.number == 0 {
		return []problem.Excerpt{{Number: int64(s.step.Number), Text: fmt.Sprint(d.Position, d.Top, d.Front)}}
	}
	return []problem.Excerpt{{Number: s.dice + s.number, Text: fmt.Sprint(s.step.Number, s.step.Sign)}}
}
