package cli

import (
	"os"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/columns/game"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/play"
)

func newPlay() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "play columns",
		Short: "Play Columns in the terminal",
		Long: `Play Columns in the terminal.

Left and right move the piece, up cycles its jewels, down and space drop it.
h gives a hint, p or Esc pauses, r asks to restart and q quits.`,
		Example: `  tumble play columns
  tumble play columns --colours 4 --seed 7
  tumble play columns --auto`,
	}
	opts := play.Options{Colours: game.MaxColours}
	seed := seedFlag(cmd, "the same seed gives the same pieces")
	numberFlag(cmd, &opts.Colours, "colours", game.MinColours, game.MaxColours, "how many colours of jewel: 4, 5 or 6")
	cmd.Flags().Var(cmd.Flags().Lookup("colours").Value, "colors", "")
	cmd.Flags().Lookup("colors").Hidden = true
	cmd.Flags().BoolVar(&opts.Auto, "auto", false, "let the computer play")
	return forPuzzle(cmd, onlyColumns, 0, func(*problem.Problem, []string) error {
		if !isTerminal(os.Stdin) || !isTerminal(os.Stdout) {
			return usagef("play needs a terminal for both its input and its output")
		}
		opts.Seed, opts.Plain = *seed, noColour()
		if !cmd.Flags().Changed("seed") {
			opts.NextSeed = newSeed
		}
		ctx, stop := interruptible(cmd)
		defer stop()
		return play.Run(ctx, opts)
	})
}
