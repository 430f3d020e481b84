package locate

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester/judge"
)

const maxLoops = 1000 // that a [lang.Counter] has room for

// A loopCount is one line from a counter.
type loopCount struct {
	loop, line   int
	total, turns int64
}

// findLoop says where a program was when it passed a limit, and whether it is slow rather than endless.
func (clues *Clues) findLoop(ctx context.Context, s Subject, failure judge.Run) error {
	tiny := len(failure.Case.Input()) <= TinyInput
	clues.Slow = !tiny && failure.Verdict == site.TimeLimit
	if !tiny && !clues.Slow {
		return nil
	}
	active, err := countLoops(ctx, s, failure.Case)
	if len(active) == 0 {
		return err
	}
	busiest := slices.MaxFunc(active, func(a, b loopCount) int { return cmp.Compare(a.total, b.total) })
	longest := slices.MaxFunc(active, func(a, b loopCount) int { return cmp.Compare(a.turns, b.turns) })
	const manyTurns = 4 * TinyInput
	switch {
	case clues.Slow || s.Suite.Generator == nil: // In any problem, a short input may be much work.
		clues.MayEnd = true
		clues.Faults = []source.Line{source.Blame(busiest.line,
			"The program was in this loop when it was stopped, after more than %s iterations.", words.Grouped(busiest.total))}
	case longest.turns >= manyTurns:
		clues.Cause = "The program seems to run forever, because it hangs even on a tiny input."
		clues.Faults = []source.Line{source.Blame(longest.line,
			"This loop does not end. It was still running after %s iterations.", words.Grouped(longest.turns))}
	}
	return err
}

// countLoops runs a program with a counter, and returns the counts of the loops that were turning at the end.
func countLoops(ctx context.Context, s Subject, c problem.Case) (active []loopCount, err error) {
	f, code := s.Program.Parsed(), s.Program.Language.Probes.Counter
	if code == (lang.Counter{}) {
		return nil, nil
	}
	var lines []int // of the loops
	var changes []source.Change
	for _, loop := range f.Statements {
		if loop.Kind == source.Loop && len(lines) < maxLoops {
			changes = append(changes, f.Precede(loop, fmt.Sprintf("%stumble_enter(%d)", code.Prefix, len(lines)))...)
			changes = append(changes, f.Enter(loop, fmt.Sprintf("%stumble_turn(%d)", code.Prefix, len(lines)))...)
			lines = append(lines, f.At(loop.First).Line)
		}
	}
	counting, err := s.Program.BuildOnce(ctx, code.Before+f.Apply(changes...)+code.After)
	if err != nil {
		return nil, lang.UnlessRefused(err)
	}
	limits := s.Limits
	if len(c.Input()) <= TinyInput {
		limits.Time = min(limits.Time, 2*time.Second)
	}
	result, err := lang.RunCase(ctx, counting, c, limits)
	if err != nil || !result.TimedOut && !result.Flooded && !result.Crashed() {
		return nil, err
	}
	// Read backwards until the last loop repeats: every loop that is still running has written a line in between.
	for _, line := range slices.Backward(strings.Split(result.ErrFinal, "\n")) {
		var n loopCount
		if _, err := fmt.Sscanf(line, "loop %d %d %d", &n.loop, &n.total, &n.turns); err != nil || n.loop < 0 ||
			n.loop >= len(lines) {
			continue
		}
		if len(active) > 0 && n.loop == active[0].loop {
			break
		}
		n.line = lines[n.loop]
		active = append(active, n)
	}
	return active, nil
}
