package repair

import (
	"context"
	"slices"
	"time"

	"github.com/tumble/tumble/internal/code/edit"
)

// favourStageFixes looks for edits after which the program's data gets through the wrong stage. With another fault
// behind it, such an edit may pass no more cases than before, and would otherwise never be built on.
func (s *search) favourStageFixes(ctx context.Context) error {
	const mostWatched = 4
	var mutants []mutant
	for _, e := range s.edits {
		if len(mutants) < mostWatched/2 && e.Rule.Rewrites && s.stage.Concerns(e.At) {
			mutants = append(mutants, mutant{e})
		}
	}
	for _, b := range s.singleBases() {
		if len(mutants) < mostWatched && s.stage.Concerns(b.mutant[0].At) {
			mutants = append(mutants, b.mutant)
		}
	}
	for _, v := range mutants {
		fixes, err := s.fixesStage(ctx, s.text(v))
		if err != nil {
			return err
		} else if fixes {
			return s.favour(ctx, v[0])
		}
	}
	return nil
}

func (s *search) favour(ctx context.Context, e edit.Edit) error {
	v, cases := mutant{e}, s.casesAgainst(s.bases[0].scores)[:len(s.bases[0].scores)]
	for i := range cases {
		cases[i].Baseline, cases[i].LeastBalance = -1, -len(cases)
	}
	outcomes, err := s.runAll(ctx, nil, []mutant{v}, cases)
	if err != nil || len(outcomes[0]) < len(cases) {
		return err
	}
	scores := make([]int, len(cases))
	for i, o := range outcomes[0] {
		scores[i] = o.Score
	}
	b := s.newBase(v, scores)
	b.fixesStage = true
	s.bases = append(slices.DeleteFunc(s.bases,
		func(other *base) bool { return len(other.mutant) == 1 && s.text(other.mutant) == s.text(v) }), b)
	s.improved = time.Now()
	return nil
}
