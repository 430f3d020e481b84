package report

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/picture"
)

// next returns one thing to do about a failure that has no fix. It claims no more than the report has shown.
func next(r *tester.Report) string {
	method := slices.IndexFunc(r.Mistakes, func(m problem.NamedMistake) bool { return m.Instead != "" })
	switch {
	case r.Fix != nil || r.Outcome() == site.Accepted:
		return ""
	case r.Verdict == site.CompileError:
		return cmp.Or(r.Hint, "Mend the first error that the compiler gives, and test again: the others may come of it.")
	case r.Failure == nil:
		return r.Breaches[0].Remedy
	case r.Refused:
		return "Do without what was refused. If your judge allows it and you trust the program, test with --unconfined."
	case r.Partial != nil && r.Partial.Next != nil:
		found := r.Partial.Next
		return fmt.Sprintf("Make that change and test again: `%s` then goes wrong in the %s, in %s.", found.Variable, found.Stage.Noun(), linesBetween(found))
	case r.Partial != nil:
		return "Make that change and test again, to see the next fault."
	case method >= 0:
		return r.Mistakes[method].Instead
	case r.Stage != nil:
		return fmt.Sprintf("Work through %s by hand from the state before, and see where the first cell in brackets gets its value, or fails to.", linesBetween(r.Stage))
	case r.Verdict == site.TimeLimit && r.Threshold != "":
		return "Look for work that is repeated for each item of the input and grows with it, such as a search or a copy, and do it once."
	case r.MayEnd && len(r.Lines) > 0:
		return fmt.Sprintf("Count how many turns the loop at line %d needs on this input. "+
			"If it does end, the program needs a faster method.", r.Lines[0].Line)
	case r.Verdict.OverLimit() && len(r.Lines) > 0:
		return fmt.Sprintf("Print what line %d tests each time round, on this input, and see why it goes on.", r.Lines[0].Line)
	case len(r.Lines) > 0:
		return fmt.Sprintf("Run the program on this input, and print the values that line %d uses just before it.", r.Lines[0].Line)
	case len(r.Mistakes) > 0:
		return fmt.Sprintf("Find the code for the %s, and hold it to what is said above.", r.Mistakes[0].Stage.Noun())
	case r.Watched.Right:
		return "Check what the program counts and prints, and when: print the count after each step of this input."
	}
	if _, isUsers := r.Failure.Case.(problem.Named); isUsers {
		return "Work out this input by hand, and print the program's state after each step to see where the two part."
	}
	return "Print the program's state after each step of this input, and compare that with what tumble show gives for it."
}

func (w writer) next() block {
	if sentence := next(w.Report); sentence != "" {
		return w.say(picture.Bold, "Next: %s", sentence)
	}
	return nil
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
