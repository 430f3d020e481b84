package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/manual"
	"github.com/tumble/tumble/internal/view/picture"
)

func newList() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "list [PUZZLE]",
		Short:   "List the puzzles, or print one's rules, format, limits and example",
		Example: "  tumble list\n  tumble list stamp",
	}
	one := forPuzzle(cmd, allPuzzles, 0, func(p *problem.Problem, _ []string) error {
		text, err := statement(p, colourFor(""))
		if err != nil {
			return err
		}
		return writeString(text)(cmd.OutOrStdout())
	}).RunE
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) > 0 {
			return one(cmd, args)
		}
		return writeString(listing(colourFor("")))(cmd.OutOrStdout())
	}
	return cmd
}

// listing describes each puzzle, under the name of its family.
func listing(colour bool) string {
	var text strings.Builder
	for i, p := range allPuzzles {
		if i == 0 || p.Family.Name != allPuzzles[i-1].Family.Name {
			fmt.Fprintf(&text, "\n%s\n", picture.Accent.Paint(colour, strings.ToUpper(p.Family.Name)))
		}
		text.WriteString("\n" + summary(p, colour))
	}
	return text.String()[1:]
}

func summary(p *problem.Problem, colour bool) string {
	return picture.Bold.Paint(colour, p.Name) + ": " + p.Summary + "\n" +
		labelled("also", p.Alias) + labelled("from", p.Origin) + labelled("at", p.Address) + labelled("input",
		p.Input) + labelled("output", p.Output)
}

// labelled returns the lines of a field, which are none if it is empty.
func labelled(label, value string) string {
	if value == "" {
		return ""
	}
	const indent = "          "
	// Wrapped behind a stand-in for the label, to leave it room.
	wrapped := picture.Wrap(strings.Repeat("_", len(indent)-1)+" "+value, indent)
	return fmt.Sprintf("  %-8s%s\n", label, strings.TrimLeft(wrapped, "_ \n"))
}

// statement returns a puzzle's formats, its rules, and its example with the answer.
func statement(p *problem.Problem, colour bool) (string, error) {
	var answer strings.Builder
	if err := p.Run(strings.NewReader(p.Example), &answer); err != nil {
		return "", err
	}
	parts := []string{summary(p, colour) + labelled("limits", fmt.Sprintf("%v and %d MB", p.TimeLimit, p.MemoryLimit>>20))}
	for _, block := range manual.Rules(p) {
		if !block.Fixed {
			block.Text = picture.Wrap(block.Text, "")
		}
		parts = append(parts, block.Text+"\n")
	}
	parts = append(parts, picture.Bold.Paint(colour, "Example input")+"\n"+p.Example,
		picture.Bold.Paint(colour, "Its answer")+"\n"+answer.String())
	return strings.Join(parts, "\n"), nil
}
