package problem

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/view/picture"
)

// A scene is a step in its place. It is a [Scene].
type scene struct {
	step      Step
	streamed  Streamed // replaces step, if set
	at        Place
	concludes bool
	printed   []byte // whole lines

	firstRead, lastRead int // the excerpts that the step reads, as slice bounds

	// A replay fills these in.
	noun    string // of the group, if its steps are counted apart
	excerpt func(number int) Excerpt
}

func (s *scene) Place() (step, group int64) { return s.at.Step, s.at.Group }

func (s *scene) described() Step {
	if s.streamed != nil && s.step.stage == nil {
		s.step = s.streamed.Step()
	}
	return s.step
}

// placed puts the group before some words.
func (s *scene) placed(words string) string {
	if s.noun == "" {
		return words
	}
	return fmt.Sprintf("%s %d, %s", s.noun, s.at.Group, words)
}

func (s *scene) Sentence() string {
	switch lines := s.Printed(); len(lines) {
	case 0:
		return s.placed(s.described().says())
	case 1:
		text := lines[0].Text
		if strings.Contains(text, " ") {
			text = strconv.Quote(text)
		}
		return fmt.Sprintf("%s; prints %s as output line %d", s.placed(s.described().says()), text, lines[0].Number)
	default:
		return fmt.Sprintf("%s; prints output lines %d to %d", s.placed(s.described().says()), lines[0].Number,
			lines[len(lines)-1].Number)
	}
}

func (s *scene) Picture() picture.Picture {
	p := s.described().stage.Picture()
	row, col := p.Height(), 0
	for _, fact := range s.described().facts {
		value := fmt.Sprint(fact.value)
		p.Put(row, col, picture.Faint, fact.key)
		p.Put(row, col+len(fact.key)+1, picture.Plain, value)
		p.Note(row, col+len(fact.key)+1, len(value), fact.key, value)
		col += len(fact.key) + len(value) + 4
	}
	return p
}

func (s *scene) Record() any {
	if s.streamed != nil {
		return s.streamed.Record()
	}
	var place Fields
	if s.noun != "" {
		place = place.With(s.noun, s.at.Group)
	}
	record := slices.Concat(place.With("step", s.at.Step), s.described().stage.Fields(), s.described().facts)
	if len(s.printed) > 0 {
		record = record.With("printed", strings.TrimSuffix(string(s.printed), "\n"))
	}
	return record
}

// State is a Staged of the page's script.
func (s *scene) State() any {
	var facts Fields
	for _, fact := range s.described().facts {
		facts = facts.With(fact.key, fmt.Sprint(fact.value)) // A script would round a long number.
	}
	return struct {
		Stage any    `json:"stage"`
		Facts Fields `json:"facts,omitempty"`
	}{s.described().stage.State(), facts}
}

// Read repeats the last excerpt for a step that reads nothing.
func (s *scene) Read() (excerpts []Excerpt) {
	if s.streamed != nil {
		return s.streamed.Read()
	}
	for number := max(1, min(s.firstRead+1, s.lastRead)); number <= s.lastRead; number++ {
		excerpts = append(excerpts, s.excerpt(number))
	}
	return excerpts
}

func (s *scene) Printed() (lines []Line) {
	for text := range strings.Lines(string(s.printed)) {
		lines = append(lines, Line{Number: s.at.Lines + int64(len(lines)) + 1, Text: strings.TrimSuffix(text, "\n")})
	}
	return lines
}
