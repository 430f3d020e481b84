package locate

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
	Hints   edit.Hints    // how the program keeps its data
}

// A Row is part of the data: before the stage, after it, and as it should be.
type Row struct {
	Label             string
	Before, Got, Want []string
}

func (found *Finding) addRow(label string, letter func(int) string, before, got, want []int) {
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

// statements has each once.
type statements []*source.Statement

func (all *statements) add(s *source.Statement) {
	if !slices.Contains(*all, s) {
		*all = append(*all, s)
	}
}

// place finds the block round a stage's own statements: as much code as holds none of the others.
func (found *Finding) place(f *source.File, own, others statements) {
	foreign := func(s *source.Statement) bool { return reaches(f, s, others, 0) }
	var units statements
	for _, s := range own {
		for !isFrame(f, s.Parent) && !foreign(s.Parent) {
			s = s.Parent
		}
		if f.At(s.First).Line == f.At(s.Last).Line && found.Stage == problem.Vanishing && !isFrame(f, s.Parent) {
			s = s.Parent // The stages take turns there, which may be the fault.
		}
		// A statement that only calls the code for the stage is not it.
		if callees := calledBy(f, s.Span); s.Kind == source.Simple && callees != nil && found.Stage != problem.Reading {
			units.add(callees[0])
		}
		units.add(s)
	}
	for done := 0; done < len(units); {
		unit := units[done]
		done++
		for _, helper := range slices.Concat(calledBy(f, unit.Span), leadingTo(f, unit, found.Stage)) {
			if !foreign(helper) || found.Stage == problem.Moving {
				units.add(helper)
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
	found.Related = related(f, append(units, first.Parent.Body[first.Index:last.Index+1]...))
}

// isFrame reports whether a statement is round all the stages: the file, a class, main, or a while in one of those.
func isFrame(f *source.File, s *source.Statement) bool {
	if s.Kind == source.Loop && !f.Is(s.First, "for") {
		return isFrame(f, s.Within(source.Definition))
	}
	return s == f.Top || s.Kind == source.Type || f.Mentions(s.Head, "main")
}

// leadingTo returns the code that decides what vanishes: the loop just before a unit, and the functions that call it.
func leadingTo(f *source.File, unit *source.Statement, stage problem.RuleStage) (leading statements) {
	if stage != problem.Vanishing {
		return nil
	}
	if before := unit.Sibling(-1); before != nil && unit.Kind != source.Definition && unit.Within(source.Loop) != nil {
		leading.add(before)
	}
	for _, s := range f.Statements {
		if s.Kind == source.Definition && !f.Mentions(s.Head, "main") && slices.Contains(calledBy(f, s.Span), unit) {
			leading.add(s)
		}
	}
	return leading
}

// related adds to some units the statements that call them, and the tables and constants that they use.
func related(f *source.File, units statements) (spans []source.Span) {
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

// reaches reports whether a statement holds any of some others, or calls a function that does.
func reaches(f *source.File, s *source.Statement, others statements, depth int) bool {
	const deepest = 3
	return slices.ContainsFunc(others, func(other *source.Statement) bool { return s.Holds(other.First) }) ||
		depth < deepest && slices.ContainsFunc(calledBy(f, s.Span), func(callee *source.Statement) bool { return callee != s && reaches(f, callee, others, depth+1) })
}

// calledBy returns the program's own functions that a span names.
func calledBy(f *source.File, span source.Span) (callees statements) {
	for _, s := range f.Statements {
		if calls(f, span, s) {
			callees.add(s)
		}
	}
	return callees
}

// calls reports whether a statement is a function that a span names from outside it.
func calls(f *source.File, span source.Span, callee *source.Statement) bool {
	name := f.FunctionName(callee)
	return name != "" && !span.Holds(callee.First) && f.Mentions(span, name)
}
