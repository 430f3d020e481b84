package python

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// Syntax is Python's.
var Syntax = &source.Syntax{
	Keywords: strings.Fields(`and as assert break class continue def del elif else except False finally for from global if import
		in is lambda None nonlocal not or pass raise return True try while with yield`),
	HashComments: true, StringPrefixes: "rbfuRBFU", Indented: true, Script: true,
	Reading: []string{"input", "readline", "stdin", "read", "next"}, Printing: []string{"print", "write", "pprint"}, Opening: []string{"open", "Path"},
}

// Dialect is Python's.
var Dialect = &edit.Dialect{
	Spelling: edit.Spelling{
		Not: "not ", And: " and ", Or: " or ", True: "True", Nothing: "pass", Else: "el",
		Rising: "for %s in range(%s, %s)", Falling: "for %s in range(%s, %s, -1)",
		Test: "%s", Block: "%s:\n%s", Inline: "%s: %s", Step: "%s %s= 1",
	},
	Length: "len(%s)", Lists: true, Chains: true, Floors: true,
	Copies: func(_ *source.Variable, list string, depth int) []string {
		if depth > 1 {
			return []string{"[row[:] for row in " + list + "]"}
		}
		return []string{list + "[:]", list + ".copy()"}
	},
	Snapshot: func(_ *edit.Editor, array *source.Variable, name string) string {
		return name + " = " + array.Name + ".copy()"
	},
	EndLine: func(*edit.Editor, *source.Statement) string { return "print()" },
	Rules: []edit.Rule{
		edit.OnHeads("one-list-two-names", 3, oneListTwoNames, "This gives one value several names, so a change through one shows through all."),
		edit.OnTokens("rows-are-one-list", 2, rowsAreOneList, "Multiplying a list repeats the same row, and makes no copies of it."),
		edit.OnHeads("missing-global", 4, missingGlobal, "A function that assigns to a name makes a variable of its own, and leaves the file's alone."),
		edit.OnFile("prompts", 2, prompts, "A prompt is printed to standard output, where the judge takes it for an answer.").Quieting(),
		edit.OnTokens("missing-self", 3, missingSelf, "Inside a class, its own fields and methods are reached only through self."),
		edit.OnValues("unsorted-cells", 5, unsortedCells, "The order in which these come matters, since each changes where the next ones are."),
		edit.OnTokens("true-division", 3, trueDivision, "One slash gives a float, even for whole numbers."),
		edit.OnTokens("is-for-equals", 4, isForEquals, "This asks whether two things are one object, not whether they are equal."),
		edit.OnHeads("wrong-range", 5, wrongRange, "This loop starts, ends or steps wrongly: a range starts at 0, rises, and stops before its end."),
		edit.OnTests("half-a-range", 4.5, halfARange, "This tests only the upper bound, and a negative index counts from the end of a list."),
		edit.OnOperands("stray-bound", 7, strayBound, "This chain of comparisons has one bound too many."),
		edit.OnOperands("stray-part", 6, strayPart, "An index, a method or an argument here should not be there."),
		edit.OnOperands("pops-wrong-end", 5, popsWrongEnd, "This takes from the wrong end of the list."),
		edit.OnValues("wrong-type", 5, wrongType, "A value here is not of the type that is needed: input is text until it is converted."),
		edit.OnValues("wrong-order", 7.5, wrongOrder, "This goes through a list in the wrong order."),
		edit.OnValues("rows-for-columns", 5, rowsForColumns, "The length of a board is its number of rows, not of columns."),
		edit.OnValues("prints-a-list", 6, printsAList, "This prints its values in the wrong layout."),
	},
}
