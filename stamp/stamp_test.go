package stamp_test

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/stamp"
)

var run testkit.Run = stamp.Run

func random(rng *rand.Rand, rows, cols, commands, maxValue int) plain.Stamp {
	s := plain.Stamp{Board: make([][]int, rows), Row: rng.IntN(rows), Col: rng.IntN(cols)}
	for r := range s.Board {
		for range cols {
			s.Board[r] = append(s.Board[r], rng.IntN(maxValue+1)*min(1, rng.IntN(5)))
		}
	}
	for range commands {
		s.Commands = append(s.Commands, 1+rng.IntN(4))
	}
	return s
}

func TestOfficialSamples(t *testing.T) {
	for _, s := range testkit.Official(t, "stamp") {
		run.Gives(t, s.In, s.Out)
	}
}

func TestRunAgreesWithPlain(t *testing.T) {
	rng := testkit.Rand(1)
	for i := range 300 {
		commands := rng.IntN(300)
		if i < 4 {
			commands = 400_000 // past the start of reading ahead, and several blocks
		}
		s := random(rng, 1+rng.IntN(6), 1+rng.IntN(6), commands, []int{9, 9, 10, stamp.MaxValue}[i%4])
		run.Gives(t, s.Input(), s.Output())
	}
}

func TestOneNumberTakesOver(t *testing.T) {
	rng := testkit.Rand(9)
	for i, size := range [][2]int{{1, 1}, {1, 2}, {3, 1}, {4, 5}, {2, 32}, {32, 3}, {33, 2}, {9, 9}} {
		s := random(rng, size[0], size[1], 150_001+i, []int{9, 0, 1, stamp.MaxValue}[i%4])
		run.Gives(t, s.Input(), s.Output())
	}
}

func TestAnotherNumberWaitsInACorner(t *testing.T) {
	s := plain.Stamp{Board: [][]int{{0, 7, 7}, {7, 7, 7}, {7, 7, 3}}}
	rng := testkit.Rand(10)
	for range 50_000 {
		s.Commands = append(s.Commands,
			[][]int{{1, 2}, {4, 3}, {1, 4, 2, 3}, {4, 1, 3, 2}, {1, 1, 4, 2, 2, 3}}[rng.IntN(5)]...)
	}
	s.Commands = append(s.Commands, 1, 1, 4, 4, 2, 2)
	if out := s.Output(); !strings.HasSuffix(out, strings.Repeat("7\n", 1000)+"3\n") {
		t.Fatalf("the plain model ends with %q", out[len(out)-20:])
	}
	run.Gives(t, s.Input(), s.Output())
}

func TestStepsAndSkipsAgreeWithPlain(t *testing.T) {
	rng := testkit.Rand(2)
	for range 100 {
		s := random(rng, 1+rng.IntN(5), 1+rng.IntN(5), 500, 9)
		want := strings.Fields(s.Output())
		game, err := stamp.New(s.Board, s.Row, s.Col)
		if err != nil {
			t.Fatal(err)
		}
		reader, _ := stamp.NewReader(strings.NewReader(s.Input()))
		skipped := rng.IntN(400)
		rolls, _ := reader.Skip(int64(skipped))
		printed := 0
		for i, c := range s.Commands {
			if i == skipped && int64(printed) != rolls {
				t.Fatalf("Skip counts %d rolls, want %d", rolls, printed)
			}
			before := game.Clone()
			step := game.Roll(stamp.Command(c))
			if i >= skipped {
				if read, err := reader.Next(); read != step || err != nil || reader.Game().Die() != game.Die() {
					t.Fatalf("command %d: the Reader gives %+v, %v; the Game gives %+v", i+1, read, err, step)
				}
			}
			if step.Ignored {
				continue
			}
			if fmt.Sprint(step.Top) != want[printed] || step.Found != before.Cell(game.Position()) ||
				step.Bottom != before.Die().Roll(step.Command.Side()).Bottom {
				t.Fatalf("command %d of %q gives %+v", i+1, s.Input(), step)
			}
			printed++
		}
		if _, err := reader.Next(); err != io.EOF || printed != len(want) {
			t.Fatalf("the end comes with %v after %d of %d lines", err, printed, len(want))
		}
	}
}

func TestAcceptedForms(t *testing.T) {
	s := random(testkit.Rand(3), 3, 4, 60, 9)
	run.AcceptsEveryForm(t, s.Input(), s.Output())
	run.Gives(t, "1 1 0 0 0 5", "")
	run.Gives(t, "01 02 0 0 001\n0 7\n01\n", "0\n")
	// The start cell keeps its value until the die comes back.
	run.Gives(t, "1 3 0 2 6\n0 0 2147483647\n2 1 2 2 1 1\n", "0\n0\n0\n2147483647\n0\n0\n")
}

