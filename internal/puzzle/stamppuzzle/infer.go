package stamppuzzle

import (
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/plain"
	"github.com/tumble/tumble/internal/puzzle"
)

// A rollTable gives, for each command and side, the side that its new value
// comes from. Any table is some program's roll: a wrong cycle, a swap without a
// temporary, a copied line. There are 6^24, so the one that fits is searched for.
type rollTable [4][6]int

// open marks an entry that no output has depended on so far.
const open = -1

// maxGuesses bounds the search. Tables that fit take a few hundred.
const maxGuesses = 20_000

// tip applies the table. A value that comes through an open entry is unknown,
// and is written as the negative number that names the entry.
func (t *rollTable) tip(before plain.Faces, command int) (after plain.Faces) {
	for side, from := range t[command-1] {
		if from == open {
			after[side] = -1 - ((command-1)*6 + side)
		} else {
			after[side] = before[from]
		}
	}
	return after
}

type inference struct {
	rules   rules
	table   rollTable
	cases   []plain.Stamp
	printed []string // for each case, one digit a line
	guesses int
}

// inferRoll looks for a wrong roll that, with the other rules, explains what was seen.
func inferRoll(others rules, seen []puzzle.Observation) (variant, bool) {
	in := &inference{rules: others}
	in.rules.tip = in.table.tip
	for command := range in.table {
		in.table[command] = [6]int{open, open, open, open, open, open}
	}
	for _, o := range seen {
		p, digits := others.Predict(o.Case), strings.Join(strings.Fields(o.Output), "")
		if p.Strays {
			continue
		}
		if o.Crashed || len(digits) != len(p.Output)/2 {
			return variant{}, false // No roll changes the number of lines.
		}
		in.cases, in.printed = append(in.cases, o.Case.(testCase).Stamp), append(in.printed, digits)
	}
	// Nothing but zeros has too many other causes to blame the roll.
	if strings.Trim(strings.Join(in.printed, ""), "0") == "" || !in.search(plain.North) {
		return variant{}, false
	}
	return in.table.diagnose()
}

// search fills the entries that the outputs depend on. The four sides start
// alike, so of those that no entry mentions yet, from fresh on, it tries one.
func (in *inference) search(fresh int) bool {
	waiting, fits := in.check()
	if in.guesses++; !fits || in.guesses > maxGuesses {
		return false
	}
	most := slices.Max(waiting[:])
	if most == 0 {
		return true
	}
	index := slices.Index(waiting[:], most)
	entry := &in.table[index/6][index%6]
	for *entry = 0; *entry <= min(fresh, plain.West); *entry++ {
		if in.search(max(fresh, *entry+1)) {
			return true
		}
	}
	*entry = open
	return false
}

// check reports whether every output that the table decides is the one seen,
// and counts the outputs that wait for each open entry.
func (in *inference) check() (waiting [24]int, fits bool) {
	for i, s := range in.cases {
		st, digits := in.rules.begin(s), in.printed[i]
		for _, command := range s.Commands {
			if in.rules.step(s, &st, command); !st.prints {
				continue
			}
			if st.printed < 0 {
				waiting[-1-st.printed]++
			} else if st.printed != int(digits[0]-'0') {
				return waiting, false
			}
			digits = digits[1:]
		}
	}
	return waiting, true
}
