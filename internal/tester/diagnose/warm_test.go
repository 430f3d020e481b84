package diagnose_test

import (
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

func TestAWarmProgramThatDiffersChangesNoFinding(t *testing.T) {
	mistaken := outputOf(t, stamp, "prints-wrong-face")
	ordinary := running(stamp, func(c problem.Case) host.Result {
		return host.Result{Stdout: mistaken(c), Time: time.Millisecond}
	})
	want := ordinary.examine(t, 1, 30)
	for name, output := range map[string]func(problem.Case) string{
		"the same":     mistaken,
		"always wrong": func(problem.Case) string { return "what?" },
	} {
		request := ordinary.request(1, 30)
		request.Runner.Warm = printing(stamp, output)
		got, err := testkit.Examine(t.Context(), request)
		if err != nil || got.Failure.Warm || got.Failure.Result != want.Failure.Result || got.Cases != want.Cases ||
			ids(got.Mistakes) != ids(want.Mistakes) || got.Flaky {
			t.Errorf("%s: got %+v, %v; want %+v", name, got, err, want)
		}
	}
}
