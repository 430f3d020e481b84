package edit

import (
	"fmt"

	"github.com/tumble/tumble/internal/code/source"
)

// A Dialect is what a language adds to the shared rules, and how it writes what they put in.
type Dialect struct {
	Spelling

	Lists  bool // they can be unpacked, assigned at once and indexed from the end
	Chains bool // a < b < c tests a range
	Floors bool // a remainder has the divisor's sign

	Length string // of a list, with %s for that
	Long   string // the type of 64 bits, if a declaration names one

	Rules []Rule // of this language alone

	// Each of these may be nil, or give nothing.

	// Copies returns the expressions that copy a list of some depth, the plainest first.
	Copies func(v *source.Variable, list string, depth int) []string
	// Snapshot returns the statements that copy an array to a new variable.
	Snapshot func(e *Editor, array *source.Variable, name string) string
	// Clear returns the statement that empties a variable, where an assignment would not.
	Clear func(v *source.Variable) string
	// EndLine returns the statement that ends the line which another prints.
	EndLine func(e *Editor, printing *source.Statement) string
}

// A Spelling has the words and the formats of a language's statements.
type Spelling struct {
	Not, And, Or, True string
	Nothing            string // an empty body
	End                string // of a statement
	Else               string // what makes an if continue the one before it
	Test               string // a condition in a head
	Block, Inline      string // a head with a body, on lines of its own and on the same line
	Declare            string // what comes before a new number
	Rising, Falling    string // the head of a loop: its counter, its first value and the one past its last
	Step               string // a name that goes up or down by one, and the sign
}

// Braces is the spelling of most languages.
var Braces = BracesDeclaring("int ")

// BracesDeclaring returns that of one which declares a number in some other way.
func BracesDeclaring(declare string) Spelling {
	return Spelling{
		Not: "!", And: " && ", Or: " || ", True: "true", Nothing: "{}", End: ";", Else: "else ",
		Test: "(%s)", Block: "%s {\n%s\n}", Inline: "%s %s", Step: "%s%s%[2]s;", Declare: declare,
		Rising:  "for (" + declare + "%s = %s; %[1]s < %[3]s; %[1]s++)",
		Falling: "for (" + declare + "%s = %s; %[1]s > %[3]s; %[1]s--)",
	}
}

// Head returns an if or a while with its test.
func (s Spelling) Head(keyword, test string) string { return keyword + " " + fmt.Sprintf(s.Test, test) }

// Stepped returns the statement that adds 1 to a variable, or takes it away.
func (s Spelling) Stepped(name, sign string) string { return fmt.Sprintf(s.Step, name, sign) }

// Assign returns the statement that assigns a value.
func (s Spelling) Assign(target, value string) string { return target + " = " + value + s.End }
