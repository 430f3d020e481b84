package report

import (
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/mattn/go-runewidth"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/view/picture"
)

// A Layout is what a table must know before its first row.
type Layout struct {
	Students []string // of the rows, or nil if all are loose files
	Programs []string // as the rows will call them
	Total    int      // cases
	Lines    bool     // the faulty lines were asked for
	Problem  *problem.Problem
	Repeat   string // the command that repeats the run
	Colour   bool
}

// NewTable returns a sheet for a person: the rows, and then the programs by mistake.
func NewTable(w io.Writer, layout Layout) (Sheet, error) {
	t := &table{Layout: layout, pen: pen{colour: layout.Colour}, out: w}
	t.studentWidth, t.programWidth = columnWidth("student", layout.Students), columnWidth("program", layout.Programs)
	header := tableLine{"student", "program", "verdict", "passed", "time", "memory", "line", "mistake"}
	return t, t.write(block{picture.Faint.Paint(t.colour, t.format(header, picture.Plain))})
}

func columnWidth(heading string, names []string) int {
	const widest = 50 // A longer name pushes only its own row aside.
	width := len(heading)
	for _, name := range names {
		width = max(width, min(widest, runewidth.StringWidth(picture.Escape(name))))
	}
	return width
}

type table struct {
	Layout
	pen
	out                        io.Writer
	studentWidth, programWidth int

	tally          tally
	saved          int
	groups         groups
	helpers, fixes block
}

type tableLine struct{ student, program, verdict, passed, time, memory, line, comment string }

func (t *table) Add(row Row) error {
	style, line := picture.Bad, lineOf(row)
	if t.Students != nil {
		line.program = picture.Escape(row.Within)
	}
	if row.Accepted() {
		style = picture.Good
	}
	if len(row.Notes.Saved) > 0 && row.Err == nil {
		t.saved++
	}
	t.tally.add(row)
	if errors.Is(row.Err, ErrNotReached) {
		return nil // They would push the judged rows off the screen.
	}
	t.groups.add(row, t.name(line))
	if row.Helpers != nil {
		t.helpers = append(t.helpers, t.say(picture.Plain, "%s: %s", row.Student, row.helpersNote())...)
	}
	if row.Err == nil {
		w, places := newWriter(row.Report, row.Notes, terminal), block{}
		w.pen = t.pen
		if len(w.Lines) > 0 {
			places = w.sayAt(picture.Accent, w.Lines[0].Line, w.Lines[0].Why)
		}
		t.fixes = joined(t.fixes, slices.Concat(places, w.fix(1)))
	}
	return t.write(block{t.format(line, style)})
}

func (t *table) name(l tableLine) string {
	if t.Students != nil {
		return strings.TrimSuffix(l.student+", "+l.program, ", ")
	}
	return l.program
}

func lineOf(row Row) tableLine {
	const widestAside = 200
	l := tableLine{
		student: picture.Escape(row.Student), program: picture.Escape(row.Notes.Program), verdict: "-", passed: "-",
		time: "-", memory: "-",
	}
	if row.Err != nil {
		l.comment = "not judged: " + shortened(row.Err.Error(), widestAside)
		return l
	}
	r := row.Report
	l.verdict, l.passed, l.line = string(r.Outcome()), fmt.Sprintf("%d/%d", r.Score(), row.Total), row.line()
	if r.Verdict != site.CompileError {
		l.time = fmt.Sprintf("%.2f s", r.Slowest.Seconds())
	}
	if r.Largest > 0 {
		l.memory = fmt.Sprintf("%.0f MB", float64(r.Largest)/(1<<20))
	}
	comments := []string{strings.Join(row.mistakeIDs(), ", "), shortened(row.aside(), widestAside)}
	if warnings := row.warningIDs(); len(warnings) > 0 {
		comments = append(comments, "warning: "+strings.Join(slices.Compact(warnings), ", "))
	}
	if r.OutOfTime {
		comments = append(comments, "the search ran out of --search-time")
	}
	l.comment = strings.Join(slices.DeleteFunc(comments, func(c string) bool { return c == "" }), "; ")
	return l
}

func (t *table) format(l tableLine, verdictStyle picture.Style) string {
	passedWidth := max(len("passed"), 2*len(fmt.Sprint(t.Total))+1)
	cells := []string{
		runewidth.FillRight(l.program, t.programWidth),
		verdictStyle.Paint(t.colour, fmt.Sprintf("%-7s", l.verdict)),
		fmt.Sprintf("%*s %7s %7s", passedWidth, l.passed, l.time, l.memory),
	}
	if t.Students != nil {
		cells = slices.Insert(cells, 0, runewidth.FillRight(l.student, t.studentWidth))
	}
	if t.Lines {
		cells = append(cells, fmt.Sprintf("%4s", l.line))
	}
	return strings.TrimRight(strings.Join(append(cells, l.comment), "  "), " ")
}

func (t *table) Close() error {
	end := t.say(picture.Bold, "%s", t.tally.sentence())
	end = append(end, t.say(picture.Bad, "%s", t.tally.unfinished())...)
	if t.saved > 0 {
		end = append(end, t.say(picture.Plain, "Saved the failures of %s.", words.Count(t.saved, "program"))...)
	}
	end = append(end, t.say(picture.Plain, "%s", t.Problem.Understood)...)
	end = append(end, repeatLine(t.Problem, t.Repeat))
	return t.write(slices.Concat(block{""}, joined(t.helpers, t.fixes, t.groups.text(t.pen), end)))
}

func (t *table) write(lines block) error {
	_, err := io.WriteString(t.out, strings.Join(lines, "\n")+"\n")
	return err
}
