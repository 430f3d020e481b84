package repair

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"runtime"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

type search struct {
	file      *source.File
	dialect   *edit.Dialect
	rules     []edit.Rule
	exit      string // as in [lang.Probes]
	suite     judge.Suite
	failure   problem.Case
	runners   []runner                      // are tried in turn, until one reproduces the failure
	bias      map[*source.Statement]float64 // is added to the cost of each edit of a statement
	stage     *probe.Finding                // or nil
	progress  func(status string)
	mayTry    func(edit.Edit) bool
	mostEdits int

	// verify judges a mutant the ordinary way. If the mutant fails, verify may return a case that it fails.
	verify func(context.Context, mutant) (right bool, failed problem.Case, err error)

	// fixesStage watches a text. It is needed only if there is a stage.
	fixesStage func(ctx context.Context, text string) (bool, error)

	runner    runner
	tests     []test
	coverage  coverage
	edits     []edit.Edit
	bases     []*base // the first is the program itself
	passing   []mutant
	deadline  time.Time
	patience  time.Duration // without a better base
	improved  time.Time
	tried     int
	outOfTime bool
	pace      time.Duration // for each mutant of the last wave
}

// find returns a verified fix, or nil. To run out of time is no error.
func (s *search) find(ctx context.Context, budget time.Duration) (mutant, error) {
	s.deadline, s.patience, s.improved = time.Now().Add(budget), budget*2/5, time.Now()
	fixed, err := s.run(ctx)
	if errors.Is(err, context.DeadlineExceeded) && ctx.Err() == nil {
		err = nil
	}
	s.outOfTime = fixed == nil && !time.Now().Before(s.deadline)
	return fixed, err
}

func (s *search) run(ctx context.Context) (fixed mutant, err error) {
	timed, stop := context.WithDeadline(ctx, s.deadline)
	defer stop()
	s.progress("looking for the line")
	if err := s.observe(timed); err != nil || s.runner.Batch == nil {
		return nil, err
	}
	s.edits = slices.DeleteFunc(edit.Propose(s.file, s.dialect, s.rules, s.hints()), func(e edit.Edit) bool {
		return s.cancels(e) || !s.mayTry(e)
	})
	slog.Debug("repair: proposed", "edits", len(s.edits), "tests", len(s.tests))
	s.bases = []*base{s.newBase(mutant{}, s.scores())}
	for wave := 0; timed.Err() == nil; wave++ {
		const singleWaves = 2
		if wave == singleWaves && s.stage != nil {
			if err := s.favourStageFixes(timed); err != nil {
				return nil, err
			}
		}
		b := s.nextBase(wave)
		if b == nil || s.stalled() || s.mostEdits > 0 && s.tried >= s.mostEdits {
			slog.Debug("repair: gave up", "tried", s.tried, "editsRanOut", b == nil)
			break
		}
		s.progress(fmt.Sprintf("looking for a fix: %d edits tried", s.tried))
		found, waveErr := s.tryWave(timed, b)
		slog.Debug("repair: wave", "editsInBase", len(b.mutant), "tried", s.tried, "passing", len(found))
		if fixed, err := s.verifyBest(ctx, found); fixed != nil || err != nil {
			return fixed, err
		}
		if waveErr != nil {
			return nil, waveErr
		}
	}
	return nil, ctx.Err()
}

// stalled reports whether the likely edits have all been tried, and nothing has helped for long.
func (s *search) stalled() bool {
	const unlikely = 7
	root := s.bases[0]
	return time.Since(s.improved) > s.patience && (len(root.queue) == 0 || root.queue[0].Cost >= unlikely)
}

// waveSize is small at first, since the first waves often have the fix, and at
// the end, since a wave that the deadline cuts off may be lost.
func (s *search) waveSize(b *base) int {
	size := s.runner.Size() * runtime.GOMAXPROCS(0) * min(1+len(b.mutant)+b.waves, 3)
	if s.pace > 0 {
		inTime := int(time.Until(s.deadline) * 3 / 4 / s.pace)
		size = min(size, max(inTime, s.runner.Size()))
	}
	return size
}

