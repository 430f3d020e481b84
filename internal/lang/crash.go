package lang

import (
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/run/host"
)

// Crashes describe the format of a runtime's crash messages.
type Crashes struct {
	Message       string           // a pattern, whose groups are what went wrong; its last match counts
	Signs         map[Cause]string // patterns for such a message, besides the usual words
	InnermostLast bool             // in a trace
	InThread      string           // what is said of a crash that ends only its own thread
	Origin        string           // what comes before the trace of a crash that caused another
}

// A Cause is one of the commonest crashes, in a learner's words.
type Cause string

// The causes.
const (
	TooDeep     Cause = "the recursion is too deep"
	FileTooLong Cause = "the files that the program writes grow too large"
	PastInput   Cause = "the program reads past the end of the input"
	NoSuchFile  Cause = "the program opens a file that does not exist"
	BadIndex    Cause = "an index is out of range"
	BadKey      Cause = "the program looks up a key that does not exist"
	ByZero      Cause = "a number is divided by zero"
	UnsetLocal  Cause = "a function uses a local variable before it is set"
	UnsetName   Cause = "the program uses a name that has no value"
	BadUnpack   Cause = "the number of values does not match the number of variables"
	NotANumber  Cause = "the program cannot convert text to a number"
	NoValue     Cause = "the program uses a null or missing value"
	Changed     Cause = "a collection changes while a loop goes over it"
	Overflow    Cause = "a number does not fit its type"
	NoMemory    Cause = "memory runs out"
	NoModule    Cause = "the program imports a module that is not installed"
	WrongType   Cause = "a value has the wrong type"
)

// usualSigns are in order: the first cause that a message shows counts.
var usualSigns = []struct {
	cause Cause
	words string
}{
	{TooDeep, "stack overflow"}, {FileTooLong, "[Ff]ile too large|EFBIG"}, {PastInput, ""},
	{NoSuchFile, "[Nn]o such file|ENOENT"},
	{BadIndex, "index out of|out of range"}, {BadKey, ""}, {ByZero, "by zero"}, {UnsetLocal, ""}, {UnsetName, ""},
	{BadUnpack, ""},
	{NotANumber, ""}, {NoValue, ""}, {Changed, ""}, {Overflow, ""}, {NoMemory, "out of memory"}, {NoModule, ""},
	{WrongType, ""},
}

// A Crash is what a runtime reported when a program crashed.
type Crash struct {
	Message string // one short line, or ""
	Cause   Cause
	Lines   []int // of the program, the innermost first
}

// ReadCrash returns no message for a run that did not crash, or did so in silence.
func (p *Program) ReadCrash(r host.Result) Crash {
	if p.Language == nil {
		return Crash{}
	}
	style, trace := p.Language.Crashes, r.ErrFinal
	if inThread := style.InThread != "" && strings.Contains(r.ErrStart, style.InThread); !inThread && !r.Crashed() {
		return Crash{}
	}
	if style.message(trace) == "" {
		trace = r.ErrStart // The trace is so long that its first lines are not in the tail.
	}
	if at := strings.Index(trace, style.Origin); at > 0 {
		trace = trace[at:]
	}
	c := Crash{Message: style.message(trace), Lines: p.LinesIn(trace, p.File)}
	c.Cause = style.cause(c.Message)
	if style.InnermostLast {
		slices.Reverse(c.Lines)
	}
	return c
}

// CallsItself is the start of a sentence about a [RecursiveCall].
const CallsItself = "This recursive call repeats until the stack is full"

// Blame returns the line at fault, if the runtime named any.
func (c Crash) Blame() []source.Line {
	if c.Message == "" || len(c.Lines) == 0 {
		return nil
	}
	if call, found := RecursiveCall(c.Lines); found && c.Cause == TooDeep {
		return []source.Line{source.Blame(call, "%s (%s).", CallsItself, c.Message)}
	}
	return []source.Line{source.Blame(c.Lines[0], "Here %s (%s).", c.Cause, c.Message)}
}

// RecursiveCall returns the line that a trace has most often, if it recurs. The
// innermost line of an overflow is only where the stack ran out, not the cause.
func RecursiveCall(trace []int) (line int, found bool) {
	counts := map[int]int{}
	for _, caller := range trace {
		counts[caller]++
		if counts[caller] > counts[line] {
			line = caller
		}
	}
	const fewestShown = 3 // by a runtime that leaves repeats out
	return line, counts[line] >= fewestShown
}

// LinesIn returns the program's lines that a trace mentions, in its order, for a build of it in some file.
func (p *Program) LinesIn(trace, file string) []int {
	mention := regexp.MustCompile(`(?:^|[\s"(/\\])` + regexp.QuoteMeta(filepath.Base(file)) + `(?::|", line |:line )(\d+)`)
	last := 1 + strings.Count(p.Text, "\n")
	var lines []int
	for _, match := range mention.FindAllStringSubmatch(trace, -1) {
		if line, err := strconv.Atoi(match[1]); err == nil && 1 <= line && line <= last {
			lines = append(lines, line)
		}
	}
	return lines
}

func (style Crashes) cause(message string) Cause {
	if host.MentionsRefusal(message) {
		return "the program does something that is not allowed"
	}
	for _, usual := range usualSigns {
		signs := strings.Trim(usual.words+"|"+style.Signs[usual.cause], "|")
		if signs != "" && regexp.MustCompile(signs).MatchString(message) {
			return usual.cause
		}
	}
	return "the program stops"
}

func (style Crashes) message(trace string) string {
	if style.Message == "" {
		return ""
	}
	matches := regexp.MustCompile(style.Message).FindAllStringSubmatch(strings.ReplaceAll(trace, "\r", ""), -1)
	if matches == nil {
		return ""
	}
	const longest = 90
	said := []rune(strings.TrimRight(strings.Join(matches[len(matches)-1][1:], ""), ". "))
	if len(said) > longest {
		// A long path may come before the cause.
		return string(said[:longest*2/3]) + "..." + string(said[len(said)-longest/3:])
	}
	return string(said)
}
