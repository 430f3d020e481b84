package problem

import (
	"cmp"
	"iter"
)

// A RuleStage is a part of what a program has to do, under the name that users see.
type RuleStage string

// The stages of the rules.
const (
	Reading   RuleStage = "read"
	Starting  RuleStage = "start" // the state at the start of a case
	Moving    RuleStage = "move"  // with the edges of the board
	Rolling   RuleStage = "roll"
	Trading   RuleStage = "trade"
	Comparing RuleStage = "compare"
	Landing   RuleStage = "land"
	Vanishing RuleStage = "vanish"
	Falling   RuleStage = "fall"
	Scoring   RuleStage = "score"
	Printing  RuleStage = "print"
)

// Noun returns the stage as a sentence would have it.
func (s RuleStage) Noun() string {
	irregular := map[RuleStage]string{Reading: "reading", Starting: "start of a case", Landing: "landing",
		Comparing: "comparison",
		Vanishing: "vanishing", Scoring: "counting", Printing: "printing"}
	return cmp.Or(irregular[s], string(s))
}

// A Mistake is one way of getting some rules wrong, with all its parameters chosen.
type Mistake[Rules any] struct {
	ID      string
	Stage   RuleStage
	Summary string // the fault in one sentence, true of every program with this ID; then the right rule
	Detail  string // true of this one, or ""

	// Instead is set for a wrong method, which no small change fixes: why it cannot work, and what can.
	Instead string

	// Family marks one of many with its ID. Two of those are never tried together.
	Family bool

	Apply func(*Rules)
}

// Simple returns a mistake that is of no family.
func Simple[Rules any](id string, stage RuleStage, summary string, apply func(*Rules)) Mistake[Rules] {
	return Mistake[Rules]{ID: id, Stage: stage, Summary: summary, Apply: apply}
}

// Way returns one of the few ways of making the mistake that m names.
func (m Mistake[Rules]) Way(detail string, apply func(*Rules)) Mistake[Rules] {
	m.Detail, m.Apply = detail, apply
	return m
}

// Member returns a member of the family that m names.
func (m Mistake[Rules]) Member(detail string, apply func(*Rules)) Mistake[Rules] {
	m.Detail, m.Family, m.Apply = detail, true, apply
	return m
}

// Within returns mistakes in a part of some rules, such as the part that a
// family of problems shares, as mistakes in the whole.
func Within[Rules, Part any](part func(*Rules) *Part, mistakes []Mistake[Part]) []Mistake[Rules] {
	whole := make([]Mistake[Rules], len(mistakes))
	for i, m := range mistakes {
		whole[i] = Mistake[Rules]{m.ID, m.Stage, m.Summary, m.Detail, m.Instead, m.Family, func(r *Rules) {
			m.Apply(part(r))
		}}
	}
	return whole
}

// Apply returns the rules with some mistakes made in them.
func Apply[Rules any](rules Rules, mistakes ...Mistake[Rules]) Rules {
	for _, m := range mistakes {
		m.Apply(&rules)
	}
	return rules
}

func (m Mistake[Rules]) words() NamedMistake {
	return NamedMistake{ID: m.ID, Stage: m.Stage, Summary: m.Summary, Detail: m.Detail, Instead: m.Instead}
}

// combinations yields each choice of n different mistakes, for n up to 2, of
// which at most one is of a family.
func combinations[Rules any](all []Mistake[Rules], n int) iter.Seq[[]Mistake[Rules]] {
	return func(yield func([]Mistake[Rules]) bool) {
		if n == 0 {
			yield(nil)
			return
		}
		for i, a := range all {
			if n == 1 && !yield([]Mistake[Rules]{a}) {
				return
			}
			for j := 0; n == 2 && !a.Family && j < len(all); j++ {
				if b := all[j]; b.ID != a.ID && (b.Family || j > i) && !yield([]Mistake[Rules]{a, b}) {
					return
				}
			}
		}
	}
}
