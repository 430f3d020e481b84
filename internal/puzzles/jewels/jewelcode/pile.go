package jewelcode

import (
	"maps"
	"slices"
	"strconv"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
)

// This file follows a pile of pieces. The right boards must appear in the program's
// variable in their order, with any others between them. Where one never does, the
// statements that moved pieces are told from those that only took them away.

// A snapshot is the program's board after a statement has changed it.
type snapshot struct {
	at    *source.Statement
	board [][]int
	turns probe.Statements // the loops that turn before the next change
}

// A pile is a grid that the program's pieces may be in.
type pile struct {
	probe.Grid
	file            *source.File
	histories       [][]snapshot // by trace, from the first right board on
	movers, erasers probe.Statements
	landers         probe.Statements
	followed, links int // the right boards that appear after the first, and the most falls in one trace
}

// findPile returns the grid that follows the rules furthest, or nil.
func findPile(f *source.File, traces []probe.Trace) (best *pile) {
	count := func(t probe.Trace) int {
		return len(slices.DeleteFunc(slices.Concat(t.States[0].Board...), func(piece int) bool { return piece == 0 }))
	}
	fullest := slices.MaxFunc(traces, func(a, b probe.Trace) int { return count(a) - count(b) })
	for g := range probe.Grids(fullest.Events) {
		g.Pieces = map[int]int{}
		if startOf(&g, fullest) < 0 {
			continue
		}
		p := &pile{Grid: g, file: f}
		if p.read(traces) && (best == nil || p.followed > best.followed) {
			best = p
		}
	}
	return best
}

// startOf returns the event after which a grid holds the first board, or -1.
func startOf(g *probe.Grid, t probe.Trace) int {
	const mostTries = 300 // Reading takes one change for each cell at most.
	start, learnt, tries := -1, *g, 0
	for i := 0; i < len(t.Events) && tries < mostTries; i++ {
		if t.Events[i].Holder != g.Holder {
			continue
		}
		tries++
		// A cell that is yet to be read can pass for a piece whose code is 0, so any other fit is better.
		if fresh := *g; fresh.Learn(t.Events[i].Value, t.States[0].Board) && (start < 0 || fresh.Pieces[0] == g.Pieces[0]) {
			start, learnt = i, fresh
			if fresh.Pieces[0] == g.Pieces[0] {
				break
			}
		}
	}
	*g = learnt
	return start
}

// read reports whether the grid follows the rules well enough to be trusted.
func (p *pile) read(traces []probe.Trace) bool {
	var starts []int
	for _, t := range traces {
		starts = append(starts, startOf(&p.Grid, t))
	}
	p.histories = make([][]snapshot, len(traces))
	started := 0
	for i, t := range traces {
		if starts[i] >= 0 && p.knowsPieces(t.States) {
			p.histories[i] = p.history(t.Events[starts[i]:], t.States[0].Board)
			p.learnRoles(p.histories[i], t.States)
			started++
		}
	}
	return probe.NearlyAll(started, len(traces)) && p.followed >= 3
}

func (p *pile) knowsPieces(states []problem.State) bool {
	known := slices.Collect(maps.Values(p.Pieces))
	return !slices.ContainsFunc(states, func(s problem.State) bool {
		return slices.ContainsFunc(slices.Concat(s.Board...), func(piece int) bool {
			return piece != 0 && !slices.Contains(known, piece)
		})
	})
}

func (p *pile) history(events []probe.Event, like [][]int) (h []snapshot) {
	for _, e := range events {
		if e.Holder.Variable == nil && h != nil {
			h[len(h)-1].turns.Add(e.At)
		}
		if e.Holder != p.Holder {
			continue
		}
		if board := p.Board(e.Value, like); h == nil || !probe.SameBoard(board, h[len(h)-1].board) {
			h = append(h, snapshot{at: e.At, board: board})
		}
	}
	return h
}

