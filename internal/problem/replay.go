package problem

import (
	"fmt"
	"io"
	"strings"
)

func (d *Def[In, Rules]) replay(r io.Reader, sel Selection, v Viewer) error {
	s, err := NewStream(&d.Info, sel, v)
	if err != nil {
		return err
	}
	stream := d.Stream
	if stream == nil {
		stream = d.readAndPlay
	}
	if err := stream(r, s); err != nil {
		return err
	}
	return s.Close()
}

func (d *Def[In, Rules]) readAndPlay(r io.Reader, s *Stream) error {
	in, err := d.Form.Read(r)
	if err != nil {
		return err
	}
	// A first playing finds how the steps divide the input among them.
	whole := d.trace(in, d.Rules, blind{})
	lines := strings.Split(strings.TrimSuffix(d.Form.Write(in), "\n"), "\n")
	s.selector.excerpt = func(number int) Excerpt {
		text := lines[whole.linesRead(number-1):whole.linesRead(number)]
		return Excerpt{Number: int64(number), Text: strings.Join(text, "\n")}
	}
	s.Introduce(Intro{
		Summary:  d.size(in),
		Excerpts: int64(len(whole.read)),
		Footer:   strings.Join(lines[whole.linesRead(len(whole.read)):], "\n"),
	})
	d.Play(in, d.Rules, &s.Trace)
	return nil
}

// blind watches a trace only to have it keep count.
type blind struct{}

func (blind) wants(Place, bool) bool { return false }
func (blind) see(*scene)             {}

// A Stream is the trace of a replay. It also says which steps are unwanted, so
// that a fast reader can skip them. It must be left at the end of the input.
type Stream struct {
	Trace
	selector selector
}

// NewStream returns a stream that shows a viewer the selected steps.
func NewStream(info *Info, sel Selection, v Viewer) (*Stream, error) {
	s := &Stream{selector: selector{Selection: sel, info: info, viewer: v, only: sel.Group}}
	s.watcher = &s.selector
	if info.Group == "" || sel.Line == 0 {
		return s, nil
	}
	s.selector.only = (sel.Line-1)/int64(max(1, info.Board.Rows)) + 1
	if sel.Group != 0 && sel.Group != s.selector.only {
		return nil, MissingError(fmt.Sprintf("output line %d belongs to %s %d, not %[2]s %[4]d", sel.Line, info.Group,
			s.selector.only, sel.Group))
	}
	return s, nil
}

// Introduce must come before the first step.
func (s *Stream) Introduce(intro Intro) { s.selector.viewer.Begin(intro) }

// A Streamed is a step of a fast reader. Only the parts that a viewer asks for are made.
type Streamed interface {
	Step() Step

	// Record returns its whole line of JSON.
	Record() any

	// Read returns the input behind it, ending with the part that it carries out.
	Read() []Excerpt
}

// Show is like [Trace.Step]. The stream is done with the step when it returns.
func (s *Stream) Show(step Streamed) {
	s.selector.streamed = step
	s.Step(func() Step { return Step{} })
	s.selector.streamed = nil
}

// OK reports whether the viewer still takes steps.
func (s *Stream) OK() bool { return s.selector.err == nil }

// Only returns the one group that is wanted, or 0.
func (s *Stream) Only() int64 { return s.selector.only }

// Unwanted returns how many of the next steps can be skipped, if each prints
// one line at most.
func (s *Stream) Unwanted() int64 { return s.selector.unwanted(s.at) }

// To returns the last step that is wanted.
func (s *Stream) To() int64 { return s.selector.To }

// Close returns the viewer's error, or says what the input lacked.
func (s *Stream) Close() error { return s.selector.result(s.at) }
