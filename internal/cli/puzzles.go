package cli

import (
	"slices"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
)

// allPuzzles is every puzzle that tumble knows.
var allPuzzles = puzzles.All

// forPuzzle makes cmd take one of some puzzles as its first argument, and at
// most maxOthers after it, or any number if that is negative.
func forPuzzle(
	cmd *cobra.Command, among []*problem.Problem, maxOthers int, run func(p *problem.Problem, others []string) error,
) *cobra.Command {
	var names, aliases []string
	for _, p := range among {
		names = append(names, p.Name)
		if p.Alias != "" {
			aliases = append(aliases, p.Alias)
		}
	}
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 || cmd.ArgsLenAtDash() == 0 {
			return usagef("%s needs a puzzle: %s", cmd.Name(), words.List(names, "or"))
		}
		named := func(p *problem.Problem) bool { return answersTo(p, args[0]) }
		i := slices.IndexFunc(among, named)
		switch {
		case i < 0 && slices.ContainsFunc(allPuzzles, named):
			return usagef("%s works only with %s", cmd.Name(), words.List(names, "or"))
		case i < 0:
			return unknown("puzzle", args[0], names, aliases)
		case maxOthers >= 0 && len(args) > 1+maxOthers:
			return usagef("unexpected argument %q; usage: %s", args[1+maxOthers], cmd.UseLine())
		}
		return run(among[i], args[1:])
	}
	cmd.ValidArgsFunction = func(_ *cobra.Command, args []string, _ string) (choices []cobra.Completion,
		_ cobra.ShellCompDirective) {
		if len(args) > 0 && (maxOthers < 0 || len(args) <= maxOthers) {
			return nil, cobra.ShellCompDirectiveDefault
		}
		for i := 0; len(args) == 0 && i < len(among); i++ {
			choices = append(choices, cobra.CompletionWithDesc(among[i].Name, among[i].Summary))
		}
		return choices, cobra.ShellCompDirectiveNoFileComp
	}
	return cmd
}
