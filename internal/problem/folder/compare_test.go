package folder

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/tester/judge"
)

func TestComparisons(t *testing.T) {
	kattis := comparison{spacing: anySpacing, anyCase: true}
	flagged := func(flags string) comparison {
		c, err := kattis.under(strings.Fields(flags))
		if err != nil {
			t.Fatal(err)
		}
		return c
	}
	for _, test := range []struct {
		comparison
		expected, actual string
		rest             string // of the output, from where it parts; "ok" if it does not
	}{
		{comparison{}, "1 2\n", "1 2\n", "ok"},
		{comparison{}, "1 2\n", "1\n2\n", "\n2\n"},
		{comparison{}, "1 2\n", "1 23\n", "23\n"},
		{comparison{}, "1\n2\n", "1\n", ""},
		{comparison{}, "", "0\n", "0\n"},
		{comparison{spacing: lineEndIsSpace}, "1 2\n", "1\n2\n", "ok"},
		{comparison{spacing: lineEndIsSpace}, "1 2\n", "1  2\n", "  2\n"},
		{kattis, "Yes 2\n", " YES\n\n2\n", "ok"},
		{kattis, "1.0\n", "1.00\n", "1.00\n"},
		{flagged("case_sensitive"), "Yes\n", "YES\n", "YES\n"},
		{flagged("float_tolerance 1e-3"), "1000 0\n", "1000.9 -1e-4\n", "ok"},
		{flagged("float_absolute_tolerance 1e-3"), "1000\n", "1000.9\n", "1000.9\n"},
		{flagged("float_relative_tolerance 1e-3"), "0\n", "1e-4\n", "1e-4\n"},
		{flagged("float_tolerance 1e-3"), "8\n", "0x1p3\n", "0x1p3\n"},
		{flagged("float_tolerance 0"), "3\n", "3.0\n", "ok"},
		{flagged("float_tolerance 1 float_tolerance 0"), "3\n", "3.1\n", "3.1\n"},
		{kattis, "é\n", "É\n", "É\n"},
		{flagged("float_tolerance 1e-3"), "8\n", "nan\n", "nan\n"},
	} {
		rest := "ok"
		if o := test.objection(test.expected, test.actual); o != nil {
			rest = test.actual[o.Actual:]
		}
		if rest != test.rest {
			t.Errorf("%+v: got %q", test, rest)
		}
	}
}

func FuzzComparison(f *testing.F) {
	f.Add("1 2\n3\n", "1\n2 3")
	f.Fuzz(func(t *testing.T, expected, actual string) {
		expected, actual = judge.Tidy(expected), judge.Tidy(actual)
		words := func(text string) []string {
			return strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t\n\v\f", r) })
		}
		if o := (comparison{spacing: anySpacing}).objection(expected, actual); (o == nil) != slices.Equal(words(expected),
			words(actual)) {
			t.Errorf("got %+v", o)
		}
	})
}

// FuzzSettings holds that any text in a file of settings gives sensible limits, or a fault that names the file.
func FuzzSettings(f *testing.F) {
	f.Add("timeLimitMs: 500\nmemoryLimitMb: .inf\ncodes: {a.cpp: cpp14}\n")
	f.Add("type: [pass-fail, interactive]\nlimits: {time_limit: 1.5, memory: 256}\n")
	f.Add("limits: {time_multiplier: -1}\n")
	folders := map[string]string{"metadata.yaml": f.TempDir(), "problem.yaml": f.TempDir()}
	f.Fuzz(func(t *testing.T, text string) {
		for name, folder := range folders {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
			l, err := readLayout(folder, Options{})
			if err != nil && !strings.Contains(err.Error(), name) || err == nil && (l.time < 0 || l.memory < 1<<20) {
				t.Errorf("got %+v, %v", l, err)
			}
		}
	})
}

func TestExcuses(t *testing.T) {
	for output, want := range map[string]string{"0.3333 a": "--tolerance", "A 0.33": "order or letter case",
		"1 b": "several right", "0.33\na": ""} {
		if got := (comparison{}).excuse("0.33 a\n", output+"\n"); !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q gives %q", output, got)
		}
	}
}

func TestSameSpaces(t *testing.T) {
	for output, want := range map[string]bool{"x y\n": true, "a b": false, "a b \n": false, " a b\n": false,
		"a b\n\n": false} {
		if sameSpaces("a b\n", output) != want {
			t.Errorf("%q gives %v", output, !want)
		}
	}
}
