package python

import (
	"strings"

	"github.com/tumble/tumble/internal/code/edit"
	"github.com/tumble/tumble/internal/code/source"
)

// Syntax is Python's.
var Syntax = &source.Syntax{
	Keywords: strings.Fields(
		`and as assert break class continue def del elif else except False finally for from global if import
		in is lambda None nonlocal not or pass raise return True try while with yield`),
	HashComments: true, StringPrefixes: "rbfuRBFU", Indented: true, Script: true,
	Reading: []string{"input", "readline", "stdin", "read", "next"}, Printing: []string{"print", "write", "pprint"},
	Opening: []string{"open", "Path"},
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
		edit.OnHeads("one-list-two-names", 3, oneListTwoNames,
			"This line gives several names to one object. If you change the object through one name, "+
				"all the names see the change."),
		edit.OnTokens("rows-are-one-list", 2, rowsAreOneList,
			"Multiplying a list does not copy its rows. Every row is the same list."),
		edit.OnHeads("missing-global", 4, missingGlobal,
			"Assigning to a name inside a function creates a local variable. "+
				"The variable outside the function does not change."),
		edit.OnFile("prompts", 2, prompts,
			"A prompt goes to standard output, so the judge reads it as part of the answer.").Quieting(),
		edit.OnTokens("missing-self", 3, missingSelf,
			"A method must use self to reach the fields and methods of its own object."),
		edit.OnValues("unsorted-cells", 5, unsortedCells,
			"The order of these items matters. Handling one item changes the positions of the next ones."),
		edit.OnTokens("true-division", 3, trueDivision, "The `/` operator gives a float, even for two integers."),
		edit.OnTokens("is-for-equals", 4, isForEquals,
			"This comparison checks whether two values are the same object. It does not check whether they are equal."),
		edit.OnHeads("wrong-range", 5, wrongRange,
			"The start, end or step of this loop is wrong. By default, a range starts at 0, counts up, "+
				"and stops before its end."),
		edit.OnTests("half-a-range", 4.5, halfARange,
			"This condition checks only the upper bound. A negative index counts from the end of a list."),
		edit.OnOperands("stray-bound", 7, strayBound, "This chained comparison has an extra bound."),
		edit.OnOperands("stray-part", 6, strayPart, "An index, a method or an argument here should not be there."),
		edit.OnOperands("pops-wrong-end", 5, popsWrongEnd, "This line takes an item from the wrong end of the list."),
		edit.OnValues("wrong-type", 5, wrongType, "A value here has the wrong type. Input is a string until you convert it."),
		edit.OnValues("wrong-order", 7.5, wrongOrder, "This code goes through a list in the wrong order."),
		edit.OnValues("rows-for-columns", 5, rowsForColumns,
			"The length of a board is its number of rows, not its number of columns."),
		edit.OnValues("prints-a-list", 6, printsAList, "This line prints its values in the wrong format."),
	},
}
