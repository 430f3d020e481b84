package puzzles_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles"
	"github.com/tumble/tumble/internal/testkit"
	"github.com/tumble/tumble/internal/view/picture"
	"github.com/tumble/tumble/internal/view/replay"
)

// A transcript keeps a replay's records, and the output that it claims.
type transcript struct {
	records []string
	places  [][2]int64
	lines   []problem.Line
}

func (*transcript) Begin(problem.Intro) {}

func (v *transcript) Show(s problem.Scene) error {
	record, err := json.Marshal(s.Record())
	step, group := s.Place()
	v.records, v.places, v.lines = append(v.records, string(record)), append(v.places, [2]int64{step, group}),
		append(v.lines, s.Printed()...)
	return err
}

func (v *transcript) Conclude(r problem.Result) error {
	v.lines = append(v.lines, r.Line)
	return nil
}

func transcribe(p *problem.Problem, in string, sel problem.Selection) (*transcript, error) {
	var v transcript
	return &v, p.Replay(strings.NewReader(in), sel, &v)
}

func TestReplayPrintsWhatRunDoes(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		for i := range uint64(60) {
			c := p.Generator.Random(form.Rand(3, i), form.Size(i%2))
			all, err := transcribe(p, c.Input(), problem.Everything)
			var out strings.Builder
			for n, line := range all.lines {
				out.WriteString(line.Text + "\n")
				if line.Number != int64(n+1) {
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
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		for i := range uint64(60) {
			rng := form.Rand(4, i)
			in := p.Generator.Random(rng, form.Small).Input()
			all, _ := transcribe(p, in, problem.Everything)
			place := form.Pick(rng, all.places...)
			sel := problem.Selection{
				From: rng.Int64N(place[0] + 1), To: place[0] + rng.Int64N(9), Group: place[1] * rng.Int64N(2),
			}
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
			sel, line := problem.Everything, form.Pick(rng, all.lines...)
			sel.Line = line.Number
			if part, err := transcribe(p, in, sel); err != nil || !slices.Contains(part.lines, line) ||
				part.lines[len(part.lines)-1].Number > line.Number+12 {
				t.Fatalf("line %d gives error %v and lines %v for\n%s", line.Number, err, part.lines, in)
			}
		}
	})
}

func TestReplayRefusesWhatRunDoes(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		for i := range uint64(60) {
			rng := form.Rand(5, i)
			in := []byte(p.Generator.Random(rng, form.Small).Input())
			in[rng.IntN(len(in))] = form.Pick(rng, []byte("x0W-")...)
			want := p.Run(bytes.NewReader(in), io.Discard)
			for _, sel := range []problem.Selection{problem.Everything, {To: 1}, {From: 9999, To: 9999}, {To: 9999, Line: 1},
				{To: 9999, Line: 9999}} {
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
	eachPuzzle(t, func(t *testing.T, p *problem.Problem) {
		inputs := append([]string{p.Example}, extremes[p.Name]...)
		if largest := p.Generator.Random(form.Rand(6, 0), form.Max).Input(); len(largest) < 5000 {
			inputs = append(inputs, largest)
		}
		for i := range uint64(30) {
			inputs = append(inputs, p.Generator.Random(form.Rand(6, i), form.Small).Input())
		}
		for _, in := range inputs {
			var text strings.Builder
			if err := replay.Text(&text,
				func(v problem.Viewer) error { return p.Replay(strings.NewReader(in), problem.Everything, v) }, false); err != nil {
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

func TestStonesPastTheRowsOfABoard(t *testing.T) {
	for _, rows := range []int{16, 17, 30} {
		in := fmt.Sprintf("1\n2 2 2 1 3\n%d\n%s0\n", rows, strings.Repeat("1 9 9 9 1\n", rows))
		testkit.Run(puzzles.Named("aoj1193").Run).Gives(t, in, fmt.Sprintf("6\n%d\n", 27*rows))
	}
}
