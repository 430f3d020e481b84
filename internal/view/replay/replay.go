// Package replay presents the scenes of any problem as text, JSON or a page.
package replay

import (
	"bufio"
	"cmp"
	"encoding/json"
	"io"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

// A Source plays its scenes to a viewer.
type Source func(problem.Viewer) error

// Text streams a sentence and a picture for each step.
func Text(w io.Writer, source Source, colour bool) error {
	out := bufio.NewWriterSize(w, 64<<10)
	err := source(textViewer{colour, func(step string) error {
		_, err := out.WriteString(step)
		return err
	}})
	return cmp.Or(err, out.Flush())
}

// Last returns the text of the last scene of a source that cannot fail, and of what follows it.
func Last(source Source, colour bool) (text string) {
	_ = source(textViewer{colour, func(step string) error {
		if isScene := strings.HasSuffix(step, "\n\n"); isScene {
			text = ""
		}
		text += step
		return nil
	}})
	return text
}

type textViewer struct {
	colour bool
	write  func(step string) error
}

func (v textViewer) Begin(problem.Intro) {}

func (v textViewer) Show(s problem.Scene) error {
	var indented picture.Picture
	indented.Paste(0, 2, s.Picture())
	return v.write(v.headline(s.Sentence()) + "\n" + indented.Text(v.colour) + "\n")
}

func (v textViewer) Conclude(r problem.Result) error {
	if r.Sentence == "" {
		return nil
	}
	return v.write(v.headline(r.Sentence))
}

func (v textViewer) headline(sentence string) string {
	text := picture.Wrap(sentence, "  ")
	// A sentence that needs a second line breaks best between its clauses.
	if first, second, ok := strings.Cut(sentence, "; "); ok && len(sentence) > picture.Columns &&
		len(first) < picture.Columns && len(second)+2 <= picture.Columns {
		text = first + ";\n  " + second
	}
	return picture.Bold.Paint(v.colour, text) + "\n"
}

// JSON streams one object a line.
func JSON(w io.Writer, source Source) error {
	out := bufio.NewWriterSize(w, 64<<10)
	err := source(jsonViewer{json.NewEncoder(out)})
	return cmp.Or(err, out.Flush())
}

type jsonViewer struct{ encoder *json.Encoder }

func (v jsonViewer) Begin(problem.Intro)           {}
func (v jsonViewer) Show(s problem.Scene) error    { return v.encoder.Encode(s.Record()) }
func (v jsonViewer) Conclude(problem.Result) error { return nil }
