// Package rules has the bugs that people make in any language. Those of one
// language are in its own folder.
package rules

import "github.com/tumble/tumble/internal/code/edit"

// All returns the rules. Of two that give the same text, the cheaper names it.
func All() []edit.Rule {
	return []edit.Rule{
		// One token.
		edit.OnTokens("strict-comparison", 3, strictComparison, "This comparison is off by one: check whether the bound itself belongs."),
		edit.OnTokens("wrong-comparison", 4, wrongComparison, "This comparison has the wrong sense."),
		edit.OnTokens("wrong-operator", 3.5, wrongOperator, "An operator here is the wrong one."),
		edit.OnTokens("and-for-or", 3.5, andForOr, "The parts of this test are joined wrongly: ask whether all must hold, or any one."),
		edit.OnTokens("wrong-truth", 4, wrongTruth, "True and false are the wrong way round here."),
		edit.OnTokens("wrong-jump", 3.5, wrongJump, "This leaves too much or too little: one turn, the whole loop and the function are three things."),
		edit.OnTokens("wrong-member", 4, wrongMember, "This uses the wrong one of two functions or fields that are alike."),
		edit.OnTokens("assignment-for-test", 2, assignmentForTest, "One equals sign assigns and two compare, and this has the wrong one."),
		edit.OnTokens("sets-or-adds", 5, setsOrAdds, "Check whether this should replace the value, or build on it."),
		edit.OnTokens("step-too-soon", 5, stepTooSoon, "This both steps a counter and uses it, and the step comes at the wrong time."),
		edit.OnTokens("stray-sign", 4, straySign, "A sign before a value here should not be there."),
		edit.OnTokens("wrong-number", 4, wrongNumber, "A number here is not the one that the rules need."),
		edit.OnTokens("too-small", 3.5, tooSmall, "This size is too small for the largest input."),
		edit.OnTokens("number-for-variable", 8, numberForVariable, "A fixed number stands here for a value that varies."),
		edit.OnTokens("variable-for-number", 8, variableForNumber, "A variable stands here for a value that is always the same."),
		edit.OnTokens("wrong-variable", 7.5, wrongVariable, "One variable is written here for another."),
		edit.OnTokens("wrong-text", 5, wrongText, "What is between the quotes here is not exactly right."),
		edit.OnTokens("swapped-items", 5, swappedItems, "Two items between these brackets are in each other's places."),
		edit.OnTokens("swapped-indexes", 4.5, swappedIndexes, "The two indexes here are in the wrong order: check which is the row."),
		edit.OnTokens("unknown-name", 3, unknownName, "Nothing has this name, but something has one very like it."),

		// One operand.
		edit.OnOperands("stray-term", 6.5, strayTerm, "This expression has one term too many."),
		edit.OnOperands("stray-call", 6, strayCall, "A value here goes through a function that it should not."),
		edit.OnValues("off-by-one", 6, offByOne, "A value here is off by one: check what counts from 0, and what from 1."),
		edit.OnValues("opposite-value", 9.5, oppositeValue, "A value here should be its opposite."),
		edit.OnValues("missing-term", 9.5, missingTerm, "An index here lacks a term."),
		edit.OnValues("wrong-end", 6, wrongEnd, "An index here counts from the wrong end."),
		edit.OnValues("negative-remainder", 4, negativeRemainder, "In this language the remainder of a negative number is negative."),
		edit.OnValues("narrow-product", 8, narrowProduct, "A product here is worked out in a type that is too small for it."),
		edit.OnValues("second-name", 3, secondName, "This makes a second name for the list, not a copy."),
		edit.OnValues("old-or-new-value", 4, oldOrNewValue, "The value that was saved and the place that it came from differ by now, and this uses the wrong one."),

		// A condition.
		edit.OnHeads("opposite-test", 4.5, oppositeTest, "This test says the opposite of what it should."),
		edit.OnHeads("wrong-test", 7.5, wrongTest, "This tests the wrong value."),
		edit.OnTests("opposite-part", 6, oppositePart, "A part of this test says the opposite of what it should."),
		edit.OnTests("needless-part", 5.5, needlessPart, "A part of this test should not be there."),
		edit.OnTests("order-of-parts", 7, orderOfParts, "The parts of this test are tried in the wrong order, or grouped wrongly."),
		edit.OnTests("chained-comparison", 2, chainedComparison, "Comparisons do not chain in this language: the second compares the truth of the first."),
		edit.OnTests("missing-bound", 5.5, missingBound, "This test lets an index or a count go past one of its bounds."),
		edit.OnTests("missing-part", 6, missingPart, "This test overlooks one value that a cell may have."),
		edit.OnTests("mark-not-tested", 5.5, markNotTested, "This test does not ask whether the cell has been visited."),

		// A declaration or an assignment.
		edit.OnStatements("hidden-variable", 3, hiddenVariable, "This declares a new variable, which hides the one that was meant."),
		edit.OnStatements("static-local", 4, staticLocal, "A static variable gets its first value only once, not each time round."),
		edit.OnHeads("narrow-type", 6, narrowType, "This type cannot hold every value that it gets."),
		edit.OnStatements("result-dropped", 7, resultDropped, "This call returns a new value, and nothing keeps it."),
		edit.OnStatements("exchange-for-move", 5, exchangeForMove, "This exchanges two values, where one should replace the other."),
		edit.OnHeads("swapped-names", 5, swappedNames, "Two of these get each other's values."),
		edit.OnHeads("reversed-assignment", 5, reversedAssignment, "This assignment copies the wrong way."),
		edit.OnHeads("swapped-values", 5, swappedValues, "Two assignments here have each other's values."),
		edit.OnStatements("wrong-source", 8, wrongSource, "This copies from the wrong place."),
		edit.OnStatements("overwritten", 4, overwrittenValue, "A value is overwritten here before it has been read."),
		edit.OnStatements("overwritten-array", 5, overwrittenArray, "This reads elements that it has already overwritten."),
		edit.OnHeads("order-of-copies", 5.5, orderOfCopies, "These copies are made in an order in which each overwrites what the next reads."),
		edit.OnHeads("wrong-cycle", 4.5, wrongCycle, "These copies move values round a cycle, and one place in it is wrong."),
		edit.OnHeads("reversed-cycle", 6.5, reversedCycle, "These copies move the values round the wrong way."),

		// One misunderstanding, in several places.
		edit.OnHeads("mixed-up-variables", 6.5, throughout(mixedUpVariables), "Two variables are taken for each other here."),
		edit.OnHeads("mixed-up-places", 5.5, throughout(mixedUpPlaces), "One index or field is taken for another here."),
		edit.OnHeads("mixed-up-operators", 5, throughout(mixedUpOperators), "The same wrong operator is used more than once here."),
		edit.OnHeads("shifted-range", 4.5, shiftedRange, "These bounds are off by one: check what counts from 0, and what from 1."),
		edit.OnHeads("missing-direction", 5.5, missingDirection, "One of the directions is never looked at."),

		// Loops and branches.
		edit.OnHeads("loop-for-if", 7.5, loopForIf, "This repeats what should happen once."),
		edit.OnStatements("if-for-loop", 5, ifForLoop, "This happens once, and may have to be repeated."),
		edit.OnHeads("reversed-loop", 5.5, reversedLoop, "This loop runs the wrong way."),
		edit.OnStatements("swapped-loops", 6.5, swappedLoops, "The wrong one of these two loops is the outer."),
		edit.OnStatements("not-exclusive", 3.5, notExclusive, "This branch can run as well as the one before it, which may have changed what it tests."),
		edit.OnStatements("too-exclusive", 4, tooExclusive, "This branch is passed over at times when it is needed."),
		edit.OnStatements("missing-else", 5, missingElse, "Something should happen only when the test here fails."),
		edit.OnStatements("needless-test", 5.5, needlessTest, "What this guards should happen in any case."),
		edit.OnStatements("swapped-branches", 5, swappedBranches, "Two branches do each other's work."),

		// A whole piece, in the program's own names.
		edit.OnStatements("one-data-set", 6, oneDataSet, "The program does this once, where the input may go on."),
		edit.OnFile("whole-table", 7, wholeTable, "These tables do not give each direction its own step.").Rewriting(),

		// A statement too many, or in the wrong place.
		edit.OnStatements("empty-body", 1, emptyBody, "The semicolon after this head is its whole body."),
		edit.OnFile("debugging-output", 3, debuggingOutput, "This prints something that is no part of the answer.").Quieting(),
		edit.OnStatements("needless-statement", 4, needlessStatement, "This does something that should not happen."),
		edit.OnStatements("misplaced", 4.5, misplaced, "This happens at the wrong time: check its order, and which loop or branch it is in."),
		edit.OnStatements("swapped-statements", 7, swappedStatements, "Two statements here are in each other's places."),

		// A statement too few.
		edit.OnGaps("missing-jump", 2.5, missingJump, "The program goes on from here, where it should leave the turn, the loop or the function."),
		edit.OnGaps("missing-step", 4, missingStep, "On this path the loop's counter does not move."),
		edit.OnGaps("step-not-undone", 4.5, stepNotUndone, "A step has been taken before the test, and this path does not take it back."),
		edit.OnGaps("missing-assignment", 4.5, missingAssignment, "This block leaves a value as it was, which should change."),
		edit.OnGaps("missing-flag", 4, missingFlag, "A flag or a count is not brought up to date here."),
		edit.OnGaps("missing-in-branch", 7, missingInBranch, "This branch lacks something that another of them does."),
		edit.OnGaps("copied-not-moved", 5.5, copiedNotMoved, "The place that this copies from keeps its old value."),
		edit.OnGaps("counted-from-one", 5.5, countedFromOne, "What is read here does not count from where the program does."),
		edit.OnGaps("missing-skip", 6, missingSkip, "This loop should pass over some cells: the empty ones, or those off the board."),
		edit.OnGaps("missing-mark", 4.5, missingMark, "A cell is visited here, and not marked as visited."),
		edit.OnGaps("missing-reset", 5, missingReset, "Something keeps its value from the last time round, and should start afresh here."),
		edit.OnGaps("next-not-stored", 5, nextNotStored, "The next value is worked out, and never becomes the current one."),
		edit.OnGaps("never-called", 4, neverCalled, "The program has a function that it never calls, and needs it here."),
		edit.OnGaps("missing-line-end", 5, missingLineEnd, "The line that this prints is not ended."),
		edit.OnGaps("missing-statement", 8.5, missingStatement, "Something that the program does elsewhere has to be done here too."),
		edit.OnGaps("called-once", 7, calledOnce, "This call does one round of work, and more may be needed."),
		edit.OnGaps("missing-test", 8, missingTest, "This happens always, and should depend on a value that it uses."),
	}
}
