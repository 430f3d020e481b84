package stamp

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/form"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/puzzles/plain"
	"github.com/tumble/tumble/stamp"
)

// tip takes the table to give the side that each side's new value comes from.
// Any such table is some program's roll: a wrong cycle, a swap without a
// temporary, a copied line.
func (t *table) tip(before plain.Faces, command int) (after plain.Faces) {
	for side, from := range t[command-1] {
		if from == open {
			after[side] = through(command, side)
		} else {
			after[side] = before[from]
		}
	}
	return after
}

// fitRoll looks for a wrong roll that, with the other rules, explains what was seen.
func fitRoll(ctx context.Context, others rules, seen []observation) []mistake {
	var roll table
	search := tableSearch{rules: others, table: &roll}
	search.rules.tip = roll.tip
	if !search.fit(ctx, others, seen) {
		return nil
	}
	return roll.diagnose()
}

var sides = plain.Faces{plain.Top, plain.Bottom, plain.North, plain.South, plain.East, plain.West}

// renamed returns the table with new names for the sides, and the commands that
// then differ from the right roll. Open entries take the right value.
func (t *table) renamed(name []int) (renamed table, wrong []string) {
	for i, row := range t {
		renamed[i] = plain.Tip(sides, i+1)
		for side, from := range row {
			if from != open {
				renamed[i][name[side]] = name[from]
			}
		}
		if renamed[i] != plain.Tip(sides, i+1) {
			wrong = append(wrong, fmt.Sprint(i+1))
		}
	}
	return renamed, wrong
}

// diagnose puts a roll into words. Output cannot tell which slot a program uses
// for which side, so it names the sides so that the fewest commands are wrong,
// and says only what holds under every such naming.
func (t *table) diagnose() []mistake {
	var best table
	var suspects []string // each a smallest set of commands that may be the wrong ones
	fewest, consistent := 5, false
	for name := range form.Permutations(sides[:]) {
		renamed, wrong := t.renamed(name)
		consistent = consistent || wrong == nil
		if name[plain.Top] != plain.Top || name[plain.Bottom] != plain.Bottom {
			continue
		}
		if len(wrong) < fewest {
			best, suspects, fewest = renamed, nil, len(wrong)
		}
		if set := commands(wrong); len(wrong) == fewest && !slices.Contains(suspects, set) {
			suspects = append(suspects, set)
		}
	}
	detail := t.symptoms()
	if consistent {
		detail = "Another possible cause is that the rolls are right, but the program copies or prints the wrong faces."
	} else if detail == "" {
		detail = "The smallest fix is to " + words.List(suspects, "or to") + "."
	}
	if fewest == 0 {
		return nil
	}
	m := mistake{
		ID: "wrong-roll", Stage: problem.Rolling,
		Summary: "The die moves correctly, but its faces turn wrongly. A roll should move four faces. " +
			"The top goes to the side that the die moves toward. " +
			"That side goes to the bottom, the bottom to the opposite side, and the opposite side to the top.",
	}
	return []mistake{m.Member(detail, func(r *rules) { r.tip = best.tip })}
}

// symptoms describes the faults that have a name.
func (t *table) symptoms() string {
	var sentences, still, lossy []string
	for i, row := range t {
		known := slices.DeleteFunc(slices.Clone(row[:]), func(from int) bool { return from == open })
		slices.Sort(known)
		if len(slices.Compact(known)) < len(known) {
			lossy = append(lossy, fmt.Sprint(i+1))
		}
		if row == sides {
			still = append(still, fmt.Sprint(i+1))
		} else if j := slices.Index(t[:i], row); j >= 0 && !slices.Contains(row[:], open) {
			ending := "."
			if i^1 == j {
				ending = ". One should be the reverse of the other."
			}
			sentences = append(sentences,
				"The die turns the same way on "+commands([]string{fmt.Sprint(j + 1), fmt.Sprint(i + 1)})+ending)
		}
	}
	if still != nil {
		sentences = append(sentences, "The die does not turn on "+commands(still)+".")
	}
	if lossy != nil {
		sentences = append(sentences,
			"On "+commands(lossy)+
				", one value ends up on two faces, and another value is lost. "+
				"Check whether a face is overwritten before it is read.")
	}
	return strings.Join(sentences, " ")
}

// commands names them by their directions, since "command 3" is the third of an input.
func commands(numbers []string) string {
	var names []string
	for _, number := range numbers {
		names = append(names, fmt.Sprintf("%v (%s)", stamp.Command(number[0]-'0').Side(), number))
	}
	if len(numbers) == 1 {
		return "the roll " + names[0]
	}
	return "the rolls " + words.List(names, "and")
}
