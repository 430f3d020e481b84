package diagnose_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

// A noise adds to a program's answers.
type noise func(c problem.Case, answers string) string

// around puts each line of the answers through a format, with its number.
func around(format string) noise {
	return func(_ problem.Case, answers string) string {
		var out strings.Builder
		number := 0
		for line := range strings.Lines(answers) {
			number++
			out.WriteString(strings.NewReplacer("@", strings.TrimSpace(line), "#", fmt.Sprint(number)).Replace(format))
		}
		return out.String()
	}
}

func before(text string) noise {
	return func(_ problem.Case, answers string) string { return text + answers }
}

func echo(c problem.Case, answers string) string { return c.Input() + answers }

const (
	allRight   = "Without the extra text, all answers are right."
	amongLines = "The output contains all the right answers, in the right order."
)

func TestExtraOutputIsSetAside(t *testing.T) {
	for _, test := range []struct {
		name   string
		puzzle *problem.Problem
		noise  noise
		note   string
	}{
		{"a line first", stamp, before("[[0, 1]]\n"), allRight},
		{"a number first", stamp, before("0\n"), allRight},
		{"a time last", stamp, func(_ problem.Case, answers string) string { return answers + "12\n" }, allRight},
		{"prompts", stamp, before("Enter the size: Row 1: Row 2: Commands? "), allRight},
		{"a line each", stamp, around("step #\n@\n"), allRight},
		{"a number each", stamp, around("#\n@\n"), allRight},
		{"a label", stamp, around("윗면 = @\n"), allRight},
		{"a remark", stamp, around("@ (after roll #)\n"), allRight},
		{"labelled lines", stamp, around("roll: #\nat #, top @, of 6\n"), allRight},
		{"an echo", stamp, echo, amongLines},
		{"numbered dice", lane, around("Die #: @\n"), allRight},
		{"a third value", lane, around("@ 3\n"), allRight},
		{"a heading", columns, before("RESULT:\n"), allRight},
		{"an echo", columns, echo, amongLines},
	} {
		t.Run(test.puzzle.Name+" with "+test.name, func(t *testing.T) {
			testkit.OneIn(t, 4)
			t.Parallel()
			program := printing(test.puzzle, func(c problem.Case) string { return test.noise(c, c.Output()) })
			found := program.examine(t, 1, 30)
			if ids(found.Mistakes) != "extra-output" || len(found.Notes) == 0 || found.Notes[0] != test.note {
				t.Fatalf("got %v and %q", found.Mistakes, found.Notes)
			}
			if f := found.Failure; test.note == allRight && found.Sieve(f.Stdout) != f.Expected {
				t.Errorf("the sieve leaves %q of %q", found.Sieve(f.Stdout), f.Stdout)
			}
		})
	}
}

func TestMistakesAreNamedUnderExtraOutput(t *testing.T) {
	for _, test := range []struct {
		puzzle *problem.Problem
		id     string
		noise  noise
	}{
		{stamp, "never-clears", around("die: [#, 0]\n@\n")},
		{stamp, "never-stamps", echo},
		{stamp, "prints-ignored", around("command #\n@\n")},
		{stamp, "prints-wrong-face", around("top: @\n")},
		{lane, "turns-backward", before("N M Q? ")},
		{columns, "no-cascade", before("start\n")},
	} {
		t.Run(test.id, func(t *testing.T) {
			testkit.OneIn(t, 4)
			t.Parallel()
			output := outputOf(t, test.puzzle, test.id)
			found := printing(test.puzzle, func(c problem.Case) string { return test.noise(c, output(c)) }).examine(t, 1, 30)
			if ids(found.Mistakes) != "extra-output "+test.id {
				t.Fatalf("got %v", found.Mistakes)
			}
			if c := found.Failure.Case; output(c) == c.Output() {
				t.Errorf("the mistake does not show on\n%s", c.Input())
			}
		})
	}
}

