package c

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
	"github.com/tumble/tumble/internal/run/host"
)

// A checked program is built with every check that its compiler has.
// Its unset local variables start as zeros, but for one that a run may name.
type checked struct {
	lang.Subject
	program *lang.Program
	file    *source.File // as it was built: the lines are the user's, and the columns are not
	unset   []*source.Variable
	remarks []string
}

// filler gives a variable zeros, or ones if TUMBLE_UNSET has its number or is -1.
// tumble_opened follows each statement that may open a file, since C does not
// stop where that is refused.
const filler = `#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
static void tumble_fill(int id, void *at, unsigned long size) {
    const char *unset = getenv("TUMBLE_UNSET");
    memset(at, unset && (atoi(unset) == id || atoi(unset) == -1), size);
}
__attribute__((constructor)) static void tumble_start(void) {
    if (getenv("TUMBLE_ONLY_START")) exit(0);
}
static void tumble_opened(int line) {
    if (errno == EACCES || errno == EPERM) fprintf(stderr, "\ntumble refused %d\n", line);
    errno = 0;
}
`

// buildChecked returns nil if the program cannot be built so.
func buildChecked(ctx context.Context, s lang.Subject) (*checked, error) {
	c, f := &checked{Subject: s}, s.Parsed()
	var changes []source.Change
	for _, v := range f.Variables {
		if owner := f.Owner(v.Token); isUnset(f, v) && owner.Parent.Open >= 0 {
			changes = append(changes,
				f.After(owner.Last, fmt.Sprintf(" tumble_fill(%d, (void *)&%s, sizeof %[2]s);", len(c.unset), v.Name)))
			c.unset = append(c.unset, v)
		}
	}
	changes = append(changes, watchOpening(f)...)
	text := f.Apply(changes...)
	c.file = source.Parse(f.Syntax, text)
	flags := slices.Concat([]string{"-g", "-O0", "-D_GLIBCXX_ASSERTIONS",
		"-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_EXTENSIVE"}, warningFlags(s.Tool))
	sanitizers := []string{"-fsanitize=address,undefined", "-fno-sanitize-recover=all",
		"-fno-sanitize=vla-bound,nonnull-attribute"}
	var err error
	c.program, err = s.BuildOnce(ctx, filler+"#line 1\n"+text, append(flags, sanitizers...)...)
	if err != nil && lang.UnlessRefused(err) == nil || err == nil && !starts(ctx, c.program) {
		c.program, err = s.BuildOnce(ctx, filler+"#line 1\n"+text, flags...)
		if err == nil {
			c.remarks = append(c.remarks,
				"This compiler has no working sanitizers, so tumble may miss an index that is out of range.")
		}
	}
	if err != nil {
		return nil, lang.UnlessRefused(err)
	}
	c.program = c.program.With([]string{
		"ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1:handle_sigtrap=1:" +
			"allow_addr2line=1:print_legend=0:color=never",
		"UBSAN_OPTIONS=print_stacktrace=1:color=never",
	})
	return c, nil
}

// starts reports whether the sanitizers let a program begin. On some versions of macOS they hang.
func starts(ctx context.Context, p *lang.Program) bool {
	const patience = 3 * time.Second
	result, err := p.With([]string{"TUMBLE_ONLY_START=1", "ASAN_OPTIONS=detect_leaks=0"}).Run(ctx, "",
		host.Limits{Time: patience, Output: 1 << 20})
	return err != nil || !result.TimedOut // The next run will meet the error too.
}

func watchOpening(f *source.File) []source.Change {
	var changes []source.Change
	for _, s := range f.Statements {
		if s.Kind == source.Simple && s.Parent.Open >= 0 && s.Parent.Kind != source.Type && f.Opens(s) {
			changes = append(changes, f.After(s.Last, fmt.Sprintf(" tumble_opened(%d);", f.At(s.First).Line)))
		}
	}
	return changes
}

// refusalOn returns the line at which the system refused the program a file, if it did.
func (c *checked) refusalOn(ctx context.Context, input lang.Case) ([]source.Line, error) {
	if watchOpening(c.Parsed()) == nil {
		return nil, nil
	}
	result, err := lang.RunCase(ctx, c.program, input, lang.Roomy(c.Limits))
	_, rest, refused := strings.Cut(result.ErrStart, "\ntumble refused ")
	if !refused {
		return nil, err
	}
	line, _, _ := strings.Cut(rest, "\n")
	return []source.Line{source.Blame(atoi(line),
		"Here the program tries to open a file that it is not allowed to open. It continues without the file.")}, err
}

