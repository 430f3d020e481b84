package lane_test

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/lane"
)

var run testkit.Run = lane.Run

// random returns an input whose dice turn round at the ends. With drift they
// otherwise keep going one way.
func random(rng *rand.Rand, dice int, length int64, rolls int, drift bool) plain.Lane {
	l := plain.Lane{Length: length}
	for range dice {
		l.Dice = append(l.Dice, plain.Die{Position: 1 + rng.Int64N(length), Top: 1 + rng.IntN(6), Front: 1 + rng.IntN(6)})
	}
	now, signs := slices.Clone(l.Dice), slices.Repeat([]byte{'+'}, dice)
	for range rolls {
		i := rng.IntN(dice)
		if !drift {
			signs[i] = "+-"[rng.IntN(2)]
		}
		if to := plain.Advance(now[i].Position, signs[i]); to < 1 || to > length {
			signs[i] ^= '+' ^ '-'
		}
		now[i].Position = plain.Advance(now[i].Position, signs[i])
		l.Rolls = append(l.Rolls, plain.Roll{Die: i + 1, Sign: signs[i]})
	}
	return l
}

func TestRunAgreesWithPlain(t *testing.T) {
	rng := testkit.Rand(1)
	for i := range 200 {
		length := []int64{2, 5, 255, 256, 257, 700, lane.MaxLength}[i%7]
		l := random(rng, 1+rng.IntN(1<<rng.IntN(8)), length, rng.IntN(2000), i%2 == 0)
		run.Gives(t, l.Input(), l.Output())
	}
	l := random(rng, 12_000, 1e9, 100_000, false)
	run.Gives(t, l.Input(), l.Output())
}

func TestEveryLengthOfDieNumber(t *testing.T) {
	l := plain.Lane{Length: 1000, Dice: slices.Repeat([]plain.Die{{Position: 500, Top: 1, Front: 2}}, 1_000_100)}
	rng := testkit.Rand(2)
	for i := range 60_000 {
		most := min(len(l.Dice), int(math.Pow10(1+rng.IntN(6+i/50_000))))
		l.Rolls = append(l.Rolls, plain.Roll{Die: most - rng.IntN(min(most, 1<<rng.IntN(20))), Sign: "+-"[rng.IntN(2)]})
	}
	var out strings.Builder
	if err := lane.Run(strings.NewReader(l.Input()), &out); err != nil || out.String() != l.Output() {
		t.Errorf("the output differs from the plain model's; error %v", err)
	}
}

func TestEveryLengthOfPosition(t *testing.T) {
	l := plain.Lane{Length: lane.MaxLength}
	for power := int64(10); len(l.Dice) < 18*3; power *= 10 {
		for _, position := range []int64{power / 7, power - 1, power} {
			l.Dice = append(l.Dice, plain.Die{Position: position, Top: 1, Front: 2})
		}
	}
	for position := range int64(10_000) {
		l.Dice = append(l.Dice, plain.Die{Position: (position + 1) * 10_001, Top: 6, Front: 3})
	}
	run.Gives(t, l.Input(), l.Output())
}

// Vectors load the last eight bytes of a line, and at most 16 lines from 64 bytes.
func TestOddLinesAmongTidyOnes(t *testing.T) {
	rolls := strings.Repeat("1 +\n1 -\n", 50)
	in := func(odd string) string { return "1 9 201\n5 1 2\n" + rolls + odd + rolls }
	for _, odd := range []string{"0000001 +\n", "00000000001 +\n", "1+\n", "\n\n1 +\n", "1\n+\n",
		strings.Repeat("\n", 99) + "1 +\n"} {
		run.Gives(t, in(odd), "6 5\n")
	}
	for _, odd := range []string{"1000001 +\n", "x000001 +\n", "1 ,\n", "0 +\n", " +\n", "2 -\n", "1 + 1 +\n"} {
		run.Refuses(t, in(odd), "")
	}
}

func TestStepsAndSkipsAgreeWithPlain(t *testing.T) {
	l := random(testkit.Rand(3), 5, 9, 3000, false)
	reader, _ := lane.NewReader(strings.NewReader(l.Input()))
	skipping, _ := lane.NewReader(strings.NewReader(l.Input()))
	game, dice, others := reader.Lane().Clone(), slices.Clone(l.Dice), int64(0)
	for i, roll := range l.Rolls {
		d := &dice[roll.Die-1]
		d.Position = plain.Advance(d.Position, roll.Sign)
		d.Top, d.Front = plain.Turn(d.Top, d.Front, roll.Sign)
		step, err := reader.Next()
		played, _ := game.Roll(step.Number, step.Sign)
		if err != nil || step != played || step.Number != roll.Die || step.Die != lane.Die(*d) {
			t.Fatalf("roll %d: read %+v, %v; played %+v; want %+v", i+1, step, err, played, *d)
		}
		if roll.Die != 2 {
			others++
			continue
		}
		skipped, _ := skipping.SkipOthers(2, math.MaxInt64)
		if got, _ := skipping.Next(); got != step || skipped != others {
			t.Fatalf("roll %d: skipped %d to %+v; want %d to %+v", i+1, skipped, got, others, step)
		}
		others = 0
	}
	if _, err := reader.Next(); err != io.EOF {
		t.Errorf("the end comes with %v", err)
	}
}

func TestAcceptedForms(t *testing.T) {
	l := random(testkit.Rand(4), 12, 30, 60, false)
	run.AcceptsEveryForm(t, l.Input(), l.Output())
	run.Gives(t, strings.NewReplacer(" +", "+", " -", "－").Replace(l.Input()), l.Output())
	run.Gives(t, "1 9 1\n5 1 2\n1 +\n", "6 5\n")
	run.Gives(t, "1 1 0\n1 3 3\n", "1 3\n")
}