// appears returns the first snapshot from one on that has a board, or -1.
func appears(h []snapshot, from int, board [][]int) int {
	if i := slices.IndexFunc(h[from:], func(s snapshot) bool { return probe.SameBoard(s.board, board) }); i >= 0 {
		return from + i
	}
	return -1
}

// within reports whether a board is another with some pieces taken away.
func within(board, other [][]int) bool {
	return slices.EqualFunc(slices.Concat(board...), slices.Concat(other...), func(a, b int) bool {
		return a == 0 || a == b
	})
}

// learnRoles goes through the links of the first case for as long as they are right, and into the first that is not.
func (p *pile) learnRoles(h []snapshot, states []problem.State) {
	at, links := 0, 0
	for _, s := range states[1:] {
		next := appears(h, at, s.Board)
		switch s.Stage {
		case problem.Reading:
			return
		case problem.Vanishing:
			p.followed += min(1, next+1)
			continue
		case problem.Landing:
			for _, step := range h[at+1 : max(at, next)+1] {
				p.landers.Add(step.at)
			}
		default:
			p.learnLink(h[at:], next-at)
			links++
		}
		if next < 0 {
			return
		}
		at, p.followed, p.links = next, p.followed+1, max(p.links, links)
	}
}

// learnLink takes a link of some snapshots or, if it never ends, goes up to its first move.
func (p *pile) learnLink(h []snapshot, length int) {
	for i := 1; i < len(h) && (length < 0 || i <= length); i++ {
		if within(h[i].board, h[i-1].board) || within(h[i].board, h[0].board) { // That may put back what a search took.
			p.erasers.Add(h[i].at)
			continue
		}
		p.movers.Add(h[i].at)
		if length < 0 {
			return
		}
	}
}

// falls reports whether a statement belongs to the fall: it moves pieces, or lifts them beside one that does.
func (p *pile) falls(s *source.Statement) bool {
	return slices.ContainsFunc(p.movers, func(mover *source.Statement) bool {
		loop := s.Within(source.Loop)
		for loop != nil && !loop.Holds(mover.First) {
			loop = loop.Within(source.Loop)
		}
		// It is not the loop over the links.
		counts := loop != nil && p.file.Is(loop.First, "for") && !p.file.Is(loop.Head.Last-1, ";")
		return mover == s || counts ||
			s.Parent.Holds(mover.First) && s.Kind == source.Simple && probe.CalledBy(p.file, s.Span) == nil
	})
}

func (p *pile) vanishers() probe.Statements {
	return slices.DeleteFunc(slices.Clone(p.erasers), p.falls)
}

func (p *pile) isFallLoop(loop *source.Statement) bool {
	return probe.Reaches(p.file, loop, p.movers, 0) && !probe.Reaches(p.file, loop, p.vanishers(), 0)
}

// check returns where a trace first goes wrong, or nil. It reports whether it could tell.
func (p *pile) check(i int, t probe.Trace) (*probe.Finding, bool) {
	h, at, fused := p.histories[i], 0, len(p.vanishers()) == 0
	if h == nil {
		return nil, false
	}
	for k, s := range t.States {
		if k == 0 || s.Stage == problem.Vanishing {
			continue
		}
		if s.Stage == problem.Reading && len(s.Board) != len(h[0].board) {
			return nil, false
		}
		next := appears(h, at, s.Board)
		for s.Stage == problem.Falling && !fused && next >= 0 && next+1 < len(h) && p.falls(h[next+1].at) {
			next = appears(h, next+1, s.Board) // The fall went on past it.
		}
		switch {
		case next >= 0:
			at = next
		case s.Stage == problem.Falling:
			found := p.explain(h[at:], t.States[k-1], s)
			return found, found != nil
		default:
			return nil, false
		}
	}
	last := t.States[len(t.States)-1]
	if probe.SameBoard(h[len(h)-1].board, last.Board) {
		return nil, true
	}
	last.Step = "what should be the end"
	if slices.Contains(p.vanishers(), h[at+1].at) {
		found := p.explain(h[at:], last, last)
		return found, found != nil
	}
	return nil, false
}

