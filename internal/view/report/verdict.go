package report

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/problem/site"
	"github.com/tumble/tumble/internal/run/host"
	"github.com/tumble/tumble/internal/tester"
	"github.com/tumble/tumble/internal/view/picture"
)

func megabytes(size int64) string {
	return strings.TrimSuffix(fmt.Sprintf("%.1f", float64(size)/(1<<20)), ".0") + " MB"
}

func (w writer) verdict() block {
	limits := fmt.Sprintf("The limits were %v and %s", w.Limits.Time, megabytes(w.Limits.Memory))
	if w.Allowance != "" {
		limits += ", with the allowance for " + w.Allowance
	}
	failed := func(name, format string, args ...any) block {
		return slices.Concat(w.say(picture.Bad, "%s: %s%s.", w.Verdict, name, w.onCase()), w.say(picture.Plain, format, args...))
	}
	switch f := w.Failure; w.Verdict {
	case site.Accepted:
		memory := "Its memory was too small to measure."
		if w.Largest > 0 {
			memory = "The most memory was " + megabytes(w.Largest) + "."
		}
		return joined(w.say(picture.Good, "AC: accepted on %s.", words.Count(w.Cases, "case")),
			w.say(picture.Plain, "The slowest run took %v. %s %s.", w.Slowest.Round(time.Millisecond), memory, limits))
	case site.CompileError:
		return w.say(picture.Bad, "CE: the program does not compile.")
	case site.RuntimeError:
		if f.TooManyProcesses {
			return failed("runtime error", "The program was stopped for having more than %d processes at once.", host.MaxProcesses)
		}
		ending := fmt.Sprint("exit status ", f.Status)
		if f.Signal != "" {
			ending = f.Signal
		}
		return w.say(picture.Bad, "RE: runtime error%s. The program ended with %s.", w.onCase(), ending)
	case site.TimeLimit:
		return failed("time limit exceeded", "The program had used the processor for %v when it was stopped. %s.", f.CPU.Round(time.Millisecond), limits)
	case site.MemoryLimit:
		return failed("memory limit exceeded", "The program reached %s. %s.", megabytes(f.Memory), limits)
	case site.OutputLimit:
		if f.WroteTooMuch {
			return failed("output limit exceeded", "The program was stopped for writing more than %s to files.", megabytes(host.MaxFiles))
		}
		return failed("output limit exceeded", "The program was stopped after %d bytes, where the answer has %d.", len(f.Stdout), len(f.Expected))
	}
	return failed("wrong answer", "")
}

// onCase gives the number of the first case that failed. A page leaves it out, since that shows the cases of one input.
func (w writer) onCase() string {
	if w.flowing || w.StillFails {
		return ""
	}
	return fmt.Sprint(" on case ", w.Cases)
}

// cause names the mistakes, and says whatever else is known about the failure.
func (w writer) cause(full bool) block {
	var lines block
	for _, m := range w.Mistakes {
		lines = append(lines, w.say(picture.Bold, "%s [%s]", m.Explanation(), m.ID)...)
	}
	lines = append(lines, w.say(picture.Plain, "%s", strings.Join(outsideSentences(w.Report), " "))...)
	if inside := strings.Join(insideSentences(w.Report), " "); w.Stage != nil {
		lines = append(lines, w.sayAt(picture.Plain, w.Stage.From, inside)...)
	} else {
		lines = append(lines, w.say(picture.Plain, "%s", inside)...)
	}
	switch {
	case w.Tried > 0 && full:
		return append(lines, w.say(picture.Faint, "This accounts for the program's output on all %d cases that were compared.", w.Tried)...)
	case len(lines) == 0 && len(w.Lines) == 0 && !w.Verdict.OverLimit() && !w.Interrupted && w.problem.Models != nil:
		return w.say(picture.Plain, "None of the mistakes that tumble knows accounts for this program's output.")
	}
	return lines
}

// findings returns the sentences on a failure that name no mistake.
func findings(r *tester.Report) []string {
	return slices.Concat(outsideSentences(r), insideSentences(r))
}

func outsideSentences(r *tester.Report) []string {
	sentences := slices.Clone(r.Notes)
	if r.Cause != "" {
		sentences = append(sentences, r.Cause)
	}
	if r.Threshold != "" {
		sentences = append(sentences, fmt.Sprintf("It fails from %s up.", r.Threshold))
	}
	return sentences
}