// tryWave tries a base with its next edits, and returns the mutants that pass every case.
func (s *search) tryWave(ctx context.Context, b *base) ([]mutant, error) {
	mutants := b.take(s.waveSize(b))
	cases := s.casesAgainst(b.scores)
	start := time.Now()
	outcomes, err := s.runAll(ctx, b.mutant, mutants, cases)
	s.pace = time.Since(start) / time.Duration(max(len(mutants), s.runner.Size()))
	if err == nil {
		err = s.retryStopped(ctx, b, mutants, outcomes, furthestStopped(outcomes, cases))
	}
	var found []mutant
	nearMiss := -1
	for i, v := range mutants {
		if outcomes[i] != nil {
			s.tried++
		}
		switch passed := passedOf(outcomes[i], cases); {
		case passed == len(cases):
			found = append(found, v)
		case passed < len(b.scores):
			s.consider(b, v, outcomes[i])
		case nearMiss < 0 && passed < len(outcomes[i]):
			nearMiss = i
		}
	}
	if nearMiss >= 0 {
		s.promote(passedOf(outcomes[nearMiss], cases), mutants[nearMiss])
	}
	return found, err
}

// passedOf counts the cases that a mutant passed before the first that it did not.
func passedOf(outcomes []outcome, cases []scoredCase) int {
	for i, o := range outcomes {
		if o.Score != cases[i].Full() {
			return i
		}
	}
	return len(outcomes)
}

// runAll shares mutants out among the processors.
func (s *search) runAll(ctx context.Context, from mutant, mutants []mutant, cases []scoredCase) ([][]outcome, error) {
	texts := s.texts(mutants)
	cores := min(runtime.GOMAXPROCS(0), len(texts))
	outcomes := make([][]outcome, len(texts))
	var workers errgroup.Group
	for core := range cores {
		workers.Go(func() error {
			var share []string
			for i := core; i < len(texts); i += cores {
				share = append(share, texts[i])
			}
			got, err := s.runner.Run(ctx, s.text(from), share, cases)
			for i := range got {
				outcomes[core+i*cores] = got[i]
			}
			return err
		})
	}
	return outcomes, workers.Wait()
}

// verifyBest returns the plainest mutant that is really right, or nil.
func (s *search) verifyBest(ctx context.Context, found []mutant) (mutant, error) {
	if len(found) > 0 {
		smaller, err := s.stillPassing(ctx, parts(found))
		if err != nil {
			return nil, err
		}
		found = append(found, smaller...)
	}
	slices.SortStableFunc(found, plainer)
	for first := true; len(found) > 0 && (first || time.Now().Before(s.deadline)); first = false {
		s.progress("checking a fix")
		right, failed, err := s.verify(ctx, found[0])
		slog.Debug("repair: verified", "line", s.lineOf(found[0]), "cost", found[0].cost(), "right", right, "failsOn", failed)
		if err != nil {
			return nil, err
		} else if right {
			s.passing = found
			return found[0], nil
		}
		rejected := found[0]
		found = found[1:]
		if failed == nil {
			continue
		}
		s.tests = append(s.tests, newTest(failed))
		s.promote(len(s.tests)-1, rejected)
		if found, err = s.stillPassing(ctx, found); err != nil {
			return nil, err
		}
	}
	return nil, nil
}

func (s *search) stillPassing(ctx context.Context, mutants []mutant) ([]mutant, error) {
	const grace = 10 * time.Second
	timed, stop := context.WithTimeout(ctx, grace)
	defer stop()
	cases := s.casesAgainst(nil)
	outcomes, _ := s.runAll(timed, nil, mutants, cases) // A mutant that was not run does not pass.
	var passing []mutant
	for i, v := range mutants {
		if passedOf(outcomes[i], cases) == len(cases) {
			passing = append(passing, v)
		}
	}
	return passing, ctx.Err()
}