// isUnset reports whether a variable is local, plain and declared with no value.
func isUnset(f *source.File, v *source.Variable) bool {
	s := f.Owner(v.Token)
	word, _, _ := strings.Cut(v.Type, " ")
	plain := f.Syntax == Syntax || word == "ll" || slices.Contains(source.PlainTypes, word)
	return plain && v.Value.Empty() && s.Kind == source.Simple && f.Local(v) && !strings.Contains(v.Type, "*") &&
		!f.Mentions(s.Head, "static", "extern", "register", "const")
}

// sanitize runs a failure again with the checks.
func sanitize(ctx context.Context, s lang.Subject, failure lang.Failure) (lang.Evidence, error) {
	c, err := buildChecked(ctx, s)
	if c == nil {
		return lang.Evidence{}, err
	}
	refusal, err := c.refusalOn(ctx, failure.Case)
	if err != nil {
		return lang.Evidence{}, err
	}
	faults, err := c.faultsOn(ctx, failure.Case)
	known := lang.Evidence{
		Faults: faults, Doubts: c.program.WarningsOf(telling...), Unsafe: len(faults) > 0, Remarks: c.remarks,
	}
	// A program may do without its log, and fail for another reason.
	if known.Refused = refusal != nil && (failure.Crashed() || failure.Stdout == ""); known.Refused {
		known.Faults = slices.Concat(refusal, faults)
	}
	return known, err
}

// faultsOn returns the undefined behaviour that a case brings out.
func (c *checked) faultsOn(ctx context.Context, input lang.Case) ([]source.Line, error) {
	zeros, err := lang.RunCase(ctx, c.program, input, lang.Roomy(c.Limits))
	if err != nil || zeros.TimedOut || zeros.Flooded {
		return nil, err
	}
	if faults := c.readReport(zeros.ErrStart + "\n" + zeros.ErrFinal); len(faults) > 0 || len(c.unset) == 0 {
		return faults, nil
	}
	matters := func(id int) (bool, error) {
		ones, err := lang.RunCase(ctx, c.program.With([]string{fmt.Sprint("TUMBLE_UNSET=", id)}), input, lang.Roomy(c.Limits))
		return err == nil && (ones.Stdout != zeros.Stdout || ones.Crashed() != zeros.Crashed()), err
	}
	// Runs that differ by themselves say nothing about a variable.
	const none, all = -2, -1
	if some, err := matters(all); !some {
		return nil, err
	}
	if random, err := matters(none); random || err != nil {
		return nil, err
	}
	for id, v := range c.unset {
		if found, err := matters(id); found || err != nil {
			why := fmt.Sprintf(
				"%s is read before it is given a value. It starts as garbage, and the result depends on that garbage.", v.Name)
			return []source.Line{source.Blame(c.Parsed().Tokens[v.Token].Line, "%s", why)}, err
		}
	}
	return nil, nil
}

func undefinedOn(ctx context.Context, s lang.Subject, cases []lang.Case) (int, lang.Evidence, error) {
	c, err := buildChecked(ctx, s)
	if c == nil {
		return -1, lang.Evidence{}, err
	}
	for i, input := range cases {
		if faults, err := c.faultsOn(ctx, input); len(faults) > 0 || err != nil {
			return i, lang.Evidence{Faults: faults, Unsafe: true, Remarks: c.remarks}, err
		}
	}
	return -1, lang.Evidence{Remarks: c.remarks}, nil
}

// findRecursion finds a call that the optimiser has made a loop of, so that it never fills the stack.
func findRecursion(ctx context.Context, s lang.Subject, input lang.Case) ([]source.Line, error) {
	c, err := buildChecked(ctx, s)
	if c == nil {
		return nil, err
	}
	result, err := lang.RunCase(ctx, c.program.WithStack(lang.Megabyte), input, lang.Roomy(c.Limits))
	report := result.ErrStart + "\n" + result.ErrFinal
	faults := c.readReport(report)
	// A few calls with large arrays may fill so small a stack, for no fault of the program's.
	isDeep := strings.Contains(report, " #200 ")
	if !isDeep || len(faults) == 0 || !strings.HasPrefix(faults[0].Why, lang.CallsItself) {
		return nil, err
	}
	return faults, err
}
