package form_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/format/strict"
)

// A table has one of each kind of value.
type table struct {
	cells     [][]int
	word, row string
	steps     string
}

var tables = form.Form[[]table]{Describe: func(f *form.F, all *[]table) {
	for _, t := range form.UntilZero(f, form.Limit{Noun: "table", Min: 1, Max: 2, Most: 3}, all) {
		rows := f.Count(len(t.cells), form.Limit{Noun: "row", Min: 1, Max: 3})
		cols := f.Count(form.Width(t.cells), form.Limit{Noun: "column", Min: 1, Max: 3})
		f.EndLine()
		for _, row := range form.Each(f, rows, &t.cells) {
			for _, cell := range form.Each(f, cols, row) {
				f.Int(cell, "a cell", 0, 99)
			}
			f.EndLine()
		}
		f.Word(&t.word, "a way", []string{"up", "down"})
		f.Letters(&t.row, "a row", 3, ".AB")
		if t.row[2] == 'B' {
			f.RefuseLetter(2, "B at the end", "another letter")
		}
		f.EndLine()
		f.Text(&t.steps, form.Limit{Noun: "step", Min: 1, Max: 4, Most: 100}, "NS")
		f.EndLine()
	}
}}

const one, clean = "1 1\n5\nup AB.\nN\n", "2 2\n1 2\n3 4\nup AB.\nNS\n0\n"

func read(t *testing.T, text string) []table {
	t.Helper()
	in, err := tables.Read(strings.NewReader(text))
	if err != nil {
		t.Fatal(err)
	}
	return in
}

func TestLooseInputIsWrittenClean(t *testing.T) {
	if got := tables.Write(read(t, "Example 1\n2,2 1 2 3 4 UP a b .\nn s\n0")); got != clean {
		t.Errorf("got %q", got)
	}
	long := strings.Replace(clean, "NS", strings.Repeat("NS", 50), 1)
	if got := tables.Write(read(t, long)); got != long {
		t.Errorf("a word longer than the scanner's reads as %q", got)
	}
}

func TestFaultsAreNamedAndPlaced(t *testing.T) {
	for in, want := range map[string]string{
		"0":                          `1:1: found "0", expected at least 1 table`,
		"up\n" + clean:               `1:1: found "up", expected the number of rows (1 to 3)`,
		"1 1 100":                    `1:5: found "100", expected a cell (0 to 99)`,
		"1 1 5 left":                 `1:7: found "left", expected a way (up or down)`,
		"1 1 5 up AxB":               `1:11: found "AxB", expected a row (3 of ".AB")`,
		"1 1 5 up AB\n.":             `1:10: found only 2 characters, expected a row (3 of ".AB")`,
		"1 1 5 up A A B":             `1:14: found B at the end, expected another letter`,
		"1 1 5 up AB. NSE":           `1:16: found "NSE", expected 1 to 100 steps (each one of "NS")`,
		one:                          `5:1: found the end of the input, expected another table, or the closing 0`,
		one + "0 0":                  `5:3: found "0", expected the end of the input`,
		strings.Repeat(one, 4) + "0": `13:1: found "1", expected the closing 0 after at most 3 tables`,
	} {
		if _, err := tables.Read(strings.NewReader(in)); fmt.Sprint(err) != want {
			t.Errorf("%q gives\n%v, want\n%s", in, err, want)
		}
	}
}

func TestOnlyReadGoesPastTheJudgesLimits(t *testing.T) {
	in := strings.Repeat(one, 3) + "0\n"
	_, valid := tables.Weigh(read(t, in))
	_, err := tables.ReadWithinLimits(strings.NewReader(in))
	const fault = `9:1: found "1", expected the closing 0 after at most 2 tables`
	if got := errors.Join(err, strict.Check(strings.NewReader(in), tables.Validate)); valid ||
		fmt.Sprint(got) != fault+"\n"+fault {
		t.Errorf("valid is %v, and the errors are %v", valid, got)
	}
}

func TestAColumnIsCutFromEveryRow(t *testing.T) {
	var simpler []string
	for in := range tables.Simpler(read(t, clean)) {
		simpler = append(simpler, tables.Write(in))
	}
	for _, want := range []string{"2 1\n2\n4\nup AB.\nNS\n0\n", "1 2\n3 4\nup AB.\nNS\n0\n",
		"2 2\n1 2\n3 4\nup AB.\nS\n0\n"} {
		if !slices.Contains(simpler, want) {
			t.Errorf("shrinking does not try %q", want)
		}
	}
}

func TestShrunkInputsReadBackAsTheyWere(t *testing.T) {
	checked := 0
	for seed := range uint64(50) {
		in := tables.Echo(form.Rand(seed, 0))
		for candidate := range tables.Simpler(in) {
			if _, valid := tables.Weigh(candidate); !valid {
				continue
			}
			text := tables.Write(candidate)
			if again := tables.Write(read(t, text)); again != text {
				t.Fatalf("%q is read as %q", text, again)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no input could be shrunk")
	}
}