func TestTheWholeSuiteIsJudgedUnderExtraOutput(t *testing.T) {
	last := problem.Suite(stamp.Generator, 1, 60)(59).Case.Input()
	program := printing(stamp, func(c problem.Case) string {
		if c.Input() == last {
			return "debug\n" + strings.Replace(c.Output(), "0", "1", 1)
		}
		return "debug\n" + c.Output()
	})
	found := program.examine(t, 1, 60)
	if ids(found.Mistakes) != "extra-output" || found.Tried != 0 ||
		!strings.Contains(fmt.Sprint(found.Notes), "still wrong") {
		t.Errorf("got %v on %d cases, and %q", found.Mistakes, found.Tried, found.Notes)
	}
	if found.Failure.Case.Input() != last {
		t.Errorf("the counterexample is %v", found.Failure.Case)
	}
}

func TestWhatIsNotExtraOutput(t *testing.T) {
	for name, test := range map[string]struct {
		noise noise
		want  string
	}{
		"labels of cases": {before("Case #1:\n"), "layout"},
		"commas":          {around("@, "), "layout"},
		"a word for 0": {func(_ problem.Case, answers string) string { return strings.ReplaceAll(answers, "0", "None") },
			""},
		"fractions": {around("@.5\n"), ""},
		"hexadecimal": {func(_ problem.Case, answers string) string { return strings.Repeat("0x0p+0\n", len(answers)/2) },
			""},
		"blank lines and a fault": {func(_ problem.Case, answers string) string {
			return strings.NewReplacer("\n", "\n\n", "9", "8").Replace(answers)
		}, ""},
	} {
		found := printing(stamp, func(c problem.Case) string { return test.noise(c, c.Output()) }).examine(t, 1, 30)
		if ids(found.Mistakes) != test.want || found.Sieve != nil {
			t.Errorf("%s: got %v", name, found.Mistakes)
		}
	}
}

func TestProgramsThatDoNotRespond(t *testing.T) {
	testkit.Slow(t)
	for _, test := range []struct {
		run        func(problem.Case) host.Result
		want, says string
	}{
		{func(problem.Case) host.Result { return host.Result{Stdout: "\n"} }, "no-output", ""},
		{func(c problem.Case) host.Result { return host.Result{ErrStart: c.Output()} }, "no-output",
			"prints its answers to standard error"},
		{func(problem.Case) host.Result { return host.Result{Stdout: "0\n"} }, "ignores-input", ""},
		{func(problem.Case) host.Result { return host.Result{Status: 1} }, "", ""},
		{func(problem.Case) host.Result { return host.Result{Stdout: "Size? ", Status: 1} }, "", ""},
	} {
		for _, p := range []*problem.Problem{stamp, columns} {
			found := running(p, test.run).examine(t, 1, 30)
			if ids(found.Mistakes) != test.want || !strings.Contains(fmt.Sprint(found.Mistakes), test.says) {
				t.Errorf("%s: got %v, want %q", p.Name, found.Mistakes, test.want)
			}
		}
	}
}

func TestACrashAfterTheAnswers(t *testing.T) {
	const rightBefore = "All answers were right before the crash."
	for _, test := range []struct {
		output     func(problem.Case) string
		want, note string
	}{
		{problem.Case.Output, "", rightBefore},
		{func(c problem.Case) string { return c.Output() + "Press Enter" }, "extra-output", allRight + " " + rightBefore},
		{outputOf(t, stamp, "never-clears"), "never-clears", "The program also crashes after it has printed its answers."},
		{func(c problem.Case) string { return strings.TrimPrefix(c.Output(), "0\n") }, "", ""},
	} {
		program := running(stamp, func(c problem.Case) host.Result { return host.Result{Stdout: test.output(c), Status: 1} })
		found := program.examine(t, 1, 30)
		if found.Verdict != site.RuntimeError || ids(found.Mistakes) != test.want ||
			strings.Join(found.Notes, " ") != test.note {
			t.Errorf("got %s, %v and %q, want %q and %q", found.Verdict, found.Mistakes, found.Notes, test.want, test.note)
		}
	}
}
