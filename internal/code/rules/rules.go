// Package rules has the bugs that people make in any language. Those of one
// language are in its own folder.
package rules

import "github.com/tumble/tumble/internal/code/edit"

// All returns the rules. If two rules make the same edit, it is reported under the cheaper one.
func All() []edit.Rule {
	return []edit.Rule{
		// One token.
		edit.OnTokens("strict-comparison", 3, strictComparison, "This comparison is off by one. Check what should happen when the two sides are equal."),
		edit.OnTokens("wrong-comparison", 4, wrongComparison, "This comparison uses the wrong operator."),
		edit.OnTokens("wrong-operator", 3.5, wrongOperator, "An operator here is wrong."),
		edit.OnTokens("and-for-or", 3.5, andForOr, "This condition joins its parts wrongly. Check whether all parts must be true, or only one."),
		edit.OnTokens("wrong-truth", 4, wrongTruth, "A true or false value here is wrong."),
		edit.OnTokens("wrong-jump", 3.5, wrongJump, "Check whether this should be `continue`, `break` or `return`."),
		edit.OnTokens("wrong-member", 4, wrongMember, "This line uses the wrong function or field. Check the similar ones."),
		edit.OnTokens("assignment-for-test", 2, assignmentForTest, "This line mixes up assignment and comparison. `=` assigns a value, and `==` compares two values."),
		edit.OnTokens("sets-or-adds", 5, setsOrAdds, "Check whether this line should replace the old value, or update it."),
		edit.OnTokens("step-too-soon", 5, stepTooSoon, "This line both uses a counter and changes it. Check when the counter should change."),
		edit.OnTokens("stray-sign", 4, straySign, "A sign or operator in front of a value here should not be there."),
		edit.OnTokens("wrong-number", 4, wrongNumber, "A number here is wrong. Compare it with the problem statement."),
		edit.OnTokens("too-small", 3.5, tooSmall, "This size is too small for the largest input."),
		edit.OnTokens("number-for-variable", 8, numberForVariable, "This line uses a fixed number, but the value should vary."),
		edit.OnTokens("variable-for-number", 8, variableForNumber, "This line uses a variable, but the value should always be the same."),
		edit.OnTokens("wrong-variable", 7.5, wrongVariable, "This line uses the wrong variable."),
		edit.OnTokens("wrong-text", 5, wrongText, "The text in quotes here is wrong. Check each character."),
		edit.OnTokens("swapped-items", 5, swappedItems, "Two items in these brackets are swapped."),
		edit.OnTokens("swapped-indexes", 4.5, swappedIndexes, "The two indexes here are in the wrong order. Check which one is the row."),
		edit.OnTokens("unknown-name", 3, unknownName, "A name here is not defined. Check its spelling."),

		// One operand.
		edit.OnOperands("stray-term", 6.5, strayTerm, "This expression has an extra term."),
		edit.OnOperands("stray-call", 6, strayCall, "A function call here should not be there."),
		edit.OnValues("off-by-one", 6, offByOne, "A value here is off by one. Check whether it should count from 0 or from 1."),
		edit.OnValues("opposite-value", 9.5, oppositeValue, "A value here should be its opposite."),
		edit.OnValues("missing-term", 9.5, missingTerm, "An index here is missing a term."),
		edit.OnValues("wrong-end", 6, wrongEnd, "An index here counts from the wrong end."),
		edit.OnValues("negative-remainder", 4, negativeRemainder, "In this language, `%` can give a negative result for a negative number."),
		edit.OnValues("narrow-product", 8, narrowProduct, "A multiplication here overflows. Its type is too small for the result."),
		edit.OnValues("second-name", 3, secondName, "This line does not copy the list. Both names refer to the same list."),
		edit.OnValues("old-or-new-value", 4, oldOrNewValue, "This line mixes up an old value and a new value. Check whether it needs the saved copy or the current value."),

		// A condition.
		edit.OnHeads("opposite-test", 4.5, oppositeTest, "This condition is the opposite of what it should be."),
		edit.OnHeads("wrong-test", 7.5, wrongTest, "This condition checks the wrong value."),
		edit.OnTests("opposite-part", 6, oppositePart, "A part of this condition is the opposite of what it should be."),
		edit.OnTests("needless-part", 5.5, needlessPart, "A part of this condition should not be there."),
		edit.OnTests("order-of-parts", 7, orderOfParts, "The parts of this condition are in the wrong order, or are grouped wrongly."),
		edit.OnTests("chained-comparison", 2, chainedComparison, "You cannot chain comparisons in this language. `a < b < c` compares the result of `a < b` with `c`."),
		edit.OnTests("missing-bound", 5.5, missingBound, "This condition lets an index or a count go out of range."),
		edit.OnTests("missing-part", 6, missingPart, "This condition misses one value that a cell can have."),
		edit.OnTests("mark-not-tested", 5.5, markNotTested, "This condition does not check whether the cell was already visited."),

		// A declaration or an assignment.
		edit.OnStatements("hidden-variable", 3, hiddenVariable, "This line declares a new variable. It hides (shadows) another variable with the same name."),
		edit.OnStatements("static-local", 4, staticLocal, "A static variable is initialised only once, not each time this line runs."),
		edit.OnHeads("narrow-type", 6, narrowType, "This type cannot hold all the values that the program stores in it."),
		edit.OnStatements("result-dropped", 7, resultDropped, "This call returns a new value, but the program does not store it."),
		edit.OnStatements("exchange-for-move", 5, exchangeForMove, "This code swaps two values, but one value should replace the other."),
		edit.OnHeads("swapped-names", 5, swappedNames, "Two of the variables here get each other's values."),
		edit.OnHeads("reversed-assignment", 5, reversedAssignment, "This assignment copies in the wrong direction."),
		edit.OnHeads("swapped-values", 5, swappedValues, "The values of two assignments here are swapped."),
		edit.OnStatements("wrong-source", 8, wrongSource, "This assignment copies the wrong value."),
		edit.OnStatements("overwritten", 4, overwrittenValue, "A value is overwritten here before it is read."),
		edit.OnStatements("overwritten-array", 5, overwrittenArray, "This code reads array elements that it has already overwritten."),
		edit.OnHeads("order-of-copies", 5.5, orderOfCopies, "These assignments are in the wrong order. Each one overwrites the value that the next one reads."),
		edit.OnHeads("wrong-cycle", 4.5, wrongCycle, "These assignments rotate some values. One variable or index in the rotation is wrong."),
		edit.OnHeads("reversed-cycle", 6.5, reversedCycle, "These assignments rotate the values in the wrong direction."),

		// One misunderstanding, in several places.
		edit.OnHeads("mixed-up-variables", 6.5, throughout(mixedUpVariables), "This code mixes up two variables."),
		edit.OnHeads("mixed-up-places", 5.5, throughout(mixedUpPlaces), "This code mixes up two indexes or fields."),
		edit.OnHeads("mixed-up-operators", 5, throughout(mixedUpOperators), "The same wrong operator is used more than once here."),
		edit.OnHeads("shifted-range", 4.5, shiftedRange, "These bounds are off by one. Check whether they should count from 0 or from 1."),
		edit.OnHeads("missing-direction", 5.5, missingDirection, "The program never checks one of the directions."),

		// Loops and branches.
		edit.OnHeads("loop-for-if", 7.5, loopForIf, "This loop repeats something that should happen only once."),
		edit.OnStatements("if-for-loop", 5, ifForLoop, "This code runs only once, but it may need to repeat."),
		edit.OnHeads("reversed-loop", 5.5, reversedLoop, "This loop runs in the wrong direction."),
		edit.OnStatements("swapped-loops", 6.5, swappedLoops, "These two loops are nested in the wrong order."),
		edit.OnStatements("not-exclusive", 3.5, notExclusive, "This branch can run right after the previous branch. Check whether the previous branch changes the values in this condition."),
		edit.OnStatements("too-exclusive", 4, tooExclusive, "This branch is sometimes skipped when it should run."),
		edit.OnStatements("missing-else", 5, missingElse, "Something should happen only when this condition is false."),
		edit.OnStatements("needless-test", 5.5, needlessTest, "The code under this condition should always run."),
		edit.OnStatements("swapped-branches", 5, swappedBranches, "The code in two branches is swapped."),

		// A whole piece, in the program's own names.
		edit.OnStatements("one-data-set", 6, oneDataSet, "The program runs this code only once, but the input can have more test cases."),
		edit.OnFile("whole-table", 7, wholeTable, "These direction tables are wrong. Check the row step and the column step of each direction.").Rewriting(),

		// A statement too many, or in the wrong place.
		edit.OnStatements("empty-body", 1, emptyBody, "The semicolon here ends the statement, so its body is empty."),
		edit.OnFile("debugging-output", 3, debuggingOutput, "This line prints something that is not part of the answer.").Quieting(),
		edit.OnStatements("needless-statement", 4, needlessStatement, "This code does something that should not happen."),
		edit.OnStatements("misplaced", 4.5, misplaced, "This code runs at the wrong time. Check the order of the statements, and which loop or branch they are in."),
		edit.OnStatements("swapped-statements", 7, swappedStatements, "Two statements here are swapped."),

		// A statement too few.
		edit.OnGaps("missing-jump", 2.5, missingJump, "The program should not go on to the next statement here. Check whether it needs `continue`, `break` or `return`."),
		edit.OnGaps("missing-step", 4, missingStep, "The loop counter does not change on this path."),
		edit.OnGaps("step-not-undone", 4.5, stepNotUndone, "The program takes a step before it checks the condition. This path does not undo that step."),
		edit.OnGaps("missing-assignment", 4.5, missingAssignment, "This block should change a value, but it does not."),
		edit.OnGaps("missing-flag", 4, missingFlag, "A flag or a counter is not updated here."),
		edit.OnGaps("missing-in-branch", 7, missingInBranch, "This branch is missing a statement. Compare it with the other branches."),
		edit.OnGaps("copied-not-moved", 5.5, copiedNotMoved, "This line copies a value, but the source keeps its old value."),
		edit.OnGaps("counted-from-one", 5.5, countedFromOne, "The input and the program count from different numbers here. Check which counts from 0, and which from 1."),
		edit.OnGaps("missing-skip", 6, missingSkip, "This loop should skip some cells. Check for cells that are empty or outside the board."),
		edit.OnGaps("missing-mark", 4.5, missingMark, "The program visits a cell here, but does not mark it as visited."),
		edit.OnGaps("missing-reset", 5, missingReset, "A variable still has its old value here. It should be reset."),
		edit.OnGaps("next-not-stored", 5, nextNotStored, "The program computes the next value, but never stores it as the current value."),
		edit.OnGaps("never-called", 4, neverCalled, "The program has a function that it never calls. That function is needed here."),
		edit.OnGaps("missing-line-end", 5, missingLineEnd, "A newline is missing after this output."),
		edit.OnGaps("missing-statement", 8.5, missingStatement, "A statement is missing here. The program already has it in another place."),
		edit.OnGaps("called-once", 7, calledOnce, "This call runs only once, but it may need to repeat."),
		edit.OnGaps("missing-test", 8, missingTest, "This statement always runs, but it needs a condition. Check the values that it uses."),
	}
}
