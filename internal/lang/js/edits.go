package js

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// Syntax is JavaScript's.
var Syntax = &source.Syntax{
	Keywords: strings.Fields(
		`break case catch class continue default do else extends false finally for function if import in
		instanceof let new null return switch this throw true try var while yield`),
	Patterns: true, LineEnds: true, Script: true, BareParameters: true, Arrow: "=>",
	Reading: []string{"input", "readline", "stdin", "next", "read"}, Printing: []string{"log", "write"},
	Opening: strings.Fields("open readFileSync writeFileSync appendFileSync createReadStream createWriteStream"),
}

// Dialect is JavaScript's.
var Dialect = &edit.Dialect{
	Spelling: edit.BracesDeclaring("let "), Length: "%s.length",
	Copies: func(_ *source.Variable, list string, _ int) []string { return []string{"[..." + list + "]"} },
	Snapshot: func(_ *edit.Editor, array *source.Variable, name string) string {
		return "const " + name + " = [..." + array.Name + "];"
	},
	Rules: []edit.Rule{
		edit.OnTokens("last-line-empty", 2, lastLineEmpty,
			"The input ends with a newline, so splitting it gives an extra empty line."),
		edit.OnValues("text-for-number", 7, textForNumber,
			"A value here is still a string, so it is joined or compared as a string."),
	},
}

func lastLineEmpty(e *edit.Editor, i int) {
	if e.Is(i, "split") && e.Is(i-1, ".") && !e.Mentions(e.Owner(i).Head, "trim", "trimEnd") &&
		e.Mentions(e.Owner(i).Head, "readFileSync", "input") {
		e.Offer(0, e.Before(i, "trim()."))
	}
}

func textForNumber(e *edit.Editor, o source.Span) {
	if e.IsNumeric(o) {
		e.Wrap(o, 0, "Number(%s)")
	}
}
