package problem

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/view/picture"
)

// A Stage is what a family of problems shows of a step.
type Stage interface {
	Picture() picture.Picture

	// State returns what the family's script needs to draw it.
	State() any

	// Fields returns its part of the step's line of JSON.
	Fields() Fields
}

// A Step is the state after something has happened, and the reason for it.
type Step struct {
	stage Stage
	facts Fields

	// The sentence is made only if it is wanted.
	format string
	args   []any
}

// And adds to a step's sentence.
func (s Step) And(format string, args ...any) Step {
	s.format, s.args = s.format+format, slices.Concat(s.args, args)
	return s
}

// Say returns a step with a sentence. That starts with the step's name and a
// colon, as in "roll 3, north: ...", and leaves out the case and what is printed.
func Say(stage Stage, format string, args ...any) Step {
	return Step{stage: stage, format: format, args: args}
}

func (s Step) says() string { return fmt.Sprintf(s.format, s.args...) }

// Adding puts more words at the end of the sentence.
func (s Step) Adding(format string, args ...any) Step {
	s.format, s.args = "%s%s", []any{s.says(), fmt.Sprintf(format, args...)}
	return s
}

// With adds a fact, such as a running total, to the picture, the page and the JSON.
// Its key is in lower case, and one word if it goes into JSON. Its value is a number or a string.
func (s Step) With(key string, value any) Step {
	s.facts = slices.Clip(s.facts).With(key, value)
	return s
}

// Fields are a JSON object that keeps its keys in order.
type Fields []field

type field struct {
	key   string
	value any
}

// With returns the fields and one more.
func (f Fields) With(key string, value any) Fields { return append(f, field{key, value}) }

// MarshalJSON takes the keys to need no escaping.
func (f Fields) MarshalJSON() ([]byte, error) {
	text := []byte{'{'}
	for i, field := range f {
		value, err := json.Marshal(field.value)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, `"%s":%s`, field.key, value)
	}
	return append(text, '}'), nil
}