func TestRefusals(t *testing.T) {
	for in, want := range map[string]string{
		"0 5 0":                    `1:1: found "0", expected the number of dice (1 to 10000000)`,
		"10000001 5 0":             `1:1: found "10000001"`,
		"1 1000000000000000001 0":  `1:3: found "1000000000000000001", expected the length`,
		"10000000 5 0\n":           "2:1: found the end of the input, expected the position of die 1",
		"1 5 0\n6 1 2":             `2:1: found "6", expected the position of die 1 (1 to 5)`,
		"1 5 0\n1 7 2":             `2:3: found "7", expected the top face of die 1 (1 to 6)`,
		"1 5 0\n1 1 0":             `2:5: found "0", expected the front face`,
		"1 5 1\n1 1 2\n2 +\n":      `3:1: found "2", expected the die of roll 1 of 1 (1 to 1)`,
		"1 5 1\n1 1 2\n0 +\n":      `3:1: found "0"`,
		"1 5 1\n1 1 2\n+ 1\n":      `3:1: found "+", expected the die`,
		"1 5 1\n1 1 2\n1 ++\n":     `3:3: found "++", expected the sign of roll 1 of 1 (+ or -)`,
		"1 5 1\n1 1 2\n1 –\n":      `3:3: found "–", expected the sign`,
		"1 5 2\n1 1 2\n1\n1 +\n":   `4:1: found "1", expected the sign`,
		"1 5 2\n1 1 2\n1 +\n":      "4:1: found the end of the input, expected the die of roll 2 of 2",
		"1 5 1\n1 1 2\n1 +\n1 +\n": `4:1: found "1", expected the end of the input after 1 roll`,
		"1 5 2\n1 1 2\n1 -\n1 +\n": "3:3: found roll 1, which takes die 1 to position 0, " +
			"expected it to stay on the lane (1 to 5)",
		"1 2 3\n1 1 2\n1 +\n1 +\nx\n": "4:3: found roll 2, which takes die 1 to position 3",
	} {
		run.Refuses(t, in, want)
	}
}

func TestLeavingTheLaneLate(t *testing.T) {
	for _, rolls := range []int{254, 255, 256, 300_000} {
		in := fmt.Sprintf("1 %d %d\n1 1 2\n%s", rolls, rolls+50, strings.Repeat("1 +\n", rolls+50))
		run.Refuses(t, in, fmt.Sprintf("%d:3: found roll %d, which takes die 1 to position %d", rolls+2, rolls, rolls+1))
	}
}

func TestDamage(t *testing.T) {
	run.FindsDamageAnywhere(t, random(testkit.Rand(5), 12, 4, 100, false).Input(), 4000)
	run.FindsDamageAnywhere(t, random(testkit.Rand(6), 200, 50, 80_000, false).Input(), 12)
}

func TestFailedIO(t *testing.T) {
	for _, rolls := range []int{10, 100_000} {
		run.ReportsFailedIO(t, random(testkit.Rand(7), 5, 5, rolls, false).Input())
	}
}

// The decoders may then fault on a mapped page, in assembly too.
func TestAFileThatIsCutShort(t *testing.T) {
	for _, form := range testkit.Forms[:2] {
		in := form.Replace("1 9 2000000\n5 1 2\n" + strings.Repeat("1 +\n1 -\n", 1_000_000))
		for size := int64(4_500_000); size < 5_000_000; size += 100_003 {
			file := testkit.File(t, in)
			reader, _ := lane.NewReader(file)
			if err := errors.Join(reader.Skip(50_000), file.Truncate(size)); err != nil {
				t.Fatal(err)
			}
			if err := reader.Skip(math.MaxInt64); err == nil || err == io.EOF {
				t.Errorf("a cut to %d bytes gives %v", size, err)
			}
		}
	}
}

func TestBadArguments(t *testing.T) {
	for _, dice := range [][]lane.Die{nil, {{0, 1, 2}}, {{4, 1, 2}}, {{1, 0, 2}}, {{1, 1, 7}}} {
		if _, err := lane.New(3, dice); err == nil {
			t.Errorf("New accepts %v", dice)
		}
	}
	l, _ := lane.New(3, []lane.Die{{3, 1, 2}})
	for _, roll := range [][2]int{{0, -1}, {2, -1}, {1, 0}, {1, -2}} {
		if _, err := l.Roll(roll[0], lane.Sign(roll[1])); err == nil {
			t.Errorf("Roll accepts %v", roll)
		}
	}
	if _, err := l.Roll(1, lane.Plus); !errors.Is(err, lane.ErrOffLane) || l.Die(1) != (lane.Die{3, 1, 2}) {
		t.Errorf("a roll off the lane gives %v and %v", err, l.Die(1))
	}
	if _, err := new(lane.Reader).Next(); err != io.EOF || new(lane.Reader).Lane().Die(1) != (lane.Die{}) ||
		l.Die(2) != (lane.Die{}) {
		t.Errorf("the zero Reader gives %v, and a missing die is %v", err, l.Die(2))
	}
}

func FuzzRun(f *testing.F) {
	run.Fuzz(f, "1 9 1\n5 1 2\n1+", random(testkit.Rand(8), 11, 6, 50, false).Input())
}

func BenchmarkRun(b *testing.B) {
	run.Benchmark(b, random(testkit.Rand(9), 100_000, 1e9, 5_000_000, false).Input())
}
