package columnspuzzle

import (
	"fmt"
	"strings"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/search"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/internal/scan"
)

// PlanExample is an input of a search.
var PlanExample = strings.Repeat("WWWWWW\n", 9) + "WOGRWG\nORYGOG\nBRRPOB\nRPPORR\n" + "YBP\nOGB\nRYY\nPBO\nGYR\n"

// ReplayPlan shows the moves of a plan for some pieces, each as a group.
// The standing says how good the plan is known to be.
func ReplayPlan(board columns.Board, pieces []columns.Piece, plan search.Plan, standing string, v puzzle.Viewer) error {
	v.Begin(puzzle.Intro{
		Summary:  fmt.Sprintf("%s, %d cleared, score %d; %s", scan.Count(len(plan.Moves), "move"), plan.Cleared, plan.Score, standing),
		Header:   strings.TrimSpace(board.String()),
		Excerpts: int64(len(pieces)),
	})
	for i, move := range plan.Moves {
		for _, s := range scenesOf(columns.Case{Board: board, Piece: move.Piece, Column: move.Column}, int64(i+1)) {
			if err := v.Show(moveScene{s, pieces[i]}); err != nil {
				return err
			}
			board = s.step.Board
		}
	}
	if placed := len(plan.Moves); placed < len(pieces) {
		stuck := scenesOf(columns.Case{Board: board, Piece: pieces[placed], Column: 1}, int64(placed+1))[0]
		return v.Show(stuckScene{moveScene{stuck, pieces[placed]}})
	}
	return nil
}

// A stuckScene is the start of a move that no column has room for.
type stuckScene struct{ moveScene }

func (s stuckScene) Sentence() string {
	return fmt.Sprintf("move %d: wherever %v is dropped, a jewel stays above the rim", s.group, s.given)
}

// A moveScene is a scene whose input is one piece, and whose output is its move.
type moveScene struct {
	*scene
	given columns.Piece
}

func (s moveScene) Sentence() string { return fmt.Sprintf("move %d, %s", s.group, s.happening()) }

func (s moveScene) Read() []puzzle.Excerpt {
	return []puzzle.Excerpt{{Number: s.group, Text: s.given.String()}}
}

func (s moveScene) Printed() []puzzle.Line {
	if s.step.Event != columns.Land {
		return nil
	}
	return []puzzle.Line{{Number: s.group, Text: fmt.Sprint(s.drop.Piece, " ", s.drop.Column)}}
}
