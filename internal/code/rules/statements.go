package rules

import (
	"slices"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

func emptyBody(e *edit.Editor, s *source.Statement) {
	if s.Parent.Open < 0 && s.Parent != e.Top && e.Of(s.Span) == ";" {
		e.OfferAt(s.Parent, 0, e.Replace(s.Span, ""))
	}
}

// debuggingOutput offers that only one of the pieces of code that print is kept.
func debuggingOutput(e *edit.Editor) {
	var printing []edit.Run
	for _, s := range e.Statements {
		r := e.Whole(s)
		isOutermost := !onlyPrints(e, e.Whole(s.Parent), 0) && !isPrinter(e, s.Within(source.Definition), 0)
		if r.First == s && e.Runs(s) && e.Movable(r) && onlyPrints(e, r, 0) && isOutermost {
			printing = append(printing, r)
		}
	}
	for kept := range printing {
		var changes []source.Change
		for _, r := range slices.Delete(slices.Clone(printing), kept, kept+1) {
			changes = append(changes, e.Remove(r)...)
		}
		e.OfferAt(printing[kept].First, 0, changes...)
	}
}

// onlyPrints reports whether a run does nothing else, so that it can go as a whole and leave no empty loop.
func onlyPrints(e *edit.Editor, r edit.Run, depth int) bool {
	if r.First.Parent == nil {
		return false
	}
	return !slices.ContainsFunc(r.First.Parent.Body[r.First.Index:r.Last.Index+1], func(s *source.Statement) bool {
		switch s.Kind {
		case source.Simple:
			return !e.Prints(s) && !slices.ContainsFunc(e.Statements, func(f *source.Statement) bool {
				return f.Kind == source.Definition && e.Is(s.First, e.FunctionName(f)) && isPrinter(e, f, depth+1)
			})
		case source.Loop, source.Branch:
			return len(s.Body) == 0 || e.Reads(s) || !onlyPrints(e, edit.From(s.Body[0], edit.EndOf(s).Beside), depth)
		}
		return true
	})
}

func isPrinter(e *edit.Editor, function *source.Statement, depth int) bool {
	const deepest = 2
	isOwn := function != nil && len(function.Body) > 0 && !slices.Contains([]string{"", "main"}, e.FunctionName(function))
	return isOwn && depth < deepest && onlyPrints(e, edit.From(function.Body[0], edit.EndOf(function).Beside), depth)
}

func needlessStatement(e *edit.Editor, s *source.Statement) {
	if e.Continues(s) {
		e.Offer(2, e.Remove(edit.From(s, s))...)
	}
	r := e.Whole(s)
	if r.First != s || !e.Movable(r) || declares(e, s) {
		return
	}
	e.Offer(edit.When(s.Kind != source.Simple, 1), e.Remove(r)...)
	if twin := e.TwinOf(s); twin != nil && e.Movable(edit.From(s, twin)) {
		e.Offer(1.5, e.Remove(edit.From(s, twin))...)
	}
	if s.Kind == source.Loop {
		e.Unwrap(s, 4)
	}
}

func swappedStatements(e *edit.Editor, s *source.Statement) {
	for _, other := range []*source.Statement{s.Sibling(2), s.Sibling(3)} {
		if other != nil && s.Kind == source.Simple && other.Kind == source.Simple {
			e.Exchange(s.Span, other.Span, 0)
		}
	}
}
