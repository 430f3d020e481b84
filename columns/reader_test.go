package columns_test

import (
	"fmt"
	"io"
	"regexp"
	"strings"
	"testing"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
)

var run testkit.Run = columns.Run

// readPosition prints what ReadPosition reads.
var readPosition testkit.Run = func(r io.Reader, w io.Writer) error {
	board, pieces, err := columns.ReadPosition(r)
	if err == nil {
		_, err = fmt.Fprintf(w, "%v%v\n", board, pieces)
	}
	return err
}

// random returns cases that leave no jewel above the rim.
func random(seed, n int) (cases plain.Columns) {
	for rng := testkit.Rand(seed); len(cases) < n; {
		d := testkit.Drop(rng, 3+rng.IntN(4), columns.Height, rng.IntN(8) > 0)
		after := d.Grid
		if after.Drop(d.Piece, d.Col); !after.Overflows() {
			cases = append(cases, d)
		}
	}
	return cases
}

func TestOfficialSamples(t *testing.T) {
	for _, s := range testkit.Official(t, "columns") {
		run.Gives(t, s.In, s.Out)
	}
}

func TestRunAgreesWithPlain(t *testing.T) {
	for _, n := range []int{0, 1, 2, 41, 42, 700, 5000} {
		cases := random(n, n)
		run.Gives(t, cases.Input(), cases.Output())
		run.Gives(t, strings.ReplaceAll(cases.Input(), "\n", "\r\n"), cases.Output())
	}
}

// Few colours give long chains, and many cells that vanish at once.
func TestRunAgreesWithPlainOnCrowdedBoards(t *testing.T) {
	var cases plain.Columns
	for rng := testkit.Rand(10); len(cases) < 4000; {
		cases = append(cases, testkit.Drop(rng, 1+len(cases)%4, columns.Height-3*rng.IntN(2), false))
		last := cases[len(cases)-1]
		if last.Grid.Drop(last.Piece, last.Col); last.Grid.Overflows() {
			cases = cases[:len(cases)-1]
		}
	}
	run.Gives(t, cases.Input(), cases.Output())
}

func TestAnyByteInAnyPlace(t *testing.T) {
	in := random(11, 2).Input()
	for at := len("2\n"); at < len(in)/2+2; at++ {
		for c := at % 4; c < 256; c += 4 {
			_, _ = run.Answer(t, in[:at]+string([]byte{byte(c)})+in[at+1:]) // It compares with a careful reading.
		}
	}
}

func TestReaderSkips(t *testing.T) {
	cases := random(1, 3000)
	half := len(cases.Input()) / 2 // Full-width letters are not decoded in bulk.
	in := strings.ToLower(cases.Input()[:half]) + strings.ReplaceAll(cases.Input()[half:], "W", "Ｗ")
	reader, _ := columns.NewReader(strings.NewReader(in))
	for i := 99; i < len(cases); i += 100 {
		_ = reader.Skip(99)
		if got, err := reader.Next(); err != nil || got != caseOf(t, cases[i]) {
			t.Fatalf("case %d: got %v, %v", i+1, got, err)
		}
	}
	if err := reader.Skip(1); err != io.EOF {
		t.Errorf("the end comes with %v", err)
	}
}

func TestAcceptedForms(t *testing.T) {
	cases := random(2, 3)
	in, want := cases.Input(), cases.Output()
	run.AcceptsEveryForm(t, in, want)
	run.Gives(t, strings.ToLower(in), want)
	run.Gives(t, strings.ReplaceAll(in, "W", "."), want)
	run.Gives(t, regexp.MustCompile(`[A-Z]`).ReplaceAllString(in, "$0 "), want)
	for _, piece := range []string{"\n$1$2$3\n", "\n$1 $2 $3 "} {
		run.Gives(t, regexp.MustCompile(`\n(.)\n(.)\n(.)\n`).ReplaceAllString(in, piece), want)
	}
}