// explain looks at a link that never reaches the right board. It returns nil if the stages cannot be told apart.
func (p *pile) explain(h []snapshot, vanished, fallen problem.State) *probe.Finding {
	end := 0
	for end+1 < len(h) && !p.falls(h[end+1].at) && within(h[end+1].board, h[0].board) {
		end++
	}
	switch vanishers := p.vanishers(); {
	case len(vanishers) == 0:
		// Pieces are taken out and closed over at once. If the right number go from each column, that is what is wrong.
		end := slices.IndexFunc(h, func(s snapshot) bool { return sameShape(s.board, fallen.Board) })
		if end < 0 {
			return nil
		}
		return p.fallFinding(h[:end+1], fallen)
	case probe.SameBoard(h[end].board, vanished.Board):
		last := end
		for last+1 < len(h) && p.falls(h[last+1].at) {
			last++
		}
		if last == end && !slices.ContainsFunc(h[end].turns, p.isFallLoop) {
			return nil // The fall was never started, which is no fault of its own.
		}
		return p.fallFinding(h[end:last+1], fallen)
	case len(h) == 1 && p.links < 2 && vanished.Step != "link 1":
		return nil // It may never look a second time.
	default:
		found := p.finding(problem.Vanishing, h[:end+1], vanished)
		found.Place(p.file, vanishers, slices.Concat(p.movers, p.landers))
		return found
	}
}

func isEmpty(cell int) bool { return cell == 0 }

func sameShape(a, b [][]int) bool {
	return slices.EqualFunc(slices.Concat(a...), slices.Concat(b...), func(x, y int) bool {
		return isEmpty(x) == isEmpty(y)
	})
}

func (p *pile) fallFinding(h []snapshot, want problem.State) *probe.Finding {
	if p.movers == nil || probe.SameBoard(h[len(h)-1].board, want.Board) {
		return nil
	}
	found := p.finding(problem.Falling, h, want)
	found.Place(p.file, p.movers, slices.Concat(p.vanishers(), p.landers))
	found.Lines = wrongWrites(p.file, h, want)
	found.Rules = p.layout(len(want.Board), len(want.Board[0])).rules()
	return found
}

func (p *pile) finding(stage problem.RuleStage, h []snapshot, want problem.State) *probe.Finding {
	found := &probe.Finding{Stage: stage, Step: want.Step, Variable: p.Holder.String()}
	before, got := h[0].board, h[len(h)-1].board
	for row := range before {
		// It starts at the pile's top.
		if len(found.Rows) > 0 || slices.Max(slices.Concat(before[row], got[row], want.Board[row])) != 0 {
			found.AddRow(strconv.Itoa(row+1), want.Letter, before[row], got[row], want.Board[row])
		}
	}
	return found
}

// wrongWrites returns the lines that last wrote the cells which end up wrong.
func wrongWrites(f *source.File, h []snapshot, want problem.State) (lines []source.Line) {
	got := h[len(h)-1].board
	for row, pieces := range slices.Backward(got) {
		for col, piece := range pieces {
			i := len(h) - 1
			for i > 0 && h[i-1].board[row][col] == piece {
				i--
			}
			if piece != want.Board[row][col] && i > 0 {
				lines = append(lines, source.Blame(f.At(h[i].at.First).Line,
					"This line is the last one that writes to row %d, column %d. That cell ends up %s, but should be %s.",
					row+1, col+1, quoted(want, piece), quoted(want, want.Board[row][col])))
			}
		}
	}
	return source.Best(lines)
}

func quoted(s problem.State, piece int) string {
	if piece == 0 {
		return "empty"
	}
	return s.Letter(piece)
}

func (p *pile) layout(rows, columns int) *layout {
	l := &layout{
		Movers: p.movers, Rows: rows, Columns: columns, Top: p.Top, Left: p.Left, Transposed: p.Transposed, Upward: p.Upward,
	}
	for _, code := range slices.Sorted(maps.Keys(p.Pieces)) {
		if p.Pieces[code] == 0 {
			l.Empty = code
		}
	}
	return l
}
