package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/format/form"
)

// steps are the ways from a cell to its neighbours.
var steps = [][2]string{{"0", "1"}, {"1", "0"}, {"1", "1"}, {"1", "-1"}, {"0", "-1"}, {"-1", "0"},
	{"-1", "-1"}, {"-1", "1"}}

// missingDirection offers one more direction to look in, for the three ways in which programs list them.
func missingDirection(e *edit.Editor, s *source.Statement) {
	for i := range s.All() {
		if e.Owner(i) == s {
			addStepPair(e, i)
		}
	}
	addToStepTables(e, s)
	if e.Is(s.First, "if") && e.Movable(edit.From(s, s)) {
		for loop := s.Within(source.Loop); loop != nil; loop = loop.Within(source.Loop) {
			for _, counter := range e.Declared(loop) {
				mirrorBranch(e, s, counter.Name)
			}
		}
	}
}

// stepsIn returns the items of the list that a token opens, if each is -1, 0 or 1.
func stepsIn(e *edit.Editor, open int) []source.Span {
	if !e.Is(open, "(", "[", "{") || e.At(open).Partner < open {
		return nil
	}
	items := e.Split(e.Inside(open), ",")
	if slices.ContainsFunc(items,
		func(item source.Span) bool { return !slices.Contains([]string{"-1", "0", "1"}, e.Of(item)) }) {
		return nil
	}
	return items
}

// addStepPair lengthens a list such as [(0, 1), (1, 0)], whose last item a token opens.
func addStepPair(e *edit.Editor, open int) {
	end := e.At(open).Partner
	if len(stepsIn(e, open)) != 2 || !e.Is(open-1, ",") || len(stepsIn(e, e.At(open-2).Partner)) != 2 ||
		e.Is(end+1, ",") && e.Is(end+2, e.At(open).Text) {
		return
	}
	for _, step := range steps {
		e.Offer(0, e.After(end, fmt.Sprintf(", %s%s, %s%s", e.At(open).Text, step[0], step[1], e.At(end).Text)))
	}
}

// addToStepTables lengthens two lists such as dx and dy, and the loops over them.
func addToStepTables(e *edit.Editor, s *source.Statement) {
	for i, second := range e.Variables {
		if i == 0 || e.Owner(second.Token) != s {
			continue
		}
		first := e.Variables[i-1]
		rows, columns := stepsIn(e, first.Value.First), stepsIn(e, second.Value.First)
		if len(rows) < 2 || len(rows) != len(columns) {
			continue
		}
		length, longer := strconv.Itoa(len(rows)), strconv.Itoa(len(rows)+1)
		var counts []source.Change
		for _, size := range slices.Concat(first.Sizes, second.Sizes) {
			counts = append(counts, everywhere(e, size, length, longer)...)
		}
		for _, loop := range e.Statements {
			if loop.Kind == source.Loop && indexesBy(e, loop, first.Name) {
				counts = append(counts, everywhere(e, loop.Head, length, longer)...)
			}
		}
		for _, step := range steps {
			added := []source.Change{e.After(rows[len(rows)-1].Last, ", "+step[0]),
				e.After(columns[len(rows)-1].Last, ", "+step[1])}
			e.Offer(0, append(added, counts...)...)
		}
	}
}

// indexesBy reports whether a loop indexes an array with its counter.
func indexesBy(e *edit.Editor, loop *source.Statement, array string) bool {
	return slices.ContainsFunc(e.Declared(loop), func(counter *source.Variable) bool {
		return strings.Contains(e.Of(loop.Span), array+"["+counter.Name+"]")
	})
}

// mirrorBranch offers a copy of an if that looks at j-1 and j-2, where this one looks at j+1 and j+2.
func mirrorBranch(e *edit.Editor, s *source.Statement, counter string) {
	copied := source.Parse(e.Syntax, e.TextOf(edit.From(s, s)))
	if len(copied.Statements) == 0 {
		return
	}
	var changes []source.Change
	reach := 0
	for i := range copied.Tokens {
		if n, ok := copied.At(i + 2).Int(); ok && copied.Is(i, counter) && copied.Is(i+1, "+") && copied.StartsIndex(i) {
			changes, reach = append(changes, copied.Replace(source.One(i+1), "-")), max(reach, n)
		}
	}
	for _, part := range copied.Split(copied.Condition(copied.Statements[0]), edit.Connectives...) {
		if copied.Is(part.First, counter) && copied.Find(part, "<", "<=") >= 0 {
			changes = append(changes, copied.Replace(part, fmt.Sprintf("%s >= %d", counter, reach)))
		}
	}
	if reach > 0 && !source.Overlap(changes) {
		e.Offer(0.5, e.Insert(edit.After(s), copied.Apply(changes...))...)
	}
}

// wholeTable offers the four steps in every order, for two lists such as dx and dy. A fifth item comes first, and
// stays.
func wholeTable(e *edit.Editor) {
	for i := 1; i < len(e.Variables); i++ {
		first, second := stepsIn(e, e.Variables[i-1].Value.First), stepsIn(e, e.Variables[i].Value.First)
		if len(first) != len(second) || len(first) != 4 && len(first) != 5 {
			continue
		}
		for order := range form.Permutations([][2]string{{"0", "1"}, {"0", "-1"}, {"-1", "0"}, {"1", "0"}}) {
			var changes []source.Change
			for j, step := range order {
				changes = append(changes, e.Replace(first[len(first)-4+j], step[0]), e.Replace(second[len(first)-4+j], step[1]))
			}
			e.OfferAt(e.Owner(e.Variables[i].Token), 0, changes...)
		}
	}
}
