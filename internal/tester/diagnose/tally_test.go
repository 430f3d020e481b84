package diagnose_test

import (
	"reflect"
	"testing"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

func TestTallyCountsAndChangesNoDiagnosis(t *testing.T) {
	const cases = 40
	output := outputOf(t, stamp, "never-stamps")
	want, suite := 0, problem.Suite(stamp.Generator, 1, cases)
	for i := range cases {
		if c := suite(i).Case; output(c) == c.Output() {
			want++
		}
	}
	request := printing(stamp, output).request(1, cases)
	alone, _ := testkit.Examine(t.Context(), request)
	request.Tally = true
	found, err := testkit.Examine(t.Context(), request)
	if err != nil || found.Passed != want || found.Cases != alone.Cases ||
		!reflect.DeepEqual(found.Mistakes, alone.Mistakes) {
		t.Errorf("error %v; passed %d, want %d; got %+v, want %+v", err, found.Passed, want, found, alone)
	}
}

func TestTallyStopsAfterTimeOuts(t *testing.T) {
	edges := stamp.Generator.Edges()
	hangs := map[string]bool{edges[1].Case.Input(): true, edges[3].Case.Input(): true, edges[5].Case.Input(): true}
	request := running(stamp, func(c problem.Case) host.Result {
		return host.Result{Stdout: c.Output(), TimedOut: hangs[c.Input()]}
	}).request(1, 40)
	request.Tally = true
	found, err := testkit.Examine(t.Context(), request)
	if err != nil || !found.Stopped || found.Passed != 3 || found.Cases != 2 || found.Verdict != site.TimeLimit {
		t.Errorf("got %+v and error %v", found, err)
	}
}
