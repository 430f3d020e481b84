package cli

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
)

// savedCases is fewer than test runs, since other tools start a process for each.
const savedCases = 200

func newGen() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "gen {PUZZLE | FOLDER}",
		Short: "Make inputs within the judge's limits",
		Long: "Print one random input within the judge's limits.\n" +
			"With --dir, write test cases like those that 'tumble test' runs, with their answers.",
		Example: `  tumble gen stamp --size tiny
  tumble gen lane --seed 7 --size max -o big.txt
  tumble gen columns --seed 1 --dir test`,
	}
	sizes := map[string]form.Size{"tiny": form.Tiny, "small": form.Small, "max": form.Max}
	seed, output := seedFlag(cmd, "the same seed gives the same input"), outputFlag(cmd)
	size := choiceFlag(cmd, "size", "small",
		"the size of the input; with --dir, write only that size", "tiny", "small", "max")
	dir := cmd.Flags().String("dir", "", "write the test cases into `DIR`, as NAME.in and NAME.out")
	cases := savedCases
	numberFlag(cmd, &cases, "cases", 1, maxCases, "how many cases --dir writes")
	var own folderVerb
	own.addFlags(cmd, "generator", "reference", "validator")
	checkFlags := func() error {
		switch {
		case *dir == "" && cmd.Flags().Changed("cases"):
			return usagef("--cases needs --dir")
		case *dir != "" && *output != "":
			return usagef("give -o or --dir, not both")
		}
		return checkOutput(*output)
	}
	forPuzzle(cmd, allPuzzles, 0, func(p *problem.Problem, _ []string) error {
		if err := checkFlags(); err != nil {
			return err
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		random := func(i int) problem.Test {
			return problem.Test{Name: "random-" + *size, Case: p.Generator.Random(form.Rand(*seed, uint64(i)), sizes[*size])}
		}
		switch {
		case *dir == "":
			return deliver(ctx, *output, nil, func(w io.Writer) error { return writeString(random(0).Case.Input())(w) })
		case !cmd.Flags().Changed("size"):
			random = problem.Suite(p.Generator, *seed, cases)
		}
		return genSuite(ctx, *dir, p, *seed, cases, random)
	})
	return own.orFolder(cmd, 0, func(ctx context.Context, f *folder.Folder, _ []string) error {
		if cmd.Flags().Changed("size") {
			return usagef("--size is for tumble's own puzzles")
		}
		if err := checkFlags(); err != nil {
			return err
		}
		if *dir == "" {
			input, err := f.Generate(ctx, *seed)
			if err != nil {
				return err
			}
			return deliver(ctx, *output, nil, writeString(input))
		}
		p, err := problemIn(ctx, f, folder.Request{Seed: *seed, Cases: cases})
		if err != nil {
			return err
		}
		tests := p.Tests(*seed, cases)
		return genSuite(ctx, *dir, p, *seed, tests.Count, func(i int) problem.Test {
			return problem.Test{Name: p.Name, Case: tests.At(i).Case}
		})
	})
}

// genSuite writes a suite, and says what was new.
func genSuite(
	ctx context.Context, dir string, p *problem.Problem, seed uint64, cases int, test func(int) problem.Test,
) error {
	written, err := writeSuite(ctx, dir, p, cases, test)
	switch {
	case err != nil:
	case written == 0:
		inform("wrote nothing: %s already has %s of seed %d", dir, words.Count(cases, "case"), seed)
	case written < cases:
		inform("wrote %s of seed %d into %s, which already had the other %d", words.Count(written, "case"), seed,
			dir, cases-written)
	default:
		inform("wrote %s of seed %d into %s", words.Count(cases, "case"), seed, dir)
	}
	return err
}
