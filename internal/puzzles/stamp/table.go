package stamp

import (
	"context"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
)

// A table gives a side for each command and side. It is a program's way of
// turning the die. There are 6^24, so the one that fits is searched for.
type table [4][6]int

// open marks an entry that no output has depended on so far.
const open = -1

// through returns the unknown value that comes through an open entry.
func through(command, side int) int { return unknown - ((command-1)*6 + side) }

const (
	// maxChecks bounds a search. Tables that fit take a few thousand.
	maxChecks = 12_000

	// opening is how many commands of each case the search looks at until it has
	// a table that fits them. Later outputs seldom add anything, and cost more.
	opening = 30
)

// A tableSearch fills the table that its rules use.
type tableSearch struct {
	rules rules
	table *table

	// paired is set if an entry that mentions a side also fixes its opposite.
	paired bool

	cases   []plain.Stamp
	printed []string // for each case, one digit a line
	checks  int
}

// fit reports whether some table makes the rules print what was seen.
func (ts *tableSearch) fit(ctx context.Context, others rules, seen []observation) bool {
	for _, o := range seen {
		p := problem.Predict(play, o.In, others)
		if p.Strays {
			continue
		}
		digits := strings.Join(strings.Fields(o.Values), "")
		if o.Crashed || len(digits) != strings.Count(p.Output, "\n") {
			return false // No table changes the number of lines.
		}
		ts.cases = append(ts.cases, o.In)
		ts.printed = append(ts.printed, digits)
	}
	if strings.Trim(strings.Join(ts.printed, ""), "0") == "" {
		return false // Nothing but zeros has too many other causes.
	}
	for command := range ts.table {
		ts.table[command] = [6]int{open, open, open, open, open, open}
	}
	return ts.search(ctx, plain.North, opening)
}

// search fills the entries that the outputs depend on, always the one with the
// fewest values that fit. The four sides start alike, so of those that no entry
// mentions yet, from fresh on, it tries only one.
func (ts *tableSearch) search(ctx context.Context, fresh, commands int) bool {
	waiting, fits := ts.check(commands)
	if !fits || ts.checks > maxChecks || ctx.Err() != nil {
		return false
	}
	entry, values := ts.tightest(waiting, fresh, commands)
	if entry == nil {
		return commands == maxCommands || ts.search(ctx, fresh, maxCommands)
	}
	for _, side := range values {
		*entry = side
		if ts.paired {
			side |= 1
		}
		if ts.search(ctx, max(fresh, side+1), commands) {
			return true
		}
	}
	*entry = open
	return false
}

// tightest returns the awaited entry that the fewest values fit, or nil.
func (ts *tableSearch) tightest(waiting [24]int, fresh, commands int) (entry *int, values []int) {
	for entry == nil || len(values) > 1 {
		index := slices.Index(waiting[:], slices.Max(waiting[:]))
		if waiting[index] == 0 {
			break
		}
		waiting[index] = 0
		other := &ts.table[index/6][index%6]
		fitting := ts.fitting(other, fresh, commands)
		if entry == nil || len(fitting) < len(values) {
			entry, values = other, fitting
		}
	}
	return entry, values
}

// fitting returns the values of an open entry that contradict no output.
func (ts *tableSearch) fitting(entry *int, fresh, commands int) (values []int) {
	for side := range min(fresh, plain.West) + 1 {
		*entry = side
		if _, fits := ts.check(commands); fits {
			values = append(values, side)
		}
	}
	*entry = open
	return values
}

// check reports whether every output that the table decides is the one seen,
// and counts the outputs that wait for each open entry.
func (ts *tableSearch) check(commands int) (waiting [24]int, fits bool) {
	ts.checks++
	for i, s := range ts.cases {
		st, digits := ts.rules.begin(s), ts.printed[i]
		for _, command := range s.Commands[:min(commands, len(s.Commands))] {
			ts.rules.step(s, &st, command)
			if st.down == open {
				waiting[unknown-st.faces[plain.Top]]++
				break
			}
			if !st.prints {
				continue
			}
			if st.printed < 0 {
				waiting[unknown-st.printed]++
			} else if st.printed != int(digits[0]-'0') {
				return waiting, false
			}
			digits = digits[1:]
		}
	}
	return waiting, true
}
