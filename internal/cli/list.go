package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/picture"
)

func newList() *cobra.Command {
	return &cobra.Command{
		Use:               "list",
		Short:             "List the puzzles, their other names and their formats",
		Example:           "  tumble list",
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE: func(cmd *cobra.Command, _ []string) error {
			var text strings.Builder
			for _, p := range puzzles {
				fmt.Fprintf(&text, "\n%s: %s\n", picture.Bold.Paint(colourFor(""), p.Name), p.Summary)
				for _, field := range [][2]string{{"also", p.Alias}, {"from", p.Origin}, {"input", p.Input}, {"output", p.Output}} {
					const indent = "          "
					// Wrapped behind a stand-in for the label, to leave it room.
					wrapped := picture.Wrap(strings.Repeat("_", len(indent)-1)+" "+field[1], indent)
					fmt.Fprintf(&text, "  %-8s%s\n", field[0], wrapped[len(indent):])
				}
			}
			return writeString(text.String()[1:])(cmd.OutOrStdout())
		},
	}
}
