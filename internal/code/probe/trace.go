package probe

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
)

// This file makes a program log each change to its variables. See [lang.Watch].

// A Trace is what a program did with a case, beside what it should have.
type Trace struct {
	Case   problem.Case
	States []problem.State
	Events []Event
	Wrong  bool // its answer is
}

// An Event is a change to a variable, or a turn of a loop, which has no holder.
type Event struct {
	At     *source.Statement
	Holder Holder
	Value  Value
	First  bool // the holder had not been seen before, so the statement may only have read it
}

// A Holder is a variable, or a field or key of one.
type Holder struct {
	Variable *source.Variable
	Key      string
}

func (h Holder) String() string { return h.Variable.Name + h.Key }

// A Tracer has a program with a probe after each statement.
type Tracer struct {
	file      *source.File
	variables []*source.Variable // by their numbers in a trace
	Text      string
}

// maxWatched is as many variables as a [lang.Watch] has room for.
const maxWatched = 200

// NewTracer follows inner loops and single values only if it is detailed, since a board has too many of them.
func NewTracer(f *source.File, watch lang.Watch, detailed bool) *Tracer {
	t := &Tracer{file: f}
	depths := map[*source.Variable]int{}
	for i := range f.Tokens {
		if v := f.Variable(i); v != nil {
			depths[v] = max(depths[v], f.Indexes(i), strings.Count(v.Type, "["))
		}
	}
	var turns, openings, endings []source.Change
	for at, s := range f.Statements {
		var probes []string
		for _, use := range t.usesAfter(s, depths) {
			v := use.variable
			if !slices.Contains(t.variables, v) && len(t.variables) < maxWatched {
				t.variables = append(t.variables, v)
			}
			id := slices.Index(t.variables, v)
			if probe := watch.See(f, v, use.text, at, id); probe != "" && id >= 0 &&
				(detailed || depths[v] > 0 || use.hasParts) {
				probes = append(probes, probe)
			}
		}
		isOuter := slices.ContainsFunc(f.Statements, func(inner *source.Statement) bool {
			return inner.Kind == source.Loop && inner.Within(source.Loop) == s
		})
		switch {
		case s.Kind == source.Loop && (detailed || isOuter):
			probes = append(probes, fmt.Sprintf(watch.Turn, at))
			turns = append(turns, f.Enter(s, strings.Join(probes, "; "))...)
		case s.Kind != source.Loop && probes != nil:
			changes := f.Follow(s, strings.Join(probes, "; "))
			openings, endings = append(openings, changes[:len(changes)-1]...), append(endings, changes[len(changes)-1])
		}
	}
	slices.Reverse(endings) // Where bodies without braces end together, the innermost ends first.
	t.Text = watch.Before + f.Apply(slices.Concat(endings, turns, openings)...) + watch.After
	return t
}

type use struct {
	variable *source.Variable
	text     string // that names it
	hasParts bool
}

// usesAfter returns the variables that a statement may have changed: those that it names, and
// the file's own boards, which it may reach by another name. For a loop, they are those that its head sets.
func (t *Tracer) usesAfter(s *source.Statement, depths map[*source.Variable]int) (uses []use) {
	f := t.file
	if s.Kind == source.Loop {
		return setInHead(f, s)
	}
	// As in if (scanf(...) != 1) return 1;
	readsInTest := s.Kind == source.Branch && f.Reads(s) && !f.Syntax.Indented && !f.Continues(s) &&
		(s.Sibling(1) == nil || !f.Continues(s.Sibling(1)))
	if s.Kind != source.Simple && !readsInTest || !f.Runs(s) ||
		f.Is(s.First, "return", "break", "continue", "throw", "raise", "yield", "goto", "global", "nonlocal", "del") {
		return nil
	}
	add := func(v *source.Variable, text string, hasParts bool) {
		unset := f.Syntax.Typed && s.Holds(v.Token) && v.Value.Empty() && len(v.Sizes) == 0
		known := slices.ContainsFunc(uses, func(u use) bool { return u.variable == v })
		if !unset && !known && f.Owner(v.Token).Kind != source.Directive {
			uses = append(uses, use{v, text, hasParts})
		}
	}
	for i := range s.Head.All() {
		if v := f.Variable(i); v != nil && v.Scope.Holds(s.Last) {
			add(v, v.Name, f.Is(i+1, "."))
		} else if f.Is(i-2, "this") && !f.IsCall(i) {
			add(t.field(i), f.Of(source.Span{First: i - 2, Last: i}), true)
		}
	}
	for _, v := range f.Variables {
		owner := f.Owner(v.Token)
		isShared := owner.Kind == source.Simple && (owner.Parent == f.Top || f.Mentions(owner.Head, "static"))
		if depths[v] >= 2 && isShared && f.Lookup(v.Name, s.Last) == v && f.Mentions(s.Span, "[", "(") {
			add(v, v.Name, true)
		}
	}
	return uses
}

func setInHead(f *source.File, loop *source.Statement) (uses []use) {
	for i := range loop.Head.All() {
		if v := f.Variable(i); v != nil && f.Is(i+1, "=") && v.Scope.Holds(loop.Last) {
			uses = append(uses, use{variable: v, text: v.Name})
		}
	}
	return uses
}

// field returns the variable that stands for the field of this that a token names.
func (t *Tracer) field(token int) *source.Variable {
	for _, v := range slices.Concat(t.file.Variables, t.variables) {
		if v.Name == t.file.At(token).Text &&
			(v.Scope.Empty() || t.file.Owner(v.Token).Kind == source.Simple && !t.file.Local(v)) {
			return v
		}
	}
	return &source.Variable{
		Name: t.file.At(token).Text, Token: token, Scope: source.Span{Last: -1}, Value: source.One(token),
	}
}

// Read splits a run's output into events and what the program itself printed. A change to
// an object is one to each variable that names it.
func (t *Tracer) Read(output string) (events []Event, printed string) {
	parts := strings.Split(output, "\n"+lang.WatchMark)
	own := []string{parts[0]}
	objects, last := make([]string, len(t.variables)), map[Holder]string{}
	for _, part := range parts[1:] {
		line, rest, _ := strings.Cut(part, "\n")
		own = append(own, rest)
		fields := strings.SplitN(line, " ", 4)
		at, atErr := strconv.Atoi(fields[0])
		if atErr != nil || at < 0 || at >= len(t.file.Statements) {
			continue
		}
		if len(fields) < 4 {
			events = append(events, Event{At: t.file.Statements[at]})
			continue
		}
		id, idErr := strconv.Atoi(fields[1])
		if idErr != nil || id < 0 || id >= len(objects) {
			continue
		}
		objects[id] = fields[2]
		for _, p := range parseParts(fields[3]) {
			isObject := p.key != "" || p.value.Depth > 0 // Two equal numbers may be one object, and stay apart.
			for other, object := range objects {
				h := Holder{t.variables[other], p.key}
				if (other == id || isObject && object == objects[id]) && last[h] != p.text {
					events = append(events, Event{t.file.Statements[at], h, p.value, last[h] == ""})
					last[h] = p.text
				}
			}
		}
	}
	return events, strings.Join(own, "")
}
