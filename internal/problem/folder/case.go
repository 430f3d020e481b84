package folder

import (
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"github.com/tumble/tumble/internal/base/words"
	"github.com/tumble/tumble/internal/format/trim"
	"github.com/tumble/tumble/internal/problem"
	"github.com/tumble/tumble/internal/tester/judge"
)

// A givenCase is a [problem.Case] that the user's own programs decide about.
type givenCase struct {
	*rules
	name, input string
	weight      int64

	answer      string // tidy
	savedAnswer string // as it is, for the judges that mind its spaces
	answered    bool
	answerFile  string        // if it has one
	cost        time.Duration // of the reference's run

	objections sync.Map // by the hash of an output, since a search meets the same ones again and again
}

var _ interface {
	problem.Checker
	problem.Candidate
	problem.Named
} = new(givenCase)

// rules are what a case shares with those that are cut from it.
type rules struct {
	folder                  *Folder
	comparison              comparison
	inputFlags, outputFlags []string

	illegal sync.Map // the hashes of cuts that have proved so
}

func (r *rules) newCase(name, input string) *givenCase {
	return &givenCase{rules: r, name: name, input: input, weight: trim.Weight(input)}
}

func (c *givenCase) Name() string                    { return c.name }
func (c *givenCase) Input() string                   { return c.input }
func (c *givenCase) Output() string                  { return c.answer }
func (c *givenCase) Weight() int64                   { return c.weight }
func (c *givenCase) Vary(*rand.Rand) problem.Case    { return c }
func (c *givenCase) Dimensions() []problem.Dimension { return nil }

func (c *givenCase) String() string {
	return fmt.Sprintf("%s in %s", words.Count(len(c.input), "byte"), words.Count(strings.Count(c.input, "\n"), "line"))
}

// Simpler yields smaller inputs only if there is a validator to check them and a reference to answer them.
func (c *givenCase) Simpler(yield func(problem.Case) bool) {
	if c.folder.validators == nil || c.folder.unrun != nil || c.folder.reference == nil {
		return
	}
	for input := range trim.Simpler(c.input) {
		if !yield(c.newCase("an input that was cut from "+strings.TrimPrefix(c.name, "an input that was cut from "), input)) {
			return
		}
	}
}

// Prepare treats a shrunk input as invalid if the reference fails on it, since the validator may have missed something.
func (c *givenCase) Prepare(ctx context.Context) (bool, error) {
	if c.answered {
		return true, nil
	}
	key := sha256.Sum256([]byte(c.input))
	if _, known := c.illegal.Load(key); known {
		return false, nil
	}
	refusal, err := c.folder.refusal(ctx, c.input, c.inputFlags)
	if err == nil && refusal == "" {
		err = c.askReference(ctx)
	}
	if _, failed := errors.AsType[Fault](err); failed || refusal != "" {
		c.illegal.Store(key, true)
		return false, nil
	}
	return err == nil, err
}

// askReference runs the reference. Its output becomes the answer or, if the case has one, is compared with it.
func (c *givenCase) askReference(ctx context.Context) error {
	result, err := c.folder.answer(ctx, c.name, c.input)
	if c.answered && result.TimedOut {
		return nil // A brute force need not answer a large case that has its answer.
	} else if err != nil {
		return err
	}
	c.cost = result.Time
	if !c.answered {
		c.answer, c.savedAnswer = judge.Tidy(result.Stdout), lineEnds.Replace(result.Stdout)
	}
	objection, err := c.Check(ctx, result.Stdout)
	if objection != nil {
		return c.disagreement(objection, judge.Tidy(result.Stdout))
	}
	c.answered = err == nil
	return err
}

func (c *givenCase) disagreement(o *problem.Objection, output string) error {
	reference := c.folder.reference.path
	if o.Checker != "" {
		return faultf("the checker rejects what %s prints for %s (%s)", reference, c.name, o.Checker)
	}
	_, want := nextWord(c.answer[o.Expected:])
	_, got := nextWord(output[o.Actual:])
	line := 1 + strings.Count(c.answer[:o.Expected], "\n")
	if want == got {
		return faultf("%s and %s differ in their spacing, on line %d", c.answerFile, reference, line)
	}
	return faultf("%s has %.40q on line %d, but %s prints %.40q; one of them is wrong", c.answerFile, want, line,
		reference, got)
}

func (c *givenCase) Check(ctx context.Context, output string) (*problem.Objection, error) {
	if c.folder.checkers == nil {
		return c.folder.check(ctx, c, output)
	}
	key := sha256.Sum256([]byte(output))
	if known, ok := c.objections.Load(key); ok {
		return known.(*problem.Objection), nil
	}
	objection, err := c.folder.check(ctx, c, output)
	if err == nil {
		c.objections.Store(key, objection)
	}
	return objection, err
}

// MaxOutput is as generous as Kattis where no limit is stated, since another answer may be right and far longer.
func (c *givenCase) MaxOutput() int { return cmp.Or(c.folder.maxOutput, 8<<20+4*len(c.answer)) }

// Excuse says nothing where the problem itself has said how to compare.
func (c *givenCase) Excuse(output string) string {
	if c.folder.checkers != nil || c.folder.statesChecker {
		return ""
	}
	return c.comparison.excuse(c.answer, judge.Tidy(output))
}
