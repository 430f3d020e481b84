package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
)

// nextStep returns one thing to do about a failure that has no fix. It claims no more than the report has shown.
func nextStep(r *tester.Report, m medium) string {
	method := slices.IndexFunc(r.Mistakes, func(m problem.NamedMistake) bool { return m.Instead != "" })
	switch {
	case r.Fix != nil || r.Outcome() == site.Accepted:
		return ""
	case r.Verdict == site.CompileError:
		return cmp.Or(r.Hint, "Fix the compiler's first error, and test again. It may have caused the others.")
	case r.Failure == nil:
		return r.Breaches[0].Remedy
	case r.Refused:
		return "Remove the code that was refused. If your judge allows it and you trust the program, add --unconfined."
	case r.Partial != nil && r.Partial.Next != nil:
		found := r.Partial.Next
		return fmt.Sprintf("Make that change and test again: `%s` then goes wrong in the %s, in %s.",
			found.Variable, found.Stage.Noun(), linesBetween(found))
	case r.Partial != nil:
		return "Make that change and test again, to see the next bug."
	case method >= 0:
		return r.Mistakes[method].Instead
	case r.Stage != nil:
		return fmt.Sprintf("Follow %s by hand, starting from the column \"before\". "+
			"Find where the first cell in brackets gets its wrong value.", linesBetween(r.Stage))
	case r.Verdict == site.TimeLimit && r.Threshold != "":
		return "Look for a search or a copy that is repeated for each item of the input, and do it only once."
	case len(r.Lines) > 0:
		return nextAt(r, r.Lines[0].Line)
	case len(r.Mistakes) > 0:
		return fmt.Sprintf("Find your code for the %s, and compare it with the explanation above.", r.Mistakes[0].Stage.Noun())
	case r.Watched.Right:
		return "Check what the program counts and prints. Print the count after each step of this input."
	case r.Problem.Replay == nil:
		return "Solve this input by hand. Then print the program's state after each step, and find the first difference."
	case m == browser:
		return "Print the program's state after each step of this input, and compare that with the replay."
	}
	return "Print the program's state after each step of this input, and compare that with what tumble show gives for it."
}

func nextAt(r *tester.Report, line int) string {
	switch {
	case r.MayEnd:
		return fmt.Sprintf("Count how many turns the loop at line %d needs on this input. "+
			"If it does end, the program needs a faster method.", line)
	case r.Verdict.OverLimit():
		return fmt.Sprintf("On this input, print the values that line %d tests in each turn, and see why it goes on.", line)
	}
	return fmt.Sprintf("Run the program on this input, and print the values that line %d uses just before it.", line)
}

// Change says what became of the input on which the program's last text failed, or is "".
func Change(r *tester.Report) string {
	switch {
	case !r.Retried:
		return ""
	case r.Failure == nil:
		return "The input that failed before passes now, and so does every other."
	case r.StillFails:
		return "The input that failed before still fails."
	}
	return "The input that failed before passes now. Above is the next that fails."
}
