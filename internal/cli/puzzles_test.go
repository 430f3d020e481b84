package cli

import (
	"bytes"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/tumble/tumble/input"
	"github.com/tumble/tumble/internal/picture"
	"github.com/tumble/tumble/internal/puzzle"
	"github.com/tumble/tumble/internal/puzzletest"
	"github.com/tumble/tumble/internal/replay"
	"github.com/tumble/tumble/internal/strict"
)

// These tests hold for every puzzle in the list.

func eachPuzzle(t *testing.T, test func(*testing.T, *puzzle.Puzzle)) {
	for _, p := range puzzles {
		t.Run(p.Name, func(t *testing.T) {
			t.Parallel()
			test(t, p)
		})
	}
}

func checkCase(t *testing.T, p *puzzle.Puzzle, c puzzle.Case) {
	t.Helper()
	in := c.Input()
	var out strings.Builder
	if err := errors.Join(strict.Check(strings.NewReader(in), p.Validate), p.Run(strings.NewReader(in), &out)); err != nil || out.String() != c.Output() {
		t.Fatalf("error %v, or another answer, for\n%.500s", err, in)
	}
}

func TestGeneratedAndShrunkCasesAreValid(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		suite := puzzle.Suite(p.Lab, 1, 60)
		for i := range 60 {
			checkCase(t, p, suite(i).Case)
		}
		for i := range 300 {
			rng := puzzle.Rand(2, uint64(i))
			c, tried := p.Lab.Random(rng, puzzle.Size(i%2)), 0
			for simpler := range c.Simpler {
				if tried++; tried%(1+20*(i%2)) == 0 {
					checkCase(t, p, simpler)
				}
			}
			for range 10 {
				c = c.Vary(rng)
				checkCase(t, p, c)
			}
		}
	})
}

// A seed must mean the same on every platform and with every version of Go.
func TestSeedsAreStable(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		hash, suite := sha256.New(), puzzle.Suite(p.Lab, 1, 40)
		for i := range 40 {
			_, _ = io.WriteString(hash, suite(i).Case.Input())
		}
		want := map[string]string{"stamp": "17802972a7f8", "lane": "54702efe001b", "columns": "ac301bacecde"}[p.Name]
		if got := fmt.Sprintf("%x", hash.Sum(nil)[:6]); got != want {
			t.Errorf("the suite's digest is %s, want %s", got, want)
		}
	})
}

// A transcript keeps a replay's records, and the output that it claims.
type transcript struct {
	records []string
	places  [][2]int64
	lines   []puzzle.Line
}

func (*transcript) Begin(puzzle.Intro) {}

func (v *transcript) Show(s puzzle.Scene) error {
	record, err := json.Marshal(s.Record())
	step, group := s.Place()
	v.records, v.places, v.lines = append(v.records, string(record)), append(v.places, [2]int64{step, group}), append(v.lines, s.Printed()...)
	return err
}

func (v *transcript) Conclude(r puzzle.Result) error {
	v.lines = append(v.lines, r.Line)
	return nil
}

func transcribe(p *puzzle.Puzzle, in string, sel puzzle.Selection) (*transcript, error) {
	var v transcript
	return &v, p.Replay(strings.NewReader(in), sel, &v)
}

func TestReplayPrintsWhatRunDoes(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for i := range uint64(200) {
			c := p.Lab.Random(puzzle.Rand(3, i), puzzle.Size(i%2))
			all, err := transcribe(p, c.Input(), puzzle.Everything)
			var out strings.Builder
			for n, line := range all.lines {
				if out.WriteString(line.Text + "\n"); line.Number != int64(n+1) {
					t.Fatalf("line %d is numbered %d", n+1, line.Number)
				}
			}
			if err != nil || out.String() != c.Output() {
				t.Fatalf("error %v, or another output, for\n%s", err, c.Input())
			}
		}
	})
}

