package repair

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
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
			bias[s] = -2.5
		case slices.ContainsFunc(r.Clues.Doubts, holds):
			bias[s] = -2
		case stage != nil && stage.From <= f.At(s.First).Line && f.At(s.First).Line <= stage.To:
			bias[s] = -2 - edit.When(slices.ContainsFunc(stage.Lines, holds), 1)
		case stage != nil && stage.Concerns(s):
			bias[s] = -1
		case stage != nil:
			bias[s] = 1
		case slices.ContainsFunc(stagesOf(f, s), named):
			bias[s] = -1.5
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
