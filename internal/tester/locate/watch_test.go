package locate

import (
	"testing"

	"github.com/tumble/tumble/internal/code/probe"
	"github.com/tumble/tumble/internal/problem"
)

type weight struct {
	problem.Case
	n int64
}

func (w weight) Weight() int64 { return w.n }

func TestTheFindingIsForTheFailureOrElseTheLightestWrongAnswer(t *testing.T) {
	for failure, want := range map[int64]int64{5: 5, 4: 3} {
		var w Watched
		for _, n := range []int64{9, 5, 1, 3, 7} {
			trace := probe.Trace{Case: weight{n: n}, Wrong: n != 1}
			w.count(trace, &probe.Finding{Stage: problem.Rolling}, true, weight{n: failure})
		}
		if got := w.Finding.Case.Weight(); got != want || w.Wrong[problem.Rolling] != 5 {
			t.Errorf("failure %d: the finding is for %d, want %d; counts %v", failure, got, want, w.Wrong)
		}
	}
}

func TestDataIsRightOnlyIfTheFailureWasFollowed(t *testing.T) {
	var w Watched
	failure := weight{n: 2}
	w.count(probe.Trace{Case: weight{n: 1}}, nil, true, failure)
	w.count(probe.Trace{Case: failure}, nil, false, failure)
	if w.Right || w.Cases != 1 {
		t.Errorf("before the failure is followed: %+v", w)
	}
	if w.count(probe.Trace{Case: failure}, nil, true, failure); !w.Right {
		t.Errorf("after it: %+v", w)
	}
}

func TestWrongDataWithRightAnswersIsNotTrusted(t *testing.T) {
	for name, test := range map[string]struct {
		w    Watched
		want bool
	}{
		"a mirrored die": {Watched{Cases: 24, wrongData: 24}, true},
		"a wrong roll":   {Watched{Cases: 24, wrongData: 20, wrongBoth: 15}, false},
		"a rare bug":     {Watched{Cases: 24, wrongData: 6, wrongBoth: 1}, false},
	} {
		if got := test.w.mayBeMisread(); got != test.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
