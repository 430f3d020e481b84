package replay

import (
	"iter"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

// A Comparison sets what a program printed beside the answer, with what is known
// of why they differ. It is the Comparison of the script. Any of it may be a user's text.
type Comparison struct {
	Verdict  string    `json:"verdict"`
	Passed   bool      `json:"passed"`
	Says     []string  `json:"says,omitempty"` // paragraphs under the verdict
	Sections []Section `json:"sections,omitempty"`

	Expected int64            `json:"-"` // how many lines the answer has
	Actual   iter.Seq[string] `json:"-"` // the program's lines

	// Line is the first that differs, or 0. The page opens at the step that
	// prints it, unless it has that of the Divergence.
	Line       int64               `json:"line,omitempty,string"`
	Divergence *problem.Divergence `json:"-"`
}

// A Section is one finding, such as a faulty line.
type Section struct {
	Title    string    `json:"title"`
	Says     []string  `json:"says,omitempty"`
	Listings []Listing `json:"listings,omitempty"` // side by side
}

// A Listing is text that keeps its layout.
type Listing struct {
	Caption string         `json:"caption,omitempty"`
	Lines   []string       `json:"lines"`
	Kind    Kind           `json:"kind,omitempty"`
	Marks   []picture.Span `json:"marks,omitempty"` // in reading order
}

// A Kind says which lines of a listing stand out.
type Kind string

// The kinds. In any other listing, no line does.
const (
	Quote Kind = "quote" // those that start with >
	Diff  Kind = "diff"  // those that start with + or -
)

// maxExtraLines bounds what a page shows of output that goes on after the answer.
const maxExtraLines = 200

// beside adds the program's lines to those of a page, whose last frame is given.
func (c *Comparison) beside(output []outputLine, lastFrame int) []outputLine {
	reachesEnd := c.Expected == 0 || len(output) > 0 && output[len(output)-1].Line == c.Expected
	if len(output) > 0 {
		lastFrame = output[len(output)-1].Frame
	}
	for i := range output {
		output[i].Differs = true // unless the program has the line
	}
	next, line := 0, int64(0)
	for actual := range c.Actual {
		line++
		if reachesEnd && lastFrame >= 0 && c.Expected < line && line <= c.Expected+maxExtraLines {
			output = append(output, outputLine{Line: line, Frame: lastFrame, Extra: true})
		}
		if next == len(output) {
			break
		}
		if row := &output[next]; row.Line == line {
			row.Actual, row.Differs = new(legible(actual)), row.Extra || actual != row.Text
			next++
		}
	}
	return output
}

// legible cuts a line short, and spells out what could not be seen.
func legible(line string) string {
	const mostBytes = 200
	for i := range line {
		if i > mostBytes {
			return picture.Escape(line[:i]) + "…"
		}
	}
	return picture.Escape(line)
}

// divergenceFrame returns the index of the frame at which the model parts from the rules, or -1.
func (c *Comparison) divergenceFrame(frames []frame) int {
	if c.Divergence == nil {
		return -1
	}
	return slices.IndexFunc(frames, func(f frame) bool {
		return f.Step == c.Divergence.Number && f.Group == c.Divergence.Group
	})
}
