package cli

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/width"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
)

func TestOwnInputsReachTheProgramAsTheJudgeWouldGiveThem(t *testing.T) {
	forms := map[string]func(string) string{
		"clean":      func(s string) string { return s },
		"Notepad":    func(s string) string { return "\ufeff" + strings.ReplaceAll(strings.TrimSpace(s), "\n", "\r\n") },
		"pasted":     func(s string) string { return "\n" + strings.NewReplacer(" ", "\u00a0\t", "\n", " \n\n").Replace(s) },
		"full-width": width.Widen.String,
		"UTF-16": func(s string) string {
			s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(s)
			return s
		},
	}
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		c, dir := p.Generator.Random(form.Rand(7, 0), form.Small), t.TempDir()
		write := func(name, text string) {
			if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o666); err != nil {
				t.Fatal(err)
			}
		}
		for name, form := range forms {
			write(name+".in", form(c.Input()))
		}
		write("Notepad.out", forms["Notepad"](c.Output()))
		write("UTF-16.out", forms["UTF-16"](c.Output()))
		inputs, err := (&testRun{inputs: []string{dir}}).readInputs()
		if err != nil {
			t.Fatal(err)
		}
		own, err := ownInputs(p, inputs)
		if err != nil || len(own) != len(forms) {
			t.Fatalf("got %+v and error %v", own, err)
		}
		for _, test := range own {
			if got := test.Case.Input(); got != c.Input() {
				t.Errorf("%s reads as %q, want %q", test.Name, got, c.Input())
			}
		}
	})
}

func eachPuzzle(t *testing.T, test func(*testing.T, *problem.Problem)) {
	for _, p := range allPuzzles {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}
