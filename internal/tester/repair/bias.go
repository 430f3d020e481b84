package repair

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// What a clue adds to the cost of the edits in a statement. Each point about halves an edit's chance.
const (
	onFaultyLine = -2.5 // a tool or a crash named the line
	inDoubt      = -2   // a warning named it
	wroteWrongly = -3   // it wrote the first wrong value of the wrong stage
	withinStage  = -2   // it is in that stage's lines
	servesStage  = -1   // that stage depends on it
	outsideStage = 1
	suitsMistake = -1.5 // it is the kind of statement that a named mistake would be in
)

// bias makes the edits of a statement cheaper where the clues or the named mistakes point.
func (r Request) bias() map[*source.Statement]float64 {
	f, bias := r.Program.Parsed(), map[*source.Statement]float64{}
	stage := r.Clues.Watched.Finding
	named := func(stage problem.RuleStage) bool { return slices.Contains(r.Stages, stage) }
	for _, s := range f.Statements {
		holds := func(line source.Line) bool {
			return f.At(s.First).Line <= line.Line && line.Line <= f.At(max(s.First, s.Head.Last)).Line
		}
		switch {
		case slices.ContainsFunc(r.Clues.Faults, holds):
			bias[s] = onFaultyLine
		case slices.ContainsFunc(r.Clues.Doubts, holds):
			bias[s] = inDoubt
		case stage != nil && stage.From <= f.At(s.First).Line && f.At(s.First).Line <= stage.To:
			bias[s] = withinStage
			if slices.ContainsFunc(stage.Lines, holds) {
				bias[s] = wroteWrongly
			}
		case stage != nil && stage.Concerns(s):
			bias[s] = servesStage
		case stage != nil:
			bias[s] = outsideStage
		case slices.ContainsFunc(stagesOf(f, s), named):
			bias[s] = suitsMistake
		}
	}
	return bias
}

// stagesOf returns the stages of the rules that a statement may carry out, as far as its kind tells.
func stagesOf(f *source.File, s *source.Statement) []problem.RuleStage {
	switch {
	case f.Reads(s):
		return []problem.RuleStage{problem.Reading}
	case f.Prints(s):
		return []problem.RuleStage{problem.Printing}
	case s.Kind == source.Branch || s.Kind == source.Loop:
		return []problem.RuleStage{problem.Moving, problem.Vanishing, problem.Falling}
	case f.Find(s.Head, "=") >= 0:
		return []problem.RuleStage{problem.Starting, problem.Rolling, problem.Trading}
	}
	return nil
}

// cancels reports whether an edit only calls a faulty stage once more. That may hide the bug, but does not fix its
// cause.
func (s *search) cancels(e edit.Edit) bool {
	change := e.Changes[0]
	if s.stage == nil || s.stage.Stage != problem.Falling && s.stage.Lines == nil || len(e.Changes) > 1 ||
		change.Start != change.End {
		return false
	}
	return slices.ContainsFunc(s.file.Statements, func(function *source.Statement) bool {
		name := s.file.FunctionName(function)
		return name != "" && s.file.At(function.First).Line == s.stage.From && strings.Contains(change.Text, name+"(")
	})
}