func TestRefusals(t *testing.T) {
	empty := func(rows int) string { return strings.Repeat("WWWWWW\n", rows) }
	const drop = "B\nR\nY\n1\n"
	for in, want := range map[string]string{
		empty(13) + drop:                              `1:1: found "WWWWWW", expected the number of cases`,
		"1\nWWWWW\n" + empty(12) + drop:               "2:1: found a row of 5 cells, expected 6 cells in row 1 of case 1",
		"1\nWWWWWWW\n" + empty(12) + drop:             "2:1: found a row of 7 cells",
		"1\n" + strings.Repeat("W", 78):               "2:1: found a row of more than 40 cells",
		"1\nWWW\nWWW\n" + empty(12) + drop:            "2:1: found a row of 3 cells",
		"1\nW W W W W W W\n" + empty(12) + drop:       "2:1: found a row of 7 cells",
		"1\n" + empty(12) + "W W W W W W B\n" + drop:  "14:1: found a row of 7 cells",
		"1\n" + empty(12) + "WWXWWW\n" + drop:         `14:1: found "WWXWWW", expected row 13 of case 1`,
		"1\n" + empty(12) + drop:                      "14:1: found a row of 1 cell, expected 6 cells in row 13",
		"1\n" + empty(14) + drop:                      `15:1: found "WWWWWW", expected jewel 1 of the piece of case 1`,
		"1\n" + empty(11) + "WWGWWW\nWWWWWW\n" + drop: "13:3: found G above an empty cell in row 12, column 3 of case 1",
		"1\n" + empty(13) + "B\nW\nY\n1\n":            `16:1: found "W", expected jewel 2`,
		"1\n" + empty(13) + "BRYY\n1\n":               "15:1: found 4 jewels, expected 3",
		"1\n" + empty(13) + "B\nR\nY\n7\n":            `18:1: found "7", expected the column of case 1 (1 to 6)`,
		"1\n" + empty(13) + "B\nR\nY\n0\n":            `18:1: found "0"`,
		"2\n" + empty(13) + drop:                      "19:1: found the end of the input, expected row 1 of case 2",
		"0\n" + empty(13) + drop:                      `2:1: found "WWWWWW", expected the end of the input after 0 cases`,
		"2\n" + empty(13) + drop + empty(1) + strings.Repeat("GWWWWW\nPWWWWW\n",
			6) + drop: "35:1: found a jewel left above the rim of column 1 when the chain of case 2 ends",
	} {
		run.Refuses(t, in, want)
	}
}

func TestReadShortPosition(t *testing.T) {
	const rows = "BWWWWW\nORYGGP\n"
	want := plain.NewGrid("BWWWWW", "ORYGGP").String() + "[BBY ROG]\n"
	readPosition.Gives(t, rows+"BBY\nROG\n", want)
	readPosition.Gives(t, "Board 1\n"+rows+"b b y\nROG", want)
	readPosition.Gives(t, "BBY\n", plain.NewGrid().String()+"[BBY]\n")
	for in, want := range map[string]string{
		"XWWWWW\nORYGGP\nBBY\n": "3:1: found a row of 3 cells",
		rows + "BBY ROG\nGGR\n": "3:1: found what may be a row or two pieces",
		"BWWWWW\nORY\nORYGGP\n": "3:1: found 6 jewels, expected 3 jewels in piece 2",
		"BWWWWW\nORW\nBBY\n":    "2:1: found a row of 3 cells",
		"BWWWWW\nWRYGGP\nBBY\n": "1:1: found B above an empty cell",
	} {
		readPosition.Refuses(t, in, want)
	}
}

func TestReadPosition(t *testing.T) {
	board := plain.NewGrid("BWWWWW", "ORWWWP").String()
	readPosition.AcceptsEveryForm(t, board+"BBY\nROG\n", board+"[BBY ROG]\n")
	readPosition.Gives(t, board+"b b y\n", board+"[BBY]\n")
	for in, want := range map[string]string{
		board:                   "14:1: found the end of the input, expected jewel 1 of piece 1",
		board + "BB\nY\n":       "14:1: found 2 jewels, expected 3 jewels in piece 1",
		"1\n" + board + "BBY\n": `1:1: found "1", expected row 1`,
		"X" + board[1:] +
			"BBY\n": "14:1: found a row of 3 cells, expected 6 cells in row 13 (1 line at the top taken for a heading)",
		board + strings.Repeat("BBY\n", 10_000+1): `10014:1: found "BBY", expected the end of the input after 10000 pieces`,
	} {
		readPosition.Refuses(t, in, want)
	}
}

func TestDamage(t *testing.T) {
	run.FindsDamageAnywhere(t, random(3, 2).Input(), 4000)
	run.FindsDamageAnywhere(t, random(4, 4000).Input(), 12)
}

func TestFailedIO(t *testing.T) {
	for _, n := range []int{1, 4000} {
		run.ReportsFailedIO(t, random(5, n).Input())
	}
}

func FuzzRun(f *testing.F) { run.Fuzz(f, random(6, 1).Input(), random(7, 2).Input()) }

func FuzzReadPosition(f *testing.F) { readPosition.Fuzz(f, random(8, 1)[0].Grid.String()+"BBY\nr o g") }

func BenchmarkRun(b *testing.B) { run.Benchmark(b, random(9, 200_000).Input()) }
