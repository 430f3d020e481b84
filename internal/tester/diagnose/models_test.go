package diagnose_test

import (
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/testkit"
)

var seeds = flag.Int("seeds", 2, "how many seeds each mistake is diagnosed with")

// Each seed also picks another member of a family.
func TestEveryMistakeIsCaughtNamedAndShrunk(t *testing.T) {
	for _, p := range []*problem.Problem{stamp, lane, columns} {
		families := map[string][]problem.Model{}
		for model := range p.Models(t.Context(), 1, nil) {
			if m := model.Mistakes[0]; !onlyDelaysTheTrade(m) {
				families[m.ID] = append(families[m.ID], model)
			}
		}
		for id, family := range families {
			t.Run(p.Name+"/"+id, func(t *testing.T) {
				testkit.OneIn(t, 8)
				t.Parallel()
				for seed := range uint64(*seeds) {
					program := family[form.Rand(seed, 0).IntN(len(family))]
					// To crash past an edge that is never checked is to go one cell too far.
					crashes := seed%2 == 0 && id != "edge-unchecked"
					found, want := acting(p, program, crashes).examine(t, seed, 200), program.Mistakes[0]
					if ids(found.Mistakes) != id || found.Mistakes[0].Detail != "" && found.Mistakes[0].Detail != want.Detail {
						t.Fatalf("seed %d takes %v for %v", seed, want, found.Mistakes)
					}
					shrunk := found.Failure.Case
					if _, parts := found.Model.Divergence(shrunk); !parts {
						t.Errorf("seed %d: %v does not show on\n%s", seed, want, shrunk.Input())
					}
					if !smallEnough(p.Name, want, shrunk) {
						t.Errorf("seed %d shrinks %v only to %v", seed, want, shrunk)
					}
				}
			})
		}
	}
}

// A trade before the next turn has the output of the right rules, or of
// trades-ignored. It shows only beside another mistake, such as a wrong start.
func onlyDelaysTheTrade(m problem.NamedMistake) bool {
	return m.ID == "trades-before-move" && !strings.Contains(m.Detail, "turns the die before")
}

func smallEnough(puzzleName string, m problem.NamedMistake, c problem.Case) bool {
	var size []int
	for _, number := range regexp.MustCompile(`\d+`).FindAllString(c.String(), 2) {
		n, _ := strconv.Atoi(number)
		size = append(size, n)
	}
	most := map[string][2]int{"stamp": {12, 20}, "lane": {1, 4}, "columns": {1, 9}}[puzzleName]
	switch {
	case m.ID == "stale-state":
		most = [2]int{2, 12}
	case strings.Contains(m.Detail, "the top row"):
		most[1] = 3 * 13 // A run that crosses columns there stands on three piles.
	}
	return size[0] <= most[0] && size[1] <= most[1]
}

func TestTwoMistakesAtOnce(t *testing.T) {
	testkit.Slow(t)
	for _, p := range []*problem.Problem{stamp, lane, columns} {
		pairs := slices.Collect(p.Models(t.Context(), 2, nil))
		for seed := range uint64(2 * *seeds) {
			t.Run(fmt.Sprint(p.Name, seed), func(t *testing.T) {
				t.Parallel()
				program := pairs[form.Rand(seed, 1).IntN(len(pairs))]
				found := acting(p, program, seed%2 == 0).examine(t, seed, 200)
				if found.Model == nil {
					t.Fatalf("nothing is found for %v", program.Mistakes)
				}
				// One mistake can hide the other, so compare what they do.
				for i := range uint64(200) {
					c := p.Generator.Random(form.Rand(seed, i), form.Small)
					got, want := found.Model.Predict(c), program.Predict(c)
					if !want.Strays && got.Output != want.Output && ids(found.Mistakes) != ids(program.Mistakes) {
						t.Fatalf("%v is taken for %v", program.Mistakes, found.Mistakes)
					}
				}
			})
		}
	}
}

// These print as many lines as a die that goes past the edges does.
func TestOtherFaultsAtTheEdgeGetNoName(t *testing.T) {
	testkit.Slow(t)
	for name, arrive := range map[string]func(s plain.Stamp, row, col int) (int, int){
		"goes back to the start": func(s plain.Stamp, _, _ int) (int, int) { return s.Row, s.Col },
		"goes to the corner":     func(plain.Stamp, int, int) (int, int) { return 0, 0 },
		"wraps round": func(s plain.Stamp, row, col int) (int, int) {
			return (row + len(s.Board)) % len(s.Board), (col + len(s.Board[0])) % len(s.Board[0])
		},
	} {
		program := printing(stamp, func(c problem.Case) string {
			s := parseStamp(c.Input())
			row, col := s.Row, s.Col
			var faces plain.Faces
			var out strings.Builder
			for _, command := range s.Commands {
				row, col = plain.Ahead(row, col, command)
				if !s.Inside(row, col) {
					row, col = arrive(s, row, col)
				}
				faces = plain.Tip(faces, command)
				s.Board[row][col], faces[plain.Bottom] = plain.Trade(s.Board[row][col], faces[plain.Bottom])
				fmt.Fprintln(&out, faces[plain.Top])
			}
			return out.String()
		})
		if found := program.examine(t, 1, 40); found.Model != nil && len(found.Model.Mistakes) > 0 {
			t.Errorf("a die that %s is told %v", name, found.Mistakes)
		}
	}
}

func TestOnlyComparedCasesAreCounted(t *testing.T) {
	swapped := outputOf(t, stamp, "start-swapped")
	var onBoard tally
	program := running(stamp, func(c problem.Case) host.Result {
		if s := parseStamp(c.Input()); !s.Inside(s.Col, s.Row) {
			return host.Result{Stdout: "7\n"}
		}
		onBoard.add(c)
		return host.Result{Stdout: swapped(c)}
	})
	found := program.examine(t, 1, 40)
	if ids(found.Mistakes) != "start-swapped" || found.Tried == 0 || found.Tried > onBoard.distinct() {
		t.Errorf("%v on %d cases, of %d that could be compared", found.Mistakes, found.Tried, onBoard.distinct())
	}
}
