package probe

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// A Finding is the first stage of the rules after which a program's own data is wrong.
type Finding struct {
	Stage    problem.RuleStage
	Step     string // that the stage belongs to, or "" at the start
	Variable string
	From, To int // the lines that carry the stage out

	Unseen []string // the faces that were not found, so that they may have gone wrong before

	Case problem.Case
	Rows []Row

	Lines   []source.Line // that wrote what is wrong
	Related []source.Span // all the code that takes part
	Rules   []edit.Rule   // that write the stage anew, in the program's own names
}

// A Row is part of the data: before the stage, after it, and as it should be.
type Row struct {
	Label             string
	Before, Got, Want []string
}

// AddRow adds part of the data, whose cells are shown as letter gives them.
func (found *Finding) AddRow(label string, letter func(int) string, before, got, want []int) {
	text := func(cells []int) (letters []string) {
		for _, cell := range cells {
			letters = append(letters, letter(cell))
		}
		return letters
	}
	found.Rows = append(found.Rows, Row{label, text(before), text(got), text(want)})
}

// Concerns reports whether a statement takes part in the stage.
func (found *Finding) Concerns(s *source.Statement) bool {
	return slices.ContainsFunc(found.Related, func(span source.Span) bool { return span.Holds(s.First) })
}

// Statements is a list without duplicates.
type Statements []*source.Statement

// Add appends a statement that is not there yet.
func (all *Statements) Add(s *source.Statement) {
	if !slices.Contains(*all, s) {
		*all = append(*all, s)
	}
}

// Place finds the largest block around a stage's own statements that holds none of the others.
func (found *Finding) Place(f *source.File, own, others Statements) {
	foreign := func(s *source.Statement) bool { return Reaches(f, s, others, 0) }
	var units Statements
	for _, s := range own {
		for !isFrame(f, s.Parent) && !foreign(s.Parent) {
			s = s.Parent
		}
		if f.At(s.First).Line == f.At(s.Last).Line && found.Stage == problem.Vanishing && !isFrame(f, s.Parent) {
			s = s.Parent // The stages take turns there, which may be the fault.
		}
		// If the statement only calls a function, that function is the stage's code.
		if callees := CalledBy(f, s.Span); s.Kind == source.Simple && callees != nil && found.Stage != problem.Reading {
			units.Add(callees[0])
		}
		units.Add(s)
	}
	for done := 0; done < len(units); {
		unit := units[done]
		done++
		for _, helper := range slices.Concat(CalledBy(f, unit.Span), leadingTo(f, unit, found.Stage)) {
			if !foreign(helper) || found.Stage == problem.Moving {
				units.Add(helper)
			}
		}
	}
	first, last := units[0], units[0]
	joins := func(s, beside *source.Statement) bool {
		return s != nil && (slices.Contains(units, s) || f.Continues(beside))
	}
	for joins(first.Sibling(-1), first) {
		first = first.Sibling(-1)
	}
	for joins(last.Sibling(1), last.Sibling(1)) {
		last = last.Sibling(1)
	}
	found.From, found.To = f.At(first.First).Line, f.At(last.Last).Line
	found.Related = Related(f, append(units, first.Parent.Body[first.Index:last.Index+1]...))
}

// isFrame reports whether a statement encloses all the stages: the file, a class, main, or a while in one of those.
func isFrame(f *source.File, s *source.Statement) bool {
	if s.Kind == source.Loop && !f.Is(s.First, "for") {
		return isFrame(f, s.Within(source.Definition))
	}
	return s == f.Top || s.Kind == source.Type || f.Mentions(s.Head, "main")
}

// leadingTo returns the code that decides what vanishes: the loop just before a unit, and the functions that call it.
func leadingTo(f *source.File, unit *source.Statement, stage problem.RuleStage) (leading Statements) {
	if stage != problem.Vanishing {
		return nil
	}
	if before := unit.Sibling(-1); before != nil && unit.Kind != source.Definition && unit.Within(source.Loop) != nil {
		leading.Add(before)
	}
	for _, s := range f.Statements {
		if s.Kind == source.Definition && !f.Mentions(s.Head, "main") && slices.Contains(CalledBy(f, s.Span), unit) {
			leading.Add(s)
		}
	}
	return leading
}

// Related adds to some units the statements that call them, and the tables and constants that they use.
func Related(f *source.File, units Statements) (spans []source.Span) {
	for _, unit := range units {
		spans = append(spans, unit.Span)
		for i := range unit.All() {
			if v := f.Variable(i); v != nil && f.Owner(v.Token).Kind != source.Definition {
				spans = append(spans, f.Owner(v.Token).Head)
			}
		}
		for _, s := range f.Statements {
			if s.Kind != source.Definition && calls(f, s.Head, unit) {
				spans = append(spans, s.Head)
			}
		}
	}
	return spans
}

// Reaches reports whether a statement holds any of some others, or calls a function that does.
func Reaches(f *source.File, s *source.Statement, others Statements, depth int) bool {
	const deepest = 3
	return slices.ContainsFunc(others, func(other *source.Statement) bool { return s.Holds(other.First) }) ||
		depth < deepest && slices.ContainsFunc(CalledBy(f, s.Span), func(callee *source.Statement) bool {
			return callee != s && Reaches(f, callee, others, depth+1)
		})
}

// CalledBy returns the program's own functions that a span names.
func CalledBy(f *source.File, span source.Span) (callees Statements) {
	for _, s := range f.Statements {
		if calls(f, span, s) {
			callees.Add(s)
		}
	}
	return callees
}

// calls reports whether a statement is a function that a span names from outside it.
func calls(f *source.File, span source.Span, callee *source.Statement) bool {
	name := f.FunctionName(callee)
	return name != "" && !span.Holds(callee.First) && f.Mentions(span, name)
}
