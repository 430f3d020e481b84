package report

import (
	"errors"
	"strings"
	"testing"
	"unicode"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
)

func TestCellsStayText(t *testing.T) {
	for text, want := range map[string]string{
		"kim.py": "kim.py", "": "", "=A1.py": "'=A1.py", "  +1.c": "'  +1.c", "-x.c": "'-x.c", "@x.c": "'@x.c",
		"＝x.c":     "'＝x.c",
		"a;=1+1.c": "a;'=1+1.c", "0012": "'0012", "1/2": "'1/2", "1e5": "'1e5", "\t=x\n": `\t=x\n`,
		"\u1100\u1175\u11b7.py": "김.py",
	} {
		if got := textCell(text); got != want {
			t.Errorf("%q becomes %q, want %q", text, got, want)
		}
	}
}

func TestTableIsSafeAndAligned(t *testing.T) {
	const hostile = "a\x1b[2J\n\u202e.c"
	broken := &tester.Report{Problem: &problem.Problem{}, Compiler: "error: " + hostile}
	broken.Verdict = site.CompileError
	var out strings.Builder
	sheet, err := NewTable(&out, Layout{
		Problem: &problem.Problem{}, Programs: []string{"김철수.c", "kim.c", hostile}, Total: 9,
	})
	err = errors.Join(err,
		sheet.Add(Row{Notes: Notes{Program: "김철수.c"}, Report: broken}),
		sheet.Add(Row{Notes: Notes{Program: "abcdef.c"}, Report: broken}),
		sheet.Add(Row{Notes: Notes{Program: hostile}, Err: errors.New(hostile)}),
		sheet.Close())
	if err != nil || strings.ContainsFunc(out.String(), func(r rune) bool { return r != '\n' && !unicode.IsGraphic(r) }) {
		t.Errorf("error %v, or unsafe text: %q", err, out.String())
	}
	lines := linesOf(out.String())
	if strings.TrimPrefix(lines[1], "김철수") != strings.TrimPrefix(lines[2], "abcdef") {
		t.Errorf("the columns do not line up:\n%s", &out)
	}
}
