package tester

import (
	"slices"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/lang/java"
	"github.com/tumble/tumble/internal/lang/languages"
	"github.com/tumble/tumble/internal/lang/python"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/puzzles/columns"
	"github.com/tumble/tumble/internal/puzzles/lane"
	"github.com/tumble/tumble/internal/puzzles/stamp"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester/diagnose"
	"github.com/tumble/tumble/internal/tester/judge"
)

func TestAllowances(t *testing.T) {
	stamp, lane, columns := Request{Problem: stamp.Problem}, Request{Problem: lane.Problem},
		Request{Problem: columns.Problem}
	usual := func(extension string) *lang.Runtime { return languages.Of(extension).Runtimes[0] }
	exact := Request{Problem: stamp.Problem, TimeLimit: time.Second, MemoryLimit: 64 << 20}
	for _, test := range []struct {
		request            Request
		runtime            *lang.Runtime
		seconds, megabytes int64
		allowance          string
	}{
		{stamp, lang.Native, 2, 512, ""},
		{stamp, java.JVM, 5, 1040, "the JVM"},
		{stamp, python.PyPy, 8, 1152, "PyPy"},
		{stamp, usual(".go"), 4, 1024, "Go"},
		{stamp, usual(".rb"), 7, 1024, "Ruby"},
		{stamp, usual(".cs"), 7, 1040, "C#"},
		{lane, usual(".go"), 2, 1024, ""},
		{lane, python.CPython, 2, 1152, "Python"},
		{columns, java.JVM, 4, 544, "the JVM"},
		{exact, python.CPython, 1, 64, ""},
	} {
		want := host.Limits{Time: time.Duration(test.seconds) * time.Second, Memory: test.megabytes << 20}
		got, allowance := test.request.limitsFor(test.runtime)
		if got != want || allowance != test.allowance {
			t.Errorf("%s in %q gets %+v for %q, want %+v", test.request.Problem.Name, test.runtime.Name, got, allowance, want)
		}
	}
}

func TestWarningsOfLimits(t *testing.T) {
	lane := Request{Problem: lane.Problem}
	columns := Request{Problem: columns.Problem}
	slow := diagnose.Findings{Judgment: judge.Judgment{Verdict: site.Accepted, Slowest: 3 * time.Second}}
	for name, test := range map[string]struct {
		request Request
		found   diagnose.Findings
		want    []string
	}{
		"within the limits": {lane,
			diagnose.Findings{Judgment: judge.Judgment{Verdict: site.Accepted, Slowest: time.Second}}, nil},
		"slow": {columns, slow, []string{site.OverJudgeLimit}},
		"large": {lane,
			diagnose.Findings{Judgment: judge.Judgment{Verdict: site.Accepted, Largest: 1100 << 20}},
			[]string{site.OverJudgeLimit}},
		"slow and wrong": {lane,
			diagnose.Findings{Judgment: judge.Judgment{Verdict: site.WrongAnswer, Slowest: 3 * time.Second}}, nil},
		"the user's limit":      {Request{Problem: lane.Problem, TimeLimit: time.Minute}, slow, nil},
		"the judge's allowance": {Request{Problem: stamp.Problem}, slow, nil},
		"slow on Aizu":          {Request{Problem: puzzles.Named("aoj0502")}, slow, []string{site.OverJudgeLimit}},
		"starved": {lane, diagnose.Findings{Judgment: judge.Judgment{Verdict: site.TimeLimit, Starved: true}},
			[]string{site.BusyMachine}},
	} {
		var got []string
		for _, warning := range test.request.limitWarnings(&Report{Findings: test.found}) {
			got = append(got, warning.ID)
		}
		if !slices.Equal(got, test.want) {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
