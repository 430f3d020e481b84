package cli

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/scan"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/replay"
)

func newShow() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "show PUZZLE [FILE]",
		Short: "Replay an input step by step",
		Long: "Replay an input step by step, as text, as JSON or as a page for a browser.\n" +
			"Without FILE, or with -, the input is standard input.",
		Example: `  tumble show stamp --example
  tumble show stamp input.txt --line 32
  tumble show stamp input.txt --against my-output.txt --open
  tumble show lane input.txt --die 2 --format json
  tumble show columns input.txt --case 3 --open`,
	}
	example, destination := exampleFlag(cmd), destinationFlags(cmd)
	var against string
	addFlag(cmd, "against", "OUTPUT", "",
		"compare with a file that some program printed for this input", func(name string) error {
			against = name
			return nil
		})
	selection := problem.Everything
	addFlag(cmd, "steps", "A:B", "", "show only steps A to B; you may leave out A or B", func(text string) (err error) {
		selection.Ranged = true
		selection.From, selection.To, err = parseSteps(text)
		return err
	})
	numberFlag(cmd, &selection.Line, "line", 1, scan.MaxCount, "show only the steps that lead to this line of output")
	for _, p := range allPuzzles {
		if p.Group != "" && cmd.Flags().Lookup(p.Group) == nil {
			numberFlag(cmd, &selection.Group, p.Group, 1, scan.MaxCount,
				fmt.Sprintf("show only the steps of this %s (for some puzzles)", p.Group))
		}
	}
	return forPuzzle(cmd, allPuzzles, 1, func(p *problem.Problem, args []string) error {
		for _, other := range allPuzzles {
			if other.Group != p.Group && cmd.Flags().Changed(other.Group) {
				return usagef("--%s is for %s, not %s", other.Group, words.List(withGroup(other.Group), "and"), p.Name)
			}
		}
		if err := destination.settle(sourceFile(args, *example), against); err != nil {
			return err
		}
		write := show
		if cmd.Flags().Changed("against") {
			output, err := readOutput(against, destination, sourceFile(args, *example) == "-")
			if err != nil {
				return err
			}
			write = output.show
		}
		in, err := openSource(args, *example, p.Example)
		if err != nil {
			return err
		}
		defer in.Close()
		ctx, stop := interruptible(cmd)
		defer stop()
		status := in.status
		if start := time.Now(); *destination.format == "html" && !in.typed {
			status = func() string {
				return strings.TrimSuffix(fmt.Sprintf("making the page, %.0f s: %s", time.Since(start).Seconds(), in.status()),
					": ")
			}
		}
		err = destination.deliver(ctx, status, func(w io.Writer) error {
			return write(w, destination, p, in, selection)
		})
		if _, missing := errors.AsType[problem.MissingError](err); missing {
			return usageError{err}
		} else if errors.Is(err, replay.ErrTooManySteps) {
			return usagef("a page holds at most %d steps; select fewer with %s", replay.MaxPageSteps, narrowing(p, selection))
		}
		return in.locate(err)
	})
}

func show(w io.Writer, d *destination, p *problem.Problem, in *source, selection problem.Selection) error {
	play := func(r io.Reader) replay.Source {
		return func(v problem.Viewer) error { return p.Replay(r, selection, v) }
	}
	switch *d.format {
	case "json":
		return replay.JSON(w, play(in.r))
	case "html":
		r, finish := watchHeadings(p, in.r)
		recording, err := replay.Record(play(r))
		title := replay.Title{Name: in.name, Headings: finish()}
		if err != nil {
			return err
		}
		return recording.Page(w, p, title, nil)
	}
	return replay.Text(w, play(in.r), colourFor(*d.output))
}

// headings returns the first few lines that come before an input's data.
func headings(p *problem.Problem, r io.Reader) (lines []string) {
	const most = 10
	s := scan.New(r)
	for line := s.Heading(p.IsData); line != "" && len(lines) < most; line = s.Heading(p.IsData) {
		lines = append(lines, line)
	}
	return lines
}

// watchHeadings finds the headings of an input as it passes through a reader.
// Reading them first would mean keeping the start of the input, and any amount
// of blank lines may be there.
func watchHeadings(p *problem.Problem, in io.Reader) (r io.Reader, finish func() []string) {
	start, copies := io.Pipe()
	found := make(chan []string, 1)
	go func() {
		found <- headings(p, start)
		_ = start.Close() // Closing a pipe cannot fail.
	}()
	watcher := writerFunc(func(text []byte) (int, error) {
		_, _ = copies.Write(text) // It fails once the headings are over.
		return len(text), nil
	})
	return io.TeeReader(in, watcher), func() []string {
		_ = copies.Close()
		return <-found
	}
}

func narrowing(p *problem.Problem, selection problem.Selection) string {
	from := max(selection.From, 1)
	steps := fmt.Sprintf("--steps %d:%d", from, from+replay.MaxPageSteps-1)
	switch {
	case p.Group == "" || selection.Group != 0:
		return steps
	case p.StepsRestart:
		return fmt.Sprintf("--%s N or --line N", p.Group)
	}
	return fmt.Sprintf("%s or --%s N", steps, p.Group)
}

// withGroup returns the names of the puzzles whose steps belong to such a group.
func withGroup(group string) (names []string) {
	for _, p := range allPuzzles {
		if p.Group == group {
			names = append(names, p.Name)
		}
	}
	return names
}
