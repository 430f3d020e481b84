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
		return cmp.Or(r.Hint, "Fix the compiler's first error, and test again. That error may have caused the other errors.")
	case r.Failure == nil:
		return r.Breaches[0].Remedy
	case r.Refused:
		return "Remove the code that tumble blocked. If your judge allows that code and you trust the program, " +
			"add --unconfined."
	case r.Partial != nil && r.Partial.Next != nil:
		found := r.Partial.Next
		return fmt.Sprintf("Make that change and test again. After the change, `%s` goes wrong in the %s, in %s.",
			found.Variable, found.Stage.Noun(), linesBetween(found))
	case r.Partial != nil:
		return "Make that change and test again, to see the next bug."
	case method >= 0:
		return r.Mistakes[method].Instead
	case r.Stage != nil:
		return fmt.Sprintf("Trace %s by hand. Start with the values in the column \"before\". "+
			"Find where the first cell in brackets gets its wrong value.", linesBetween(r.Stage))
	case r.Verdict == site.TimeLimit && r.Threshold != "":
		return "Look for a search or a copy that the program repeats for each item of the input. Do that work only once."
	case len(r.Lines) > 0:
		return nextAt(r, r.Lines[0].Line)
	case len(r.Mistakes) > 0:
		return fmt.Sprintf("Find your code for the %s, and compare it with the explanation above.",
			r.Mistakes[0].Stage.Noun())
	case r.Watched.Right:
		return "Check what the program counts and prints. Print the count after each step of this input."
	case r.Problem.Replay == nil:
		return "Solve this input by hand. Then print the program's state after each step, and find the first difference."
	case m == browser:
		return "Print the program's state after each step of this input. Compare those states with the replay."
	}
	return "Print the program's state after each step of this input. Run tumble show on the same input, " +
		"and compare the states."
}

func nextAt(r *tester.Report, line int) string {
	switch {
	case r.MayEnd:
		return fmt.Sprintf("Count how many iterations the loop at line %d needs on this input. "+
			"If the loop does end, the program needs a faster algorithm.", line)
	case r.Verdict.OverLimit():
		return fmt.Sprintf("Run the program on this input, and print the values that line %d checks each time it runs. "+
			"Find out why the program does not stop.", line)
	}
	return fmt.Sprintf("Just before line %d, print the values that the line uses. Then run the program on this input.",
		line)
}

// Change says what became of the input on which the program's last text failed, or is "".
func Change(r *tester.Report) string {
	switch {
	case !r.Retried:
		return ""
	case r.Failure == nil:
		return "The input that failed before passes now. All the other test cases pass too."
	case r.StillFails:
		return "The input that failed before still fails."
	}
	return "The input that failed before passes now. The report above shows the next input that fails."
}
