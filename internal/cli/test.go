package cli

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/class"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
	"github.com/tumble/tumble/internal/tester"
)

const maxCases = 1_000_000

// A testRun is one call of tumble test.
type testRun struct {
	cmd       *cobra.Command
	request   tester.Request // all but the Solution
	solutions []string       // files and folders
	inputs    []string
	own       folderVerb
	finding   class.Options
	loadCases func(context.Context) error // sets them in the request, as the files are now
	piped     *folder.Input               // standard input, which can be read only once
	named     string                      // the puzzle or the folder, if the command has one

	seed              *uint64
	explain, format   *string
	saveIn            string
	verbose, watching bool
}

var depths = []string{tester.NameMistake: "mistake", tester.ShowLine: "line", tester.ShowFix: "fix"}

func languageNames() string {
	var names []string
	for _, l := range languages.All() {
		names = append(names, l.Name)
	}
	return words.List(names, "or")
}

func newTest() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "test {PUZZLE | FOLDER} {SOLUTION... | -- COMMAND...}",
		Short: "Judge a program, and find its mistake, the faulty line and a fix",
		Long: `Judge a program, and find its mistake, the faulty line and a fix.

SOLUTION is an executable, or a source file in
` + languageNames() + `.
For several files, or a folder or zip of submissions, tumble prints a table.

FOLDER is a problem of your own: NAME.in and NAME.out files, testcase.ac's
layout or a Kattis package. With --reference and --generator, you may omit it.

The program and its edited copies run in a sandbox: they can write only in their
own folder. A command after -- runs with your own permissions, with no sandbox.
tumble never changes your file.`,
		Example: `  tumble test stamp my.py
  tumble test stamp my.py --explain line --input sample.in
  tumble test columns my.cpp --seed 7 --save failures
  tumble test stamp my.py --watch
  tumble test stamp hand-ins.zip --save pages
  tumble test stamp homework --format csv > marks.csv
  tumble test ./samples my.py
  tumble test my.py --reference brute.py --generator gen.py
  tumble test lane --time-limit 5s -- perl my.pl`,
	}
	t := &testRun{cmd: cmd}
	t.addFlags()
	return t.own.orFolderPath(forPuzzle(cmd, allPuzzles, -1, t.testPuzzle), -1, t.testFolder)
}

func (t *testRun) addFlags() {
	cmd, request := t.cmd, &t.request
	t.seed = seedFlag(cmd, "repeat the run that had this seed")
	numberFlag(cmd, &request.Cases, "cases", 1, maxCases,
		fmt.Sprintf("how many test cases to run (default %d; %d for several programs, or for a language that starts slowly)",
			tester.DefaultCases, tester.DefaultSlowCases))
	addFlag(cmd, "time-limit", "TIME", "",
		"the time limit for each test case, such as 2s (default: the judge's, plus any extra for the language)",
		func(text string) (err error) {
			request.TimeLimit, err = parseTime(text)
			return err
		})
	addFlag(cmd, "memory-limit", "SIZE", "",
		"the memory limit, such as 256MB (default: the judge's, plus any extra for the language)",
		func(text string) (err error) {
			request.MemoryLimit, err = parseMemory(text)
			return err
		})
	t.explain = choiceFlag(cmd, "explain", "",
		"how much the report reveals (default: fix for one program, mistake for several)", depths...)
	addFlag(cmd, "search-time", "TIME", tester.DefaultSearchTime.String(), "how long to look for a fix",
		func(text string) (err error) {
			request.SearchTime, err = parseTime(text)
			return err
		})
	cmd.Flags().StringArrayVar(&t.inputs, "input", nil,
		"run your own input first: `PATH` is a file, a folder of .in files, or -; may be repeated")
	t.own.addFlags(cmd, folderFlags...)
	t.addClassFlags()
	cmd.Flags().BoolVar(&request.Relaxed, "relaxed", false,
		"judge only the logic: allow a package line, any class name, a second file, or a missing last newline")
	cmd.Flags().BoolVar(&t.verbose, "verbose", false, "also print the whole replay of the failing case")
	cmd.Flags().BoolVar(&t.watching, "watch", false, "judge again whenever the file is saved")
	cmd.Flags().StringVar(&t.saveIn, "save", "",
		"write the failing case, the program's output and a replay page into `DIR`")
	t.format = choiceFlag(cmd, "format", "text", "the format of the report", "text", "json", "csv")
}

