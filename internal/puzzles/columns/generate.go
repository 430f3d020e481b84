package columns

import (
	_ "embed"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/tumble/tumble/columns"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

func random(rng *rand.Rand, size form.Size) []drop {
	var drops []drop
	switch size {
	case form.Tiny:
		for range form.Pick(rng, 1, 1, 1, 2) {
			drops = append(drops, dropOf(randomDrop(rng, 1+rng.IntN(3))))
		}
	case form.Small:
		for range 2 + rng.IntN(11) {
			drops = append(drops, dropOf(randomDrop(rng, form.Pick(rng, 4, 8, columns.Height, columns.Height))))
		}
	case form.Max:
		for range maxCases {
			drops = append(drops, dropOf(randomDrop(rng, columns.Height)))
		}
	}
	return drops
}

// hard has two high boards with long chains. The answer is the whole board, so any wrong state shows.
func hard(rng *rand.Rand) []drop {
	const tries = 25
	drops := make([]drop, 2)
	for i := range drops {
		drops[i] = dropOf(lengthen(rng, randomDrop(rng, columns.Height), tries))
	}
	return drops
}

// echo varies a low board until a link takes only cells that the link before took too.
// It gives that drop twice, so that a case also lands on the one before.
func echo(rng *rand.Rand) []drop {
	const tries = 150
	d := randomDrop(rng, 3+rng.IntN(2))
	for i, most := 0, overlap(d); i < tries && most < 1; i++ {
		if varied := recolour(rng, d); valid(varied) {
			if share := overlap(varied); share >= most {
				d, most = varied, share
			}
		}
	}
	return []drop{dropOf(d), dropOf(d)}
}

// overlap returns the largest share of a link's cells that also vanished in the link before.
func overlap(d plain.Drop) (most float64) {
	d.Grid.Land(d.Piece, d.Col)
	var before plain.Marks
	for marks, lines := d.Grid.Find(); lines > 0; marks, lines = d.Grid.Find() {
		again := 0
		for r, row := range marks {
			for c, marked := range row {
				if marked && before[r][c] {
					again++
				}
			}
		}
		most = max(most, float64(again)/float64(d.Grid.Clear(marks)))
		d.Grid.Fall()
		before = marks
	}
	return most
}

// randomDrop returns a board of about the given height, on which something is likely to happen.
func randomDrop(rng *rand.Rand, height int) plain.Drop {
	for {
		anywhere := cell{plain.Rows - 1 - rng.IntN(height), rng.IntN(plain.Cols)}
		through := func() []cell {
			length, d := form.Pick(rng, 3, 3, 3, 4, 5), form.Pick(rng, plain.Directions[:]...)
			return line(anywhere.step(d, -rng.IntN(length)), d, length)
		}
		var cells []cell
		switch rng.IntN(8) {
		case 0:
		case 1, 2:
			cells = slices.Concat(through(), through())
		case 3:
			cells = wrapped(through(), rng.IntN(4) == 0)
		default:
			cells = through()
		}
		if d, ok := plant(rng, cells, rng.IntN(height+1)); ok && highest(d.Grid) <= height+2 {
			return lengthen(rng, d, form.Pick(rng, 0, 0, 0, 3*height))
		}
	}
}

// lengthen varies a drop a number of times, and keeps what does not shorten its chain.
func lengthen(rng *rand.Rand, d plain.Drop, tries int) plain.Drop {
	links := func(d plain.Drop) int { return d.Grid.Drop(d.Piece, d.Col).Links }
	for best := 0; tries > 0; tries-- {
		if varied := recolour(rng, d); valid(varied) {
			if n := links(varied); n >= best {
				d, best = varied, n
			}
		}
	}
	return d
}

// chains holds boards that one drop empties in 26 links, the most that 78 cells allow.
//
//go:embed chains.txt
var chains string

func edges(add func(string, []drop)) {
	rng := form.Rand(0, 0)
	one := func(piece string, column int, rows ...string) []drop {
		return []drop{dropOf(plain.Drop{Grid: plain.NewGrid(rows...), Piece: [3]byte([]byte(piece)), Col: column - 1})}
	}
	// each plants every shape that shapes gives for a cell and a direction.
	each := func(shapes func(from cell, d [2]int) []cell) []drop {
		var drops []drop
		for from, direction := range starts {
			cells := shapes(from, plain.Directions[direction])
			for try := 0; try < 20 && cells != nil; try++ {
				if d, ok := plant(rng, cells, 0); ok {
					drops = append(drops, dropOf(d))
					break
				}
			}
		}
		return drops
	}
	lines := func(length int) []drop {
		return each(func(from cell, d [2]int) []cell { return line(from, d, length) })
	}
	nearMisses := func(flat bool) []drop {
		return each(func(from cell, d [2]int) []cell {
			if from.step(d, 2).onBoard() {
				return nil
			}
			return wrapped(line(from, d, 3), flat)
		})
	}
	crossings := each(func(from cell, d [2]int) []cell {
		other := form.Pick(rng, plain.Directions[:]...)
		return slices.Concat(line(from.step(d, -rng.IntN(3)), d, 3), line(from.step(other, -rng.IntN(3)), other, 3))
	})
	var exactFits, longChains []drop
	for c := range 4 * plain.Cols {
		if d, ok := plant(rng, []cell{{plain.Rim, c % plain.Cols}}, c/plain.Cols*4+1); ok {
			exactFits = append(exactFits, dropOf(d))
		}
		longChains = append(longChains, dropOf(lengthen(rng, randomDrop(rng, 2+c/2), 20*c)))
	}
	add("empty-board", one("BRY", 1))
	add("piece-of-one-colour", one("GGG", 6))
	add("run-across", one("BYR", 3, "RRWWWW"))
	add("run-down", one("BPP", 6, "WWWWWP"))
	add("run-rising", one("OBY", 3, "WOWWWW", "OGWWWW"))
	add("run-falling", one("OBY", 4, "WWWWOW", "WWWWGO"))
	add("run-of-four", one("BYR", 3, "RRWRWW"))
	add("crossing", one("YGG", 4, "WGGWWW", "WBRGWW"))
	add("two-links", one("GBR", 3, "GGWWWW", "RRWWWW", "BOOWWW"))
	add("long-fall", one("YRR", 2, "WRWWWW", "YBYWWW"))
	add("round-the-side", one("BYR", 6, "RRWWWW"))
	add("exact-fits", exactFits)
	add("long-chains", longChains)
	longest, _ := form.Form[[]drop]{Describe: describe}.Read(strings.NewReader(chains)) // The tests validate it.
	add("longest-chains", longest)
	add("every-run-of-three", lines(3))
	add("every-run-of-four", lines(4))
	add("every-run-of-five", lines(5))
	add("crossings", crossings)
	add("near-misses-round-edges", nearMisses(false))
	add("near-misses-into-next-row", nearMisses(true))
	add("most-cases", random(rng, form.Max))
}
