package puzzles_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"unicode"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
)

func TestOfficialSamples(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		for _, sample := range testkit.Official(t, p.Name, "neighbours/"+p.Name, "neighbours/aoj-"+p.Name) {
			testkit.Run(p.Run).Gives(t, sample.In, sample.Out)
			if err := strict.Check(strings.NewReader(sample.In), p.Validate); err != nil {
				t.Errorf("%s: %v", sample.Name, err)
			}
		}
	})
}

func TestInputAsPeopleSaveIt(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		run, example := testkit.Run(p.Run), testkit.Case(t, p, p.Example)
		checkCase(t, p, example)
		if example.Input() != p.Example {
			t.Errorf("the example is written back as\n%s", example.Input())
		}
		run.AcceptsEveryForm(t, p.Example, example.Output())
		run.Gives(t, strings.ToLower(p.Example), example.Output())
		run.Gives(t, strings.ToUpper(p.Example), example.Output())
		run.ReportsFailedIO(t, p.Example)
	})
}

func TestBadInputIsPlaced(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		run, lines := testkit.Run(p.Run), strings.Count(p.Example, "\n")
		run.Refuses(t, "", "1:1: found the end of the input")
		run.Refuses(t, p.Example+"more\n", fmt.Sprintf(`%d:1: found "more"`, lines+1))
		for _, heading := range []string{"Sample Output", "예제 출력 1", "【样例输出】", "Output:"} {
			if _, err := run.Answer(t, "```\n"+p.Example+"```\n"+heading+"\n1\n"); !strings.Contains(fmt.Sprint(err),
				"the sample's output starts here") {
				t.Errorf("after %q: %v", heading, err)
			}
		}
		// A bug in the first line must not make a heading of it.
		first := strings.IndexByte(p.Example, '\n')
		run.Refuses(t, p.Example[:first-1]+"@"+p.Example[first:], "1:")
	})
}

func TestNoDataIsTakenForAHeading(t *testing.T) {
	for _, test := range [][3]string{
		{"uva253", "rbgggrrggbgr", "\nrrrbbbrrbbbr\n"},
		{"uva10409", "1 north", "\n1 east\n0\n"},
		{"aoj0502", "2 North Left", "\n1 East\n0\n"},
		{"aoj1193", "1 3 3 3 4 5", "\n1 1 1 1 1 1\n0\n"},
	} {
		run, data, rest := testkit.Run(puzzles.Named(test[0]).Run), test[1], test[2]
		want, _ := run.Answer(t, data+rest)
		for _, line := range []string{"Sample Input: %s", "Input:%s", "input = %s", "Case 1: %s", "【输入】%s"} {
			run.Gives(t, fmt.Sprintf(line, data)+rest, want)
		}
		for _, line := range []string{"Input %s", "Input: %s (the first)", "Input: `%s`", `["%s"]`, "```%s```", "# %s"} {
			if got, err := run.Answer(t, fmt.Sprintf(line, data)+rest); err == nil && got != want {
				t.Errorf("%s passes over the data in %q", test[0], line)
			}
		}
	}
}

func FuzzInput(f *testing.F) {
	for i, p := range puzzles.All {
		f.Add(uint8(i), p.Example)
		f.Add(uint8(i), strings.ReplaceAll(p.Example, "\n", "\r\n"))
	}
	f.Fuzz(func(t *testing.T, which uint8, in string) {
		p := puzzles.All[int(which)%len(puzzles.All)]
		err := strict.Check(strings.NewReader(in), p.Validate)
		_, runErr := testkit.Run(p.Run).Answer(t, in)
		for _, err := range []error{err, runErr} {
			if _, ok := errors.AsType[*input.Error](err); err != nil &&
				(!ok || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
				t.Fatalf("error %#v", err)
			}
		}
		if err == nil && runErr != nil {
			t.Fatalf("validate accepts what run refuses: %v", runErr)
		}
		if err == nil {
			checkCase(t, p, testkit.Case(t, p, in))
		}
	})
}

func TestACaseIsReadInEverySpellingThatRunTakes(t *testing.T) {
	for name, spelling := range map[string]*strings.Replacer{
		"columns":  strings.NewReplacer("W", ".", "B\nO\nG\n", "BOG "),
		"lane":     strings.NewReplacer(" +", "+"),
		"uva10409": strings.NewReplacer("north", "NORTH"),
	} {
		p := puzzles.Named(name)
		c, err := p.ReadCase(spelling.Replace(p.Example))
		if err != nil || c.Input() != p.Example {
			t.Errorf("%s gives %v and error %v", name, c, err)
		}
	}
}
