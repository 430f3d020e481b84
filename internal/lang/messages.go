package lang

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Lines returns what the tool said, in plain quotes and without the source that it echoed.
func (e *CompileError) Lines() []string {
	var lines []string
	for line := range strings.Lines(strings.NewReplacer("‘", "'", "’", "'", "`", "'").Replace(e.Messages)) {
		if !strings.HasPrefix(strings.TrimLeft(line, " 0123456789"), "|") {
			lines = append(lines, strings.TrimSpace(line))
		}
	}
	return lines
}

// Errors returns the lines that state an error. They call the scratch copy by
// its last name only, so that those of two builds can be compared.
func (e *CompileError) Errors() []string {
	var found []string
	for _, line := range e.Lines() {
		if ContainsAny(line, "error: ", "error[", "undefined reference", "referenced from") {
			found = append(found, strings.ReplaceAll(line, e.File, filepath.Base(e.File)))
		}
	}
	return found
}

// FirstError returns the first of [CompileError.Errors], or "".
func (e *CompileError) FirstError() string {
	for _, line := range e.Errors() {
		return line
	}
	return ""
}

// Find returns what the groups of a pattern capture in the first error that it fits.
func (e *CompileError) Find(pattern string) string {
	compiled := regexp.MustCompile(pattern)
	for _, line := range e.Errors() {
		if groups := compiled.FindStringSubmatch(line); groups != nil {
			return strings.Join(groups[1:], "")
		}
	}
	return ""
}

// Line returns that of the first error, or 0.
func (e *CompileError) Line() int {
	line, _ := strconv.Atoi(e.Find(`^[^:]*:(\d+):`))
	return line
}

// InSource reports whether the tool worked well enough to find fault with a
// Line of the program. A missing header does not show that, since a broken
// compiler lacks its own.
func (e *CompileError) InSource() bool {
	first := e.FirstError()
	return strings.HasPrefix(first, filepath.Base(e.File)+":") && !ContainsAny(first, "fatal error", "no include path")
}

// ContainsAny reports whether a text has any of some parts.
func ContainsAny(text string, parts ...string) bool {
	return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(text, part) })
}

// SaveAsUTF8 is the hint for a file in another encoding.
const SaveAsUTF8 = "The file is not in UTF-8. An editor may have saved it in a local encoding such as CP949 or Shift " +
	"JIS. Save it as UTF-8."

func encodingHint(text string, failure *CompileError) string {
	if !utf8.ValidString(text) && ContainsAny(strings.ToLower(failure.Messages), "utf-8", "utf8") {
		return SaveAsUTF8
	}
	if before, _, found := strings.Cut(text, "\u00a0"); found &&
		ContainsAny(failure.Messages, "\u00a0", "U+00A0", `\u00a0`, `\302`, `\u{a0}`) {
		return fmt.Sprintf("The file has no-break spaces, from line %d on. They often come from copying a web page. "+
			"Replace them with plain spaces.", 1+strings.Count(before, "\n"))
	}
	return ""
}
