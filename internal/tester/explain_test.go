package tester_test

import (
	"context"
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/report"
)

// fitsTheScreen holds a report to its height, and to what its last screen must have.
func fitsTheScreen(t *testing.T, found *tester.Report) {
	t.Helper()
	text := report.Text(found, report.Notes{Program: "my", Saved: []string{"my.in"}}, false)
	lines := strings.Split(strings.TrimSuffix(text, "\n"), "\n")
	screen := "\n" + strings.Join(lines[max(0, len(lines)-24):], "\n")
	if len(lines) > 60 || !strings.Contains(screen, "\n"+string(found.Verdict)+": ") ||
		!strings.Contains(screen, "\n> ") ||
		(found.Fix != nil) != strings.Contains(screen, "\n+++ my\n@@") {
		t.Errorf("this does not fit:\n%s", text)
	}
}

func TestSlipsAreMended(t *testing.T) {
	for file, want := range map[string]struct {
		line int
		fix  string
	}{
		"stamp-board-too-small.cpp": {3, "int a[20][20];"},
		"stamp-no-copy.py":          {15, "t = d[:]"},
		"stamp-wrong-index.java":    {28, "a[x][y] = 0;"},
		"stamp-one-branch.py":       {14, "elif way == 4: "},
		"stamp-endless.py":          {11, "        i += 1\n        continue"},
		"lane-array-too-small.cpp":  {3, "MX = 200005;"},
		"lane-string-equality.java": {12, `s.equals("+")`},
		"columns-shared-rows.py":    {12, "for _ in range(13)]\n        found"},
		"columns-uninitialised.cpp": {6, "mark[13][6] = {};"},
	} {
		t.Run(file, func(t *testing.T) {
			if file != "stamp-one-branch.py" {
				testkit.Slow(t)
			}
			r := explaining(t, "slips/examples/"+file, patient)
			if strings.Contains(file, "endless") {
				r.TimeLimit = time.Second
			}
			found := judged(t, r)
			if found.Fix == nil || !strings.Contains(found.Fix.After, want.fix) || found.Lines[0].Line != want.line {
				t.Fatal(textOf(found))
			}
			fitsTheScreen(t, found)
		})
	}
}

func TestTheLikeliestEditsAreTriedInRubyAndCSharp(t *testing.T) {
	testkit.Slow(t)
	for file, slip := range map[string][2]string{"lane.rb": {"position + 1", "position - 1"},
		"lane.cs": {"i < first[2]", "i <= first[2]"}} {
		t.Run(file, func(t *testing.T) {
			r := explaining(t, "right/"+file, patient, slip[0], slip[1])
			r.Cases = 10
			if found := judged(t, r); found.Fix == nil || !strings.Contains(found.Fix.After, slip[0]) {
				t.Error(textOf(found))
			}
		})
	}
}

func TestAFixOfTwoEditsKeepsTheFileAsItIs(t *testing.T) {
	testkit.Slow(t)
	const korean = "continue  # 지도 밖\r\n"
	r := explaining(t, "right/stamp.py", patient, "\n", "\r\n", "    ", "\t", "continue\r\n", korean, "import sys",
		"\ufeffimport sys",
		"r >= n", "r > n", "\t\tboard[row][col] = 0\r\n", "\t\tpass; board[row][col] = 1\r\n")
	before, _ := os.ReadFile(r.Solution)
	found := judged(t, r)
	if found.Fix == nil {
		t.Fatal(textOf(found))
	}
	after, _ := os.ReadFile(r.Solution)
	want := strings.NewReplacer("r > n", "r >= n", "] = 1", "] = 0").Replace(string(before))
	if found.Fix.After != want || string(after) != string(before) {
		t.Errorf("got\n%s", found.Fix.After)
	}

	notes := report.Notes{Program: filepath.Base(r.Solution)}
	for _, diff := range []string{report.JSON(found, notes).Fix.Diff, report.Text(found, notes, false)} {
		patch := exec.Command(testkit.Need(t, "patch"), "--binary", "--silent", "--output=-")
		patch.Dir, patch.Stdin = filepath.Dir(r.Solution), strings.NewReader(diff)
		if patched, err := patch.Output(); err != nil || string(patched) != want {
			t.Errorf("patch gives %v and\n%s\nfor\n%s", err, patched, diff)
		}
	}
}

func TestAFixMustPassTheUsersOwnCases(t *testing.T) {
	testkit.Slow(t)
	// No suite has the board that wakes the second fault.
	r := explaining(t, "right/stamp.py", patient, "print(top)", "print(top + 1)", "moves = ",
		"if board == [[0, 3, 1, 4, 1, 5, 9, 2, 6]]:\n    print(0)\nmoves = ")
	own, err := tester.ReadOwn(r.Problem, "mine", "1 9 0 0 1\n0 3 1 4 1 5 9 2 6\n1\n")
	if err != nil {
		t.Fatal(err)
	}
	r.Own = []tester.OwnInput{own}
	found := judged(t, r)
	if found.Fix == nil {
		t.Fatal(textOf(found))
	}
	r.Solution, r.Explain = saved(t, "mended.py", found.Fix.After), tester.NameMistake
	if judged(t, r).Verdict != site.Accepted {
		t.Errorf("this fix is false:\n%s", found.Fix.After)
	}
}

func TestAHintGivesNoFixAway(t *testing.T) {
	testkit.Slow(t)
	r := explaining(t, "right/stamp.cpp", patient, "c >= m", "c >= n")
	r.Explain = tester.ShowLine
	if found := judged(t, r); found.Fix != nil || !pointsAt(found.Lines, 18) ||
		strings.Contains(textOf(found), "c >= m") {
		t.Error(textOf(found))
	}
	r.Explain = tester.NameMistake
	if found := judged(t, r); found.Fix != nil || found.Lines != nil {
		t.Error(textOf(found))
	}
}

func TestInterruptingTheSearchKeepsTheVerdict(t *testing.T) {
	r := explaining(t, "right/stamp.cpp", patient, "c >= m", "c >= n")
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	r.Progress = func(status string) {
		if strings.Contains(status, "edits tried") {
			cancel()
		}
	}
	found, err := tester.Test(ctx, r)
	if !errors.Is(err, context.Canceled) || found == nil || found.Verdict != site.WrongAnswer || found.Fix != nil ||
		len(found.Mistakes) == 0 {
		t.Errorf("got %+v, %v", found, err)
	}
}

func TestTheVerdictAndTheLineAreToldBeforeTheFixIsChecked(t *testing.T) {
	r := explaining(t, "right/stamp.py", patient, "print(top)", "print(top + 1)")
	var told []string
	r.Progress = func(status string) { told = append(told, status) }
	judged(t, r)
	verdict, line := slices.Index(told, "WA: shrinking"),
		slices.Index(told, "WA, perhaps at line 26: checking a fix on the suite: case 1")
	if verdict < 0 || line < verdict {
		t.Errorf("%q", told)
	}
}
