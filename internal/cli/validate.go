package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/format/strict"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
	"github.com/tumble/tumble/internal/view/picture"
)

func newValidate() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "validate {PUZZLE | FOLDER} [FILE...]",
		Short: "Check that an input follows the judge's limits and format",
		Long: `Check that inputs follow the judge's limits and exact format, and report the
first error in each. Without FILE, or with -, the input is standard input.

If a judge's limit is not known, tumble assumes one. The assumed limits are
marked in docs/puzzles.md.`,
		Example: `  tumble validate stamp input.txt
  tumble validate columns test/*.in`,
	}
	example := exampleFlag(cmd)
	var own folderVerb
	own.addFlags(cmd, "validator")
	forPuzzle(cmd, allPuzzles, -1, func(p *problem.Problem, files []string) error {
		if *example && len(files) > 0 {
			return usagef("give a FILE or --example, not both")
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		return validateEach(ctx, cmd.OutOrStdout(), files, func(args []string) (string, error) {
			in, err := openSource(args, *example, p.Example)
			if err != nil {
				return "", err
			}
			defer in.Close()
			return in.name, in.locate(strict.Check(in.r, p.Validate))
		})
	})
	return own.orFolder(cmd, -1, func(ctx context.Context, f *folder.Folder, files []string) error {
		return validateEach(ctx, cmd.OutOrStdout(), files, func(args []string) (string, error) {
			name, saved, err := readInput(sourceFile(args, false))
			if err != nil {
				return "", err
			}
			refusal, err := f.Validate(ctx, saved)
			if refusal != "" {
				err = fmt.Errorf("%s: %s", name, refusal)
			}
			return name, err
		})
	})
}

// validateEach calls check with the files from each one on, or once with none.
func validateEach(
	ctx context.Context, out io.Writer, files []string, check func(args []string) (name string, err error),
) (result error) {
	for i := range max(len(files), 1) {
		err := abandonable(ctx, func() error {
			name, err := check(files[i:])
			if err == nil {
				_, _ = fmt.Fprintf(out, "%s: ok\n", picture.Escape(name)) // Main reports a failed write.
			}
			return err
		})
		if ctx.Err() != nil || isFolderFault(err) {
			return cmp.Or(ctx.Err(), err)
		} else if err != nil {
			complain(err)
			result = errReported
		}
	}
	return result
}
