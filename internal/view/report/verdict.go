package report

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/tester/locate"
)

func megabytes(size int64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(size)/(1<<20)), ".0") + " MB"
}

var verdictNames = map[site.Verdict]string{
	site.WrongAnswer: "wrong answer", site.RuntimeError: "runtime error", site.TimeLimit: "time limit exceeded",
	site.MemoryLimit: "memory limit exceeded", site.OutputLimit: "output limit exceeded",
}

// verdictOf returns the verdict on the logic in a sentence, and any details.
func verdictOf(r *tester.Report, m medium) (verdict, detail string) {
	switch {
	case r.Verdict == site.CompileError:
		return "CE: the program does not compile.", ""
	case r.Verdict == site.Accepted && m == browser:
		return "Right on all " + words.Count(r.Cases, "case") + ".",
			"A browser cannot tell whether the program stays within the judge's time and memory limits."
	case r.Verdict == site.Accepted:
		return "AC: accepted on " + words.Count(r.Cases, "case") + ".", usageOf(r)
	case r.Verdict == site.TimeLimit && m == browser && len(r.Failure.Case.Input()) <= locate.TinyInput:
		return "The program does not end on this input.", ""
	case r.Verdict == site.TimeLimit && m == browser:
		return "The program is slow on a large input.",
			"tumble stopped the program. Its running time in a browser is not the same as on the judge."
	}
	onCase := ""
	if m == terminal && !r.StillFails {
		onCase = fmt.Sprint(" on case ", r.Cases)
	}
	verdict = fmt.Sprintf("%s: %s%s.", r.Verdict, verdictNames[r.Verdict], onCase)
	if f := r.Failure; r.Verdict == site.RuntimeError && !f.TooManyProcesses {
		return fmt.Sprintf("%s The program ended with %s.", verdict, cmp.Or(f.Signal, fmt.Sprint("exit status ", f.Status))),
			""
	}
	return verdict, whyStopped(r)
}

func usageOf(r *tester.Report) string {
	memory := "The memory use was too small to measure."
	if r.Largest > 0 {
		memory = "The highest memory use was " + megabytes(r.Largest) + "."
	}
	return fmt.Sprintf("The slowest run took %v. %s %s", r.Slowest.Round(time.Millisecond), memory, limitsOf(r))
}

func limitsOf(r *tester.Report) string {
	limits := fmt.Sprintf("The limits were %v and %s", r.Limits.Time, megabytes(r.Limits.Memory))
	if r.Allowance != "" {
		limits += ", with the allowance for " + r.Allowance
	}
	return limits + "."
}

// whyStopped is "" for a run that ended by itself.
func whyStopped(r *tester.Report) string {
	switch f := r.Failure; {
	case r.Verdict == site.RuntimeError:
		return fmt.Sprintf("The program was stopped for having more than %d processes at once.", host.MaxProcesses)
	case r.Verdict == site.TimeLimit:
		return fmt.Sprintf("The program was stopped after %v of CPU time. %s",
			f.CPU.Round(time.Millisecond), limitsOf(r))
	case r.Verdict == site.MemoryLimit:
		return fmt.Sprintf("The program used %s of memory. %s", megabytes(f.Memory), limitsOf(r))
	case r.Verdict == site.OutputLimit && f.WroteTooMuch:
		return fmt.Sprintf("The program was stopped for writing more than %s to files.", megabytes(host.MaxFiles))
	case r.Verdict == site.OutputLimit:
		return fmt.Sprintf("The program was stopped after it printed %d bytes. The right answer has %d.", len(f.Stdout),
			len(f.Expected))
	}
	return ""
}
