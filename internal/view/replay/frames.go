package replay

import (
	"encoding/json"

	"github.com/tumble/tumble/internal/problem"
)

// These are the Frame, Passage and OutputLine of the script.
type (
	frame struct {
		Step  int64  `json:"step,string"`
		Group int64  `json:"group,omitempty,string"`
		Says  string `json:"says"`
		Reads int    `json:"reads"` // an index into the input
		State any    `json:"state"`
	}
	passage struct {
		Text string `json:"text,omitempty"`
		Word string `json:"word,omitempty"` // in place of a Text that shares its line
		Gap  bool   `json:"gap,omitempty"`
	}
	outputLine struct {
		Line  int64  `json:"line,string"`
		Text  string `json:"text"`
		Frame int    `json:"frame"`

		// These are for a comparison.
		Actual  *string `json:"actual,omitempty"` // nil if the program's output has ended
		Extra   bool    `json:"extra,omitempty"`  // the answer has ended
		Differs bool    `json:"differs,omitempty"`
	}
)

// A pageViewer collects what a page shows.
type pageViewer struct {
	intro  problem.Intro
	frames []frame
	input  []passage
	output []outputLine

	steps, starts int
	latest        map[int64]int // the last frame of each group
	excerpts      map[int64]int // the passage of each excerpt
	lastExcerpt   int64
}

func newPageViewer() *pageViewer {
	return &pageViewer{frames: []frame{}, output: []outputLine{}, latest: map[int64]int{}, excerpts: map[int64]int{}}
}

func (v *pageViewer) Begin(intro problem.Intro) {
	v.intro, v.input = intro, []passage{{Text: intro.Header}}
}

func (v *pageViewer) Show(s problem.Scene) error {
	step, group := s.Place()
	if step == 0 {
		if v.starts++; v.starts > MaxPageSteps {
			return nil
		}
	} else if v.steps++; v.steps > MaxPageSteps {
		return ErrTooManySteps
	}
	// A state may refer to a game that moves on, so it is encoded at once.
	state, err := json.Marshal(s.State())
	f := frame{Step: step, Group: group, Says: s.Sentence(), State: json.RawMessage(state)}
	for _, excerpt := range s.Read() {
		f.Reads = v.passageOf(excerpt)
	}
	for _, line := range s.Printed() {
		v.output = append(v.output, outputLine{Line: line.Number, Text: line.Text, Frame: len(v.frames)})
	}
	v.latest[group], v.frames = len(v.frames), append(v.frames, f)
	return err
}

func (v *pageViewer) passageOf(e problem.Excerpt) int {
	if e.Number > v.lastExcerpt {
		if e.Number > v.lastExcerpt+1 {
			v.input = append(v.input, passage{Gap: true})
		}
		v.excerpts[e.Number], v.lastExcerpt = len(v.input), e.Number
		read := passage{Text: e.Text}
		if e.Inline {
			read = passage{Word: e.Text}
		}
		v.input = append(v.input, read)
	}
	return v.excerpts[e.Number]
}

func (v *pageViewer) Conclude(r problem.Result) error {
	if frame, shown := v.latest[r.Group]; shown {
		v.output = append(v.output, outputLine{Line: r.Number, Text: r.Text, Frame: frame})
	}
	return nil
}

// end adds the input that comes after the last step.
func (v *pageViewer) end() {
	if v.lastExcerpt < v.intro.Excerpts {
		v.input = append(v.input, passage{Gap: true})
	}
	if v.intro.Footer != "" {
		v.input = append(v.input, passage{Text: v.intro.Footer})
	}
}
