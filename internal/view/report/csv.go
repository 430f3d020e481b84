package report

import (
	"encoding/csv"
	"fmt"
	"io"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/tumble/tumble/internal/view/picture"
)

// csvColumns are promised to users. New ones go at the end.
var csvColumns = []string{
	"program", "verdict", "passed", "total", "seconds", "memory", "mistakes", "line",
	"explanation", "warnings", "notes", "error", "seed", "fix", "student",
}

// NewCSV returns a sheet for a spreadsheet.
func NewCSV(w io.Writer) (Sheet, error) {
	// Without the mark, Excel reads UTF-8 in the system's own code page.
	if _, err := io.WriteString(w, "\ufeff"); err != nil {
		return nil, err
	}
	out := csv.NewWriter(w)
	out.UseCRLF = true
	return csvSheet{out}, out.WriteAll([][]string{csvColumns})
}

type csvSheet struct{ out *csv.Writer }

func (csvSheet) Close() error { return nil }

func (c csvSheet) Add(row Row) error {
	cells := cellsOf(row)
	var record []string
	for _, column := range csvColumns {
		record = append(record, cells[column])
	}
	return c.out.WriteAll([][]string{record})
}

func cellsOf(row Row) map[string]string {
	cells := map[string]string{
		"program": textCell(row.Notes.Program), "student": textCell(row.Student), "seed": fmt.Sprint(row.Notes.Seed),
	}
	if row.Err != nil {
		cells["error"] = textCell(row.Err.Error())
		return cells
	}
	r := row.Report
	var explanations []string
	for _, m := range r.Named() {
		explanations = append(explanations, m.Explanation())
	}
	notes := append(summarize(r, terminal, true).sentences(), row.helpersNote(), row.aside())
	cells["verdict"] = string(r.Outcome())
	cells["passed"] = fmt.Sprint(r.Score())
	cells["total"] = fmt.Sprint(row.Total)
	cells["mistakes"] = strings.Join(row.mistakeIDs(), " ")
	cells["line"] = row.line()
	cells["explanation"] = textCell(strings.Join(explanations, " "))
	cells["warnings"] = strings.Join(row.warningIDs(), " ")
	cells["notes"] = textCell(strings.TrimSpace(strings.Join(notes, " ")))
	if r.Slowest > 0 {
		cells["seconds"] = fmt.Sprintf("%.3f", r.Slowest.Seconds())
	}
	if r.Largest > 0 {
		cells["memory"] = fmt.Sprint(r.Largest)
	}
	if r.Fix != nil {
		var lines []string
		for _, line := range linesOf(r.Fix.Diff(diffName(row.Notes.Program), 1)) {
			lines = append(lines, picture.Escape(strings.NewReplacer("\t", "    ", "\r", "").Replace(line)))
		}
		cells["fix"] = noFormula(strings.Join(lines, "\n"))
	}
	return cells
}

// textCell keeps a user's text from being taken for a formula, a number or a date.
// It also joins Korean letters into syllables, which macOS keeps apart in file names.
func textCell(text string) string {
	text = picture.Escape(norm.NFC.String(text))
	if text != "" && !strings.ContainsFunc(text,
		func(r rune) bool { return unicode.IsLetter(r) && r != 'e' && r != 'E' }) {
		text = "'" + text
	}
	return noFormula(text)
}

// noFormula also guards what follows a semicolon, which starts a cell in some countries.
func noFormula(text string) string {
	parts := strings.Split(text, ";")
	for i, part := range parts {
		start := strings.TrimLeftFunc(part, func(r rune) bool { return unicode.IsSpace(r) || r == '"' })
		if strings.IndexAny(start, "=+-@＝＋－＠") == 0 {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