func (t *testRun) testPuzzle(p *problem.Problem, args []string) error {
	t.named, t.request.Problem = p.Name, p
	if err := t.readArguments(args, func(path string) bool { return isSample(p, path) }); err != nil {
		return err
	}
	t.loadCases = func(context.Context) error {
		inputs, err := t.readInputs()
		if err == nil {
			t.request.Own, err = ownInputs(p, inputs)
		}
		if err != nil {
			return usageError{err}
		}
		return nil
	}
	if err := t.loadCases(t.cmd.Context()); err != nil {
		return err
	}
	return t.judge()
}

func (t *testRun) testFolder(ctx context.Context, args []string) error {
	t.named = t.own.path
	if err := t.readArguments(args, namedAsInput); err != nil {
		return err
	}
	if t.verbose {
		return usagef("--verbose prints a replay, which only tumble's own puzzles have")
	}
	t.own.options.UnderTest = slices.Concat(t.solutions, t.request.Command)
	t.own.options.Apart = append(slices.Clone(t.inputs), t.saveIn)
	t.loadCases = func(ctx context.Context) error {
		inputs, err := t.readInputs()
		if err != nil {
			return usageError{err}
		}
		f, err := t.own.open(ctx)
		if err != nil {
			return err
		}
		t.request.Problem, err = problemIn(ctx, f, folder.Request{Seed: *t.seed, Cases: t.request.Cases, Own: inputs})
		return err
	}
	if err := t.loadCases(ctx); err != nil {
		return err
	}
	return t.judge()
}

// readArguments takes those after the problem, and a file that the shell has put on standard input.
func (t *testRun) readArguments(args []string, isInput func(path string) bool) error {
	switch dash := t.cmd.ArgsLenAtDash(); {
	case dash == len(t.cmd.Flags().Args())-len(args) && len(args) > 0:
		t.request.Command = args
	case dash < 0 && len(args) > 0 && !slices.Contains(args, ""):
		var samples []string
		t.solutions, samples = takeSamples(expandWildcards(args), isInput)
		t.inputs = append(expandWildcards(t.inputs), samples...)
	}
	if t.request.Command == nil && len(t.solutions) == 0 {
		return usagef("test needs SOLUTION files or a folder, or else a command after --")
	}
	if t.inRows() && t.verbose {
		return usagef("--verbose is for the report on one program; --save keeps each program's replay")
	}
	if t.finding.Only != nil && !t.several() {
		return usagef("--only is for many programs: a folder, a zip or several files")
	}
	if t.watching && (t.inRows() || t.request.Command != nil) {
		return usagef("--watch is for one file, with a report in text or JSON")
	}
	depth := "fix"
	if t.several() {
		depth = "mistake"
	}
	t.request.Seed, t.request.Unconfined = *t.seed, t.own.options.Unconfined
	t.request.Explain = tester.Depth(slices.Index(depths, cmp.Or(*t.explain, depth)))
	if stdinIsFresh() && !slices.Contains(t.inputs, "-") {
		t.inputs = slices.Insert(t.inputs, 0, "-")
	}
	return nil
}

func (t *testRun) several() bool {
	return len(t.solutions) > 1 || slices.ContainsFunc(t.solutions, isFolder) ||
		slices.ContainsFunc(t.solutions, class.IsZip)
}

func (t *testRun) inRows() bool { return t.several() || *t.format == "csv" }

func (t *testRun) judge() error {
	defer t.mentionPipe()
	ctx, stop := interruptible(t.cmd)
	defer stop()
	if t.watching {
		return blameSetup(t.watch(ctx))
	}
	if t.inRows() {
		return blameSetup(t.judgeClass(ctx))
	}
	return blameSetup(t.judgeOne(ctx, stop))
}

// mentionPipe does not read the pipe, which may never end, or be feeding a shell loop.
func (t *testRun) mentionPipe() {
	info, err := os.Stdin.Stat()
	if err == nil && info.Mode()&os.ModeNamedPipe != 0 && hasData(os.Stdin) {
		inform("tumble did not read the piped input; to run it as a test case, add --input -")
	}
}

// programName returns the only program's path as given, or its command.
func (t *testRun) programName() string {
	return strings.Join(slices.Concat(t.solutions, t.request.Command), " ")
}
