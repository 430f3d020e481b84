package stamppuzzle

import (
	"context"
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

const (
	// maxChecks bounds a search. Tables that fit take a few thousand.
	maxChecks = 12_000

	// opening is how many commands of each case the search looks at until it has
	// a table that fits them. Later outputs seldom add anything, and cost more.
	opening = 30
)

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
	checks  int
}

// inferRoll looks for a wrong roll that, with the other rules, explains what was seen.
func inferRoll(ctx context.Context, others rules, seen []puzzle.Observation) (variant, bool) {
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
	if strings.Trim(strings.Join(in.printed, ""), "0") == "" || !in.search(ctx, plain.North, opening) {
		return variant{}, false
	}
	return in.table.diagnose()
}

// search fills the entries that the outputs depend on, always the one with the
// fewest values that fit. The four sides start alike, so of those that no entry
// mentions yet, from fresh on, it tries only one.
func (in *inference) search(ctx context.Context, fresh, commands int) bool {
	waiting, fits := in.check(commands)
	if !fits || in.checks > maxChecks || ctx.Err() != nil {
		return false
	}
	var entry *int
	var values []int
	for most := slices.Max(waiting[:]); most > 0 && (entry == nil || len(values) > 1); most = slices.Max(waiting[:]) {
		index := slices.Index(waiting[:], most)
		waiting[index] = 0
		other := &in.table[index/6][index%6]
		if fitting := in.fitting(other, fresh, commands); entry == nil || len(fitting) < len(values) {
			entry, values = other, fitting
		}
	}
	if entry == nil {
		return commands == maxCommands || in.search(ctx, fresh, maxCommands)
	}
	for _, *entry = range values {
		if in.search(ctx, max(fresh, *entry+1), commands) {
			return true
		}
	}
	*entry = open
	return false
}

// fitting returns the values of an open entry that contradict no output.
func (in *inference) fitting(entry *int, fresh, commands int) (values []int) {
	for *entry = range min(fresh, plain.West) + 1 {
		if _, fits := in.check(commands); fits {
			values = append(values, *entry)
		}
	}
	*entry = open
	return values
}

// check reports whether every output that the table decides is the one seen,
// and counts the outputs that wait for each open entry.
func (in *inference) check(commands int) (waiting [24]int, fits bool) {
	in.checks++
	for i, s := range in.cases {
		st, digits := in.rules.begin(s), in.printed[i]
		for _, command := range s.Commands[:min(commands, len(s.Commands))] {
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
