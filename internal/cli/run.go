package cli

import (
	"context"
	"io"
	"os"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/folder"
)

// smallInput is a size in bytes that is answered in less time than it takes to
// set up for Ctrl-C and progress.
const smallInput = 16 << 10

func newRun() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "run {PUZZLE | FOLDER} [FILE]",
		Short: "Print the judge's output for an input",
		Long:  "Print the judge's output for an input, byte for byte.\nWithout FILE, or with -, the input is standard input.",
		Example: `  tumble run columns --example
  tumble run stamp input.txt
  tumble gen lane --size max | tumble run lane -o answer.txt`,
	}
	example, output := exampleFlag(cmd), outputFlag(cmd)
	var own folderVerb
	own.addFlags(cmd, "reference", "validator")
	forPuzzle(cmd, allPuzzles, 1, func(p *problem.Problem, args []string) error {
		if err := checkOutput(*output, sourceFile(args, *example)); err != nil {
			return err
		}
		in, err := openSource(args, *example, p.Example)
		if err != nil {
			return err
		}
		defer in.Close()
		if 0 < in.size && in.size <= smallInput && isStdout(*output) {
			return in.locate(p.Run(in.r, os.Stdout))
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		return in.locate(deliver(ctx, *output, in.status, func(w io.Writer) error { return p.Run(in.r, w) }))
	})
	return own.orFolder(cmd, 1, func(ctx context.Context, f *folder.Folder, args []string) error {
		if err := checkOutput(*output, sourceFile(args, false)); err != nil {
			return err
		}
		name, saved, err := readOne(ctx, args)
		if err != nil {
			return err
		}
		answer, err := f.Answer(ctx, name, saved)
		if err != nil {
			return err
		}
		return deliver(ctx, *output, nil, writeString(answer))
	})
}
