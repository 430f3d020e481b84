package replay

import (
	"encoding/json"
	"errors"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
)

// MaxPageSteps is the most steps that a page holds. It holds as many starts
// besides, and leaves out any more.
const MaxPageSteps = 50_000

// ErrTooManySteps is the error for a replay that no page can hold.
var ErrTooManySteps = errors.New("too many steps for a page")

// A Title says what a page shows. Any of it may be a user's text.
type Title struct {
	Name     string
	Headings []string
}

// pageData is the Replay of the script.
type pageData struct {
	Problem       string       `json:"puzzle"`
	Group         string       `json:"group"`
	Interleaved   bool         `json:"interleaved"`
	Name          string       `json:"name"`
	Summary       string       `json:"summary"`
	Headings      []string     `json:"headings"`
	Frames        []frame      `json:"frames"`
	Input         []passage    `json:"input"`
	Output        []outputLine `json:"output"`
	OutputTitle   string       `json:"outputTitle,omitempty"`
	OutputColumns string       `json:"outputColumns,omitempty"`
	Comparison    *Comparison  `json:"comparison,omitempty"`
	Divergence    int          `json:"divergence"`
}

// Page writes one self-contained HTML file. It writes nothing if source fails.
func Page(w io.Writer, p *problem.Problem, title Title, source Source) error {
	return ComparisonPage(w, p, title, source, nil)
}

// ComparisonPage writes a [Page] that also has a comparison, unless that is nil.
func ComparisonPage(w io.Writer, p *problem.Problem, title Title, source Source, c *Comparison) error {
	recording, err := Record(source)
	if err != nil {
		return err
	}
	return recording.Page(w, p, title, c)
}

// A Recording holds the scenes of a page.
type Recording struct{ viewer *pageViewer }

// Record plays a source, for a page whose title is not known until then.
func Record(source Source) (Recording, error) {
	v := newPageViewer()
	if err := source(v); err != nil {
		return Recording{}, err
	}
	v.end()
	return Recording{v}, nil
}

// Page writes the recording as [ComparisonPage] does.
func (r Recording) Page(w io.Writer, p *problem.Problem, title Title, c *Comparison) error {
	v := r.viewer
	data := pageData{
		Problem: p.Name, Group: p.Group, Interleaved: p.Group != "" && !p.StepsRestart,
		Name: title.Name, Summary: v.intro.Summary, Headings: title.Headings,
		Frames: slices.Clone(v.frames), Input: v.input, Output: v.output, Comparison: c, Divergence: -1,
		OutputTitle: v.intro.OutputTitle, OutputColumns: v.intro.OutputColumns,
	}
	for i := 0; data.Interleaved && i < len(v.output); i++ {
		line := v.output[i]
		data.Frames[line.Frame].Says += fmt.Sprintf("; its result is output line %d", line.Line)
	}
	if c != nil {
		data.Output = c.beside(v.output, len(v.frames)-1)
		data.Divergence = c.divergenceFrame(v.frames)
	}
	return write(w, "page.html", p.Name+": "+title.Name, data, asset(styles...), asset(scripts...)+p.Family.Script)
}

// FindingsPage writes a page that has no replay.
func FindingsPage(w io.Writer, title string, c *Comparison) error {
	return write(w, "findings.html", title, pageData{Comparison: c, Divergence: -1}, asset("page.css", "findings.css"),
		asset("data.js", "dom.js", "findings.js"))
}

func write(w io.Writer, frame, title string, data pageData, style, script string) error {
	// The encoder escapes < and >, so no text can end the script element.
	encoded, err := json.Marshal(data)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, strings.NewReplacer(
		"{{title}}", html.EscapeString(title), "/*{{style}}*/", style, "{{data}}", string(encoded), "/*{{script}}*/", script,
	).Replace(asset(frame)))
	return err
}
