// Package edit applies rules to a program, to propose the small changes that people
// make to fix one. It runs nothing, and most of what it proposes is wrong.
package edit

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/tumble/tumble/internal/code/source"
)

// An Edit is one attempted fix, which may change several places.
type Edit struct {
	Rule    *Rule
	Changes []source.Change
	At      *source.Statement // that has to run for the edit to matter
	Cost    float64           // the rule's, and what this instance of it adds
}

// Hints are what is known besides the text.
type Hints struct {
	Words []string // that occur in inputs and answers
	Sizes []int    // of the largest inputs
}

// Propose returns the edits of a program, cheapest first and without repeats.
func Propose(f *source.File, dialect *Dialect, rules []Rule, hints Hints) []Edit {
	e := &Editor{File: f, Dialect: dialect, Hints: hints, Habits: habitsOf(f)}
	rules = slices.Concat(dialect.Rules, rules)
	for i := range rules {
		e.rule = &rules[i]
		e.rule.propose(e)
	}
	e.echo()
	return e.distinct()
}

// An Editor is what a rule reads a file through, and offers its edits to. Each
// offer has an extra cost, which is 0 for the rule's usual case.
type Editor struct {
	*source.File
	*Dialect
	Habits
	Hints Hints

	rule  *Rule
	at    *source.Statement // that the rule is looking at
	found []Edit
}

// Offer proposes an edit of the statement at hand, unless it has no changes.
func (e *Editor) Offer(extra float64, changes ...source.Change) { e.OfferAt(e.at, extra, changes...) }

// OfferAt is [Editor.Offer] for an edit that matters only if another statement runs.
func (e *Editor) OfferAt(at *source.Statement, extra float64, changes ...source.Change) {
	if len(changes) > 0 && !source.Overlap(changes) {
		e.found = append(e.found, Edit{e.rule, changes, at, e.rule.Cost + extra})
	}
}

// Rewrite offers other text for a span.
func (e *Editor) Rewrite(span source.Span, extra float64, text string) {
	e.OfferAt(e.Owner(span.First), extra, e.Replace(span, text))
}

// Wrap offers a span inside each of some formats.
func (e *Editor) Wrap(span source.Span, extra float64, formats ...string) {
	for _, format := range formats {
		e.Rewrite(span, extra, fmt.Sprintf(format, e.Of(span)))
	}
}

// Try offers each of some words in the place of a token. One that the file has in such places costs less.
func (e *Editor) Try(i int, extra float64, words ...string) {
	for _, word := range words {
		e.Rewrite(source.One(i), extra+e.oddness(i, word), word)
	}
}

// Exchange offers that two spans change places.
func (e *Editor) Exchange(a, b source.Span, extra float64) {
	if !a.Empty() && !b.Empty() {
		e.OfferAt(e.Owner(a.First), extra, e.Replace(a, e.Of(b)), e.Replace(b, e.Of(a)))
	}
}

// ExchangeAny offers that any two items of a list change places.
func (e *Editor) ExchangeAny(items []source.Span) {
	const longest = 8
	for i, a := range items {
		for j := i + 1; j < min(len(items), i+longest); j++ {
			e.Exchange(a, items[j], When(j > i+1, 1)+When(len(items) > longest, 2))
		}
	}
}

// A Putter offers statements for one place.
type Putter func(extra float64, text string)

// Putting returns a putter that adds to the cost of each offer.
func (e *Editor) Putting(at Place, extra float64) Putter {
	return func(more float64, text string) { e.Offer(extra+more, e.Insert(at, text)...) }
}

// distinct keeps the cheapest way to each text.
func (e *Editor) distinct() []Edit {
	slices.SortStableFunc(e.found, func(a, b Edit) int {
		return cmp.Or(cmp.Compare(a.Cost, b.Cost), a.At.First-b.At.First)
	})
	seen := map[source.Change]bool{{}: true}
	return slices.DeleteFunc(e.found, func(found Edit) bool {
		key := source.Difference(e.Text, e.Apply(found.Changes...))
		repeated := seen[key]
		seen[key] = true
		return repeated
	})
}

// When returns an amount if a condition holds, and otherwise 0.
func When(condition bool, amount float64) float64 {
	if condition {
		return amount
	}
	return 0
}
