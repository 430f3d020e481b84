package problem

import (
	"io"
	"iter"
	"math/rand/v2"
	"strings"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/scan"
)

// A Def defines a problem whose input is an In. Its lists are behind functions,
// so that a problem costs nothing until it is used.
type Def[In, Rules any] struct {
	Info
	Form form.Form[In]

	// Rules are the right rules, as small steps that a mistake may replace.
	Rules Rules

	// Play carries out an input, which it must not change, under any rules.
	Play func(In, Rules, *Trace)

	// Mistakes returns the mistakes that can be named. Of two with the same
	// output, the one to report comes first.
	Mistakes func() []Mistake[Rules]

	// Edges adds the fixed cases, roughly from small to large. The first three
	// must not all have the same answer.
	Edges func(add func(name string, in In))

	// Hard returns a case of middling size on which a rare fault is met, and its
	// wrong state reaches the answer. It should take well under a millisecond.
	Hard func(*rand.Rand) In

	// The rest is optional.

	// Echo returns a tiny case in which a step lands exactly on what the one before
	// left behind. That shows state that is not reset. By default the form repeats values.
	Echo func(*rand.Rand) In

	// Answer is a fast twin of Play under the right rules. It may decline an input.
	Answer func(In) (output string, ok bool)

	// Followed is set if programs go through the states of the steps, whose stages must then be [Stateful].
	Followed bool

	// Random replaces [form.Form.Generate], to plant what chance seldom makes.
	Random func(*rand.Rand, form.Size) In

	// Size says how large an input is, such as "9 pieces". It is needed if the
	// form has no counts to go by.
	Size func(In) string

	// Simpler and Vary add moves to those that shrinking has from the form. They
	// must not change the input that they are given, and may make invalid ones.
	Simpler func(In) iter.Seq[In]
	Vary    func(*rand.Rand, In) In

	// Fits find the mistakes that are too many to list.
	Fits []Fit[In, Rules]

	// Guesses returns some rules that stray, under each hypothesis about what
	// lies outside the board.
	Guesses func(In, Rules) []Rules

	// Run, Stream and IsData replace reading by the form, for a problem with a
	// fast reader that takes inputs too large to hold.
	Run    func(io.Reader, io.Writer) error
	Stream func(io.Reader, *Stream) error
	IsData scan.DataTest

	// Read takes the spellings that Run accepts and the form does not.
	Read func(io.Reader) (In, error)
}

// Problem returns the problem as the tools use it.
func (d *Def[In, Rules]) Problem() *Problem {
	p := &Problem{
		Info:      d.Info,
		IsData:    d.Form.IsData,
		Run:       d.run,
		Replay:    d.replay,
		Validate:  d.Form.Validate,
		ReadCase:  d.readCase,
		Abilities: newGenerator(d).abilities(),
	}
	if d.Run != nil {
		p.Run, p.IsData = d.Run, d.IsData
	}
	return p
}

func (d *Def[In, Rules]) readCase(text string) (Case, error) {
	in, fault := d.Form.ReadWithinLimits(strings.NewReader(text))
	if fault == nil {
		return d.newCase(in), nil
	}
	if d.Read == nil {
		return nil, fault
	}
	in, err := d.Read(strings.NewReader(text))
	if err != nil {
		return nil, err
	}
	if _, valid := d.Form.Weigh(in); !valid {
		return nil, fault
	}
	return d.newCase(in), nil
}

func (d *Def[In, Rules]) run(r io.Reader, w io.Writer) error {
	if w == nil {
		return scan.ErrNilWriter
	}
	in, err := d.Form.Read(r)
	if err != nil {
		return err
	}
	_, err = io.WriteString(w, d.answer(in))
	return err
}

func (d *Def[In, Rules]) answer(in In) string {
	if d.Answer != nil {
		if output, ok := d.Answer(in); ok {
			return output
		}
	}
	return string(d.trace(in, d.Rules, nil).out)
}

// trace plays an input. The watcher may be nil.
func (d *Def[In, Rules]) trace(in In, rules Rules, w watcher) *Trace {
	t := &Trace{watcher: w}
	d.Play(in, rules, t)
	return t
}
