package stamp

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// tracer plus a side is a value that no board has. It shows where the value
// that started on that side gets printed.
const tracer = 100

// fitFilledDie looks for values on the die at the start that, with the other
// rules, explain what was seen.
func fitFilledDie(_ context.Context, others rules, seen []observation) []mistake {
	for filled := 1; filled < 1<<len(sides); filled++ {
		for side := range sides {
			others.faces[side] = (tracer + side) * (filled >> side & 1)
		}
		if faces, ok := startingFaces(others, seen); ok {
			return []mistake{filledDie(faces)}
		}
	}
	return nil
}

// startingFaces returns what the program prints for each tracer: a digit if that
// is the same in every case, and otherwise garbage.
func startingFaces(traced rules, seen []observation) (faces plain.Faces, ok bool) {
	for _, o := range seen {
		p := problem.Predict(play, o.In, traced)
		if p.Strays {
			continue
		}
		words, fits := tracedWords(p.Output, o.Values)
		if o.Crashed || !fits {
			return faces, false
		}
		for side, word := range words {
			if word == "" {
				continue
			}
			value, _ := strconv.Atoi(word)
			if value < 1 || value > maxValue || faces[side] != 0 && faces[side] != value {
				value = garbage
			}
			faces[side] = value
		}
	}
	return faces, faces != plain.Faces{}
}

// tracedWords reports whether the values are those predicted, with one word
// other than 0 for each tracer.
func tracedWords(predicted, values string) (words [6]string, fits bool) {
	want, got := strings.Fields(predicted), strings.Fields(values)
	if len(got) == 1 && len(want) > 1 {
		got = strings.Split(got[0], "")
	}
	if len(got) != len(want) {
		return words, false
	}
	for i, word := range got {
		value, _ := strconv.Atoi(want[i])
		side := value - tracer
		switch {
		case side < 0 && word == want[i]:
		case side < 0, word == "0", words[side] != "" && words[side] != word:
			return words, false
		default:
			words[side] = word
		}
	}
	return words, true
}

func filledDie(faces plain.Faces) mistake {
	m := mistake{
		ID: "die-starts-filled", Stage: problem.Starting,
		Summary: "The program's die does not start with 0 on every face. All six faces should start at 0. " +
			"An array that is never initialised may hold garbage.",
	}
	if !slices.Contains(faces[:], garbage) {
		var values []string
		for _, value := range slices.Sorted(slices.Values(faces[:])) {
			values = append(values, strconv.Itoa(value))
		}
		m.Detail = "Its faces start with " + words.List(values, "and") + "."
	}
	return m.Member(m.Detail, func(r *rules) { r.faces = faces })
}
