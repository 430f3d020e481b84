package report

import (
	"cmp"
	"errors"
	"slices"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/view/picture"
)

// A group is the rows that fail in one way.
type group struct {
	title   string
	summary string // of the mistake, if one is named
	members []member
}

type member struct {
	name string
	row  int
}

type groups struct {
	all  []group
	rows int
}

// add puts a row with two mistakes into both groups.
func (g *groups) add(row Row, name string) {
	m := member{name, g.rows}
	g.rows++
	switch r := row.Report; {
	case row.Accepted(), errors.Is(row.Err, ErrNotReached):
	case row.Err != nil:
		g.put("Not judged", "", m)
	case r.Verdict == site.CompileError:
		g.put("CE", "", m)
	case len(r.Named()) == 0:
		g.put(string(r.Verdict)+" with no mistake named", "", m)
	default:
		for _, b := range r.Breaches {
			g.put(b.ID, "The judge rejects the program even if its logic is right. To judge only the logic, add --relaxed.", m)
		}
		for _, mistake := range r.Mistakes {
			g.put(mistake.ID, mistake.Summary, m)
		}
	}
}

func (g *groups) put(title, summary string, m member) {
	i := slices.IndexFunc(g.all, func(other group) bool { return other.title == title })
	if i < 0 {
		i = len(g.all)
		g.all = append(g.all, group{title: title, summary: summary})
	}
	g.all[i].members = append(g.all[i].members, m)
}

// sorted returns the named mistakes and then the rest, the commonest of each first.
func (g *groups) sorted() []group {
	rank := func(g group) int {
		if g.summary == "" {
			return 1
		}
		return 0
	}
	return slices.SortedStableFunc(slices.Values(g.all), func(a, b group) int {
		return cmp.Or(cmp.Compare(rank(a), rank(b)), cmp.Compare(len(b.members), len(a.members)))
	})
}

func (g *groups) text(p pen) (lines block) {
	for _, group := range g.sorted() {
		part := slices.Concat(p.say(picture.Accent, "%s: %s", group.title, words.Count(len(group.members), "program")),
			p.say(picture.Plain, "%s", group.summary))
		for _, m := range group.members {
			part = append(part, "  "+m.name)
		}
		lines = joined(lines, part)
	}
	return lines
}
