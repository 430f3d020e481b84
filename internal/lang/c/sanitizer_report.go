package c

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
	"github.com/tumble/tumble/internal/lang"
)

// findings put the reports of sanitizers and libraries in a learner's words. The first that matches counts.
var findings = []struct{ pattern, words string }{
	{`stack-overflow`, "The stack overflows here. The recursion is too deep, or a local array is too large."},
	{`signed integer overflow: (.+) cannot be represented in type '(.+)'`, "Here $1 does not fit in $2."},
	{`division by zero|AddressSanitizer: FPE`, "Here a number is divided by zero."},
	{`reached the end of a value-returning function`, "This function has a return type, but ends without a return."},
	{`load of value \d+, which is not a valid value for type '(?:const )?(?:bool|_Bool)'`,
		"Here the program reads a bool that was never given a value."},
	{`shift exponent|left shift of`, "Here a number is shifted further than its type allows."},
	{`null pointer`, "Here the program uses a null pointer. An empty vector is one possible cause."},
	{`Assertion '!(?:this->)?empty\(\)' failed|called on an empty`, "Here an element is taken from an empty container."},
	{`Assertion '__(?:n|pos) <=? (?:this->)?size\(\)' failed|out_of_range|index out of bounds`,
		"Here an index is outside its vector, array or string."},
	{`terminate called after throwing an instance of '(.+)'`, "Here the exception $1 is thrown, and nothing catches it."},
	{`use-after-free|use-after-scope|use-after-return|double-free`,
		"Here the program uses memory that was freed or is out of scope. This can happen after a vector grows."},
	{`(?s)buffer-(?:over|under)flow.*\nWRITE of`, "Here the program writes outside an array."},
	{`buffer-(?:over|under)flow|insufficient space`, "Here the program reads outside an array."},
	{`AddressSanitizer: (?:SEGV|BUS)`, "Here the program accesses memory that it does not own."},
	{`runtime error: (.+)`, "Here the behaviour is undefined: $1."},
	{`Assertion .* failed`, "Here an assertion fails."},
}

// readReport returns the line that faulted in a checked run, and the declaration that is too small, if any.
func (c *checked) readReport(report string) []source.Line {
	start := regexp.MustCompile(
		`(?m)^.*(?:runtime error: |ERROR: AddressSanitizer|Assertion |terminate called)`).FindStringIndex(report)
	if start == nil {
		return nil
	}
	report = report[start[0]:]
	if lines := c.readBadIndex(report); lines != nil {
		return lines
	}
	trace, _, _ := strings.Cut(report, " is located ")
	at := c.LinesIn(trace, c.program.File)
	if call, found := lang.RecursiveCall(at); found && strings.Contains(trace, "stack-overflow") {
		return []source.Line{source.Blame(call, "%s.", lang.CallsItself)}
	}
	for _, f := range findings {
		pattern := regexp.MustCompile(f.pattern)
		if match := pattern.FindStringSubmatchIndex(report); match != nil && len(at) > 0 {
			fault := source.Blame(at[0], "%s", string(pattern.ExpandString(nil, f.words, report, match)))
			return source.Best([]source.Line{fault}, c.overrun(report, at[0]))
		}
	}
	return nil
}

// readBadIndex explains the report that has most to say: an index, the array and its length.
func (c *checked) readBadIndex(report string) []source.Line {
	file := regexp.QuoteMeta(filepath.Base(c.program.File))
	match := regexp.MustCompile(file +
		`:(\d+):(\d+): runtime error: index (-?\d+) out of bounds for type '[^\[]*\[(\d+|\*)\]`).FindStringSubmatch(report)
	if match == nil {
		return nil
	}
	line, column, index := atoi(match[1]), atoi(match[2]), atoi(match[3])
	v := arrayAt(c.file, line, column)
	name := "an array"
	if v != nil {
		name = v.Name
	}
	why := fmt.Sprintf("Here the index %d is outside %s.", index, name)
	if match[4] != "*" {
		why = fmt.Sprintf("Here the index %d is outside %s, whose indexes go from 0 to %d.", index, name, atoi(match[4])-1)
	}
	if v == nil || index < 0 {
		return []source.Line{source.Blame(line, "%s", why)}
	}
	return source.Best([]source.Line{source.Blame(line, "%s", why)}, sizeLines(c.file, v))
}

func atoi(digits string) int {
	n, _ := strconv.Atoi(digits) // The patterns allow nothing else.
	return n
}

// arrayAt returns the array that is indexed at a place. GCC points at the end
// of the expression, and Clang at its start.
func arrayAt(f *source.File, line, column int) *source.Variable {
	for i, token := range f.Tokens {
		if token.Line != line || token.End-f.LineStart(token.Start) < column {
			continue
		}
		if f.Is(i, "]") {
			i = f.OperandBefore(i).First
		}
		if v := f.Variable(i); v != nil && len(v.Sizes) > 0 && f.Is(i+1, "[") {
			return v
		}
		return nil
	}
	return nil
}

// overrun returns the declaration of the array that AddressSanitizer saw overrun.
func (c *checked) overrun(report string, line int) []source.Line {
	match := regexp.MustCompile(
		`(?:to the right of|after) global variable '(\w+)'|'(\w+)'[^\n]*<== [^\n]*overflows`).FindStringSubmatch(report)
	if match == nil {
		return nil
	}
	for i, token := range c.file.Tokens {
		if v := c.file.Lookup(match[1]+match[2], i); token.Line == line && v != nil && len(v.Sizes) > 0 {
			return sizeLines(c.file, v)
		}
	}
	return nil
}

// sizeLines returns where an array's size is set: in a constant, or else in its declaration.
func sizeLines(f *source.File, v *source.Variable) []source.Line {
	declaration := f.Of(f.Operand(v.Token))
	for _, size := range v.Sizes {
		for i := range size.All() {
			if constant := f.Variable(i); constant != nil && f.At(constant.Value.First).Kind == source.Number &&
				!constant.Value.Empty() {
				return []source.Line{source.Blame(f.Tokens[constant.Token].Line,
					"The program goes past the end of %s. Its size is set here.", declaration)}
			}
		}
	}
	return []source.Line{source.Blame(f.Tokens[v.Token].Line,
		"The program goes past the end of %s, which is declared here.", declaration)}
}
