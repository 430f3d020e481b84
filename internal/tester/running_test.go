package tester_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
)

func TestProgramsThatTheJudgeAccepts(t *testing.T) {
	t.Setenv("FORCE_COLOR", "1")
	alone, _ := filepath.Glob("testdata/accepted/*-*.*")
	accompanied, _ := filepath.Glob("testdata/accepted/*/stamp-*")
	otherLanguage := []string{"stamp-needs-14.cpp", "stamp-needs-23.cpp", "stamp-really-cpp.c"}
	for _, path := range slices.Concat(alone, accompanied) {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			testkit.OneIn(t, 4)
			r := inPlace(t, path)
			if name == "lane-deep-recursion.js" {
				r.Cases = 12 // enough to reach a long case
			}
			found := judged(t, r)
			var got, want []string
			for _, warning := range found.Warnings {
				got = append(got, warning.ID)
			}
			if slices.Contains(otherLanguage, name) {
				want = []string{site.OtherLanguage}
			}
			if found.Verdict != site.Accepted || !slices.Equal(got, want) {
				t.Errorf("got %s with the warnings %v: %s", found.Verdict, found.Warnings, found.Compiler)
			}
		})
	}
}

func TestProgramsThatTheJudgeRefuses(t *testing.T) {
	const visualStudio = "is specific to Visual Studio, so Baekjoon rejects it too"
	for name, hint := range map[string]string{"stamp-pch.cpp": visualStudio, "stamp-scanf-s.c": visualStudio,
		"stamp-cp949.py": "Save it as UTF-8"} {
		t.Run(name, func(t *testing.T) {
			found := judged(t, inPlace(t, filepath.Join("testdata", "refused", name)))
			if found.Verdict != site.CompileError || !strings.Contains(found.Hint, hint) {
				t.Errorf("got %s with the hint %q", found.Verdict, found.Hint)
			}
		})
	}
}

func TestAMissingTemporaryFolderIsNoVerdict(t *testing.T) {
	r := inPlace(t, "testdata/accepted/lane-own-bool.c")
	missing := filepath.Join(t.TempDir(), "missing")
	t.Setenv("TMPDIR", missing)
	t.Setenv("TMP", missing)
	_, err := tester.Test(t.Context(), r)
	if _, ok := errors.AsType[lang.SetupError](err); !ok {
		t.Errorf("got %v", err)
	}
}
