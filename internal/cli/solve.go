package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/search"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	columnsproblem "github.com/tumble/tumble/internal/puzzles/columns"
	"github.com/tumble/tumble/internal/view/replay"
)

var onlyColumns = []*problem.Problem{columnsproblem.Problem}

// A solution is a search's input and result.
type solution struct {
	goal   string
	board  columns.Board
	pieces []columns.Piece
	search.Plan
}

func newSolve() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "solve columns [FILE]",
		Short: "Find the best drops for known pieces",
		Long: `Find the best drops for known pieces.

The input is the bottom rows of a board, up to 13, and then one piece a line, as
three letters from top to bottom. The plan is proven best for up to 6 pieces.
For more, up to 10,000, a beam search finds a good one.`,
		Example: `  tumble solve columns --example
  tumble solve columns position.txt --goal chain --open
  tumble solve columns long.txt --goal score --beam 5000 --format json`,
	}
	goals := []string{search.Cleared: "cleared", search.Score: "score", search.Chain: "chain"}
	goal := choiceFlag(cmd, "goal", "cleared",
		"what to aim for: most jewels removed, most points, or the longest chain", goals...)
	var opts search.Options
	numberFlag(cmd, &opts.Beam, "beam", 1, search.MaxBeam,
		"how many boards the search keeps, for over 6 pieces (default: 200 to 20000, depending on the number of pieces)")
	example, destination := exampleFlag(cmd), destinationFlags(cmd)
	return forPuzzle(cmd, onlyColumns, 1, func(p *problem.Problem, args []string) error {
		if err := destination.settle(sourceFile(args, *example)); err != nil {
			return err
		}
		in, err := openSource(args, *example, columnsproblem.PlanExample)
		if err != nil {
			return err
		}
		defer in.Close()
		ctx, stop := interruptible(cmd)
		defer stop()

		s := solution{goal: *goal}
		var status latest
		opts.Goal = search.Goal(slices.Index(goals, *goal))
		opts.Progress = func(placed int) { status.set(fmt.Sprintf("piece %d of %d", placed, len(s.pieces))) }
		if err := destination.deliver(ctx, status.get, func(w io.Writer) (err error) {
			if s.board, s.pieces, err = columns.ReadPosition(in.r); err != nil {
				return in.locate(err)
			}
			status.set("searching")
			if s.Plan, err = search.Best(ctx, s.board, s.pieces, opts); err != nil && !errors.Is(err, search.ErrNoRoom) {
				return err
			}
			return s.write(w, *destination.format, *p, in.name)
		}); err != nil || len(s.Moves) == len(s.pieces) {
			return err
		}
		return errors.New(s.standing())
	})
}

func (s *solution) write(w io.Writer, format string, p problem.Problem, name string) error {
	switch format {
	case "json":
		return json.NewEncoder(w).Encode(s.record())
	case "html":
		p.Group = "move"
		return replay.Page(w, &p, replay.Title{Name: name}, func(v problem.Viewer) error {
			return columnsproblem.ReplayPlan(s.board, s.pieces, s.Plan, s.standing(), v)
		})
	}
	var text strings.Builder
	text.WriteString(" move  piece  column  cleared  chain\n")
	for i, m := range s.Moves {
		fmt.Fprintf(&text, "%5d  %5v  %6d  %7d  %5d\n", i+1, m.Piece, m.Column, m.Chain.Cleared, m.Chain.Links)
	}
	fmt.Fprintf(&text, "\ncleared %d, score %d, longest chain %d\n%s\n\n%v", s.Cleared, s.Score, s.Chain,
		s.standing(), s.Board)
	return writeString(text.String())(w)
}

// standing says how good the plan is known to be.
func (s *solution) standing() string {
	placed := fmt.Sprintf("placed %d of %s; ", len(s.Moves), words.Count(len(s.pieces), "piece"))
	switch complete := len(s.Moves) == len(s.pieces); {
	case complete && s.Optimal:
		return "proven best for --goal " + s.goal
	case complete:
		return "found by beam search for --goal " + s.goal + "; not proven best"
	case s.Optimal:
		return placed + "it is proven that no plan places more"
	}
	return placed + "this is not proven to be the most; a larger --beam may place more"
}

// record returns the solution as JSON. Its keys are promised to users.
func (s *solution) record() any {
	type move struct {
		Piece   string `json:"piece"`
		Column  int    `json:"column"`
		Cleared int    `json:"cleared"`
		Chain   int    `json:"chain"`
	}
	moves := []move{}
	for _, m := range s.Moves {
		moves = append(moves, move{m.Piece.String(), m.Column, m.Chain.Cleared, m.Chain.Links})
	}
	return struct {
		Moves    []move   `json:"moves"`
		Cleared  int      `json:"cleared"`
		Score    int      `json:"score"`
		Chain    int      `json:"chain"`
		Optimal  bool     `json:"optimal"`
		Complete bool     `json:"complete"`
		Board    []string `json:"board"`
	}{moves, s.Cleared, s.Score, s.Chain, s.Optimal, len(s.Moves) == len(s.pieces), strings.Fields(s.Board.String())}
}
