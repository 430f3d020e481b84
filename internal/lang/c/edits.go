package c

import (
	"fmt"
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// The syntax of C, and that of C++.
var (
	Syntax    = syntax(false)
	SyntaxCPP = syntax(true)
)

func syntax(cpp bool) *source.Syntax {
	keywords := "break case continue default do else enum false for if return sizeof struct switch true typedef while"
	if cpp {
		keywords += " and catch class namespace new not nullptr or this throw try using"
	}
	return &source.Syntax{
		Keywords: strings.Fields(keywords), Preprocessed: true, Typed: true, DigitQuotes: cpp,
		Reading: []string{"stdin", "cin", "scanf", "getchar"}, Printing: []string{"printf", "puts", "putchar", "cout"},
		Opening: strings.Fields("open fopen freopen fopen_s freopen_s creat mkstemp ifstream ofstream fstream"),
	}
}

// Dialect is that of C and C++.
var Dialect = &edit.Dialect{
	Spelling: edit.Braces, Long: "long long", Snapshot: snapshot, Clear: emptying, EndLine: endLine,
	Rules: []edit.Rule{
		edit.OnHeads("never-set", 4, neverSet,
			"A local variable does not start at 0. It holds garbage until you give it a value."),
		edit.OnHeads("copy-or-reference", 3.5, copyOrReference,
			"Check whether this should be a copy or a reference. Changing a copy does not change the original."),
		edit.OnHeads("returns-nothing", 3, returnsNothing,
			"This function has a return type, but returns no value. An optimising compiler assumes that this never happens."),
		edit.OnHeads("order-of-input", 5, orderOfInput,
			"This line reads its values in the wrong order. Compare it with the input format."),
		edit.OnGaps("line-end-left", 2, lineEndLeft,
			"This line does not read the newline after its value. The next getline reads only the rest of that input line."),
		edit.OnStatements("two-readers", 2, twoReaders,
			"After this line, scanf and cin use separate buffers. Each one takes input that the other never sees."),
		edit.OnGaps("unsorted-cells", 6, unsortedCells,
			"The order of these cells matters. Handling one cell changes the positions of the next ones."),
		edit.OnTokens("stray-endl", 7, strayEndl,
			"This line prints a newline that should not be there, or is slow because it flushes the output each time."),
	},
}

func snapshot(e *edit.Editor, v *source.Variable, name string) string {
	if len(v.Sizes) == 1 && !v.Sizes[0].Empty() {
		return fmt.Sprintf("int %s[%s];\nfor (int at = 0; at < %[2]s; at++) %[1]s[at] = %[3]s[at];", name,
			e.Of(v.Sizes[0]), v.Name)
	} else if e.Syntax == SyntaxCPP {
		return fmt.Sprintf("auto %s = %s;", name, v.Name)
	}
	return ""
}

func emptying(v *source.Variable) string {
	if len(v.Sizes) > 0 {
		return fmt.Sprintf("memset(%s, 0, sizeof(%[1]s));", v.Name)
	} else if strings.Contains(v.Type, "<") || strings.HasSuffix(v.Type, "string") {
		return v.Name + ".clear();"
	}
	return ""
}

func endLine(e *edit.Editor, s *source.Statement) string {
	if e.Mentions(s.Span, "cout") {
		return `cout << "\n";`
	}
	return `printf("\n");`
}

func neverSet(e *edit.Editor, s *source.Statement) {
	for _, v := range e.Declared(s) {
		switch {
		case s.Kind != source.Simple || !v.Value.Empty() || !e.Local(v):
		case e.IsCount(v) || len(v.Sizes) == 0 && e.Class(v) == "bool":
			e.Offer(1, e.After(v.Token, " = 0"))
		case e.Syntax == SyntaxCPP:
			e.Offer(0, e.After(e.Operand(v.Token).Last, " = {}"))
		default:
			e.Offer(0, e.After(e.Operand(v.Token).Last, " = {0}"))
		}
	}
}

func copyOrReference(e *edit.Editor, s *source.Statement) {
	for _, v := range e.Declared(s) {
		switch {
		case e.Syntax != SyntaxCPP || s.Kind == source.Directive:
		case e.Is(v.Token-1, "&"):
			e.Rewrite(source.One(v.Token-1), 1, "")
		case s.Kind != source.Simple || !v.Value.Empty() && e.IsPlaces(v.Value):
			e.Offer(edit.When(e.IsCount(v), 3), e.Before(v.Token, "&"))
		}
	}
}

func returnsNothing(e *edit.Editor, s *source.Statement) {
	if s.Kind == source.Definition && e.Syntax == SyntaxCPP && !e.Mentions(s.Span, "return", "main") &&
		e.Is(s.First, source.PlainTypes...) {
		e.Try(s.First, 0, "void")
	}
}

func orderOfInput(e *edit.Editor, s *source.Statement) {
	if parts := e.Split(e.Code(s), ">>"); len(parts) > 0 && e.Mentions(s.Head, "cin") {
		e.ExchangeAny(parts[1:])
	}
}

func lineEndLeft(e *edit.Editor, s *source.Statement) {
	switch {
	case !e.Mentions(s.Head, "cin") || !e.Mentions(s.Head, ">>") || !e.Mentions(e.Top.Span, "getline"):
	case len(s.Body) > 0:
		e.Offer(0, e.Insert(edit.Before(s.Body[0]), "cin.ignore();")...)
	default:
		e.Offer(0, e.Insert(edit.After(s), "cin.ignore();")...)
	}
}

func twoReaders(e *edit.Editor, s *source.Statement) {
	if s.Kind == source.Simple && e.Mentions(s.Head, "sync_with_stdio") && e.Mentions(e.Top.Span, "scanf", "getchar") &&
		e.Mentions(e.Top.Span, ">>", "getline") {
		e.Offer(0, e.Remove(edit.From(s, s))...)
	}
}

func unsortedCells(e *edit.Editor, s *source.Statement) {
	for i := range s.Head.All() {
		if v := e.Variable(i); s.Kind == source.Loop && v != nil && strings.Contains(v.Type, "vector<pair") {
			e.Offer(0, e.Insert(edit.Before(s), fmt.Sprintf("sort(%s.begin(), %[1]s.end());", v.Name))...)
		}
	}
}

func strayEndl(e *edit.Editor, i int) {
	if e.Is(i, "endl") {
		e.Try(i, 0, `"\n"`, `" "`)
	}
}
