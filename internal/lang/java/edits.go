package java

import (
	"fmt"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// Syntax is Java's.
var Syntax = &source.Syntax{
	Keywords: strings.Fields(
		`assert break case catch class continue default do else enum extends false finally for if implements
		import instanceof new null package return switch this throw throws true try var while`),
	Typed: true, Arrow: "->",
	Reading:  []string{"nextInt", "nextToken", "next", "readLine", "read"},
	Printing: []string{"print", "println", "printf", "write"},
	Opening: strings.Fields(
		"File FileReader FileWriter FileInputStream FileOutputStream RandomAccessFile Paths Path Files"),
}

// KotlinSyntax is Kotlin's.
var KotlinSyntax = &source.Syntax{
	Keywords: strings.Fields("as break catch class continue do else false finally for fun if import in is null package " +
		"return this throw true try val var while"),
	NameFirst: true, LineEnds: true, Reading: append([]string{"readln"}, Syntax.Reading...), Printing: Syntax.Printing,
	Opening: Syntax.Opening,
}

// KotlinDialect has no rules of its own.
var KotlinDialect = &edit.Dialect{Spelling: edit.Braces}

// Dialect is Java's.
var Dialect = &edit.Dialect{
	Spelling: edit.Braces, Long: "long", Length: "%s.length",
	Copies: func(v *source.Variable, list string, depth int) []string {
		if depth > 1 {
			return []string{fmt.Sprintf("java.util.Arrays.stream(%s).map(row -> row.clone()).toArray(%s[]::new)", list,
				strings.TrimSuffix(v.Type, "[]"))}
		}
		return []string{list + ".clone()"}
	},
	Snapshot: func(_ *edit.Editor, array *source.Variable, name string) string {
		return "int[] " + name + " = " + array.Name + ".clone();"
	},
	EndLine: func(*edit.Editor, *source.Statement) string { return "System.out.println();" },
	Rules: []edit.Rule{
		edit.OnValues("same-for-equal", 2, sameForEqual,
			"This comparison checks whether two values are the same object. It does not compare their contents."),
		edit.OnOperands("arrays-equals", 2, arraysEquals,
			"This comparison does not look at the elements. An array is equal only to itself."),
		edit.OnGaps("never-flushed", 2, neverFlushed,
			"Output that is still in a writer's buffer is lost when the program ends."),
		edit.OnGaps("line-end-left", 4, lineEndLeft,
			"This line does not read the newline after its value. The next nextLine reads only the rest of that input line."),
		edit.OnTokens("narrow-input", 8, narrowInput, "A number that is read here may be too large for an int."),
	},
}

func sameForEqual(e *edit.Editor, left source.Span) {
	if !e.Is(left.Last+1, "==", "!=") || left.Last+2 > e.Owner(left.First).Last {
		return
	}
	right := e.Operand(left.Last + 2)
	v := e.Variable(left.First)
	isString := e.At(right.First).Kind == source.String && e.Tokens[right.First].Text[0] == '"'
	isObject := v != nil && e.Class(v) != "" && e.Class(v) != "char" && e.At(right.First).Kind == source.Name &&
		!e.Is(right.First, "null")
	if isString || isObject {
		text := fmt.Sprintf("%s.equals(%s)", e.Of(left), e.Of(right))
		if e.Is(left.Last+1, "!=") {
			text = "!" + text
		}
		e.Rewrite(source.Span{First: left.First, Last: right.Last}, edit.When(!isString, 3), text)
	}
}

func arraysEquals(e *edit.Editor, o source.Span) {
	open, arguments := e.LastBrackets(o)
	if e.Is(open-1, "equals") && len(arguments) == 1 && open-3 >= o.First &&
		e.Depth[e.Variable(o.First)] > e.Indexes(o.First) {
		class := "java.util.Arrays"
		if strings.Contains(e.Text, "java.util.*") || strings.Contains(e.Text, class+";") {
			class = "Arrays"
		}
		e.Rewrite(o, 0, fmt.Sprintf("%s.equals(%s, %s)", class, e.Of(source.Span{First: o.First, Last: open - 3}),
			e.Of(arguments[0])))
	}
}

func neverFlushed(e *edit.Editor, s *source.Statement) {
	if s.Sibling(1) != nil || s.Parent.Kind != source.Definition || e.Mentions(e.Top.Span, "flush") {
		return
	}
	for _, v := range e.Visible(s.Last) {
		if strings.HasSuffix(v.Type, "Writer") {
			e.Offer(0, e.Insert(edit.After(s), v.Name+".flush();")...)
		}
	}
}

func lineEndLeft(e *edit.Editor, s *source.Statement) {
	for i := range s.All() {
		if s.Kind == source.Simple && e.Is(i, "nextInt") && e.Mentions(e.Top.Span, "nextLine") {
			e.Offer(0, e.Insert(edit.After(s), e.At(i-2).Text+".nextLine();")...)
		}
	}
}

func narrowInput(e *edit.Editor, i int) {
	if e.Is(i, "nextInt") {
		e.Try(i, 0, "nextLong")
	}
}