func TestSelectionsArePartsOfTheWhole(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for i := range uint64(200) {
			rng := puzzle.Rand(4, i)
			in := p.Lab.Random(rng, puzzle.Small).Input()
			all, _ := transcribe(p, in, puzzle.Everything)
			place := puzzle.Pick(rng, all.places...)
			sel := puzzle.Selection{From: rng.Int64N(place[0] + 1), To: place[0] + rng.Int64N(9), Group: place[1] * rng.Int64N(2)}
			var want []string
			for j, at := range all.places {
				if sel.From <= at[0] && at[0] <= sel.To && (sel.Group == 0 || sel.Group == at[1]) {
					want = append(want, all.records[j])
				}
			}
			if part, err := transcribe(p, in, sel); err != nil || !slices.Equal(part.records, want) {
				t.Fatalf("%+v gives error %v, or other steps, for\n%s", sel, err, in)
			}
			if len(all.lines) == 0 {
				continue
			}
			sel, line := puzzle.Everything, puzzle.Pick(rng, all.lines...)
			sel.Line = line.Number
			if part, err := transcribe(p, in, sel); err != nil || !slices.Contains(part.lines, line) || part.lines[len(part.lines)-1].Number > line.Number+12 {
				t.Fatalf("line %d gives error %v and lines %v for\n%s", line.Number, err, part.lines, in)
			}
		}
	})
}

func TestReplayRefusesWhatRunDoes(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		for i := range uint64(300) {
			rng := puzzle.Rand(5, i)
			in := []byte(p.Lab.Random(rng, puzzle.Small).Input())
			in[rng.IntN(len(in))] = puzzle.Pick(rng, []byte("x0W-")...)
			want := p.Run(bytes.NewReader(in), io.Discard)
			for _, sel := range []puzzle.Selection{puzzle.Everything, {To: 1}, {From: 9999, To: 9999}, {To: 9999, Line: 1}, {To: 9999, Line: 9999}} {
				if _, err := transcribe(p, string(in), sel); want != nil && fmt.Sprint(err) != want.Error() {
					t.Fatalf("%+v gives %v, but run gives %v", sel, err, want)
				}
			}
		}
	})
}

func TestTextFitsEightyColumns(t *testing.T) {
	extremes := map[string][]string{
		"stamp": {
			"20 20 19 19 2\n" + strings.Repeat("2147483647 ", 400) + "2 3",
			"1 100000 0 99998 2\n" + strings.Repeat("7 ", 100_000) + "1 1",
			"100000 30 99999 15 1\n" + strings.Repeat("1 ", 3_000_000) + "3",
		},
		"lane": {"2 1000000000000000000 2\n1000000000000000000 1 2\n500000000000000000 3 3\n1 -\n2 +"},
	}
	eachPuzzle(t, func(t *testing.T, p *puzzle.Puzzle) {
		inputs := extremes[p.Name]
		for i := range uint64(30) {
			inputs = append(inputs, p.Lab.Random(puzzle.Rand(6, i), puzzle.Small).Input())
		}
		for _, in := range inputs {
			var text strings.Builder
			if err := replay.Text(&text, func(v puzzle.Viewer) error { return p.Replay(strings.NewReader(in), puzzle.Everything, v) }, false); err != nil {
				t.Fatal(err)
			}
			for line := range strings.Lines(text.String()) {
				if len(line) > picture.Columns+1 {
					t.Fatalf("too wide: %s", line)
				}
			}
		}
	})
}

func FuzzValidate(f *testing.F) {
	for i, p := range puzzles {
		f.Add(uint8(i), p.Example)
		f.Add(uint8(i), strings.ReplaceAll(p.Example, "\n", "\r\n"))
	}
	f.Fuzz(func(t *testing.T, which uint8, in string) {
		p := puzzles[int(which)%len(puzzles)]
		err := strict.Check(strings.NewReader(in), p.Validate)
		if _, ok := errors.AsType[*input.Error](err); err != nil && (!ok || strings.ContainsFunc(err.Error(), unicode.IsControl)) {
			t.Fatalf("error %#v", err)
		}
		if _, runErr := puzzletest.Run(p.Run).Answer(t, in); err == nil && runErr != nil {
			t.Fatalf("validate accepts what run refuses: %v", runErr)
		}
	})
}

func FuzzFlagValues(f *testing.F) {
	for _, seed := range []string{"1:2", ":", "1.5s", "2", "256MB", "1e9", "NaN", "ıb"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		from, to, stepsErr := parseSteps(text)
		d, timeErr := parseTime(text)
		size, sizeErr := parseMemory(text)
		if stepsErr == nil && (from < 0 || to < from) || timeErr == nil && d <= 0 || sizeErr == nil && size <= 0 {
			t.Errorf("%q reads as %d:%d, %v and %d bytes", text, from, to, d, size)
		}
	})
}
