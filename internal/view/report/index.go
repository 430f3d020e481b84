// The site judges no class, and html/template would make its download larger.

//go:build !js

package report

import (
	_ "embed" // for the page
	"html/template"
	"io"
	"net/url"

	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/view/picture"
)

//go:embed index.html
var indexPage string

// An Index gathers a class for the teacher's page.
type Index struct {
	rows   []indexRow
	tally  tally
	groups groups
}

type indexRow struct {
	Student, Program, Verdict, Passed, Line, Comment string
	Link                                             string
	Accepted                                         bool
}

// Add takes a row, and the name of its page in a folder beside the index, if it has one.
func (x *Index) Add(row Row, folder, page string) {
	l := lineOf(row)
	r := indexRow{l.student, picture.Escape(row.Within), l.verdict, l.passed, l.line, l.comment, "", row.Accepted()}
	if page != "" {
		r.Link = folder + "/" + url.PathEscape(page)
	}
	x.rows = append(x.rows, r)
	x.tally.add(row)
	x.groups.add(row, r.Student)
}

// Write writes the page.
func (x *Index) Write(w io.Writer, pz *problem.Problem, repeat string) error {
	type section struct {
		Title, Summary string
		Students       []indexRow
	}
	var sections []section
	for _, g := range x.groups.sorted() {
		s := section{Title: g.title, Summary: g.summary}
		for _, m := range g.members {
			s.Students = append(s.Students, x.rows[m.row])
		}
		sections = append(sections, s)
	}
	return template.Must(template.New("").Parse(indexPage)).Execute(w, map[string]any{
		"Title": pz.Name, "Summary": x.tally.sentence(), "Unfinished": x.tally.unfinished(),
		"Repeat": repeatLine(pz, repeat), "Rows": x.rows, "Groups": sections,
	})
}