func TestRefusals(t *testing.T) {
	for in, want := range map[string]string{
		"":                             "1:1: found the end of the input, expected the number of rows",
		"0 1 0 0 0":                    `1:1: found "0", expected the number of rows (1 to 16777216)`,
		"4097 4097 0 0 0":              `1:6: found "4097", expected the number of columns (1 to 4095,`,
		"2 3 2 0 1":                    `1:5: found "2", expected the start row (0 to 1)`,
		"2 3 0 3 1":                    `1:7: found "3", expected the start column (0 to 2)`,
		"1 1 0 0 1000000000000000001":  `1:9: found "1000000000000000001", expected the number of commands`,
		"1 1 0 0 18446744073709551617": `1:9: found "18446744073709551617", expected the number of commands`,
		"4096 4096 0 0 1\n0":           "2:2: found the end of the input, expected the cell in row 0, column 1",
		"1 2 0 0 1\n0 2147483648\n1":   `2:3: found "2147483648", expected the cell in row 0, column 1 (0 to 2147483647)`,
		"1 2 0 0 1\n0 -1\n1":           `2:3: found "-1"`,
		"1 2 0 0 1\n0 1.0\n1":          `2:3: found "1.0"`,
		"1 2 0 0 2\r\n0 1\r\n1 5\r\n":  `3:3: found "5", expected command 2 of 2 (1, 2, 3 or 4)`,
		"1 2 0 0 2\n0 1\n12\n":         `3:1: found "12"`,
		"1 2 0 0 3\n0 1\n1 2\n":        "4:1: found the end of the input, expected command 3 of 3",
		"1 2 0 0 1\n0 1\n1 2\n":        `3:3: found "2", expected the end of the input after 1 command`,
		"1 2 0 0 1\n０　1\u200b\n1":      `2:3: found "1<U+200B>"`,
		"1 2 0 0 1\n0 \x1b[2J\n1":      `2:3: found "<U+001B>[2J"`,
		"\xbf\xb9 1\n1 1 0 0 0 0":      `1:1: found "\xBF\xB9" (is this text saved as UTF-8?)`,
		"Input 1 2 0 0 1\n0 1\n1":      `1:1: found "Input"`,
		"1 2 0 0 1\nBoard\n0 1\n1":     `2:1: found "Board"`,
		strings.Repeat("7", 100):       `1:1: found "` + strings.Repeat("7", 40) + `"..., expected`,
	} {
		run.Refuses(t, in, want)
	}
}

func TestOutputBeforeAnError(t *testing.T) {
	if out, err := run.Answer(t, "1 3 0 0 4\n0 7 0\n1 1 2 x\n"); out != "0\n0\n0\n" || err == nil {
		t.Errorf("got %q, %v", out, err)
	}
}

func TestDamage(t *testing.T) {
	run.FindsDamageAnywhere(t, random(testkit.Rand(4), 2, 2, 100, 9).Input(), 2000)
	run.FindsDamageAnywhere(t, random(testkit.Rand(5), 2, 2, 250_000, 9).Input(), 12)
}

func TestFailedIO(t *testing.T) {
	for _, commands := range []int{10, 200_000} {
		run.ReportsFailedIO(t, random(testkit.Rand(6), 5, 5, commands, 9).Input())
	}
}

func TestBadArguments(t *testing.T) {
	for _, board := range [][][]int{nil, {{}}, {{1}}, {{1, 2}, {3}}, {{1, -1}}, {{1, stamp.MaxValue + 1}}} {
		if _, err := stamp.New(board, 0, 1); err == nil {
			t.Errorf("New accepts %v", board)
		}
	}
	game, _ := stamp.New([][]int{{0, 1}}, 0, 0)
	if !game.Roll(0).Ignored || !game.Roll(9).Ignored || !new(stamp.Game).Roll(stamp.East).Ignored ||
		game.Cell(5, 5) != -1 {
		t.Error("a bad command or cell is accepted")
	}
	if _, err := new(stamp.Reader).Next(); !errors.Is(err, io.EOF) || new(stamp.Reader).Game().Cell(0, 0) != -1 {
		t.Errorf("the zero Reader gives %v", err)
	}
}

func FuzzRun(f *testing.F) {
	run.Fuzz(f, "Title\n1 2 0 0 1\n0 12\n1", random(testkit.Rand(7), 2, 3, 40, 9).Input())
}

func BenchmarkRun(b *testing.B) {
	run.Benchmark(b, random(testkit.Rand(8), 20, 20, 10_000_000, 9).Input())
}
