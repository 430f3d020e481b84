package report

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A Row is one student's program.
type Row struct {
	Student string
	Within  string   // the program's name in the hand-in
	Loose   bool     // the hand-in is that file alone
	Helpers []string // the hand-in's files that it loads

	Notes  Notes
	Total  int // cases
	Report *tester.Report
	Err    error // why there is no Report
}

// Accepted reports whether the program passed every case.
func (r Row) Accepted() bool { return r.Err == nil && r.Report.Outcome() == site.Accepted }

// ErrNotReached is the reason of each row that a run did not get to.
var ErrNotReached = errors.New("the run was stopped before this program")

// helpersNote names the files that have no row because of this one, or is "".
func (r Row) helpersNote() string {
	if r.Helpers == nil {
		return ""
	}
	return fmt.Sprintf("%s loads %s.", r.Within, words.Some(r.Helpers))
}

func (r Row) mistakeIDs() (ids []string) {
	for _, m := range r.Report.Named() {
		ids = append(ids, m.ID)
	}
	return ids
}

func (r Row) warningIDs() (ids []string) {
	for _, w := range r.Report.Warnings {
		ids = append(ids, w.ID)
	}
	return ids
}

// line returns the likeliest faulty line, or "".
func (r Row) line() string {
	lines := allLines(r.Report)
	if len(lines) == 0 {
		return ""
	}
	return fmt.Sprint(lines[0].Line)
}

// aside says why a program did not run or pass the cases that it might have, or is "".
func (r Row) aside() string {
	switch {
	case r.Report.Stopped:
		return fmt.Sprintf("stopped after %d time-outs", judge.MaxTimeOuts)
	case r.Report.Refused:
		return "blocked by the sandbox"
	case len(r.Report.Breaches) > 0:
		return fmt.Sprintf("its logic passes %d", r.Report.Passed)
	case r.Report.Verdict == site.CompileError:
		return cmp.Or(r.Report.Hint, firstError(r.Report.Compiler, r.Notes.Program, r.Within))
	}
	return ""
}

// firstError picks the line of a compiler's messages that says most.
func firstError(messages, program, within string) string {
	if !strings.Contains(messages, program) {
		program = within
	}
	for line := range strings.Lines(messages) {
		if strings.Contains(strings.ToLower(strings.ReplaceAll(line, program, "")), "error") {
			return strings.TrimSpace(strings.Replace(line, program+":", "line ", 1))
		}
	}
	return "does not compile"
}

// A Sheet writes the rows of a class as they come, and keeps none of their reports.
type Sheet interface {
	Add(Row) error

	// Close writes whatever follows the rows.
	Close() error
}

// NewJSONLines returns a sheet with one object a line.
func NewJSONLines(w io.Writer) Sheet { return jsonLines{json.NewEncoder(w)} }

type jsonLines struct{ out *json.Encoder }

func (jsonLines) Close() error { return nil }

// Add writes keys that are promised to users.
func (j jsonLines) Add(row Row) error {
	if row.Err != nil {
		return j.out.Encode(struct {
			Program string `json:"program"`
			Seed    uint64 `json:"seed"`
			Error   string `json:"error"`
			Student string `json:"student"`
		}{row.Notes.Program, row.Notes.Seed, row.Err.Error(), row.Student})
	}
	record := JSON(row.Report, row.Notes)
	if row.Helpers != nil {
		record.Notes = append(record.Notes, row.helpersNote())
	}
	return j.out.Encode(struct {
		Record
		Student string `json:"student"`
		Passed  int    `json:"passed"`
		Total   int    `json:"total"`
		Stopped bool   `json:"stopped,omitempty"`
	}{record, row.Student, row.Report.Score(), row.Total, row.Report.Stopped})
}
