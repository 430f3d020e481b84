package report

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/tumble/tumble/internal/tester/judge"
	"github.com/tumble/tumble/internal/view/picture"
)

// This file has the parts of a report that only a user's own problem needs.

// objection shows why the output is wrong. With a checker or a tolerance, the first line that differs may be right.
func (w writer) objection(d difference, context int) block {
	o := w.Failure.Objection
	if o == nil {
		return w.table(d, context)
	}
	output := judge.Tidy(w.Failure.Stdout)
	if o.Checker != "" {
		shown := 1 + 2*context
		return slices.Concat(w.say(picture.Accent, "The checker rejects the output: %s", o.Checker),
			w.say(picture.Faint, "one right answer"), quoted(w.Failure.Expected, shown, false),
			w.say(picture.Faint, "your program"), quoted(output, shown, false))
	}
	want, got := spotAt(w.Failure.Expected, o.Expected), spotAt(output, o.Actual)
	const narrow = 18
	if want.line == d.first && got.line == d.first &&
		max(len(want.before+want.after), len(got.before+got.after)) <= narrow {
		return w.table(d, context)
	}
	return slices.Concat(
		w.say(picture.Accent, "First difference: output line %d, value %d", got.line+1, len(strings.Fields(got.before))+1),
		windows(want, got))
}

// A spot is a place in a text, with the rest of its line.
type spot struct {
	line          int // from 0
	before, after string
	atEnd         bool
}

func spotAt(text string, offset int) spot {
	after, _, _ := strings.Cut(text[offset:], "\n")
	start := strings.LastIndexByte(text[:offset], '\n') + 1
	return spot{strings.Count(text[:offset], "\n"), text[start:offset], after, offset == len(text)}
}

// windows shows some of two lines round the first character that differs.
func windows(want, got spot) block {
	const reach = 24
	alike := 0
	for i, char := range want.after {
		if alike = i; !strings.HasPrefix(got.after[i:], string(char)) {
			break
		}
		alike += utf8.RuneLen(char)
	}
	window := func(s spot) string {
		before := []rune(picture.Escape(s.before[max(0, len(s.before)-4*reach):] + s.after[max(0, alike-4*reach):alike]))
		if len(before) > reach {
			before = append([]rune("..."), before[len(before)-reach:]...)
		}
		after := shortened(s.after[alike:], reach)
		if s.atEnd {
			after = "(no more output)"
		} else if s.after == "" {
			after = "(the line ends)"
		}
		return fmt.Sprintf("%*s%s", reach+len("..."), string(before), after)
	}
	rows := []string{window(want), window(got), fmt.Sprintf("%*s^", reach+len("..."), "")}
	margin := reach
	for _, row := range rows {
		margin = min(margin, len(row)-len(strings.TrimLeft(row, " ")))
	}
	for i, label := range []string{"expected", "your program", ""} {
		rows[i] = fmt.Sprintf("  %-12s  %s", label, rows[i][margin:])
	}
	return rows
}
