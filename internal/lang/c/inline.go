package c

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/code/source"
)

// This file puts mutants inside one copy of their base, since most
// differ from it in a statement or two. That compiles many times faster than a
// copy for each:
//
//	if (tumble_slot == 3) {
//		if (tumble_mutant == 17) { x--; }
//		if (tumble_mutant == 40) { y++; }
//		goto tumble_after_3;
//	}
//	x++;
//	tumble_after_3:;

// switches are the variables that choose a mutant.
const switches = "static int tumble_slot, tumble_mutant;\n"

// A slot is some statements of a block, from the first to the last.
type slot struct {
	block       *source.Statement
	first, last int
}

// A branch is a mutant, as what stands in the place of a slot.
type branch struct {
	slot
	text string
}

// branchOf returns the smallest branch that makes a text of a file, if any does.
func branchOf(f *source.File, text string) (branch, bool) {
	change := source.Difference(f.Text, text)
	for _, block := range slices.Backward(f.Statements) {
		if !isHost(f, block) || change.Start < f.Tokens[block.Open].End ||
			change.End > f.Tokens[f.Tokens[block.Open].Partner].Start {
			continue
		}
		s := slotOf(f, block, change)
		start, end := s.bounds(f)
		replacement := f.Text[start:change.Start] + change.Text + f.Text[change.End:end]
		if s.isClosed(f) && isBalanced(replacement) {
			return branch{s, replacement}, true
		}
	}
	return branch{}, false
}

// isHost reports whether a statement's body is code in braces. A constructor's
// will not do, since it may run before a mutant is chosen.
func isHost(f *source.File, s *source.Statement) bool {
	for outer := s; outer != f.Top; outer = outer.Parent {
		if outer.Parent.Kind == source.Type && f.Mentions(outer.Parent.Head, f.Tokens[outer.First].Text) &&
			f.IsCall(outer.First) {
			return false
		}
	}
	return s.Open >= 0 && s.Kind != source.Type && len(s.Body) > 0
}

// slotOf returns the statements that a change touches, with their ifs and elses.
// A slot that may declare a name runs to the end of the block, as the name does.
func slotOf(f *source.File, block *source.Statement, change source.Change) slot {
	s := slot{block: block}
	for i, statement := range block.Body {
		start := f.Tokens[statement.First].Start
		// What is put in before a statement may be an else for the one before that.
		startsElse := start == change.Start && strings.HasPrefix(change.Text, "else")
		if start <= change.Start && !startsElse && !f.Continues(statement) {
			s.first = i
		}
		if start <= change.End {
			s.last = f.ChainEnd(statement).Index
		}
	}
	if s.declares(f) {
		s.last = len(block.Body) - 1
	}
	return s
}

func (s slot) statements() []*source.Statement { return s.block.Body[s.first : s.last+1] }

// bounds returns a slot's bytes, with the comments and the space that follow each statement.
func (s slot) bounds(f *source.File) (start, end int) {
	start = f.Tokens[s.block.Body[s.first].First].Start
	if s.first == 0 {
		start = f.Tokens[s.block.Open].End
	}
	return start, f.Tokens[s.block.Body[s.last].Last+1].Start
}

// declares is true unless each statement is seen not to.
func (s slot) declares(f *source.File) bool {
	return slices.ContainsFunc(s.statements(), func(statement *source.Statement) bool {
		if statement.Kind != source.Simple {
			return statement.Kind != source.Branch && statement.Kind != source.Loop
		}
		first := statement.First
		acts := f.Is(first, "return", "break", "continue", "cin", "cout", "++", "--", "this") || f.Variable(first) != nil ||
			f.Is(first+1, "(", ".")
		return !acts
	})
}

// isClosed reports whether a slot is entered only at its start, and compiled whole or not at all.
func (s slot) isClosed(f *source.File) bool {
	return !slices.ContainsFunc(s.statements(), func(statement *source.Statement) bool {
		return statement.Kind == source.Label || statement.Kind == source.Directive || f.Is(statement.First+1, ":")
	})
}

// isBalanced reports whether a text closes no block that it did not open.
func isBalanced(text string) bool {
	return !slices.ContainsFunc(source.Parse(Syntax, text).Tokens, func(t source.Token) bool {
		return t.Text == "}" && t.Partner < 0
	})
}

// branched returns a file with some branches, by their mutants' numbers, and the
// number of each mutant's slot.
func branched(f *source.File, branches map[int]branch, ids []int) (text string, slotNumbers map[int]int) {
	var slots []slot
	choices, slotNumbers := map[slot]string{}, map[int]int{}
	for _, id := range ids {
		s := branches[id].slot
		if choices[s] == "" {
			slots = append(slots, s)
		}
		slotNumbers[id] = 1 + slices.Index(slots, s)
		choices[s] += fmt.Sprintf("\n#line 1 \"mutant-%d\"\nif (tumble_mutant == %[1]d) { %s\n}", id, branches[id].text)
	}
	// At any one place, braces close before labels, and labels come before the next slots.
	var closings, labels, openings []source.Change
	for i, s := range slots {
		first, last := s.block.Body[s.first].First, s.block.Body[s.last].Last
		opening := fmt.Sprintf("if (tumble_slot == %d) {%s\n#line 1 \"base\"\ngoto tumble_after_%[1]d; } ", i+1, choices[s])
		if s.declares(f) {
			// A jump may not pass a declaration, unless it leaves its block.
			opening += "{ "
			closings = append(closings, f.After(last, " }"))
		}
		labels = append(labels, f.After(last, fmt.Sprintf(" tumble_after_%d:;", i+1)))
		openings = append(openings, f.Before(first, opening))
	}
	return f.Apply(slices.Concat(closings, labels, openings)...), slotNumbers
}
