// Package input defines the error that the puzzle packages return for text
// that they cannot accept.
package input

import "fmt"

// An Error describes the first fault in an input. Find it with [errors.As].
//
// A failed read or write is not an Error: it is returned as it came.
type Error struct {
	// Line and Column locate the fault. Both count from 1, and Column counts
	// characters, not bytes.
	Line, Column int64

	// Found and Expected are phrases for people, and their wording may change.
	// They are safe to print: control characters appear as code points.
	Found, Expected string
}

// Error returns "LINE:COLUMN: found ..., expected ...".
func (e *Error) Error() string {
	return fmt.Sprintf("%d:%d: found %s, expected %s", e.Line, e.Column, e.Found, e.Expected)
}
