package form

import (
	"fmt"

	"github.com/tumble/tumble/internal/base/words"
)

// These say what was expected, for reading and validating alike.

func aNumber(name string, lo, hi int) string {
	if lo == hi {
		return fmt.Sprintf("%s to be %d", name, lo)
	}
	return fmt.Sprintf("%s (%d to %d)", name, lo, hi)
}

func aWord(name string, names []string) string {
	return fmt.Sprintf("%s (%s)", name, words.List(names, "or"))
}

func someLetters(name string, n int, alphabet string) string {
	return fmt.Sprintf("%s (%d of %q)", name, n, alphabet)
}

func aText(noun string, lo, hi int, alphabet string) string {
	return fmt.Sprintf("%d to %s (each one of %q)", lo, words.Count(hi, noun), alphabet)
}

// anotherOrTheEnd is what may follow an element of a series.
func anotherOrTheEnd(noun, closing string) string {
	return fmt.Sprintf("another %s, or %s", noun, theEnd(closing))
}

func theEnd(closing string) string {
	if closing == "" {
		return "the end of the input"
	}
	return "the closing " + closing
}

func noMoreThan(n int, noun, closing string) string {
	return fmt.Sprintf("%s after at most %s", theEnd(closing), words.Count(n, noun))
}

func noFewerThan(n int, noun string) string { return "at least " + words.Count(n, noun) }
