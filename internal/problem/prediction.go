package problem

import (
	"iter"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/view/picture"
)

// A model is a problem under some rules. It is a [Player].
type model[In, Rules any] struct {
	def   *Def[In, Rules]
	rules Rules
}

// compose returns the model that has some mistakes.
func (d *Def[In, Rules]) compose(mistakes []Mistake[Rules]) Model {
	with := func(mistakes []Mistake[Rules]) Player { return model[In, Rules]{d, Apply(d.Rules, mistakes...)} }
	m := Model{
		Player:  with(mistakes),
		Without: func(i int) Player { return with(slices.Concat(mistakes[:i], mistakes[i+1:])) },
	}
	for _, mistake := range mistakes {
		m.Mistakes = append(m.Mistakes, mistake.words())
	}
	return m
}

func (m model[In, Rules]) Predict(c Case) Prediction {
	d, in := m.def, c.(*testCase[In, Rules]).in
	p := Predict(d.Play, in, m.rules)
	if p.Strays && d.Guesses != nil {
		for _, rules := range d.Guesses(in, m.rules) {
			p.Guesses = append(p.Guesses, string(d.trace(in, rules, nil).out))
		}
	}
	return p
}

// Predict returns what some rules print, without guesses.
func Predict[In, Rules any](play func(In, Rules, *Trace), in In, rules Rules) Prediction {
	var t Trace
	play(in, rules, &t)
	if t.strayed {
		return Prediction{Output: string(t.out[:t.certain]), Strays: true}
	}
	return Prediction{Output: string(t.out)}
}

// Divergence compares what the steps show, in the group behind the first wrong line.
func (m model[In, Rules]) Divergence(c Case) (Divergence, bool) {
	d, in := m.def, c.(*testCase[In, Rules]).in
	var group int64
	if d.Group != "" {
		group = linesAlike(c.Output(), m.Predict(c).Output)/int64(max(1, d.Board.Rows)) + 1
	}
	nextRight, stopRight := iter.Pull(d.views(in, d.Rules, group))
	defer stopRight()
	nextWrong, stopWrong := iter.Pull(d.views(in, m.rules, group))
	defer stopWrong()

	// Rules that run out of steps stay as they were.
	var right, wrong view
	right.picture.Put(0, 0, picture.Faint, "(the input has ended)")
	for {
		name := ""
		if next, ok := nextWrong(); ok {
			wrong, name = next, next.name
		}
		if next, ok := nextRight(); ok {
			right, name = next, next.name
		}
		if name == "" || wrong.name == "" {
			return Divergence{}, false
		}
		if right.picture.Text(false) != wrong.picture.Text(false) {
			return Divergence{Step: name, Number: right.step, Group: group, Right: right.picture, Model: wrong.picture}, true
		}
	}
}

// linesAlike returns how many lines two outputs share at their start.
func linesAlike(a, b string) int64 {
	same := 0
	for same < min(len(a), len(b)) && a[same] == b[same] {
		same++
	}
	return int64(strings.Count(a[:same], "\n"))
}

// A view is what there is to compare of a step.
type view struct {
	name    string
	step    int64
	picture picture.Picture
}

// views yields the steps of one group, which is 0 if there are none.
func (d *Def[In, Rules]) views(in In, rules Rules, group int64) iter.Seq[view] {
	return func(yield func(view) bool) {
		d.trace(in, rules, &viewer{info: &d.Info, group: group, yield: yield})
	}
}

// A viewer is the watcher that makes views.
type viewer struct {
	info    *Info
	group   int64
	yield   func(view) bool
	stopped bool
}

func (v *viewer) wants(at Place, _ bool) bool { return !v.stopped && at.Group == v.group }

func (v *viewer) see(s *scene) {
	if v.info.StepsRestart {
		s.noun = v.info.Group
	}
	name, _, _ := strings.Cut(s.step.says(), ":")
	p := s.Picture()
	if lines := s.Printed(); len(lines) == 1 {
		p.Note(p.Height(), len("prints "), len(lines[0].Text), "output", lines[0].Text)
		p.Put(p.Height(), 0, picture.Plain, "prints "+lines[0].Text)
	}
	v.stopped = !v.yield(view{s.placed(name), s.at.Step, p})
}
