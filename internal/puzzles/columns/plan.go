package columns

import (
	"fmt"
	"strings"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/columns/search"
	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/jewels"
)

// PlanExample is an input of a search.
var PlanExample = strings.Repeat("WWWWWW\n", 9) + "WOGRWG\nORYGOG\nBRRPOB\nRPPORR\n" + "YBP\nOGB\nRYY\nPBO\nGYR\n"

// planColumns heads the lines of a plan, which have the layout of planLine.
const (
	planColumns = "piece col cleared chain points total"
	planLine    = "%-5v %3d %7d %5d %6d %5d"
)

// ReplayPlan shows the moves of a plan for some pieces, each as a group.
// The standing says how good the plan is known to be.
func ReplayPlan(
	board columns.Board, pieces []columns.Piece, plan search.Plan, standing string, v problem.Viewer,
) error {
	// Only a narrower selection can fail.
	s, _ := problem.NewStream(&problem.Info{Group: "move", StepsRestart: true}, problem.Everything, v)
	s.Introduce(problem.Intro{
		Summary: fmt.Sprintf("%s, %d cleared, score %d, longest chain %d; %s", words.Count(len(plan.Moves), "move"),
			plan.Cleared, plan.Score, plan.Chain, standing),
		Header:   strings.TrimSpace(board.String()),
		Excerpts: int64(len(pieces)),

		OutputTitle: "Plan", OutputColumns: planColumns,
	})
	p := planPlayer{Stream: s, board: board, pieces: pieces}
	for _, move := range plan.Moves {
		p.play(columns.Move{Piece: move.Piece, Column: move.Column})
	}
	if len(plan.Moves) < len(pieces) {
		p.getStuck()
	}
	return s.Close()
}

// A planPlayer shows one move after another.
type planPlayer struct {
	*problem.Stream
	board  columns.Board
	pieces []columns.Piece
	totals totals // of the earlier moves
}

// totals are what the goals count.
type totals struct{ cleared, score, longest int }

func (t totals) after(chain columns.Chain) totals {
	return totals{t.cleared + chain.Cleared, t.score + chain.Score(0), max(t.longest, chain.Links)}
}

// given returns the piece of the current move, as the input has it.
func (p *planPlayer) given() columns.Piece { return p.pieces[p.At().Group-1] }

func (p *planPlayer) play(move columns.Move) {
	p.Begin()
	chains := []columns.Chain{{}} // after each link
	// The search has made this move, so it cannot fail.
	after, whole, _ := p.board.Trace(move.Piece, move.Column, func(step columns.Step) {
		if step.Event == columns.Clear {
			chains = append(chains, step.Chain)
		}
	})
	right.drop(dropOfCase(columns.Case{Board: p.board, Piece: move.Piece, Column: move.Column}), new(memory),
		func(st stage) {
			said := st.said()
			switch {
			case st.Event == jewels.Start && move.Piece != p.given():
				said = problem.Say(st, "start: %s, and hold it over column %d", cycling(p.given(), move.Piece), move.Column)
			case st.Event == jewels.Clear:
				said = said.Adding(", for %d points", chains[st.Link].Score(0)-chains[st.Link-1].Score(0))
			}
			p.show(st, said, chains[st.Link])
		})
	p.board, p.totals = after, p.totals.after(whole)
	p.Print(fmt.Sprintf(planLine, move.Piece, move.Column, whole.Cleared, whole.Links, whole.Score(0), p.totals.score))
	p.Conclude(func() problem.Step { return problem.Say(nil, "end") })
}

// getStuck shows the move that no column has room for.
func (p *planPlayer) getStuck() {
	p.Begin()
	d := dropOfCase(columns.Case{Board: p.board, Piece: p.given(), Column: 1})
	start := stage{Stage: game.Stage(d.grid(), jewels.Start), drop: d}
	p.show(start, problem.Say(start, "no room: wherever %v is dropped, a jewel stays above the rim", p.given()),
		columns.Chain{})
}

// show adds the running totals to a step, given its move's chain so far.
func (p *planPlayer) show(st stage, said problem.Step, chain columns.Chain) {
	t := p.totals.after(chain)
	said = said.With("this move", fmt.Sprintf("%d points", chain.Score(0))).With("chain", words.Count(chain.Links, "link"))
	said = said.With("total score", t.score).With("total cleared", t.cleared).With("longest chain", t.longest)
	p.Show(moveScene{scene{st, p.At()}, said, p.given()})
}

// A moveScene is a scene with words of its own, whose input is one piece.
type moveScene struct {
	scene
	step  problem.Step
	given columns.Piece
}

func (s moveScene) Step() problem.Step { return s.step }

func (s moveScene) Read() []problem.Excerpt {
	return []problem.Excerpt{{Number: s.at.Group, Text: s.given.String()}}
}

// cycling says how a piece comes to have another order.
func cycling(given, dropped columns.Piece) string {
	times := "twice"
	if given.Cycle() == dropped {
		times = "once"
	}
	return fmt.Sprintf("cycle %v %s, to %v", given, times, dropped)
}
